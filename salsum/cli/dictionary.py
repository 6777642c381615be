"""--dictionary: words that every step takes whole. Each record carries those that its text has."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from salsum import steps
from salsum.cli.stream import Step
from salsum.formats.read import read_text
from salsum.record.entry import Record
from salsum.record.from_json import decode_documents
from salsum.record.to_json import with_layers

Dictionary = Annotated[Path | None, typer.Option(metavar="FILE", help="Words to keep whole, one a line.")]


def read_words(path: Path | None) -> tuple[str, ...]:
    return tuple(read_text(path).splitlines()) if path else ()


def with_dictionary(step: Step, path: Path | None) -> Step:
    """A step that parses, given records with their `listed_words`."""
    return partial(listing, step=step, words=read_words(path)) if path else step


def listing(records: list[Record], step: Step, words: tuple[str, ...]) -> list[Record]:
    documents = steps.with_dictionary(decode_documents(records), words)
    return step(with_layers(records, {"listed_words": [document.listed_words for document in documents]}))
