"""Excel workbooks: which sheets are read, and by which columns."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from msgspec.structs import replace

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.records import folded, listed
from salsum.formats.read.source import Source
from salsum.formats.read.tables.columns import is_prose, names_text, prose_length
from salsum.formats.read.tables.header import TITLE_ROWS, Header, column, filled
from salsum.formats.read.tables.rows import Table, is_alike, row_entries
from salsum.formats.read.tables.sheets import sheets_of
from salsum.record.entry import Entry

# A sheet with less prose than this, and fewer sentences in any column, is a cover, a legend or totals.
COVER_CHARACTERS, COVER_SENTENCES = 200, 3


def read_workbook(source: Source, reading: Reading) -> Iterator[Entry]:
    if not (data := source.whole()):
        return
    tables = {place: Table(rows.__iter__) for place, rows in sheets_of(data, source.name)}
    if not (tables := {place: table for place, table in tables.items() if table.sample}):
        return
    main, numbers = main_header(list(tables.values()), reading), count(1)
    for place, table in tables.items():
        if header := header_like(main, table, reading):
            yield from row_entries(table.body(header), header, numbers)
        elif not is_cover(table, main):
            yield Entry(place, {}, f"the sheet has no column like {listed(main.texts)}; rename its own, or hide it")


def main_header(tables: list[Table], reading: Reading) -> Header:
    """That of a sheet that has the named columns, or of the fullest. A sheet of one column may be mere notes."""
    fullest = max(tables, key=lambda table: (len(filled(table.sample[-1].cells)) > 1, amount_of_prose(table)))
    for table in tables if reading.text_fields else []:
        with suppress(BadData):
            return table.header(reading)
    return fullest.header(reading)


def header_like(main: Header, table: Table, reading: Reading) -> Header | None:
    """A sheet's header, if its text has the main sheet's name, a name like it, or any name in a like table."""
    with suppress(BadData):
        if main.above:
            return table.header(replace(reading, text_field=main.texts))
    with suppress(BadData):
        own = table.header(replace(reading, text_field=None))
        shared = set(map(folded, own.columns)) & set(map(folded, main.columns)) - {""}
        named = len(own.columns) > 1 and names_text(own.texts[0])
        if own == main or (not reading.text_fields and (shared or named)):
            return own
    for row in table.sample[:TITLE_ROWS]:
        names = [cell for name in main.texts for cell in row.cells if is_alike(cell, name) and not is_prose(cell)]
        if len(names) == len(main.texts) and len(filled(row.cells)) >= min(2, len(main.columns)):
            with suppress(BadData):
                return table.header(replace(reading, text_field=names))
    return None


def is_cover(table: Table, main: Header) -> bool:
    rows = [row.cells for row in table.sample]
    sentences = max(sum(map(is_prose, column(rows, index))) for index in range(max(map(len, rows))))
    has_our_columns = any(cell.strip() and cell in main.columns for row in rows[:TITLE_ROWS] for cell in row)
    return sentences < (1 if has_our_columns else COVER_SENTENCES) and amount_of_prose(table) < COVER_CHARACTERS


def amount_of_prose(table: Table) -> int:
    return sum(prose_length(cell) for row in table.sample for cell in row.cells)
