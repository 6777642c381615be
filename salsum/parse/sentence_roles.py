"""Roles that a sentence has within a line of content: a meeting's procedure, a recognizer's loop, a byline."""

import re
from collections.abc import Iterator
from itertools import compress

from salsum.japanese.procedure import FLOOR_WORDS, chairs_procedure, is_chair, is_floor_phrase
from salsum.parse.roles import CREDIT, DIRECTION
from salsum.parse.rows import Row

WORD = r"(?=([一-鿿]{2}|[ァ-ヶー]{3}))"
# A name alone, as in （山田太郎）, but no date and no remark such as （敬称略）.
SIGNED = r"(?!.*年)[（(][一-鿿々]{2,3}[ 　]?[一-鿿々ぁ-ゖ]{2,3}(?<![略述照込別用るたいす])."
BYLINE = (
    rf".(?:{CREDIT}(?:・{CREDIT})*[：:＝=／/・][^。]{{1,30}}|[^。\d]{{1,20}}[／/][^。\d]{{3,8}}"
    r"|[^。\dをがはの]{0,20}(?:編集部|記者)[^。\dをがはの]{0,10})."
)
FEWEST_REPEATS, LONGEST_CYCLE = 4, 3  # A loop says the same one to three sentences at least four times running.


def with_roles(text: str, rows: list[Row]) -> list[Row]:
    """A document that would be left with no content, such as a page of links, has no roles."""
    if len(rows) == 1 and not rows[0].role:
        return rows
    for number, role in sentence_roles(text, rows).items():
        rows[number].role, rows[number].heading, rows[number].level = rows[number].role or role, False, 0
    if all(row.role or row.heading for row in rows):
        for row in rows:
            row.role = None
    return rows


def sentence_roles(text: str, rows: list[Row]) -> dict[int, str]:
    said = [text[row.body : row.end] for row in rows]
    found = dict(asides(rows, said)) | dict.fromkeys(procedure(text, rows, said), "procedure")
    if len(said) - len(set(said)) >= FEWEST_REPEATS - 1:
        found |= dict.fromkeys(loops(said, [row.speaker for row in rows]), "loop")
    return found


def asides(rows: list[Row], said: list[str]) -> Iterator[tuple[int, str]]:
    """A bracket after a paragraph's last stop."""
    spoken = None
    for number, sentence in enumerate(said):
        if sentence and sentence[-1] in "）)〕】" and sentence[0] in "（(〔【":
            spoken = any(row.speaker for row in rows) if spoken is None else spoken
            if spoken and (re.fullmatch(DIRECTION, sentence) or re.fullmatch("〔[^。〕]+〕", sentence)):
                yield number, "direction"
            elif re.fullmatch(BYLINE, sentence) or (closes(rows, number) and re.fullmatch(SIGNED, sentence)):
                yield number, "byline"


def closes(rows: list[Row], number: int) -> bool:
    return number + 1 == len(rows) or bool(rows[number + 1].role)


def procedure(text: str, rows: list[Row], said: list[str]) -> Iterator[int]:
    chairs = {speaker for speaker in {row.speaker for row in rows} if speaker and is_chair(speaker)}
    if chairs:
        own = [number for number, row in enumerate(rows) if row.speaker in chairs and said[number]]
        yield from compress(own, chairs_procedure([said[number] for number in own]))
    if any(word in text for word in FLOOR_WORDS):
        yield from (number for number, sentence in enumerate(said) if is_floor_phrase(sentence))


def loops(said: list[str], speakers: list[str | None]) -> set[int]:
    """A recognizer repeats a line that it made up, or one that it heard, whose first copy is then content."""
    turns = list(zip(said, speakers, strict=True))
    runs = [(run, cycle) for cycle in range(1, LONGEST_CYCLE + 1) for run in repeats(turns, cycle)]
    if not runs:
        return set()
    looped = {number for run, _ in runs for number in run}
    later = {number for run, cycle in runs for number in run[cycle:]}
    # What was really said shares a word with the rest of the text.
    rest = {word for number, line in enumerate(said) if number not in looped for word in re.findall(WORD, line)}
    return later | {number for number in looped - later if rest and rest.isdisjoint(re.findall(WORD, said[number]))}


def repeats(turns: list[tuple[str, str | None]], cycle: int) -> Iterator[range]:
    start = 0
    for number in range(cycle, len(turns) + 1):
        if number == len(turns) or turns[number] != turns[number - cycle] or not turns[number][0]:
            if number - start >= FEWEST_REPEATS * cycle:
                yield range(start, number)
            start = number - cycle + 1
