"""From glyphs placed on pages to paragraphs: lines are rejoined, and ruby and furniture left out."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low

from msgspec import Struct

from salsum.formats.read.prose.blocks import Block

LARGER = 1.12  # Type this many times the size of other type is another kind of text.
PAGE_NUMBER = r"(?i)\W*(p\W*|page *)?(\d+|[ivx]+)( *(/|of) *\d+)? *(ページ|頁)?\W*"
ITEM = r"[・●○■□◆◇※•▪]|[-*] |[①-⑳]|[(（]\d+[)）]|\d+[.．)）](?!\d)"
FINISHED = r"[。．.!?！？][」』）)]*$"


class Glyph(Struct, frozen=True):
    """Text runs from `start` to `end`, and lines follow one another from `top` to `bottom`."""

    text: str
    start: float
    end: float
    top: float
    bottom: float

    @property
    def size(self) -> float:
        return self.bottom - self.top

    def turned(self) -> "Glyph":
        """A glyph of vertical writing, as if the page lay on its side."""
        middle, size = -(self.start + self.end) / 2, max(self.size, self.end - self.start)
        return Glyph(self.text, self.top, self.bottom, middle - size / 2, middle + size / 2)


class Line(Struct, frozen=True):
    text: str
    start: float
    end: float
    top: float
    size: float
    margin: float  # How far it reaches in from the head or foot of the page, as a share of the height.


Page = list[Line]


def page_of(glyphs: list[Glyph], height: float) -> Page:
    steps = [abs(b.top - a.top) > abs(b.start - a.start) for a, b in pairwise(glyphs)]
    vertical = 2 * sum(steps) > len(steps)
    glyphs = [glyph.turned() for glyph in glyphs] if vertical else glyphs
    usual = median_low([glyph.size for glyph in glyphs] or [0])
    runs: list[list[Glyph]] = []
    for glyph in glyphs:
        if glyph.size < 0.65 * usual and re.fullmatch("[ぁ-ー]", glyph.text):  # Ruby.
            continue
        if not runs or not in_line(runs[-1], glyph):
            runs.append([])
        runs[-1].append(glyph)
    lines = (line_of(run, height or 1, vertical) for run in runs)
    return [line for line in lines if line.text]


def in_line(run: list[Glyph], glyph: Glyph) -> bool:
    return abs(glyph.bottom - run[-1].bottom) < 0.7 * max(run[-1].size, glyph.size)


def overprints(last: Glyph, glyph: Glyph) -> bool:
    """Bold type is faked by drawing a glyph again, a hair to one side."""
    return glyph.text == last.text and abs(glyph.start - last.start) < 0.2 * (last.end - last.start)


def line_of(run: list[Glyph], height: float, vertical: bool) -> Line:
    run = sorted(run, key=lambda glyph: glyph.start)  # A line may be drawn one font at a time.
    run = [run[0], *(glyph for last, glyph in pairwise(run) if not overprints(last, glyph))]
    size = median_low(glyph.size for glyph in run)
    text = run[0].text
    for last, glyph in pairwise(run):
        gap = 0.15 if (last.text + glyph.text).isascii() else 0.9
        text += " " * (glyph.start - last.end > gap * size and " " not in last.text + glyph.text) + glyph.text
    first = next((glyph for glyph in run if glyph.text.strip()), run[0])
    high, low = (-first.start, -run[-1].end) if vertical else (-first.top, -first.bottom)
    return Line(text.strip(), first.start, run[-1].end, first.top, size, min(high, height - low) / height)


def blocks_of(pages: list[Page]) -> Iterator[Block]:
    sizes = Counter[float]()
    for line in (line for page in pages for line in page):
        sizes[round(line.size, 1)] += len(line.text)
    usual = max(sizes, key=sizes.__getitem__, default=0)
    for lines in paragraphs_of(without_furniture(pages, usual)):
        text = "".join([lines[0].text, *(joint(a.text, b.text) + b.text for a, b in pairwise(lines))])
        yield Block(text, int(lines[0].size > LARGER * usual and len(text) < 100 and not text.endswith("。")))


def without_furniture(pages: list[Page], usual: float) -> list[Page]:
    """Page numbers, and running heads and feet: lines set apart in a margin that recur or lie far out."""

    def wording(line: Line) -> str:
        return line.text if line.size > LARGER * usual else re.sub(r"[\d\s]+", "", line.text)

    def is_furniture(line: Line, page: Page) -> bool:
        if line.margin > 0.14:
            return False
        small = line.size <= LARGER * usual
        if small and len(line.text) < 20 and re.fullmatch(PAGE_NUMBER, line.text):
            return True
        outlying = small and line.margin < 0.07 and "。" not in line.text
        return (outlying or recurring[wording(line)] >= max(2, len(pages) / 3)) and is_apart(line, page)

    recurring = Counter(text for page in pages for text in {wording(n) for n in page if n.margin <= 0.14})
    kept = [[line for line in page if not is_furniture(line, page)] for page in pages]
    return kept if any(kept) else pages


def is_apart(line: Line, page: Page) -> bool:
    # Over vertical text, a horizontal head falls into lines of one glyph, which are no company.
    beside = (other for other in page if other.start < line.end and line.start < other.end and other.text[2:])
    return not any(0.5 * line.size < abs(other.top - line.top) < 2.1 * line.size for other in beside)


def paragraphs_of(pages: list[Page]) -> list[list[Line]]:
    pitches = [b.top - a.top for page in pages for a, b in pairwise(page) if b.top > a.top]
    pitch = median_low(pitches or [0])
    paragraphs: list[list[Line]] = []
    wrapped = False
    for page in pages:
        for index, line in enumerate(page):
            if wrapped and continues(paragraphs[-1][-1], line, pitch if index else float("inf")):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
            wrapped = is_full(line, page[max(index - 20, 0) : index + 20])
    return paragraphs


def is_full(line: Line, around: Page) -> bool:
    """Whether a line ended for lack of room, as far as the lines of its column show."""
    edge = max(other.end for other in [line, *around] if abs(other.start - line.start) <= 4 * line.size)
    room, width = edge - line.end, line.end - line.start
    if re.search(FINISHED, line.text[-10:]):
        return room < line.size
    ragged = 0.25 if re.search("[!-~]", line.text) else 0.1  # Latin letters vary in width, and wrap by word.
    return line.text[-1] in "、，," or (width >= 9 * line.size and room <= max(2 * line.size, ragged * width))


def continues(last: Line, line: Line, pitch: float) -> bool:
    """Whether a line goes on from a full one, perhaps in the next column or on the next page."""
    if max(last.size, line.size) > LARGER * min(last.size, line.size) or re.match(ITEM, line.text):
        return False
    if line.top - last.top > max(1.4 * pitch, 1.6 * line.size):
        return False
    indented = 0.5 * line.size < line.start - last.start < 3 * line.size
    return not (indented and re.search(FINISHED, last.text[-10:]))


def joint(before: str, after: str) -> str:
    """English wraps at a space, and Japanese anywhere."""
    edge = f"{before[-2:]}\n{after[:2]}"
    return " " * bool(re.search(r"[!-~”]\n[!-~“]", edge) and not re.search(r"[-/]\n|\d[,.]?\n[,.]?\d", edge))
