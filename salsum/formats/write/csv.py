"""CSV for Excel: the user's own columns, with the result beside them."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice
from tempfile import SpooledTemporaryFile

from msgspec import DecodeError, json

from salsum.errors import BadData
from salsum.formats.read.records import folded, own_columns
from salsum.formats.write.digest import table
from salsum.formats.write.results import cell, code_cells, result_lines
from salsum.formats.write.terminal import printable
from salsum.record.entry import Entry, shown
from salsum.record.from_json import decode_digest, is_digest

FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
NUMBER = re.compile(r"\s*[+-]?(\d[\d,]*+(\.\d*+)?|\.\d++)([eE][+-]?\d++)?%?\s*", re.ASCII)

Cells = list[tuple[str, str]]  # Each with the name of its column.
Columns = dict[tuple[str, int], int]  # The position of a name's first, second, … column.


def as_csv(entries: Iterable[Entry], field: str, terminal: bool) -> Iterator[bytes]:
    """The rows wait in a spool, since the last record may yet add a column to the header."""
    theirs: Columns = {}
    ours: Columns = {}
    with SpooledTemporaryFile(max_size=32_000_000) as spool:
        for entry in entries:
            for own, added in rows_of(entry, field):
                spool.write(json.encode([placed(own, theirs), placed(added, ours)]) + b"\n")
        if not ours:
            return
        spool.seek(0)
        names = [name for name, _ in theirs]
        header = names + [unused(name, names) for name, _ in ours]
        spooled = map(json.decode, spool)
        rows = chain([header], (padded(own, theirs) + padded(added, ours) for own, added in spooled))
        if not terminal:
            yield BOM_UTF8  # Without it, Japanese Excel reads the file as CP932.
        while text := formatted(islice(rows, 1000)):
            yield (printable(text) if terminal else text).encode()


def rows_of(entry: Entry, field: str) -> list[tuple[Cells, Cells]]:
    """The user's cells and ours, for each row that an entry makes."""
    record = entry.record
    if not record:  # A file that could not be read has no rows.
        return []
    name = [("id", cell(record, "id"))]
    try:
        if is_digest(record) and field == "summary" and not entry.fault:
            return [(name, cells) for cells in table(decode_digest(record))]
        own = [(column, shown(value)) for column, value in own_columns(record)]
    except (DecodeError, RecursionError) as error:
        if not entry.fault:
            raise BadData(f"{entry.place}: meta or points cannot be written as CSV: {error}") from None
        own = name
    if field == "point":
        return [(own, code_cells(record))]
    return [(own, [(field, ("、" if field == "keywords" else "\n").join(result_lines(entry, field)))])]


def placed(cells: Cells, columns: Columns) -> list[str]:
    """The cells in the order of the columns, to which new names are added."""
    seen: Counter[str] = Counter()
    row = {}
    for name, value in cells:
        seen[name] += 1
        row[columns.setdefault((name, seen[name]), len(columns))] = value
    return [row.get(position, "") for position in range(len(columns))]


def padded(row: list[str], columns: Columns) -> list[str]:
    return row + [""] * (len(columns) - len(row))


def unused(name: str, names: list[str]) -> str:
    taken = set(map(folded, names))
    return next(new for new in chain([name], (f"{name}_{n}" for n in count(2))) if new not in taken)


def formatted(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(inert, row) for row in rows)
    return text.getvalue()


def inert(text: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    return f"'{text}" if FORMULA.match(text) and not NUMBER.fullmatch(text) else text
