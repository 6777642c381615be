"""Find a table's header, and the column that holds its text."""

import re
from statistics import median_low

from msgspec import Struct

from salsum.errors import BadData
from salsum.formats.read.records import USUAL_NAMES, find, folded, keys_of, listed, match_fields

MAX_COLUMNS = 16_384  # Excel's own.
TITLE_ROWS = 30
# Parts of a name that suggest text, but might head a category or a short remark as well.
HINTS = (
    "(意見|感想|要望|内容|コメント|記述|記入|レビュー|口コミ|記事|発言|自由"
    "|comment|review|article|message)(?!者|日|_?id)"
)
QUESTION = r"(ください|下さい|お願いします|[すた]か|[?？])\W*([(（].*)?$"


class Header(Struct, frozen=True):
    index: int  # Of its row. Those above are the table's title.
    columns: list[str]
    fields: dict[str, str]  # The key of the column that supplies each field of the record.


def find_header(rows: list[list[str]], named: dict[str, str]) -> Header:
    """The header of a table, from its first rows that are not empty."""
    if max(map(len, rows)) > MAX_COLUMNS:
        raise BadData(f"the table is over the limit of {MAX_COLUMNS:,} columns; is it really a table?")
    index = header_index(rows, named.get("text"))
    keys = keys_of(rows[index])
    fields = {
        field: key
        for field, key in match_fields(keys, named).items()
        if field in named or field in ("text", "id", "title", "reference")
    }
    for field, name in named.items():
        if field not in fields:
            raise BadData(f'no column "{name}"; give --{field}-field one of these: {listed(keys)}')
    if "text" not in fields:
        free = [key for key in keys if key not in fields.values()]
        fields = {"text": obvious_text(keys, free, rows[index + 1 :])} | fields
        check_is_header(rows[index], fields["text"])
    elif "text" not in named and sum(folded(name) == folded(fields["text"]) for name in rows[index]) > 1:
        raise BadData(f"two columns have the same name; give --text-field one of these: {listed(keys)}")
    return Header(index, rows[index], fields)


def header_index(rows: list[list[str]], text_name: str | None) -> int:
    """The row that names the text column, or else the first that spans the table, as no title does."""
    filled = [[column for column, cell in enumerate(row) if cell.strip()] for row in rows]
    body = filled[min(len(rows) // 2, TITLE_ROWS) :]
    reach, width = median_low(row[-1] for row in body), median_low(map(len, body))
    spanning = next(n for n, row in enumerate(filled) if row[-1] >= reach and 2 * len(row) >= width)
    for index, row in enumerate(rows[:TITLE_ROWS]):
        # Under a row that could be the header, a cell that happens to say 本文 is data.
        may_head = text_name or index <= spanning or width == 1 or len(filled[index]) > len(filled[spanning])
        if may_head and find([text_name] if text_name else USUAL_NAMES["text"], row) is not None:
            return index
    return spanning


def prose_length(text: str) -> int:
    """The characters in Japanese or in running English: not those of numbers, codes and addresses."""
    return sum(map(len, re.findall(r"[ぁ-ヿ㐀-鿿ｦ-ﾟ]+|\b[A-Za-z]++[,.]? ", text[:2000])))


def obvious_text(keys: list[str], free: list[str], rows: list[list[str]]) -> str:
    """The column with far more prose than any other, or with the most and the only name that fits."""
    lengths: dict[str, list[int]] = {key: [] for key in free}
    for row in rows:
        for key, cell in zip(keys, row, strict=False):
            if key in lengths and cell.strip():
                lengths[key].append(prose_length(cell))
    # The first few characters count for little, or a name in every row would outweigh a comment in some.
    amounts = {key: sum(max(length - 6, length / 10) for length in lengths[key]) for key in free}
    best, *others = sorted(free, key=lambda key: -amounts[key]) or [""]
    rivals = [key for key in others if 4 * amounts[key] > amounts[best]]
    if not re.search(HINTS, folded(best)):  # A long 回答 does not outweigh the 内容 that it answers.
        rivals += [key for key in others if re.search(HINTS, folded(key)) and max(lengths[key], default=0) >= 10]
    hinted = [key for key in [best, *rivals] if re.search(HINTS, folded(key))]
    if best and (hinted == [best] or (not rivals and max(lengths[best], default=0) >= 10)):
        return best
    raise BadData(f"no one column is clearly the text; give --text-field one of these: {listed(keys)}")


def check_is_header(row: list[str], text_name: str) -> None:
    """Refuse to swallow the first document of a table that has no header."""
    sentence = len(text_name) > 30 or re.search("[。．！!]|(です|ます|ません|した)$", text_name)
    number = re.fullmatch(r"[\d/:. -]+", next(cell for cell in row if cell.strip()))
    if number or (sentence and not re.search(QUESTION, text_name[-100:].strip())):
        raise BadData(
            f"the first row looks like data ({listed(row)}); "
            "add a header, or if it is one, name a column with --text-field"
        )
