"""A record, as it travels through a command."""

from collections.abc import Iterable

from msgspec import Raw, Struct, json

FORMAT = 1
NULL = Raw(b"null")
# A record's fields stay encoded, so those that a step does not use pass through byte for byte.
Record = dict[str, Raw]


class Entry(Struct, frozen=True):
    """One document of a run: where it came from, and its record or what is wrong with it."""

    place: str  # FILE or FILE:LINE
    record: Record  # With a fault, as much as could be read, so that a table keeps the row.
    fault: str | None = None
    prose: bool = False  # A whole file of prose, rather than a record or a row.

    @property
    def source(self) -> str:
        """The place without its line."""
        return self.place.rpartition(":")[0] or self.place


Batches = Iterable[list[Entry]]


def encoded(value: object) -> Raw:
    return Raw(json.encode(value))


def shown(value: Raw) -> str:
    """A string as itself, null as nothing, and anything else as its JSON."""
    spelling = bytes(value).decode()
    return json.decode(value) if spelling.startswith('"') else "" if spelling == "null" else spelling
