"""Batches of records as JSON Lines, readable text or CSV."""

from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from msgspec import json

from salsum.formats.write.results import cell, result_lines
from salsum.formats.write.terminal import printable, printable_json
from salsum.record.entry import Batches, Entry

__all__ = ["label", "write"]


def write(batches: Batches, to: str | None, field: str, out: BinaryIO) -> None:
    """Write the records, or their `field`. With no format, prose gets text and the rest JSON Lines."""
    if to == "csv":
        from salsum.formats.write.csv import as_csv

        chunks = as_csv(chain.from_iterable(batches), field, out.isatty())
    else:
        sound = filter(None, ([entry for entry in batch if not entry.fault] for batch in batches))
        if not (first := next(sound, None)):
            return
        if to == "text" or (to is None and first[0].prose):
            chunks = as_text(chain([first], sound), field)
        else:
            chunks = as_jsonl(chain([first], sound), out.isatty())
    for chunk in chunks:
        out.write(chunk)
        out.flush()


def as_jsonl(batches: Batches, terminal: bool) -> Iterator[bytes]:
    encoder = json.Encoder()
    for batch in batches:
        lines = encoder.encode_lines([entry.record for entry in batch])
        yield printable_json(lines) if terminal else lines


def as_text(batches: Batches, field: str) -> Iterator[bytes]:
    """One document stands bare and several are headed, so a first one waits to see if it is alone."""
    batches = iter(batches)
    first = next(batches)
    if len(first) == 1:
        first = first + next(batches, [])
    if len(first) == 1:
        yield body(first[0], field).encode()
        return
    for number, batch in enumerate(chain([first], batches)):
        text = "".join(f"\n==> {label(entry)} <==\n{body(entry, field)}" for entry in batch)
        yield (text if number else text[1:]).encode()


def label(entry: Entry) -> str:
    return printable(cell(entry.record, "id") or entry.place).replace("\n", " ")


def body(entry: Entry, field: str) -> str:
    return printable("".join(f"{line}\n" for line in result_lines(entry, field)))
