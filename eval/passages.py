"""The labelled passages as documents: passages.py DATA train|test. See labels/README.md."""

import gzip
import json
import sys
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

LABELS = Path(__file__).parent / "labels" / "passages.jsonl"


@cache
def texts(corpus: Path) -> dict[str, str]:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        return {document["id"]: document["text"] for document in map(json.loads, lines)}


def document(data: Path, passage: dict[str, Any]) -> dict[str, Any]:
    """The needed sentences also serve as the reference summary."""
    origin = passage["start"]
    text = texts(data / "raw" / f"{passage['source']}.jsonl.gz")[passage["id"]][origin : passage["end"]]
    needed, empty = ([(start - origin, end - origin) for start, end in passage[kind]] for kind in ("needed", "empty"))
    return {
        "id": f"{passage['source']}/{passage['id']}/{origin}",
        "text": text,
        "reference": "\n".join(text[start:end] for start, end in sorted(needed)),
        "reference_sentences": needed,
        "empty_sentences": empty,
    }


def documents(data: Path, split: str, sources: Collection[str] = ()) -> Iterator[dict[str, Any]]:
    for passage in map(json.loads, LABELS.read_text("utf-8").splitlines()):
        if passage["split"] == split and (not sources or passage["source"] in sources):
            yield document(data, passage)


if __name__ == "__main__":
    for own in documents(Path(sys.argv[1]), sys.argv[2]):
        print(json.dumps(own, ensure_ascii=False))
