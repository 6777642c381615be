"""Sentences as rows while they are found in a text's clean copy, and the way back to its own offsets."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from operator import attrgetter

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace

from salsum.columns.groups import Groups, Mask, ints
from salsum.document.batch import Sentences, Text
from salsum.document.clutter import Clean
from salsum.document.document import Document, Span
from salsum.parse.stops import NEXT, skip

LONGEST_SENTENCE = 1000  # MeCab takes quadratic time on runs of one script, and crashes on very long input.
PAUSE = re.compile(r".*[、，,\s]", re.DOTALL)
VERTICAL = dict(zip("︒︑︐︕︖︙﹁﹂﹃﹄︵︶", "。、，！？…「」『』（）", strict=True))


class Row(Struct, gc=False):
    """One of `Sentences`, or a paragraph of them, with offsets in its own document."""

    start: int
    end: int
    body: int
    paragraph: int = 0
    heading: bool = False
    level: int = 0
    speaker: str | None = None
    role: str | None = None

    def part(self, start: int, end: int) -> "Row":
        """A piece of it. The first has the speaker's label."""
        body = start if start > self.body else min(self.body, end)
        return Row(start, end, body, self.paragraph, self.heading, self.level, self.speaker, self.role)


def cleaned(documents: Sequence[Document], text: Text) -> Sequence[Document]:
    """The documents without their clutter, and with the punctuation of vertical text turned horizontal."""
    if clean := text.clean:
        spans = pairwise(text.by_document.offsets.tolist())
        documents = [without_clutter(document, clean, *span) for document, span in zip(documents, spans, strict=True)]
    if any(sign in text.whole for sign in VERTICAL):
        documents = [replace(document, text=document.text.translate(str.maketrans(VERTICAL))) for document in documents]
    return documents


def without_clutter(document: Document, clean: Clean, first: int, after: int) -> Document:
    def moved(spans: Sequence[Span]) -> tuple[Span, ...]:
        if not spans:
            return ()
        offsets = np.array(spans).clip(0, after - first) + first
        return tuple((start, end) for start, end in (clean.places(offsets) - clean.places(np.array([first]))).tolist())

    text = clean.between(first, after)
    return replace(document, text=text, headings=moved(document.headings), speakers=moved(document.speakers))


def shortened(text: str, rows: list[Row]) -> list[Row]:
    """The rows, with each that is too long cut, at a pause if it has any."""
    if len(text) <= LONGEST_SENTENCE or all(row.end - row.start <= LONGEST_SENTENCE for row in rows):
        return rows
    return [row.part(*span) for row in rows for span in pieces(text, row.start, row.end)]


def pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > LONGEST_SENTENCE:
        pause = PAUSE.match(text, start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
        stop = start + len(text[start : pause.end() if pause else start + LONGEST_SENTENCE].rstrip())
        yield start, stop
        start = skip(NEXT, text, stop, end)
    yield start, end


def restored(found: list[list[Row]], text: Text, clean: Clean) -> Iterator[list[Row]]:
    """Each document's rows, with offsets into its own text again."""
    separable = sorted(clutter[:3] for clutter in clean.clutter if clutter.role)
    for rows, (first, after) in zip(found, pairwise(text.by_document.offsets.tolist()), strict=True):
        if (hidden := clean.hidden[first:after]).any():
            own = separable[bisect_left(separable, (first,)) : bisect_left(separable, (after,))]
            apart = [Row(start - first, end - first, start - first, role=role) for start, end, role in own]
            rows = covering(text.whole[first:after], sorted([*placed(rows, hidden), *apart], key=attrgetter("start")))
        yield rows


def placed(rows: list[Row], hidden: Mask) -> list[Row]:
    spans = [(row.start, min(row.body, row.end - 1), row.end - 1) for row in rows]
    for row, (start, body, last) in zip(rows, np.flatnonzero(~hidden).take(spans).tolist(), strict=True):
        row.start, row.body, row.end = start, body if row.body < row.end else last + 1, last + 1
    return rows


def covering(text: str, rows: list[Row]) -> list[Row]:
    """A timestamp or a note stays a sentence only between two others. Other clutter joins the sentence it touches."""
    outer = rows[:1]
    stretch(outer[0], len(text) - len(text.lstrip()), outer[0].end)
    for row in rows[1:]:
        if row.start >= (last := outer[-1]).end:
            if text[last.end : row.start].strip():
                stretch(row, row.start - text.endswith("｜", last.end, row.start), row.end)
                stretch(last, last.start, last.end + len(text[last.end : row.start].rstrip()))
            row.paragraph = max(row.paragraph, last.paragraph)
            outer.append(row)
    stretch(outer[-1], outer[-1].start, len(text.rstrip()))
    return outer


def stretch(row: Row, start: int, end: int) -> None:
    row.body = start if row.body == row.start else end if row.body == row.end else row.body
    row.start, row.end = start, end


def as_columns(found: list[list[Row]], text: Text) -> Sentences:
    by_document = Groups.of_sizes(ints(map(len, found)))
    columns = list(zip(*map(astuple, chain.from_iterable(found)), strict=True)) or [()] * len(Row.__struct_fields__)
    start, end, body = np.array(columns[:3], np.int64) + by_document.spread(text.by_document.first)
    paragraph, heading, level = np.array(columns[3:6], np.int64)
    return Sentences(start, end, body, paragraph, heading > 0, level, list(columns[6]), list(columns[7]), by_document)
