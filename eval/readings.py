"""Draws compressions for a reader to judge, and turns the judgements into a table.

    python readings.py draw DATA [SEED] > drawn.jsonl
    python readings.py table judgements/compression.jsonl

A drawn line has `kind`, `id`, `source` and `output`. A judgement has `kind`, `id` and the three verdicts.
"""

import gzip
import json
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from labelled import TURN

import salsum

SEED, EACH = 152, 30
VERDICTS = ("faithful", "grammatical", "main_point")
# For each kind: its file, the least and the most characters of a source, and the options.
KINDS: dict[str, tuple[str, int, int, dict[str, Any]]] = {
    "news": ("news/dev", 0, 10_000, {"headline": True}),
    "blogs": ("blogs/dev", 0, 10_000, {"headline": True}),
    "survey": ("raw/survey", 60, 1_000, {"rate": 0.4}),
    "reviews": ("raw/reviews", 60, 1_000, {"rate": 0.4}),
    "answers": ("raw/minutes", 150, 800, {"chars": 100}),
}
OFFICIAL = re.compile("(局長|部長|知事|教育長|市場長|技監|次長|参事)")


def sources(kind: str, path: Path) -> Iterator[tuple[str, str]]:
    """An answer is an official's turn, known by its meeting and its offset."""
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for document in map(json.loads, lines):
            if kind != "answers":
                yield document["id"], document["text"]
                continue
            for turn in TURN.finditer(document["text"]):
                if OFFICIAL.search(turn[1]):
                    yield f"{document['id']}:{turn.start(2)}", turn[2].strip()


def draw(data: str, seed: str | int = SEED) -> None:
    for kind, (name, least, most, options) in KINDS.items():
        pool = [source for source in sources(kind, Path(data, f"{name}.jsonl.gz")) if least <= len(source[1]) <= most]
        drawn = random.Random(f"{seed} {kind}").sample(pool, EACH)
        outputs = salsum.compress([text for _, text in drawn], **options)
        for (key, text), output in zip(drawn, outputs, strict=True):
            print(json.dumps({"kind": kind, "id": key, "source": text, "output": output}, ensure_ascii=False))


def table(file: str) -> None:
    judged = [json.loads(line) for line in Path(file).read_text("utf-8").splitlines()]
    print("| | outputs | faithful | grammatical | with the main point |\n| --- | --- | --- | --- | --- |")
    for kind in (*KINDS, "all"):
        own = [row for row in judged if kind in (row["kind"], "all")]
        counts = [len(own), *(sum(row[verdict] is True for row in own) for verdict in VERDICTS)]
        print("|", " | ".join([kind, *map(str, counts)]), "|")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["draw", *arguments] if 1 <= len(arguments) <= 2:
            draw(*arguments)
        case ["table", file]:
            table(file)
        case _:
            sys.exit(__doc__)
