"""A page's glyphs as lines, in the order drawn, without ruby or the marks of footnotes."""

import re
from itertools import groupby, pairwise
from statistics import median_low

from msgspec import Struct

from salsum.formats.read.prose.blocks import lowered, raised

LARGER = 1.12  # Type this many times the size of other type is another kind of text.
RUBY_SIZE, SCRIPT_SIZE = 0.65, 0.85  # Shares of the size of the type around.
NOTE_MARK = re.compile(r"[(（\[]?(?:[注註※＊*†‡]+ ?\d{0,3}|\d{1,3})[)）\]]?")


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
    depth: float  # How far through the page it lies, from 0 to 1, in the direction that lines follow.
    marks: tuple[str, ...]  # Those of the footnotes that it refers to.
    marked: bool  # Whether it opens with such a mark.

    def overlaps(self, other: "Line") -> bool:
        """Whether the two are in one column."""
        return other.start < self.end and self.start < other.end

    def matches(self, other: "Line") -> bool:
        """Whether the two are in type of one size."""
        return max(self.size, other.size) <= LARGER * min(self.size, other.size)


Page = list[Line]


def page_of(glyphs: list[Glyph], width: float, height: float) -> Page:
    steps = [abs(b.top - a.top) > abs(b.start - a.start) for a, b in pairwise(glyphs)]
    vertical = 2 * sum(steps) > len(steps)
    glyphs = [glyph.turned() for glyph in glyphs] if vertical else glyphs
    runs: list[list[Glyph]] = []
    for glyph in without_ruby(glyphs):
        if not runs or not in_line(runs[-1][-1], glyph):
            runs.append([])
        runs[-1].append(glyph)
    lines = (line_of(run, width or 1, height or 1, vertical) for run in runs)
    return [line for line in lines if line.text]


def without_ruby(glyphs: list[Glyph]) -> list[Glyph]:
    """Ruby is small kana. Small print has kanji of its size too, and keeps its kana."""
    usual = median_low([glyph.size for glyph in glyphs] or [0])
    printed = {round(glyph.size, 1) for glyph in glyphs if glyph.text == "。"}
    small = {round(glyph.size, 1) for glyph in glyphs if glyph.size < RUBY_SIZE * usual} - printed
    return [glyph for glyph in glyphs if not (round(glyph.size, 1) in small and "ぁ" <= glyph.text <= "ー")]


def in_line(last: Glyph, glyph: Glyph) -> bool:
    return abs(glyph.bottom - last.bottom) < 0.7 * max(last.size, glyph.size)


def overprints(last: Glyph, glyph: Glyph) -> bool:
    """Bold type is faked by drawing a glyph again, a hair to one side."""
    return glyph.text == last.text and abs(glyph.start - last.start) < 0.2 * (last.end - last.start)


def line_of(run: list[Glyph], width: float, height: float, vertical: bool) -> Line:
    run = sorted(run, key=lambda glyph: glyph.start)  # A line may be drawn one font at a time.
    run = [run[0], *(glyph for last, glyph in pairwise(run) if not overprints(last, glyph))]
    inked = [glyph for glyph in run if glyph.text.strip()] or run
    main = sorted(inked, key=lambda glyph: glyph.size)[len(inked) // 2]
    text, marks, marked = "", [], False
    for shift, own in groupby(spaced(run, main.size), lambda glyph: shift_of(glyph, main)):
        piece = "".join(glyph.text for glyph in own)
        is_exponent = piece.strip().isdecimal() and re.match(r"[\dA-Za-z)ｍ]", text[-1:])
        if shift < 0 and NOTE_MARK.fullmatch(piece.strip()):
            marks.append(piece.strip())
            marked |= not text.strip()
            text += raised(piece) if is_exponent else ""
        else:
            text += raised(piece) if shift < 0 else lowered(piece) if shift else piece
    start, end = inked[0].start, inked[-1].end
    high, low = (-start, -end) if vertical else (-main.top, -main.bottom)
    margin, depth = min(high, height - low) / height, 1 + main.top / (width if vertical else height)
    return Line(text.strip(), start, end, main.top, main.size, margin, depth, tuple(marks), marked)


def spaced(run: list[Glyph], size: float) -> list[Glyph]:
    """The glyphs, with a space in each gap that stands for one."""
    glyphs = run[:1]
    for last, glyph in pairwise(run):
        gap = 0.15 if (last.text + glyph.text).isascii() else 0.9
        if glyph.start - last.end > gap * size and " " not in last.text + glyph.text:
            glyphs.append(Glyph(" ", last.end, glyph.start, glyph.top, glyph.bottom))
        glyphs.append(glyph)
    return glyphs


def shift_of(glyph: Glyph, main: Glyph) -> int:
    """-1 for a superscript, 1 for a subscript, and otherwise 0."""
    if glyph.size > SCRIPT_SIZE * main.size:
        return 0
    return -1 if main.bottom - glyph.bottom > 0.25 * main.size else int(glyph.bottom > main.bottom)
