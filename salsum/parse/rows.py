"""Sentences as rows while they are found in a text's clean copy, and the way back to its own offsets."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from salsum.columns.groups import Groups, Mask, ints
from salsum.document.batch import Sentences, Text
from salsum.document.clutter import Clean
from salsum.document.document import Document, Span
from salsum.parse.stops import NEXT, skip

LONGEST_SENTENCE = 1000  # MeCab takes quadratic time on runs of one script, and crashes on very long input.
PAUSE = re.compile(r".*[、，,\s]", re.DOTALL)
VERTICAL = dict(zip("︒︑︐︕︖︙﹁﹂﹃﹄︵︶", "。、，！？…「」『』（）", strict=True))


class Row(NamedTuple):
    """One of `Sentences`, with offsets in its own document."""

    start: int
    end: int
    body: int
    paragraph: int = 0
    heading: bool = False
    level: int = 0
    speaker: str | None = None
    role: str | None = None


def cleaned(documents: Sequence[Document], text: Text) -> Sequence[Document]:
    """The documents without their clutter, and with the punctuation of vertical text turned horizontal."""
    if clean := text.clean:
        spans = pairwise(text.by_document.offsets.tolist())
        documents = [without_clutter(document, clean, *span) for document, span in zip(documents, spans, strict=True)]
    if any(sign in text.whole for sign in VERTICAL):
        documents = [replace(document, text=document.text.translate(str.maketrans(VERTICAL))) for document in documents]
    return documents


def without_clutter(document: Document, clean: Clean, first: int, after: int) -> Document:
    place = clean.place[first : after + 1]

    def moved(spans: Sequence[Span]) -> tuple[Span, ...]:
        return (
            tuple((start, end) for start, end in (place.take(spans, mode="clip") - place[0]).tolist()) if spans else ()
        )

    text = clean.whole[place[0] : place[-1]]
    return replace(document, text=text, headings=moved(document.headings), speakers=moved(document.speakers))


def shortened(text: str, rows: list[Row]) -> list[Row]:
    """The rows, with each that is too long cut, at a pause if it has any."""
    if len(text) <= LONGEST_SENTENCE or all(row.end - row.start <= LONGEST_SENTENCE for row in rows):
        return rows
    return [
        row._replace(start=start, end=end, body=min(max(start, row.body), end))
        for row in rows
        for start, end in pieces(text, row.start, row.end)
    ]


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
            rows = covering(text.whole[first:after], sorted([*placed(rows, hidden), *apart], key=itemgetter(0)))
        yield rows


def placed(rows: list[Row], hidden: Mask) -> Iterator[Row]:
    kept = np.flatnonzero(~hidden)
    for row in rows:
        start, end = int(kept[row.start]), int(kept[row.end - 1]) + 1
        yield row._replace(start=start, end=end, body=int(kept[row.body]) if row.body < row.end else end)


def covering(text: str, rows: list[Row]) -> list[Row]:
    """A timestamp or a note stays a sentence only between two others. Other clutter joins the sentence it touches."""
    outer: list[Row] = []
    for row in rows:
        if not outer or row.start >= outer[-1].end:
            reach = outer[-1].end if outer else 0
            start = row.start - text.endswith("｜", reach, row.start) if outer else len(text) - len(text.lstrip())
            paragraph = max(row.paragraph, outer[-1].paragraph if outer else 0)
            outer.append(
                row._replace(start=start, body=start if row.body == row.start else row.body, paragraph=paragraph)
            )
    limits = [*(row.start for row in outer[1:]), len(text)]
    ends = (row.start + len(text[row.start : limit].rstrip()) for row, limit in zip(outer, limits, strict=True))
    return [
        row._replace(end=end, body=end if row.body == row.end else min(row.body, end))
        for row, end in zip(outer, ends, strict=True)
    ]


def as_columns(found: list[list[Row]], text: Text) -> Sentences:
    by_document = Groups.of_sizes(ints(map(len, found)))
    columns = list(zip(*chain.from_iterable(found), strict=True)) or [()] * len(Row._fields)
    start, end, body = np.array(columns[:3], np.int64) + by_document.spread(text.by_document.first)
    paragraph, heading, level = np.array(columns[3:6], np.int64)
    return Sentences(start, end, body, paragraph, heading > 0, level, list(columns[6]), list(columns[7]), by_document)
