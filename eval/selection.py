"""How well the right sentences are picked, as a Markdown table: selection.py passages|topics DATA."""

import gzip
import json
import random
import re
import subprocess
import sys
from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from statistics import fmean
from typing import Any

from labelled import documents

# The labelled corpora that are reported on, and the picks for each text.
SOURCES = {
    "minutes": ("turns", 3),
    "speeches": ("raw/speeches", 3),
    "news": ("news/train", 3),
    "reviews": ("raw/reviews", 2),
    "survey": ("raw/survey", 2),
}
PASTES, TEXTS_IN_PASTE, PASTED_LENGTHS = 60, 8, range(301, 2500)


def summarized(texts: list[str], method: str, count: int) -> Iterator[dict[str, Any]]:
    command = f"sal-parse | sal-score --method {method} | sal-extract --sentences {count}"
    feed = "".join(json.dumps({"text": text}) + "\n" for text in texts).encode()
    lines = subprocess.run(["bash", "-o", "pipefail", "-c", command], input=feed, stdout=subprocess.PIPE, check=True)
    return map(json.loads, lines.stdout.splitlines())


def passages_cell(data: Path, source: str, method: str) -> str:
    """The shares of the picks that are needed, that are empty, and that lean on a sentence that is left out."""
    corpus, count = SOURCES[source]
    texts = [own for own in documents(data, "test") if own["corpus"] == corpus]
    texts = [own for own in texts if len(own["sentence_labels"]) > count]
    needed, empty, leaning = list[bool](), list[bool](), list[bool]()
    for text, record in zip(texts, summarized([own["text"] for own in texts], method, count), strict=True):
        for pick in record["selected"]:
            span = record["sentences"][pick]
            label = next((own for start, end, own in text["sentence_labels"] if start < span["end"] <= end), "0")
            needed.append(label[0] in "23")
            empty.append(label[0] == "0")
            leaning.append("P" in label and pick - 1 not in record["selected"])
    return " / ".join(map(share, (needed, empty, leaning)))


def topics_cell(data: Path, source: str, method: str) -> str:
    """Texts are pasted into one, a sentence a line, with as many picks as texts. The share of them that get one."""
    with gzip.open(data / source / "dev.jsonl.gz", "rt", encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines]
    texts = [re.sub(r"。\s*", "。\n", text.strip() + "\n") for text in texts if len(text) in PASTED_LENGTHS]
    pastes = [random.Random(seed).sample(texts, TEXTS_IN_PASTE) for seed in range(PASTES)]
    covered = []
    for paste, record in zip(pastes, summarized(list(map("".join, pastes)), method, TEXTS_IN_PASTE), strict=True):
        ends = list(accumulate(map(len, paste)))
        found = {bisect(ends, record["sentences"][pick]["start"]) for pick in record["selected"]}
        covered += [text in found for text in range(TEXTS_IN_PASTE)]
    return share(covered)


def share(outcomes: list[bool]) -> str:
    return f"{fmean(outcomes):.2f}".removeprefix("0")


TABLES = {
    "passages": (passages_cell, tuple(SOURCES), ("lead", "lexrank", "default")),
    "topics": (topics_cell, ("news", "wiki"), ("random", "lexrank", "default")),
}

if __name__ == "__main__":
    cell, columns, methods = TABLES[sys.argv[1]]
    rows = [["", *columns], ["---"] * (len(columns) + 1)]
    rows += [[method, *(cell(Path(sys.argv[2]), column, method) for column in columns)] for method in methods]
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))
