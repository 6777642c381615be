"""What a table's cells look like, and which column holds the text."""

import re

from salsum.errors import BadData
from salsum.formats.read.records import USUAL_NAMES, folded, listed

# Parts of a name that suggest text, but might head a category or a short remark as well.
HINTS = re.compile(
    "(意見|感想|要望|内容|コメント|記述|記入|レビュー|口コミ|記事|発言|自由|の声"
    "|comment|review|article|message)(?!者|日|_?id)"
)
WORDS = re.compile(r"[ぁ-ヿ㐀-鿿ｦ-ﾟ]+|\b[A-Za-z]++[,.]? ")
GRAMMAR = re.compile(r"[。がをはに]|[ぁ-ゖ]{2}|[ァ-ヶｦ-ﾟ][ぁ-ゖ]|(?:\b[A-Za-z]++,? ){3}")
SAID = re.compile(r"[。、．，！？!?がを]|[ぁ-ゖ]\W*$|[a-z],? [a-z]+,? [a-z]")  # What a name or a category lacks.
SHORTEST_PROSE = 10  # Characters.
NAME_LENGTH = 6  # So many characters count for little, or a name in every row would outweigh a comment in some.
LONGEST_NAME = 25
CLEARLY = 4  # Times as much prose.


def prose_length(text: str) -> int:
    """The characters in Japanese or in running English: not those of numbers, codes and addresses."""
    return sum(map(len, WORDS.findall(text[:2000])))


def is_prose(cell: str) -> bool:
    return prose_length(cell) >= SHORTEST_PROSE and bool(GRAMMAR.search(cell[:200]))


def shape(cell: str) -> str:
    """What ids, numbers and dates of one kind have in common, such as A0 or 0/0/0. Words have no shape."""
    cell = cell.strip()
    return re.sub(r"\d+", "0", cell) if len(cell) < 40 and re.search(r"\d", cell) else ""


def names_text(name: str) -> bool:
    return folded(name) in USUAL_NAMES["text"] or bool(HINTS.search(folded(name)))


def text_column(cells: dict[str, list[str]], free: list[str]) -> str:
    """The column with a usual name, unless it has only words while another has sentences."""
    usual = [key for name in USUAL_NAMES["text"] for key in free if folded(key) == name]
    written = [key for key in usual if any(GRAMMAR.search(cell[:200]) for cell in cells[key])]
    if written or (usual and not any(is_prose(cell) for key in free for cell in cells[key])):
        return (written or usual)[0]
    if best := most_prose({key: cells[key] for key in free if key not in usual}):
        return best
    raise BadData(f"no one column is clearly the text; give --text-field one of these: {listed(list(cells))}")


def amount_in(cell: str) -> float:
    length = prose_length(cell)
    return max(length - NAME_LENGTH if length > LONGEST_NAME or SAID.search(cell) else 0, length / 10)


def most_prose(cells: dict[str, list[str]]) -> str | None:
    """The column with far more prose than any other, or with the most and the only name that fits."""
    amounts = {key: sum(map(amount_in, own)) for key, own in cells.items()}
    long = {key for key, own in cells.items() if any(prose_length(cell) >= SHORTEST_PROSE for cell in own)}
    best, *others = sorted(cells, key=lambda key: -amounts[key]) or [""]
    rivals = [key for key in others if CLEARLY * amounts[key] > amounts[best]]
    if not names_text(best):  # A long 回答 does not outweigh the 内容 that it answers.
        rivals += [key for key in others if names_text(key) and key in long]
    hinted = [key for key in [best, *rivals] if names_text(key)]
    return best if hinted == [best] or (not rivals and best in long) else None
