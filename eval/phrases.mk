# The models of sal-compress, and the ABISYS paper's table 2 on our sets.
COMPLAINTS := samples/complaints.jsonl
pairs.news := $(DATA)/headlines/train.jsonl.gz $(DATA)/news/train.jsonl.gz
pairs.editorial := $(DATA)/intros/train.jsonl.gz
pairs.complaint := $(COMPLAINTS)
GENRES := news editorial complaint
PHRASES := build/phrases

.PHONY: model-phrases abisys

# A paper is as long as twenty news stories, so the general model takes only the first of them.
model-phrases: model-sentences
	mkdir -p $(PHRASES)
	$(foreach genre,$(GENRES),sal-train phrases $(pairs.$(genre)) --genre $(genre) --folds 0 -o $(PHRASES)/$(genre).npz &&) true
	gzip -dc $(DATA)/papers/train.jsonl.gz | sed -n 1,50p > $(PHRASES)/papers.jsonl
	sal-train phrases $(foreach genre,$(GENRES),$(pairs.$(genre)) $(PHRASES)/$(genre).npz) \
		$(DATA)/wiki/train.jsonl.gz $(PHRASES)/papers.jsonl $(TREEBANKS:%=--treebank %) \
		$(pairs.news:%=--headlines %) --folds 0 -o $(SHIPPED)/phrases.npz

abisys: build/abisys.md

$(GENRES:%=build/abisys/%.tsv): build/abisys/%.tsv: $$(pairs.$$*) $(addprefix $(SHIPPED)/,parser.npz salience.npz sentences.npz)
	mkdir -p $(@D)
	sal-train phrases $(pairs.$*) --genre $* -o $(@:.tsv=.npz) > $@

# A row for each genre and rate. A cell is precision / recall, cross-validated and then (closed).
build/abisys.md: $(GENRES:%=build/abisys/%.tsv)
	awk -F '\t' 'BEGIN { print "| genre | rate | abisys2005 | abisys2007 | default |\n| --- | --- | --- | --- | --- |" } \
		FNR > 1 { row = row sprintf(" %.0f / %.0f (%.0f / %.0f) |", 100 * $$4, 100 * $$5, 100 * $$6, 100 * $$7) } \
		$$2 == "default" { print "| " $$1 " | " $$3 " |" row; row = "" }' $^ > $@

# Headlines, against the first sentence under the same cap.
sets.headline := headlines blogs
cell.headline := rouge1@content.recall rouge2.recall

build/%/extracts/headline.jsonl.gz: build/%/parse.jsonl $(addprefix $(SHIPPED)/,idf.npz salience.npz sentences.npz phrases.npz)
	sal-compress $< --headline | $(save)

build/%/extracts/first.jsonl.gz: build/%/parse.jsonl $(SHIPPED)/phrases.npz
	sal-score $< --method lead | sal-extract --sentences 1 --chars 35 | $(save)

build/%/headline.jsonl: build/%/extracts/first.jsonl.gz build/%/extracts/headline.jsonl.gz
	$(compare) --metric rouge1@content,rouge2 > $@

build/headline.md: $(sets.headline:%=build/%/headline.jsonl) tables.py
	python3 tables.py $(filter %.jsonl,$^) --cell $(cell.headline) > $@

# The outputs for a reader to judge, and the table of the judgements. Tune on another READING_SEED only.
READING_SEED := 152
quality: build/headline.md build/readings.md

build/readings.jsonl: readings.py $(SHIPPED)/phrases.npz
	python3 readings.py draw $(DATA) $(READING_SEED) | $(save)

build/readings.md: judgements/compression.jsonl readings.py
	python3 readings.py table $< | $(save)
