"""Build an idf table on Spark: count the words of each partition, then merge the counts in a tree.

usage: spark-submit spark_idf.py CORPUS TABLE.npz
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pyspark import SparkContext


def trained(files: dict[str, bytes]) -> bytes:
    """The table that sal-train makes of these files. It travels as bytes, so executors need share no disk."""
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        subprocess.run(["sal-train", "idf", *files, "-o", "idf.npz"], cwd=folder, check=True)
        return Path(folder, "idf.npz").read_bytes()


def count(lines: Iterator[str]) -> Iterator[bytes]:
    if shard := "\n".join(lines).strip():  # A partition may be empty.
        yield trained({"shard.jsonl": shard.encode()})


def merge(one: bytes, other: bytes) -> bytes:
    return trained({"one.npz": one, "other.npz": other})


corpus, table = sys.argv[1:]

with SparkContext(appName="sal-train idf") as spark:
    shards = spark.textFile(corpus, spark.defaultParallelism).mapPartitions(count)
    Path(table).write_bytes(shards.treeReduce(merge))
