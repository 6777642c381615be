# Rebuilds every shipped model from the corpora in $(DATA). Each depends on those that it uses.
SHIPPED := ../salsum/models
TREEBANKS := $(DATA)/kwdlc/train.knp.gz $(DATA)/wac/train.knp.gz
DIALOGUES := $(DATA)/jcre3/train.knp.gz
SUMMARIES := $(foreach set,papers intros wiki news,$(DATA)/$(set)/train.jsonl.gz)
export OMP_NUM_THREADS := 1

.PHONY: models model-classes model-parser model-idf model-salience model-sentences model-keywords model-lexicon
models: model-sentences model-keywords model-phrases model-lexicon

model-classes:
	python word_classes.py $(DATA)/vectors $(SHIPPED)/classes.npz

model-parser: model-boundaries
	sal-train parser $(TREEBANKS) $(DIALOGUES) -o $(SHIPPED)/parser.npz

# The introductions are part of the papers, and would count twice.
model-idf: model-parser
	sal-train idf $(filter-out %/intros/train.jsonl.gz,$(SUMMARIES)) $(DATA)/raw/essays.jsonl.gz \
		$(DATA)/raw/reviews.jsonl.gz $(TREEBANKS) -o $(SHIPPED)/idf.npz

model-salience: model-parser model-classes
	sal-train salience $(TREEBANKS) --dialogue $(DIALOGUES) -o $(SHIPPED)/salience.npz
	python review_omitted.py $(DATA) judgements/antecedents.jsonl $(SHIPPED)/antecedents.npz
	sal-train salience $(TREEBANKS) --paper -o $(SHIPPED)/salience-paper.npz

model-sentences: model-idf model-salience
	sal-train sentences $(SUMMARIES) --method default -o $(SHIPPED)/sentences.npz
	sal-train sentences $(SUMMARIES) --model $(SHIPPED)/salience-paper.npz -o $(SHIPPED)/sentences-paper.npz

model-keywords: model-idf model-salience
	sal-train keywords $(foreach set,papers wiki news,$(DATA)/$(set)/train.jsonl.gz) -o $(SHIPPED)/keywords.npz

# Every answer to the question on inconveniences is a complaint, whatever its writer thought of the trip.
RATED := $(DATA)/raw/survey.jsonl.gz $(DATA)/raw/watchers.jsonl.gz
praise := (.rating | IN("◎", "○")) or (.rating == "とても満足" and (.question | contains("理由")))
complaint := (.rating | IN("▲", "×")) or .question == "不便さの内容" \
	or ((.rating | contains("不満")) and (.question | contains("理由")))

build/lexicon/%.jsonl: $(RATED)
	gzip -dc $^ | jq -c 'select($($*)) | {text}' | $(save)

model-lexicon: model-parser build/lexicon/praise.jsonl build/lexicon/complaint.jsonl
	sal-train lexicon $(DATA)/vectors/vectors.npy $(DATA)/vectors/words.tsv.gz $(DATA)/synonyms/synonyms.txt.gz \
		$(filter %.jsonl,$^) -o $(SHIPPED)/lexicon.npz
