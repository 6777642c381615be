# Digests against a coder's points and themes.
sets.digests := troubles transport
cell.digests := points@40.match belong@40.share themes@20.match

build/%/digests/salsum.jsonl: $(DATA)/%/dev.jsonl.gz $(call shipped,parser lexicon)
	salsum $< --together --sentences 40 | $(save)

build/%/digests/k-means.jsonl: build/%/digests/salsum.jsonl kmeans.py
	python3 kmeans.py < $< | $(save)

build/%/digests.jsonl: build/%/digests/k-means.jsonl build/%/digests/salsum.jsonl
	$(compare) --metric points,belong,themes > $@
