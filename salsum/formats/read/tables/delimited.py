"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.source import MAX_FILE_BYTES, Source
from salsum.formats.read.tables.rows import Row, Table, row_entries
from salsum.record.entry import Entry

MAX_LINES = 10_000_000
BAD_QUOTE = 'a quotation mark is unclosed or out of place; quote the whole cell, and write " in it as ""'


def read_csv(source: Source, reading: Reading, separators: str = ",;\t|") -> Iterator[Entry]:
    csv.field_size_limit(MAX_FILE_BYTES)
    lines = lines_of(source.text(reading.encoding))
    if declared := re.fullmatch(r"sep=([,;\t|])\s*", lines[0]):  # Excel's way to name the separator.
        separators, lines[0] = declared[1], "\n"
    separator = max(separators, key=lambda separator: regularity(lines[:1000], separator))
    table = Table(rows_of(source.name, lines, separator))
    if not table.first:
        return
    try:
        header = table.header(reading.named)
    except BadData:
        if table.first[0].fault:
            raise BadData(f"in the first row, {BAD_QUOTE}") from None
        raise
    yield from row_entries((trimmed(row, len(header.columns)) for row in table.body(header)), header)


def read_tsv(source: Source, reading: Reading) -> Iterator[Entry]:
    return read_csv(source, reading, "\t,;")


def lines_of(text: str) -> list[str]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise BadData(f"the table is over the limit of {MAX_LINES:,} lines; split it")
    return re.findall(r"[^\r\n]*+(?:\r\n?|\n|\Z)", text)


def regularity(lines: list[str], separator: str) -> tuple[float, int]:
    """The share of rows that a separator cuts into the same number of cells, and that number."""
    rows = islice((row for row in rows_of("", lines, separator) if row.cells), 50)
    widths = Counter(0 if row.fault else len(row.cells) for row in rows)
    common = [width for width, count in widths.items() if width > 1 and count > max(1, widths.total() / 3)]
    return max(((widths[width] / widths.total(), width) for width in common), default=(0, 0))


def rows_of(name: str, lines: list[str], separator: str) -> Iterator[Row]:
    # Where every separator of the first line has a space after it, the spaces are not part of the cells.
    spaced = 0 < lines[0].count(separator) == lines[0].count(f"{separator} ")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield Row(f"{name}:{start + 1}", next(reader))
        except csv.Error:
            # A stray quotation mark must not take the rows after it along.
            for index in range(start, reader.line_num):
                yield lone_row(f"{name}:{index + 1}", lines[index], separator)


def lone_row(place: str, line: str, separator: str) -> Row:
    try:
        return Row(place, next(csv.reader([line], delimiter=separator, strict=True)))
    except csv.Error:
        # Only spreadsheets quote the cells of TSV. From a script, a quotation mark is just text.
        return Row(place, line.rstrip("\r\n").split(separator), None if separator == "\t" else BAD_QUOTE)


def trimmed(row: Row, width: int) -> Row:
    """A row no wider than the header. With more cells, its text may have been cut in two."""
    if not any(map(str.strip, row.cells[width:])):
        return Row(row.place, row.cells[:width], row.fault)
    fault = f"{len(row.cells)} cells under a header of {width}; quote any cell that holds the separator"
    return Row(row.place, row.cells, row.fault or fault)
