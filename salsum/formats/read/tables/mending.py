"""Rows that a script wrote without quoting, so that a separator or a line break in a text cut them."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from salsum.formats.read.records import keys_of
from salsum.formats.read.tables.columns import is_prose, prose_length, shape
from salsum.formats.read.tables.header import Header
from salsum.formats.read.tables.rows import Row
from salsum.formats.read.tables.wording import reads_as_answer

FOOTER = re.compile(r"\s*(?:[※＊*]|[(（]?注|出典|出所|資料|以上|[合小総]?計|(?:grand )?total|notes?\b|source)", re.I)


def mended(rows: Iterable[Row], header: Header, separator: str, sample: list[Row]) -> Iterator[Row]:
    width, text = len(header.columns), header.text_index
    after_text = {row.cells[text + 1] for row in sample if text + 2 < len(row.cells) == width} - {""}
    has_ids = 2 * sum(bool(shape(row.cells[0])) for row in sample) > len(sample) and text > 0
    for row in rejoined(rows, width, text, separator, has_ids):
        if len(row.cells) > width:
            yield narrowed(row, header, separator, after_text)
        elif len(row.cells) <= text and is_stray(row.cells) and not row.fault:
            yield replace(row, fault=f"{len(row.cells)} of {width} cells; quote any cell that holds a line break")
        else:
            yield row


def rejoined(rows: Iterable[Row], width: int, text: int, separator: str, has_ids: bool) -> Iterator[Row]:
    """A line that goes on with the text of the row above belongs to it."""
    held: list[Row] = []
    for row in rows:
        if held and not (row.fault or held[0].fault) and goes_on(held, row.cells, width, text, has_ids):
            held.append(row)
            continue
        if held:
            yield joined(held, text == width - 1, separator)
        held = [row]
    if held:
        yield joined(held, text == width - 1, separator)


def goes_on(held: list[Row], cells: list[str], width: int, text: int, has_ids: bool) -> bool:
    if len(held[0].cells) <= text or FOOTER.match(cells[0]):
        return False
    if len(cells) >= width:
        return has_ids and text == width - 1 and prose_length(cells[0]) > 0 and reads_as_answer(cells[0])
    if text == width - 1:
        return is_prose(cells[0]) or (len(cells) == 1 and bool(re.search("[ぁ-ゖ。]", cells[0])))
    unfinished = len(held[0].cells) == text + 1 and (len(held) == 1 or len(held[-1].cells) == 1)
    return unfinished and (len(cells) == width - text or (text > 0 and len(cells) == 1)) and prose_length(cells[0]) > 0


def joined(rows: list[Row], text_is_last: bool, separator: str) -> Row:
    if len(rows) == 1:
        return rows[0]
    first, *others = ([separator.join(row.cells)] if text_is_last and n else row.cells for n, row in enumerate(rows))
    text = "\n".join([first[-1], *(cells[0] for cells in others)])
    return replace(rows[0], cells=[*first[:-1], text, *others[-1][1:]])


def is_stray(cells: list[str]) -> bool:
    """Whether a row that stops short of the text column has words that may be part of a text."""
    words = prose_length(cells[0]) > 0 if len(cells) == 1 else any(map(is_prose, cells))
    return words and not FOOTER.match(cells[0])


def narrowed(row: Row, header: Header, separator: str, after_text: set[str]) -> Row:
    """Extra cells are part of the last one, provided that the text is known to be whole."""
    width, text, cells = len(header.columns), header.text_index, list(row.cells)
    while len(cells) > width and not cells[-1].strip():
        cells.pop()
    last_is_text = keys_of(header.columns)[-1] in header.texts and len(header.texts) == 1
    shifted = width > 1 and cells[width - 1].strip().isdecimal()  # As by the comma of 1,000 in an earlier column.
    if len(cells) == width or (not shifted if last_is_text else cells[text + 1] in after_text):
        return replace(row, cells=[*cells[: width - 1], separator.join(cells[width - 1 :])])
    fault = f"{len(cells)} cells under a header of {width}; quote any cell that holds the separator"
    return replace(row, fault=row.fault or fault)
