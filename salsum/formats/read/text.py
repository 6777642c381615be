"""Plain text: a file is a document."""

from collections.abc import Iterator

from salsum.formats.read.options import Reading
from salsum.formats.read.records import prose_entry
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry


def read_plain(source: Source, reading: Reading) -> Iterator[Entry]:
    if text := source.text(reading.encoding, MAX_TEXT_BYTES):
        yield prose_entry(source.name, text)
