# The salience paper's experiments (§4) on our sets, and what salience adds to the default scorer.
RATES := 10 30 50
scores = $(foreach system,$1,build/%/scores/$(system).jsonl.gz)

# The paper's settings. An unlimited cache is slow to fill and large to pass on, so only those that read it get it.
PAPER_MODEL := --model $(SHIPPED)/salience-paper.npz
if-dynamic = $(if $(findstring dynamic,$@),$1,$2)
input = $(call if-dynamic,build/$(set)/ranked.jsonl,$(parse))

build/%/ranked.jsonl: build/%/parse.jsonl $(call shipped,salience-paper)
	sal-rank $< $(PAPER_MODEL) --cache all > $@

# Table 3: sentences by the sum of their words' weights. The paper has no row for random or length.
UNSUPERVISED := tfidf lead tf static static-idf dynamic dynamic-idf random
cell.table3 := $(RATES:%=sentences@%.accuracy)

$(foreach set,$(SETS),$(UNSUPERVISED:%=build/$(set)/scores/%.jsonl.gz)): $$(input) $(PAPER_SCORING)
	sal-score $< --method $(notdir $(@:.jsonl.gz=)) $(PAPER_MODEL) | $(save)

build/%/scores/length.jsonl.gz: build/%/parse.jsonl
	jq -c '.scores = [.sentences[] | .end - .start]' $< | $(save)

build/%/table3.jsonl: $(call scores,$(UNSUPERVISED) length)
	$(compare) --metric sentences > $@

# Table 4: a ranker is named by its importances, trained on one set, and scored at each rate by that rate's SVM.
RANKERS := none tfidf static dynamic tfidf+static tfidf+dynamic
cell.table4 := $(cell.table3)
ranker = $(basename $(notdir $(@:.gz=)))
rate = $(notdir $(@D))

# The unlimited caches of all the training papers are more than a command will hold.
build/papers/train.jsonl: $(DATA)/papers/train.jsonl.gz
	gzip -dc $< | sed -n 1,100p | $(save)

build/%/train.jsonl: $(DATA)/%/train.jsonl.gz
	gzip -dc $< | $(save)

$(foreach set,$(SETS),$(RANKERS:%=build/$(set)/rankers/%.npz)): \
		build/$$(set)/train.jsonl $(PAPER_SCORING) $(call shipped,parser)
	mkdir -p $(@D)
	sal-train sentences $< --features $(subst +,$(comma),$(ranker)) $(PAPER_MODEL) $(call if-dynamic,--cache all) -o $@

AT_RATES := $(foreach set,$(SETS),$(RATES:%=build/$(set)/rankers/%))

$(foreach folder,$(AT_RATES),$(RANKERS:%=$(folder)/%.jsonl.gz)): $$(input) build/$$(set)/rankers/$$(ranker).npz
	sal-score $< --method ranker --rate 0.$(rate) $(PAPER_MODEL) --model $(word 2,$^) | $(save)

$(AT_RATES:%=%/report.jsonl): $$(addprefix $$(@D)/,$(RANKERS:%=%.jsonl.gz))
	$(compare) --metric sentences@$(rate) > $@

build/%/table4.jsonl: $(foreach rate,$(RATES),build/%/rankers/$(rate)/report.jsonl)
	cat $^ > $@

# Figure 6: the top words against the reference.
cell.figure6 := $(foreach top,1 3 10 30,words@$(top).precision)

build/%/figure6.jsonl: $(call scores,tfidf static-idf dynamic-idf)
	$(compare) --metric words --plot $(@:.jsonl=.svg) > $@

# The default scorer, trained as the shipped one is but with no salience among its inputs.
cell.ablation := rouge1@content.recall rouge2.recall

build/models/no-salience.npz: $(SUMMARIES) $(call shipped,parser idf salience)
	mkdir -p $(@D)
	sal-train sentences $(SUMMARIES) --method default --features none -o $@

build/%/extracts/no-salience.jsonl.gz: build/%/parse.jsonl build/models/no-salience.npz
	sal-extract $< --model $(word 2,$^) $(cap) | $(save)

build/%/ablation.jsonl: $(call extracts,no-salience default)
	$(compare) $(ROUGE) > $@
