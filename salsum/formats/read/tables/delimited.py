"""CSV and TSV, as spreadsheets and scripts write them."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.records import find
from salsum.formats.read.source import MAX_FILE_BYTES, Source
from salsum.formats.read.tables.columns import names_text, shape
from salsum.formats.read.tables.header import TITLE_ROWS
from salsum.formats.read.tables.mending import mended
from salsum.formats.read.tables.rows import Row, Table, row_entries, with_total
from salsum.formats.read.tables.wording import QUESTION, reads_as_answer
from salsum.record.entry import Entry

MAX_LINES = 10_000_000
BAD_QUOTE = 'a quotation mark is unclosed or out of place; quote the whole cell, and write " in it as ""'
FENCE = re.compile(r"\s*(?:`{3,}|~{3,})\s*(\w*)\s*")
LONGEST_PREAMBLE = 5  # Rows before a fence.
SEGMENT_COLUMNS = (["start", "end", "text"], ["start", "end", "speaker", "text"])  # Whisper's and WhisperX's.


def read_csv(source: Source, reading: Reading, separators: str = ",;\t|") -> Iterator[Entry]:
    lines = lines_of(source.text(reading.encoding))
    if declared := re.fullmatch(r"sep=([,;\t|])\s*", lines[0]):  # Excel's way to name the separator.
        separators, lines[0] = declared[1], "\n"
    separator = max(separators, key=lambda separator: regularity(lines[:1000], separator))
    table = Table(lambda: unfenced(rows_of(source.name, lines, separator)))
    if not table.sample:
        return
    try:
        header = table.header(reading)
    except BadData:
        if table.sample[0].fault:
            raise BadData(f"in the first row, {BAD_QUOTE}") from None
        raise
    rows = mended(table.body(header), header, separator, table.sample)
    if separator == "\t" and header.columns in SEGMENT_COLUMNS and not reading.named:
        from salsum.formats.read.transcripts import meeting_entry

        yield meeting_entry(source.name, (("".join(row.cells[2:-1]), row.cells[-1]) for row in rows))
    else:
        yield from with_total(source.name, row_entries(rows, header))


def read_tsv(source: Source, reading: Reading) -> Iterator[Entry]:
    return read_csv(source, reading, "\t,;")


def table_format(head: str, reading: Reading) -> str | None:
    """Whether text with no telling name is a table: its rows are even, and under names or beside ids."""
    lines = lines_of(head)[:200]
    for separator, format in (("\t", "tsv"), (",", "csv"), (";", "csv")):
        rows = [row.cells for row in rows_of("", lines, separator) if any(row.cells) and not fence(row)]
        if any(find(reading.named.values(), row) for row in rows[:TITLE_ROWS]):
            return format
        share, width = regularity(lines, separator)
        even = [row for row in rows if len(row) == width]
        if even and is_header(even[0], sure=share > 0.9) and share > 0.5 and rows.index(even[0]) < 5:
            return format
        if share > 0.9 and (separator != "\t" or width > 2) and all(map(opens_with_id, even)):
            return format
    return None


def is_header(cells: list[str], sure: bool) -> bool:
    """Where the rows are not surely even, one of the names must be that of a text."""
    names = [cell for cell in cells if cell.strip()]
    if len(names) < 2 or any(reads_as_answer(name) or re.match(r"\s*\d+\W|\d+$", name) for name in names):
        return False
    short = all(len(name) < 16 or QUESTION.search(name) for name in names)
    return any(names_text(name) and len(name) < 16 for name in names) or (sure and short and len(names) > 2)


def opens_with_id(cells: list[str]) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_-]*\d[\d/_-]*", cells[0], re.ASCII)) and not re.match(r"\d{3}\D", cells[1])


def lines_of(text: str) -> list[str]:
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise BadData(f"the table is over the limit of {MAX_LINES:,} lines; split it")
    # Files joined with `cat` keep their byte order marks.
    return re.findall(r"\ufeff?([^\r\n]*+(?:\r\n?|\n|\Z))", text)


def regularity(lines: list[str], separator: str) -> tuple[float, int]:
    """The share of rows that a separator cuts into the same number of cells, and that number."""
    rows = islice((row for row in rows_of("", lines, separator) if row.cells and not fence(row)), 50)
    widths = Counter(0 if row.fault else len(row.cells) for row in rows)
    common = [width for width, count in widths.items() if width > 1 and count > max(1, widths.total() / 3)]
    return max(((widths[width] / widths.total(), width) for width in common), default=(0, 0))


def rows_of(name: str, lines: list[str], separator: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    # Where every separator of the first line has a space after it, the spaces are not part of the cells.
    first = next((line for line in lines if not FENCE.fullmatch(line)), "")
    spaced = 0 < first.count(separator) == first.count(f"{separator} ")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=spaced, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            cells = next(reader)
        except csv.Error:
            cells = None
        end = reader.line_num
        if cells is not None and (end == start + 1 or not are_rows(lines[start:end], len(cells), separator)):
            yield Row(f"{name}:{start + 1}", cells)
        else:  # A stray quotation mark must not take the rows after it along.
            yield from (lone_row(f"{name}:{index + 1}", lines[index], separator) for index in range(start, end))


def fence(row: Row) -> re.Match[str] | None:
    return FENCE.fullmatch(row.cells[0]) if len(row.cells) == 1 else None


def unfenced(rows: Iterator[Row]) -> Iterator[Row]:
    """A table that was copied from Markdown or from a chat is what stands between its fences."""
    head = list(islice((row for row in rows if row.cells), LONGEST_PREAMBLE + 1))
    languages = [found[1].lower() for found in map(fence, head) if found]
    if not (languages and (fence(head[0]) or languages[0] in ("csv", "tsv"))):
        yield from chain(head, rows)
        return
    inside = False
    for row in chain(head, rows):
        if fence(row):
            inside = not inside
        elif inside or len(row.cells) > 1:  # What may be a row of the table is never dropped.
            yield row


def are_rows(lines: list[str], width: int, separator: str) -> bool:
    """Whether lines that two stray quotation marks enclose are whole rows, rather than the lines of one cell."""
    rows = [line.split(separator) for line in lines if line.strip()]
    if width < 2 or any(len(row) < width for row in rows):
        return False
    return separator == "\t" or (len({shape(row[0]) for row in rows}) == 1 and bool(shape(rows[0][0])))


def lone_row(place: str, line: str, separator: str) -> Row:
    try:
        return Row(place, next(csv.reader([line], delimiter=separator, strict=True)))
    except csv.Error:
        # Only spreadsheets quote the cells of TSV. From a script, a quotation mark is just text.
        return Row(place, line.rstrip("\r\n").split(separator), None if separator == "\t" else BAD_QUOTE)
