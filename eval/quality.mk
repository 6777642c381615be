# How good the shipped models are.

# Extracts under each set's cap.
METHODS := lead random lexrank tf tfidf static static-idf dynamic dynamic-idf hara clarke
sets.quality := $(SETS) blogs
cell.quality := rouge1@content.recall rouge2.recall
cell.standalone := standalone.share
extracts = $(foreach system,$1,build/%/extracts/$(system).jsonl.gz)

$(foreach set,$(sets.quality),$(METHODS:%=build/$(set)/extracts/%.jsonl.gz)): $$(parse) $(PAPER_SCORING)
	sal-score $< --method $(notdir $(@:.jsonl.gz=)) --model paper | sal-extract $(cap) | $(save)

build/%/extracts/ranker.jsonl.gz: build/%/parse.jsonl $(PAPER_SCORING) $(call shipped,sentences-paper)
	sal-extract $< --model paper $(cap) | $(save)

build/%/extracts/default.jsonl.gz: build/%/parse.jsonl $(SCORING)
	sal-extract $< $(cap) | $(save)

build/%/extracts/sumy.jsonl.gz: build/%/parse.jsonl $(VENVS)/rivals/installed
	jq -c '{id, text, reference}' $< | $(VENVS)/rivals/bin/python -W ignore speed/programs/rival_sumy.py lex_rank $(cap.$(set)) | $(save)

build/%/quality.jsonl: $(call extracts,sumy $(METHODS) ranker default)
	$(compare) $(ROUGE) --oracle $(cap) > $@

build/%/standalone.jsonl: build/%/quality.jsonl
	cp $< $@

# The default scorer on a genre that it was not trained on. The introductions are part of the papers.
cell.held-out := $(cell.quality)
genre = $(subst intros,papers,$1)

build/models/without-%.npz: $(SUMMARIES) $(call shipped,parser idf salience)
	mkdir -p $(@D)
	sal-train sentences $(foreach set,$(SETS),$(if $(filter-out $*,$(call genre,$(set))),$(DATA)/$(set)/train.jsonl.gz)) \
		--method default -o $@

build/%/extracts/held-out.jsonl.gz: build/%/parse.jsonl build/models/without-$$(call genre,$$*).npz
	sal-extract $< --model $(word 2,$^) $(cap) | $(save)

build/%/held-out.jsonl: $(call extracts,sumy lead held-out default)
	$(compare) $(ROUGE) > $@

# Minutes, speeches, reviews and survey answers. The model learns from the labels' train split, and is measured on test.
.PHONY: model-needs judgements
models: model-needs
quality: build/passages.md build/topics.md

model-needs: model-idf model-classes
	python3 labelled.py $(DATA) train | sal-train sentences --method needs -o $(SHIPPED)/needs.npz

build/passages.md build/topics.md: build/%.md: selection.py labels/sentences.jsonl $(SCORING) $(call shipped,parser needs)
	python3 selection.py $* $(DATA) | $(save)

# The summaries that judgements/README.md describes.
judgements:
	mkdir -p build
	python3 judgements/draw.py $(DATA) > build/to-judge.jsonl

# Compression, against whole sentences under the same cap.
sets.compression := papers intros wiki
cell.compression := $(cell.quality)

build/%/extracts/compressed.jsonl.gz: build/%/parse.jsonl $(SCORING) $(wildcard $(SHIPPED)/phrases*.npz)
	sal-compress $< $(cap) | $(save)

build/%/compression.jsonl: $(call extracts,default lead compressed)
	$(compare) --metric rouge1@content,rouge2 > $@

# Keywords, against the authors' own.
sets.keywords := papers
cell.keywords := keywords@5.precision keywords@5.recall keywords@5.f
KEYWORD_METHODS := tfidf tf static-idf dynamic-idf default

build/papers/keywords/%.jsonl.gz: build/papers/parse.jsonl $(SCORING) $(call shipped,keywords)
	sal-keywords $< --method $* --top 5 | $(save)

build/papers/keywords.jsonl: $(KEYWORD_METHODS:%=build/papers/keywords/%.jsonl.gz)
	$(compare) --metric keywords@5 > $@

# The treebanks' test sets. The first sal-parse reads the annotation, and the second parses the text anew.
sets.parser := kwdlc wac
sets.salience := kwdlc wac
cell.parser := bunsetsu.f arcs.f
cell.salience := antecedents@1.coverage antecedents@3.coverage antecedents@5.coverage

build/%/treebank.jsonl: $(DATA)/%/test.knp.gz $(call shipped,parser)
	sal-parse $< | sal-parse | $(save)

build/%/parser.jsonl: build/%/treebank.jsonl
	sal-eval $< --names default --metric bunsetsu,arcs > $@

build/%/ranks/default.jsonl.gz: build/%/treebank.jsonl $(call shipped,salience)
	sal-rank $< | $(save)

build/%/ranks/paper.jsonl.gz: build/%/treebank.jsonl $(call shipped,salience-paper)
	sal-rank $< --model paper | $(save)

build/%/salience.jsonl: build/%/ranks/paper.jsonl.gz build/%/ranks/default.jsonl.gz
	$(compare) --metric antecedents > $@
