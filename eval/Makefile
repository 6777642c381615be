# Every figure in the docs, from sal-eval: make -C eval -j2 DATA=folder. See docs/evaluation.md.
# Each step is a file under build/, and is made again when the data or a shipped model that it uses changes.
SHELL := bash
.SHELLFLAGS := -o pipefail -c
MAKEFLAGS += --no-builtin-rules
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

ifeq ($(DATA)$(filter clean,$(MAKECMDGOALS)),)
$(error give DATA=folder, the corpora's absolute path; docs/evaluation.md has its layout)
endif

include models.mk
include boundaries.mk
include phrases.mk
include speed.mk

QUALITY_TABLES := quality standalone parser salience keywords digests compression
PAPER_TABLES := table3 table4 figure6 ablation
TABLES := $(QUALITY_TABLES) $(PAPER_TABLES) held-out

.PHONY: all quality paper held-out abisys docs clean
all: quality paper held-out abisys
quality: $(QUALITY_TABLES:%=build/%.md)
paper: $(PAPER_TABLES:%=build/%.md)
held-out: build/held-out.md

build/overview-%.md: overview.py build/quality.md build/headline.md build/digests.md build/speed-races.md
	python3 overview.py build $* > $@

docs: all build/overview-en.md build/overview-ja.md
	python3 paste.py build ../README*.md ../docs/*.md
	for set in $(SETS); do cp build/$$set/figure6.svg ../docs/figure6-$$set.svg; done

clean:
	rm -rf build

# The sets, and each one's cap in characters.
SETS := papers intros wiki news
cap.papers := 400
cap.intros := 400
cap.wiki := 250
cap.news := 150
cap.blogs := 150
cap.headlines := 35

comma := ,
commas = $(subst $() ,$(comma),$(strip $1))
shipped = $(1:%=$(SHIPPED)/%.npz)
SCORING := $(call shipped,idf salience sentences needs)
PAPER_SCORING := $(call shipped,idf salience-paper)

# For a target build/SET/…: its set, that set's cap and parse, and a way to write it.
set = $(word 2,$(subst /, ,$@))
cap = --chars $(cap.$(set))
parse = build/$(set)/parse.jsonl
save = (mkdir -p $(@D) && $(if $(filter %.gz,$@),gzip -1,cat) > $@)
# Compares the prerequisites, each named by its file. The first is the baseline.
compare = sal-eval $^ --names $(call commas,$(basename $(notdir $(^:.gz=))))
ROUGE := --metric rouge1@content,rouge2,standalone

# No column is taken for the title, since the baselines cannot use one.
build/%/parse.jsonl: $(DATA)/%/dev.jsonl.gz $(call shipped,parser)
	sal-parse $< --title-field none | $(save)

# A table has a row for each system and a column for each set. `cell.TABLE` lists the figures in a cell.
$(TABLES:%=build/%.md): build/%.md: $$(addprefix build/,$$(addsuffix /$$*.jsonl,$$(or $$(sets.$$*),$(SETS)))) tables.py
	python3 tables.py $(filter %.jsonl,$^) --cell $(cell.$*) > $@

include digests.mk quality.mk paper.mk
