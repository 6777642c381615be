# The benchmark (docs/speed.md) and the checks of the cluster recipes (docs/cluster.md). Neither is part of `all`.
.PHONY: speed cluster cluster-parallel cluster-spark

# Rivals and Spark are no dependencies of the package, so each has an environment of its own.
VENVS := $(CURDIR)/build/venvs
packages.rivals := sumy==0.13.0 rouge-score==0.1.2 tinysegmenter numpy fugashi ipadic
packages.ginza := ginza==5.3.0 ja_ginza==5.3.0
packages.spark := pyspark==4.3.0

$(VENVS)/%/installed:
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet $(packages.$*)
	touch $@

# The page is refreshed even if a limit is missed, since it marks that.
SPEED_TABLES := $(shell sed -n 's|^<!-- table: \(.*\) -->$$|build/\1.md|p' ../docs/speed.md)
speed: $(VENVS)/rivals/installed $(VENVS)/ginza/installed $(SPEED_TABLES)
	DATA=$(DATA) python3 -m speed $(SECTIONS); status=$$?; python3 paste.py build ../docs/speed.md && exit $$status

# Pasting needs every table. One that has not been measured here stays as the page has it.
docs: $(SPEED_TABLES)
build/speed-%.md:
	@sed -n '/^<!-- table: speed-$* -->$$/,/^<!-- end -->$$/{/^|/p}' ../docs/speed.md | $(save)

# Each recipe splits a corpus of 2 MB in four or more, and must give the very bytes that one process does.
CLUSTER := build/cluster
RECIPES := ../examples/cluster
CLUSTER_OPTIONS := --chars 200 --query '政府 方針'
CODING := --points $(CURDIR)/$(CLUSTER)/points.csv --rows
SPARK := PATH="$$PATH:$(VENVS)/spark/bin" PYSPARK_PYTHON=$(VENVS)/spark/bin/python SPARK_LOCAL_IP=127.0.0.1 \
	SPARK_HOME=$$(echo $(VENVS)/spark/lib/*/site-packages/pyspark) spark-submit --master 'local[2]' \
	--conf spark.ui.enabled=false --conf spark.driver.host=127.0.0.1 --conf spark.default.parallelism=5 \
	--conf spark.log.level=WARN

cluster: cluster-parallel cluster-spark

.PHONY: cluster-expected
cluster-expected:
	rm -rf $(CLUSTER) && mkdir -p $(CLUSTER)
	gzip -dc $(DATA)/news/dev.jsonl.gz $(DATA)/raw/reviews.jsonl.gz > $(CLUSTER)/corpus.jsonl
	salsum $(CLUSTER_OPTIONS) $(CLUSTER)/corpus.jsonl > $(CLUSTER)/one.jsonl
	test $$(wc -l < $(CLUSTER)/one.jsonl) = $$(wc -l < $(CLUSTER)/corpus.jsonl)
	sal-train idf $(CLUSTER)/corpus.jsonl -o $(CLUSTER)/one.npz
	salsum $(DATA)/troubles/dev.jsonl.gz --together --to csv > $(CLUSTER)/points.csv
	gzip -dc $(DATA)/raw/survey.jsonl.gz | sed -n 1,10000p > $(CLUSTER)/answers.jsonl
	salsum $(CODING) $(CLUSTER)/answers.jsonl > $(CLUSTER)/coded.jsonl

cluster-parallel: cluster-expected
	BLOCK=500k $(RECIPES)/parallel-summarize.sh $(CLUSTER_OPTIONS) < $(CLUSTER)/corpus.jsonl | cmp $(CLUSTER)/one.jsonl
	BLOCK=500k $(RECIPES)/parallel-idf.sh $(CLUSTER)/parallel.npz < $(CLUSTER)/corpus.jsonl
	cmp $(CLUSTER)/one.npz $(CLUSTER)/parallel.npz
	BLOCK=500k $(RECIPES)/parallel-summarize.sh $(CODING) < $(CLUSTER)/answers.jsonl | cmp $(CLUSTER)/coded.jsonl

cluster-spark: cluster-expected $(VENVS)/spark/installed
	$(SPARK) $(RECIPES)/spark_summarize.py $(CLUSTER)/corpus.jsonl $(CLUSTER)/spark $(CLUSTER_OPTIONS)
	cat $(CLUSTER)/spark/part-* | cmp $(CLUSTER)/one.jsonl
	$(SPARK) $(RECIPES)/spark_idf.py $(CLUSTER)/corpus.jsonl $(CLUSTER)/spark.npz
	cmp $(CLUSTER)/one.npz $(CLUSTER)/spark.npz
	$(SPARK) $(RECIPES)/spark_summarize.py $(CLUSTER)/answers.jsonl $(CLUSTER)/spark-coded $(CODING)
	cat $(CLUSTER)/spark-coded/part-* | cmp $(CLUSTER)/coded.jsonl
