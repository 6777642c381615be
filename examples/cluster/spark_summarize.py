"""Summarize JSON Lines on Spark, one salsum a partition.

usage: spark-submit spark_summarize.py CORPUS FOLDER [SALSUM'S OPTIONS]
"""

import os
import shlex
import sys

from pyspark import SparkContext

corpus, folder, *options = sys.argv[1:]
command = shlex.join(["salsum", "--from", "jsonl", *options])

with SparkContext(appName="salsum") as spark:
    lines = spark.textFile(corpus, spark.defaultParallelism)
    # Spark gives a piped command no environment, and ignores its failure, unless told otherwise.
    lines.pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True).saveAsTextFile(folder)
