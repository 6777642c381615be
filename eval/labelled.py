"""The texts whose sentences are labelled, as JSON Lines: labelled.py DATA train|test. See labels/README.md."""

import gzip
import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
FOLDS = 5
TURN = re.compile(r"^[○〇](\S+)[ \u3000](.*?)(?=^[○〇]|\Z)", re.M | re.S)
SHORTEST_TURN = 3  # In sentences.


@cache
def texts(data: Path, corpus: str) -> dict[str, str]:
    own = HERE / f"{corpus}.jsonl"
    lines = own.read_bytes() if own.exists() else gzip.decompress((data / f"{corpus}.jsonl.gz").read_bytes())
    return {document["id"]: document["text"] for document in map(json.loads, lines.splitlines())}


def from_corpora(data: Path) -> Iterator[dict[str, Any]]:
    for own in map(json.loads, (HERE / "labels" / "sentences.jsonl").read_bytes().splitlines()):
        yield own | {"text": texts(data, own["corpus"])[own["id"]]}


def written() -> Iterator[dict[str, Any]]:
    for file in sorted((HERE / "samples" / "labelled").glob("*.txt")):
        for number, sample in enumerate(re.split("(?m)^# .*\n", file.read_text("utf-8"))[1:], 1):
            text, labels = "", []
            for paragraph in sample.strip().split("\n\n"):
                for label, sentence in (line.split(" ", 1) for line in paragraph.splitlines()):
                    labels.append((len(text), len(text) + len(sentence), label))
                    text += sentence if sentence.endswith(tuple("。！？")) else f"{sentence}\n"
                text = text.rstrip("\n") + "\n\n"
            yield {"corpus": f"samples/{file.stem}", "id": str(number), "text": text, "sentence_labels": labels}


def turns(meeting: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Its longer turns, each without its speaker, since users also summarize an answer or a speech alone."""
    for turn in TURN.finditer(meeting["text"]):
        start, end = turn.span(2)
        inside = (span for span in meeting["sentence_labels"] if start < span[1] <= end)
        labels = [(max(first - start, 0), stop - start, label) for first, stop, label in inside]
        if len(labels) >= SHORTEST_TURN and any(label[0] == "3" for *_, label in labels):
            yield {"corpus": "turns", "id": f"{meeting['id']}:{start}", "text": turn[2], "sentence_labels": labels}


def documents(data: Path, split: str) -> Iterator[dict[str, Any]]:
    for own in (*from_corpora(data), *written()):
        held_out = sha256(f"{own['corpus']} {own['id']}".encode()).digest()[0] % FOLDS == 0
        if held_out == (split == "test"):
            yield own
            if own["corpus"] == "raw/minutes":
                yield from turns(own)


if __name__ == "__main__":
    for document in documents(Path(sys.argv[1]), sys.argv[2]):
        print(json.dumps(document, ensure_ascii=False))
