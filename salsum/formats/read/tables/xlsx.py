"""Excel workbooks."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache
from io import BytesIO
from itertools import count
from typing import Any

from openpyxl import load_workbook

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.packed import damage_reported, office_archive
from salsum.formats.read.source import Source
from salsum.formats.read.tables.header import prose_length
from salsum.formats.read.tables.rows import Row, Table, row_entries
from salsum.record.entry import Entry

MAX_ROWS = 1_048_576  # Excel's own.
MAX_CELLS = 20_000_000  # In a sheet, with the empty ones before a row's last.
COVER_CHARACTERS = 200  # A sheet with less prose than this is a cover, a legend or totals.


def read_xlsx(source: Source, reading: Reading) -> Iterator[Entry]:
    if not (data := source.whole()):
        return
    with damage_reported("an Excel workbook"):
        office_archive(data)
        tables = {place: Table(rows) for place, rows in sheets_of(data, source.name).items()}
    tables = {place: table for place, table in tables.items() if table.first}
    if not tables:
        return
    named, numbers = {"text": text_column(list(tables.values()), reading.named)} | reading.named, count(1)
    for place, table in tables.items():
        try:
            header = table.header(named)
        except BadData:
            if amount_of_prose(table) >= COVER_CHARACTERS:
                yield Entry(place, {}, "the sheet lacks the columns of the others; save it as its own file")
        else:
            yield from row_entries(table.body(header), header, numbers)


def text_column(tables: list[Table], named: dict[str, str]) -> str:
    """The text column, as an option or the fullest sheet has it. A sheet of one column may be mere notes."""
    fullest = max(tables, key=lambda table: (len(table.first[-1].cells) > 1, amount_of_prose(table)))
    for table in tables if "text" in named else []:
        with suppress(BadData):
            return table.header(named).fields["text"]
    return fullest.header(named).fields["text"]


def amount_of_prose(table: Table) -> int:
    return sum(prose_length(cell) for row in table.first for cell in row.cells)


def sheets_of(data: bytes, name: str) -> dict[str, Iterator[Row]]:
    """The rows of each visible sheet, by its place."""

    @cache
    def book(results: bool) -> Any:
        return load_workbook(BytesIO(data), read_only=True, data_only=results, keep_links=False)

    titles = [sheet.title for sheet in book(False).worksheets if sheet.sheet_state == "visible"]
    places = {title: f"{name}[{title}]" if len(titles) > 1 else name for title in titles}
    return {place: rows_of(book, title, place) for title, place in places.items()}


def rows_of(book: Callable[[bool], Any], title: str, place: str) -> Iterator[Row]:
    """A formula gives its saved result, or else itself: a script may have meant it as text."""
    rows, results, cells_read = numbered(book, False, title), numbered(book, True, title), 0
    for number, cells in rows:
        if number > MAX_ROWS or (cells_read := cells_read + len(cells)) > MAX_CELLS:
            raise BadData(f"a sheet is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells; split it")
        if any(cell.data_type == "f" for cell in cells):
            saved = next(row for at, row in results if at == number)
            cells = [new if has_result(new) else old for old, new in zip(cells, saved, strict=True)]
        texts = ["" if cell.value is None else displayed(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        yield Row(f"{place}:{number}", texts)


def has_result(cell: Any) -> bool:
    return cell.value is not None or cell.data_type == "str"


def numbered(book: Callable[[bool], Any], results: bool, title: str) -> Iterator[tuple[int, Any]]:
    with damage_reported("an Excel workbook"):
        sheet = book(results)[title]
    sheet.reset_dimensions()  # Some programs declare too few rows, and the rest would be lost.
    rows = sheet.iter_rows()
    for number in count(1):
        with damage_reported("an Excel workbook"):
            cells = next(rows, None)
        if cells is None:
            return
        yield number, cells


def displayed(cell: Any) -> str:
    """A cell's value, near enough to what Excel shows that ids and dates are recognized."""
    match cell.value:
        case str(text):
            return re.sub(r"_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), text)
        case bool(truth):
            return str(truth).upper()
        case int(number) | float(number):
            with damage_reported("an Excel workbook"):
                return formatted(number, cell.number_format.replace("\\", ""))
        case datetime() as moment:
            return moment.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return str(getattr(cell.value, "text", cell.value))  # An array formula is an object.


def formatted(number: float, pattern: str) -> str:
    if re.fullmatch(r"0[0-]*0", pattern) and 0 <= number < 10 ** pattern.count("0") and number % 1 == 0:
        digits = iter(str(int(number)).zfill(pattern.count("0")))
        return re.sub("0", lambda _: next(digits), pattern)
    if pattern.endswith("%"):
        return f"{number * 100:.15g}%"
    return str(number) if isinstance(number, int) else f"{number:.15g}"
