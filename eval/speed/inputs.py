"""The inputs, as JSON Lines files made from the corpora in $DATA."""

import gzip
import json
import os
import random
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from .measure import new_file

DATA = Path(os.environ["DATA"])
MILLION = 1_000_000
RAW = ("raw/essays", "raw/reviews")
EVERYTHING = (*RAW, *(f"{name}/{split}" for name in ("news", "papers", "wiki") for split in ("train", "dev")))


@cache
def records(*sets: str) -> list[dict]:
    """Shuffled, so that the first tenth is like the whole."""
    files = (gzip.decompress((DATA / f"{name}.jsonl.gz").read_bytes()) for name in sets)
    found = [json.loads(line) for file in files for line in file.splitlines()]
    return random.Random(1).sample(found, len(found))


def texts(*sets: str) -> list[str]:
    return [record["text"] for record in records(*sets)]


def up_to(characters: int, texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield text[:characters]
        if (characters := characters - len(text)) <= 0:
            return
    raise ValueError(f"the corpora are {characters:,} characters short")


def jsonl(records: Iterable[dict]) -> Path:
    return new_file("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records).encode())


def documents(texts: Iterable[str]) -> Path:
    return jsonl({"id": str(number), "text": text} for number, text in enumerate(texts))


@cache
def corpus(*sets: str, first: int | None = None) -> Path:
    return documents(texts(*sets)[:first])


@cache
def stream(characters: int, sets: tuple[str, ...] = EVERYTHING) -> Path:
    """Documents that never repeat, so the vocabulary grows as a real stream's does."""
    return documents(up_to(characters, texts(*sets)))


@cache
def book(characters: int) -> Path:
    """The stream as one document."""
    return documents(["\n\n".join(up_to(characters, texts(*EVERYTHING)))[:characters]])


@cache
def rows(count: int) -> Path:
    """Short rows, as of a survey: the reviews' sentences, and the news's once those run out."""
    sentences = (re.findall(r"[^。\n]{10,}。", text) for text in texts("raw/reviews") + texts("news/train"))
    return documents(random.Random(1).sample(list(islice(chain.from_iterable(sentences), 10_000)), count))


def article() -> str:
    return next(text for text in texts("news/dev") if 1000 < len(text) < 1100)


@cache
def tiny() -> Path:
    return documents([article()])


def usual() -> Path:
    return corpus("news/dev")


def raw() -> Path:
    return stream(MILLION // 2, RAW)
