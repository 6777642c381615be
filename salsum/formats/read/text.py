"""Plain text: a file is a document."""

from salsum.formats.read.options import Reading
from salsum.formats.read.records import prose_entry
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry


def read_plain(source: Source, reading: Reading) -> list[Entry]:
    """Neither the bytes nor the text are kept, since a long one needs the room."""
    text, source.ahead = source.text(reading.encoding, MAX_TEXT_BYTES), b""
    return [prose_entry(source.name, text)] if text else []
