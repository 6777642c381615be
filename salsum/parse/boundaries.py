"""Sentence boundaries where nobody typed a stop, as in a recognizer's output: one decision before each token."""

import re
from collections.abc import Iterator

import numpy as np

from salsum.columns.groups import Column, Groups, Ints, Mask, covered
from salsum.document.batch import Text
from salsum.document.document import Document
from salsum.models.files import Models
from salsum.models.linear import Linear
from salsum.parse.morphemes import tokenize
from salsum.parse.rows import Row, as_columns, shortened

STOPS = "。｡．！？!?"
SHORTEST, LONG = 20, 120  # In characters. Nothing shorter is split, and a text with a stop every LONG is punctuated.
LIKELY, CERTAIN = (
    -0.3,
    3.0,
)  # The log odds that end a sentence: without a stop after it, and within one that has a stop.
REACH = 3
WORDED = re.compile("[ぁ-ゖ]{2}")


class Gaps:
    """The gap before each token of some stretches of text. "tag-1" is the tag of the token before the gap."""

    def __init__(self, stretches: list[str]) -> None:
        text = Text.of([Document(stretch) for stretch in stretches])
        whole = ([Row(0, len(stretch), 0)] for stretch in stretches)
        sentences = as_columns(list(map(shortened, stretches, whole)), text)
        tokens = tokenize(text, sentences)
        rows = np.flatnonzero(~tokens.tagged("記号,空白"))
        self.by_stretch = stretch = tokens.by_sentence.within(sentences.by_document).keeping(rows)
        self.offset = tokens.start[rows] - stretch.spread(text.by_document.first)
        self.slots = np.arange(len(rows)) + REACH * (stretch.owner + 1)
        opener, closer = tokens.pairs()
        self.open: Mask = (stretch.position > 0) & ~covered(opener + 1, closer + 1, len(tokens))[rows]
        self.after_predicate = stretch.previous(tokens.tagged("動詞", "形容詞", "助動詞", "助詞,終助詞")[rows], False)
        word = ((tokens.key + tokens.form) * ~tokens.tagged("名詞,数"))[rows]
        self.padded = {"word": self.pad(word + 1), "tag": self.pad(tokens.tag_and_form[rows] + 1)}
        spaced = tokens.start[rows] > stretch.previous(tokens.end[rows])
        # In polite text a plain form seldom ends a sentence, and in text with commas a pause without one often does.
        self.settings = {
            "space": spaced * 2 + stretch.spread(stretch.any(spaced & (stretch.position > 0))),
            "commas": stretch.spread(stretch.any(tokens.tagged("記号,読点")[rows])),
            "polite": self.nearby(tokens.among(("です", "ます"))[rows]).clip(0, 2),
        }

    def pad(self, values: Column) -> Ints:
        padded = np.zeros(len(values) + REACH * (len(self.by_stretch) + 1), np.uint32)
        padded[self.slots] = values
        return padded

    def nearby(self, marked: Mask, reach: int = 60) -> Ints:
        """How many marked tokens of the stretch are within reach of each gap."""
        totals, stretch = np.append(0, marked.cumsum()), self.by_stretch
        row = np.arange(len(marked))
        return (
            totals[row + np.minimum(stretch.remaining + 1, reach)] - totals[row - np.minimum(stretch.position, reach)]
        )

    def column(self, name: str) -> Column:
        return self.settings[name] if name in self.settings else self.padded[name[:-2]][self.slots + int(name[-2:])]


def with_boundaries(documents: list[str], found: list[list[Row]], models: Models) -> list[list[Row]]:
    """The rows, with those that run on split. The model is loaded only if there are any."""
    doubts = [(i, row, bar) for i, rows in enumerate(found) for row, bar in running_on(documents[i], rows)]
    if not doubts:
        return found
    gaps = Gaps([documents[i][row.body : row.end] for i, row, _ in doubts])
    odds = models["boundaries"].part("gaps", Linear).predict(gaps.column)
    ends = np.flatnonzero(
        gaps.open
        & (odds > gaps.by_stretch.spread(np.array([bar for *_, bar in doubts])))
        & peaks(odds, gaps.by_stretch)
    )
    cuts: dict[int, dict[Row, list[int]]] = {}
    for (i, row, _), offsets in zip(doubts, gaps.by_stretch.keeping(ends).split(gaps.offset[ends]), strict=True):
        cuts.setdefault(i, {})[row] = [row.body + offset for offset in offsets]
    for i, own in cuts.items():
        found[i] = [part for row in found[i] for part in cut(documents[i], row, own.get(row, []))]
    return found


def running_on(text: str, rows: list[Row]) -> Iterator[tuple[Row, float]]:
    """The rows that may hold several sentences, each with the odds that it takes to split it."""
    punctuated = None
    for row in rows:
        length, stopped = row.end - row.body, text[row.end - 1] in STOPS
        if length < (LONG if stopped else SHORTEST) or row.role or row.heading:
            continue
        if punctuated is None:
            punctuated = sum(map(text.count, STOPS)) * LONG > len(text)
        if not WORDED.search(text, row.body, row.end) or (punctuated and (stopped or length < LONG)):
            continue
        # A recognizer may put a stop here and there, or commas, but a writer's long sentence has both.
        written = stopped and any(text.count(comma, row.body, row.end) for comma in "、，,")
        yield row, CERTAIN if written or punctuated else LIKELY


def peaks(odds: Column, stretches: Groups) -> Mask:
    """A sentence that may end at です or at ですね ends only at the likelier."""
    return (odds > stretches.previous(odds, -np.inf)) & (odds >= stretches.following(odds, -np.inf))


def cut(text: str, row: Row, offsets: list[int]) -> Iterator[Row]:
    for start, end in zip([row.start, *offsets], [*offsets, row.end], strict=True):
        yield row._replace(start=start, end=start + len(text[start:end].rstrip()), body=max(start, row.body))
