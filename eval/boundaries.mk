# Sentence boundaries in text without stops. Every tenth document of the raw sets is held out.
BOUNDARY_SETS := raw/minutes raw/speeches raw/reviews raw/survey raw/watchers

.PHONY: model-boundaries boundaries speakers

model-boundaries:
	{ for set in $(BOUNDARY_SETS); do gzip -dc $(DATA)/$$set.jsonl.gz | awk 'NR % 10'; done; \
	  gzip -dc $(DATA)/raw/essays.jsonl.gz | awk 'NR % 10 == 1 || NR % 10 == 2'; gzip -dc $(DATA)/wiki/train.jsonl.gz; \
	  gzip -dc $(DATA)/news/train.jsonl.gz; sal-parse $(DATA)/kwdlc/train.knp.gz $(DATA)/jcre3/train.knp.gz; } \
		| sal-train boundaries -o ../salsum/models/boundaries.npz

boundaries:
	python boundaries.py $(DATA)

speakers:
	python speakers.py $(DATA)
