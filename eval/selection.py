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

from passages import documents

SOURCES = ("minutes", "speeches", "reviews", "survey")
PASSAGE_PICKS = 2
PASTES, TEXTS_IN_PASTE, PASTED_LENGTHS = 60, 8, range(301, 2500)


def picked(texts: list[str], method: str, count: int) -> Iterator[list[tuple[int, int]]]:
    """The spans of each text's picks."""
    command = f"sal-parse | sal-score --method {method} | sal-extract --sentences {count}"
    feed = "".join(json.dumps({"text": text}) + "\n" for text in texts).encode()
    lines = subprocess.run(["bash", "-o", "pipefail", "-c", command], input=feed, stdout=subprocess.PIPE, check=True)
    for record in map(json.loads, lines.stdout.splitlines()):
        yield [(record["sentences"][i]["start"], record["sentences"][i]["end"]) for i in record["selected"]]


def passages_cell(data: Path, source: str, method: str) -> str:
    """The shares of the picks that are needed and empty, and of the passages whose most needed sentence is picked."""
    passages = list(documents(data, "test", SOURCES if source == "all" else [source]))
    needed, empty, most = list[bool](), list[bool](), list[bool]()
    for passage, picks in zip(passages, picked([p["text"] for p in passages], method, PASSAGE_PICKS), strict=True):
        needed += [overlaps(pick, passage["reference_sentences"]) for pick in picks]
        empty += [overlaps(pick, passage["empty_sentences"]) for pick in picks]
        most.append(overlaps(passage["reference_sentences"][0], picks))
    return " / ".join(map(share, (needed, empty, most)))


def overlaps(span: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


def topics_cell(data: Path, source: str, method: str) -> str:
    """Texts are pasted into one, a sentence a line, with as many picks as texts. The share of them that get one."""
    with gzip.open(data / source / "dev.jsonl.gz", "rt", encoding="utf-8") as lines:
        texts = [json.loads(line)["text"] for line in lines]
    texts = [re.sub(r"。\s*", "。\n", text.strip() + "\n") for text in texts if len(text) in PASTED_LENGTHS]
    pastes = [random.Random(seed).sample(texts, TEXTS_IN_PASTE) for seed in range(PASTES)]
    covered = []
    for paste, picks in zip(pastes, picked(["".join(paste) for paste in pastes], method, TEXTS_IN_PASTE), strict=True):
        ends = list(accumulate(map(len, paste)))
        found = {bisect(ends, start) for start, _ in picks}
        covered += [text in found for text in range(TEXTS_IN_PASTE)]
    return share(covered)


def share(outcomes: list[bool]) -> str:
    return f"{fmean(outcomes):.2f}".removeprefix("0")


TABLES = {
    "passages": (passages_cell, (*SOURCES, "all"), ("lead", "lexrank", "default")),
    "topics": (topics_cell, ("news", "wiki"), ("random", "lexrank", "default")),
}

if __name__ == "__main__":
    cell, columns, methods = TABLES[sys.argv[1]]
    rows = [["", *columns], ["---"] * (len(columns) + 1)]
    rows += [[method, *(cell(Path(sys.argv[2]), column, method) for column in columns)] for method in methods]
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))
