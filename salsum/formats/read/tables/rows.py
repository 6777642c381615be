"""A table's rows as records: a row is a document."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice, zip_longest

from msgspec import Struct

from salsum.document.document import MAX_CHARACTERS, TOO_LONG
from salsum.formats.read.records import LAYOUT, Layout, keys_of, new_record
from salsum.formats.read.tables.header import Header, find_header
from salsum.record.entry import Entry, encoded


class Row(Struct, frozen=True):
    place: str
    cells: list[str]
    fault: str | None = None


class Table:
    """Rows that are read once, the first of them ahead of time, to find the header in."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self.rest = (row for row in rows if any(map(str.strip, row.cells)))
        self.first = list(islice(self.rest, 1000))

    def header(self, named: dict[str, str]) -> Header:
        return find_header([row.cells for row in self.first], named)

    def body(self, header: Header) -> Iterator[Row]:
        # Files joined with `cat` repeat their header.
        rows = chain(self.first[header.index + 1 :], self.rest)
        return (row for row in rows if row.cells != header.columns)


def row_entries(rows: Iterable[Row], header: Header, numbers: Iterator[int] | None = None) -> Iterator[Entry]:
    """Rows are numbered from under the header, so that a title or an empty row changes no id."""
    width = -1
    for row, number in zip(rows, numbers or count(1), strict=False):
        if width != (width := max(len(row.cells), len(header.columns))):
            columns = header.columns + [""] * (width - len(header.columns))
            keys, layout = keys_of(columns), encoded(Layout(columns, header.fields))
        cells = dict(zip_longest(keys, row.cells, fillvalue=""))
        given = {field: key for field, key in header.fields.items() if field == "text" or cells[key].strip()}
        fields = {field: encoded(cells[key]) for field, key in given.items()}
        meta = {key: encoded(cell) for key, cell in cells.items() if key not in given.values()}
        fault = TOO_LONG if len(cells[given["text"]]) > MAX_CHARACTERS else row.fault
        yield Entry(row.place, new_record(number, fields, meta | {LAYOUT: layout}), fault)
