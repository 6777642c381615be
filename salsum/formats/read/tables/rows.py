"""A table's rows as records: a row is a document."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import count, islice, zip_longest

from msgspec import Raw, Struct
from msgspec.structs import replace

from salsum.document.document import MAX_CHARACTERS, TOO_LONG
from salsum.formats.read.options import Reading
from salsum.formats.read.records import LAYOUT, Layout, folded, joined_texts, keys_of, new_record
from salsum.formats.read.tables.header import TITLE_ROWS, Header, filled, find_header
from salsum.formats.read.tables.wording import reads_as_answer
from salsum.record.entry import Entry, encoded

SAMPLED_ROWS = 1000
LONGER_NAME = 12  # How many characters longer a column's name may be when the header comes again.


class Row(Struct, frozen=True):
    place: str
    cells: list[str]
    fault: str | None = None
    merged: dict[int, str] | None = None  # By column, the values of merged cells that reach down into it.


class Table:
    """Rows that are read twice: for a sample to find the header in, and as documents."""

    def __init__(self, rows: Callable[[], Iterable[Row]]) -> None:
        self.all_rows = rows
        self.sample = sampled(self.rows())

    def rows(self) -> Iterator[Row]:
        return (row for row in self.all_rows() if any(map(str.strip, row.cells)))

    def header(self, reading: Reading) -> Header:
        return find_header([row.cells for row in self.sample], reading)

    def body(self, header: Header) -> Iterator[Row]:
        """The rows under the header. Joined files and printed pages repeat it, perhaps in another order."""
        if header.doubt:
            warnings.warn(f"{self.sample[0].place}: {header.doubt}", stacklevel=1)
        names, text = list(map(folded, header.columns)), header.text_index
        order, longest = None, len(header.columns[text]) + LONGER_NAME
        for row in islice(self.rows(), len(header.above), None):
            if row.cells in header.above:
                order = None
            elif len(row.cells) > text and len(row.cells[text]) <= longest and is_repeat(row.cells, names, text):
                again = list(map(folded, row.cells))
                moved = again != names and sorted(again) == sorted(set(names))
                order = list(map(again.index, names)) if moved else None
            elif order and len(row.cells) == len(order):
                yield replace(row, cells=[row.cells[index] for index in order])
            else:
                yield row


def sampled(rows: Iterator[Row]) -> list[Row]:
    """The first rows, and others from all through the table, since a column may fill only late."""
    first, rest, step = list(islice(rows, 2 * TITLE_ROWS)), [], 1
    for index, row in enumerate(rows):
        if index % step == 0:
            rest.append(row)
        if len(rest) == 2 * SAMPLED_ROWS:
            rest, step = rest[::2], 2 * step
    return first + rest


def is_repeat(cells: list[str], names: list[str], text: int) -> bool:
    """Whether a row has the header's names, of which that of the text may be spelled a little differently."""
    if cells[0].isdecimal() and cells[0] not in names:  # This settles it quickly for most rows.
        return False
    name = folded(cells[text])
    if not name or not (name in names or is_alike(name, names[text])):
        return False
    others = [folded(cells[index]) in names for index in filled(cells) if index != text]
    return (2 * sum(others) > len(others) and not reads_as_answer(name)) or (name == names[text] and all(others))


def is_alike(name: str, other: str) -> bool:
    """Whether one name is the other with something added, as ご意見・ご要望 is ご意見."""
    name, other = (folded(text).lstrip("ごお御") for text in (name, other))
    return bool(name and other) and (name in other or other in name)


def with_total(name: str, entries: Iterable[Entry]) -> Iterator[Entry]:
    """After several bad rows their number is said, since their own messages may have scrolled away."""
    rows = faults = 0
    for entry in entries:
        rows, faults = rows + 1, faults + bool(entry.fault)
        yield entry
    if faults > 1:
        yield Entry(name, {}, f"{faults:,} of {rows:,} rows could not be read")


def row_entries(rows: Iterable[Row], header: Header, numbers: Iterator[int] | None = None) -> Iterator[Entry]:
    """Rows are numbered from under the header, so that a title or an empty row changes no id."""
    single = len(header.texts) == 1
    moved = header.fields | ({"text": header.texts[0]} if single else {})

    @lru_cache(maxsize=16)
    def arranged(extra_cells: int) -> tuple[list[str], Raw]:
        columns = header.columns + [""] * extra_cells
        return keys_of(columns), encoded(Layout(columns, moved))

    for row, number in zip(rows, numbers or count(1), strict=False):
        keys, layout = arranged(max(len(row.cells) - len(header.columns), 0))
        cells = dict(zip_longest(keys, row.cells, fillvalue=""))
        if row.merged:  # A merged text is one document, however many rows it covers.
            cells |= {key: row.merged[n] for n, key in enumerate(keys) if n in row.merged and key not in header.texts}
        text = cells[header.texts[0]] if single else joined_texts(cells[key] for key in header.texts)
        given = {field: key for field, key in moved.items() if field == "text" or cells[key].strip()}
        fields = {field: encoded(cells[key]) for field, key in given.items() if field != "text"}
        fields["text"] = encoded(text)
        meta = {key: encoded(cell) for key, cell in cells.items() if key not in given.values()}
        fault = TOO_LONG if len(text) > MAX_CHARACTERS else row.fault
        yield Entry(row.place, new_record(number, fields, meta | {LAYOUT: layout}), fault)
