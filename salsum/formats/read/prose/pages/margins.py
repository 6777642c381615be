"""What stands around a page's prose: page numbers, running heads and feet, thumb tabs and footnotes."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low

from salsum.formats.read.prose.pages.lines import LARGER, NOTE_MARK, Line, Page

PAGE_NUMBER = re.compile(r"(?i)\W*(p\W*|page *)?(\d+|[ivx]+)( *(/|of) *\d+)? *(ページ|頁)?\W*")
TAB = re.compile(r"[^\Wぁ-ゖ]")  # A thumb tab is written downwards, so each of its glyphs is a line.
MARGIN, OUTER_MARGIN, EDGE = 0.14, 0.1, 0.07  # Shares of the page's height.
LARGEST_NUMBER, SMALLER, MUCH_SMALLER = 1.5, 0.98, 0.9  # Shares of the usual size of type.
APART = 2.1  # From one line to the next, in sizes of type.


def without_furniture(pages: list[Page], usual: float) -> list[Page]:
    """Lines that are set apart in a margin, and that recur or lie far out."""

    def signature(line: Line) -> tuple[str, int]:
        wording = line.text if line.size > LARGER * usual else re.sub(r"[\d\s]+", "", line.text)
        return wording, round(line.top / 4)

    def is_suspect(line: Line) -> bool:
        if "。" in line.text or line.size > LARGER * usual:
            return line.margin <= MARGIN and recurring[signature(line)] >= max(2, len(pages) / 3)
        outlying = line.margin < (OUTER_MARGIN if line.size < SMALLER * usual else EDGE)
        return outlying or (line.margin <= MARGIN and recurring[signature(line)] > 1)

    def kept(page: Page) -> Page:
        numbers = {line for line in page if line.margin <= MARGIN and is_page_number(line, usual)}
        suspects = {line for line in page if is_suspect(line)} - numbers
        prose = [line for line in page if line not in suspects and line not in numbers]
        # A suspect right beside prose is prose itself, and so is the next one beside that.
        while near := [line for line in suspects if not is_apart(line, prose)]:
            suspects, prose = suspects - set(near), near
        tabs = {line for line in page if TAB.fullmatch(line.text) and recurring[signature(line)] > 1}
        left_out = suspects | numbers | {line for line in tabs if is_apart(line, page)}
        return [line for line in page if line not in left_out]

    recurring = Counter(own for page in pages for own in set(map(signature, page)))
    cleared = list(map(kept, pages))
    return cleared if any(cleared) else pages


def is_page_number(line: Line, usual: float) -> bool:
    return line.size <= LARGEST_NUMBER * usual and len(line.text) < 20 and bool(PAGE_NUMBER.fullmatch(line.text))


def is_apart(line: Line, others: Page) -> bool:
    # Over vertical text, a horizontal head falls into lines of one glyph, which are no company.
    beside = (other for other in others if other.text[2:] and line.overlaps(other) and line.matches(other))
    return not any(0.5 * line.size < abs(other.top - line.top) < APART * line.size for other in beside)


def without_footnotes(page: Page, usual: float) -> Page:
    """A column's notes start with a mark in the lower half of the page, and have no larger type under them."""
    marks = {number_in(mark) for line in page for mark in line.marks}
    notes: set[Line] = set()
    for line in page:
        if line not in notes and line.depth > 0.5 and opens_note(line, marks, usual):
            column = [other for other in page if other.overlaps(line)]
            above = sorted(other.top for other in column if other.top < line.top - 1)
            below = [other for other in column if other.top >= line.top - 1]
            ends_column = all(other.size * SMALLER <= line.size for other in below)
            if above and ends_column and (line.size < SMALLER * usual or is_ruled_off(line, above)):
                notes |= {other for other in page if other.top >= line.top - 1 and any(map(other.overlaps, below))}
                notes |= carried_over(line, column, usual)
    return [line for line in page if line not in notes]


def is_ruled_off(line: Line, above: list[float]) -> bool:
    """Whether there is room for a rule over a line, given the tops of the lines above it."""
    pitch = median_low([b - a for a, b in pairwise(above[-10:])] or [0])
    return line.top - above[-1] > max(1.3 * pitch, 1.6 * line.size)


def opens_note(line: Line, marks: set[str], usual: float) -> bool:
    if line.marked:
        return line.size * SMALLER <= usual
    if not (label := NOTE_MARK.match(line.text)) or line.size >= SMALLER * usual:
        return False
    is_note_sign = line.size < MUCH_SMALLER * usual and bool(re.search("[注註*＊†‡]", label[0]))
    return number_in(label[0]) in marks or is_note_sign


def carried_over(first: Line, column: Page, usual: float) -> set[Line]:
    """The end of a note from the page before, which stands right above this page's own."""
    lines = [first]
    for line in sorted((line for line in column if line.top < first.top - 1), key=lambda line: -line.top):
        if line.size >= SMALLER * usual or abs(line.size - first.size) > 0.1 or is_apart(lines[-1], [line]):
            break
        lines.append(line)
    return set(lines)


def number_in(mark: str) -> str:
    return "".join(str(int(digit)) for digit in re.findall(r"\d", mark)) or mark
