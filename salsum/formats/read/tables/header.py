"""Find a table's header, which may be missing, stand under a title, or take several rows."""

import re
from collections import Counter
from itertools import zip_longest
from statistics import median_low

from msgspec import Struct

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.records import USUAL_NAMES, find, folded, keys_of, listed, match_fields
from salsum.formats.read.tables.columns import is_prose, names_text, prose_length, shape, text_column
from salsum.formats.read.tables.wording import (
    PHRASE,
    QUESTION,
    REQUEST_TO_WRITE,
    is_surely_name,
    is_text_name,
    reads_as_answer,
)

MAX_COLUMNS = 16_384  # Excel's own.
TITLE_ROWS, HEADER_ROWS = 30, 3
MANY_ROWS = 10  # From here on, a column of categories is known by its repeats.

Cells = list[str]


class Header(Struct, frozen=True):
    above: list[Cells]  # The rows of the title and of the header itself.
    columns: list[str]
    fields: dict[str, str]  # The key of the column that supplies each other field of the record.
    texts: list[str]  # The keys of the columns of text.
    doubt: str | None = None  # What to tell the user, if a row above may be data after all.

    @property
    def text_index(self) -> int:
        return keys_of(self.columns).index(self.texts[0])


def find_header(rows: list[Cells], reading: Reading) -> Header:
    """The header of a table, from its first rows that are not empty and a sample of the rest."""
    if max(map(len, rows)) > MAX_COLUMNS:
        raise BadData(f"the table is over the limit of {MAX_COLUMNS:,} columns; is it really a table?")
    start, columns = header_of(rows, reading)
    keys = keys_of(columns)
    fields = {
        field: key
        for field, key in match_fields(keys, reading.named).items()
        if field != "text" and (field in reading.named or field in ("id", "title", "reference"))
    }
    for field, name in [*reading.named.items(), *(("text", name) for name in reading.text_fields)]:
        if find([name], keys) is None:
            raise BadData(f'no column "{name}"; give --{field}-field one of these: {listed(keys)}')
    texts = [key for name in reading.text_fields if (key := find([name], keys))]
    doubt = None
    if not texts:
        cells = {key: column(rows[start:], index) for index, key in enumerate(keys)}
        texts = [text_column(cells, [key for key in keys if key not in fields.values()])]
        sure = bool(usual_shapes(rows[start:], len(keys)))
        check_name(texts[0], columns, sure)
        text, headed = keys.index(texts[0]), columns != keys_of([""] * len(columns))
        if start and not (sure or fields or (headed and is_surely_header(columns, text, rows[start:]))):
            doubt = f"the first row ({listed(rows[0])}) was not read as data; {advice(text)}"
    return Header(rows[:start], columns, fields, texts, doubt)


def column(rows: list[Cells], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index].strip()]


def filled(row: Cells) -> list[int]:
    return [index for index, cell in enumerate(row) if cell.strip()]


def header_of(rows: list[Cells], reading: Reading) -> tuple[int, list[str]]:
    """The index of the first row of data, and the columns' names."""
    wanted = reading.named.get("text")
    index = header_index(rows, wanted)
    named = find([wanted] if wanted else USUAL_NAMES["text"], rows[index]) is not None
    numbered = re.fullmatch(r"column\d+", folded(wanted or ""))
    if not named and (numbered or is_data(rows[index], rows[index + 1 :])):
        start = first_of_data(rows, index, told=bool(numbered))
        return start, keys_of([""] * median_low(map(len, rows[start:])))
    first = index - (index > 0 and completes(rows[index - 1], rows[index]))
    end = index + 1
    while end < min(first + HEADER_ROWS, len(rows) - 1) and is_subheader(rows[end], rows[index], rows[end + 1 :]):
        end += 1
    return end, stacked(rows[first:end], [*reading.named.values(), *reading.text_fields])


def first_of_data(rows: list[Cells], spanning: int, told: bool) -> int:
    """In a table without a header, a row with blanks above the first that spans it is a title or else data.

    An id tells which. Without ids, it is data if it reads like an answer, or if the user `told` that all is data.
    """
    has_ids = bool(usual_shapes(rows[spanning:], 1))
    for index, row in enumerate(rows[:spanning]):
        if len(row) > 1 and (shape(row[0]) or (not has_ids and (told or any(map(reads_as_answer, row))))):
            return index
    return spanning


def header_index(rows: list[Cells], text_name: str | None) -> int:
    """The row that names the text column, or else the first that spans the table, as no title does."""
    places = list(map(filled, rows))
    body = places[min(len(rows) // 2, TITLE_ROWS) :]
    reach, width = median_low(row[-1] for row in body), median_low(map(len, body))
    spanning = next(n for n, row in enumerate(places) if row[-1] >= reach and 2 * len(row) >= width)
    for index, row in enumerate(rows[:TITLE_ROWS]):
        # Under a row that could be the header, a cell that happens to say 本文 is data.
        may_head = text_name or index <= spanning or width == 1 or len(places[index]) > len(places[spanning])
        if may_head and find([text_name] if text_name else USUAL_NAMES["text"], row) is not None:
            return index
    if not any(map(is_text_name, rows[spanning])) and any(map(reads_as_answer, rows[spanning])):
        # A header spans less than its rows do if their texts hold the separator.
        heads = (n for n in range(spanning) if heads_text(rows[n], rows[n + 1]))
        return max(heads, default=spanning)
    return spanning


def usual_shapes(rows: list[Cells], width: int) -> dict[int, str]:
    """The shape that most rows have, in each column of ids, numbers or dates."""
    counts = {index: Counter(map(shape, column(rows, index))).most_common(1) for index in range(width)}
    return {index: usual for index, top in counts.items() for usual, count in top if usual and 2 * count > len(rows)}


def is_data(row: Cells, below: list[Cells]) -> bool:
    """Whether a row is like those below it: it has their ids, numbers or dates, or their categories and prose."""
    if any(is_text_name(cell) and len(cell) < 12 for cell in row):
        return False
    alike = [shape(row[index]) == usual for index, usual in usual_shapes(below, len(row)).items() if row[index].strip()]
    if alike:
        return 2 * sum(alike) > len(alike) or (alike[0] and any(map(reads_as_answer, row)))
    # A column of check boxes repeats its own name too, but has no other value.
    values = {index: set(column(below, index)) for index in filled(row)}
    if any(row[index] in own and len(own) > 1 for index, own in values.items()):
        return True
    is_alike = row[0].strip().isdecimal() or any(row[index] in own for index, own in values.items())
    return is_alike and any(map(reads_as_answer, row))


def heads_text(row: Cells, following: Cells) -> bool:
    """Whether a row ends in the name of a text, under which the next row has words."""
    last = len(row) - 1
    if not names_text(row[last]) or any(map(reads_as_answer, row)) or last >= len(following):
        return False
    return prose_length(following[last]) > 0 and not any(map(is_text_name, following))


def completes(upper: Cells, row: Cells) -> bool:
    """Whether the row above a header names columns that it leaves blank."""
    return len(filled(upper)) > 1 and bool(set(filled(upper)) - set(filled(row))) and not any(map(is_prose, upper))


def is_subheader(row: Cells, header: Cells, below: list[Cells]) -> bool:
    """Whether a row goes on naming the columns: it has no id or date where data would, and no answer."""
    if any(reads_as_answer(cell) and not REQUEST_TO_WRITE.search(cell) for cell in row):
        return False
    shapes = usual_shapes(below, len(header))
    if any(index in shapes and shape(row[index]) == shapes[index] for index in filled(row)):
        return False
    divides = bool(set(filled(row)) - set(filled(header))) and bool(set(filled(header)) - set(filled(row)))
    coded = not any(map(prose_length, header)) and len(filled(row)) > 1
    words_for_numbers = any(index in shapes and row[index].strip("-－ー―") for index in filled(row))
    asks = any(REQUEST_TO_WRITE.search(cell) or names_text(cell) for cell in row)
    units = words_for_numbers and all(
        re.fullmatch(r"[(（\[].{1,8}[)）\]]", row[index].strip()) for index in filled(row)
    )
    return divides or units or (asks and (words_for_numbers or (coded and any(map(REQUEST_TO_WRITE.search, row)))))


def stacked(rows: list[Cells], wanted: list[str]) -> list[str]:
    """One name for each column. The top one serves, unless it heads a group of columns or an option gives another."""
    stacks = list(zip_longest(*rows, fillvalue=""))
    names = []
    for stack, following in zip(stacks, [*stacks[1:], ("",)], strict=True):
        cells = [cell for cell in stack if cell.strip()] or [stack[0]]
        grouped = any(following) and following[0] in ("", stack[0])
        names.append(find(wanted, cells) or cells[-1 if grouped else 0])
    return names


def check_name(key: str, columns: list[str], sure: bool) -> None:
    """Refuse to choose between namesakes, or to swallow a first document. Names over ids or numbers are `sure`."""
    if sum(folded(name) == folded(key) for name in columns) > 1:
        raise BadData(f"two columns have the same name; give --text-field one of these: {listed(keys_of(columns))}")
    wordy = not (sure or names_text(key) or QUESTION.search(key[-100:])) and PHRASE.search(key[-100:])
    if reads_as_answer(key) or wordy:
        raise BadData(f"the first row looks like data ({listed(columns)}); {advice(keys_of(columns).index(key))}")


def is_surely_header(columns: list[str], text: int, below: list[Cells]) -> bool:
    """Whether a row is a header beyond doubt. 食べ物 may head a column of answers, and may be one of them."""
    if is_surely_name(columns[text]):
        return True
    # Where every value of a column comes again, a row that has none of them is no data.
    counts = (Counter(column(below, index)) for index in filled(columns) if index != text)
    return any(own.total() >= MANY_ROWS and min(own.values()) > 1 for own in counts)


def advice(text: int) -> str:
    return f"if there is no header, give --text-field 'column {text + 1}', and if it is one, give the column's name"
