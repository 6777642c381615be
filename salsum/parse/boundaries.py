"""Sentence boundaries where nobody typed a stop, as in a recognizer's output: one decision before each token."""

import re
from collections.abc import Iterator

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask, at, covered, ints
from salsum.columns.keys import level
from salsum.document.batch import Text
from salsum.document.document import BATCH_CHARACTERS, Document
from salsum.models.files import Models
from salsum.models.linear import Linear
from salsum.parse.morphemes import tokenize
from salsum.parse.rows import Row, as_columns, shortened
from salsum.parse.stops import STOPS as ANY_STOPS

STOPS = ANY_STOPS.replace(".", "")  # In Japanese text, that one is mostly in a number or a name.
# In characters. Nothing under SHORTEST is split. A text with a stop every LONG is punctuated. Few people write a
# VERY_LONG sentence.
SHORTEST, LONG, VERY_LONG = 20, 120, 300
PROSE_SHARE = 0.2  # A line with a smaller share of hiragana is a title or a list.
# The log odds that end a sentence in a long stretch, in a short one, and where the writer does use stops.
LIKELY, SURE, CERTAIN = 0.0, 1.0, 2.5
REACH, NEARBY = 3, 60  # In tokens: how far the words around a gap are seen, and how far politeness is.
POLITE_WITHIN = re.compile(r"(?:です|ま(?:す|した|せん))[かねよ]?[^\Wぁ-ゖー]")


class Gaps:
    """The gap before each token of some stretches of text. "tag-1" is the tag of the token before the gap."""

    def __init__(self, stretches: list[str]) -> None:
        text = Text.of([Document(stretch) for stretch in stretches])
        sentences = as_columns([shortened(stretch, [Row(0, len(stretch), 0)]) for stretch in stretches], text)
        self.tokens = tokens = tokenize(text, sentences)
        self.rows = rows = np.flatnonzero(~tokens.tagged("記号,空白"))
        self.by_stretch = stretch = tokens.by_sentence.within(sentences.by_document).keeping(rows)
        self.offset = tokens.start[rows] - stretch.spread(text.by_document.first)
        self.slots = np.arange(len(rows)) + REACH * (stretch.owner + 1)
        opener, closer = tokens.pairs()
        self.open: Mask = ~stretch.opens & ~covered(opener + 1, closer + 1, len(tokens))[rows]
        self.word = ((tokens.key + tokens.form) * ~tokens.tagged("名詞,数"))[rows] + 1
        self.padded = {"word": self.pad(self.word), "tag": self.pad(tokens.tag_and_form[rows] + 1)}
        self.wider = self.setting() | self.clauses()

    def tagged(self, *prefixes: str) -> Mask:
        return self.tokens.tagged(*prefixes)[self.rows]

    def pad(self, values: Column) -> Ints:
        padded = np.zeros(len(values) + REACH * (len(self.by_stretch) + 1), np.uint32)
        padded[self.slots] = values
        return padded

    def setting(self) -> dict[str, Column]:
        """In polite text a plain form seldom ends a sentence, and a short stretch is seldom more than one."""
        tokens, rows, stretch = self.tokens, self.rows, self.by_stretch
        spaced = (tokens.start[rows] > stretch.previous(tokens.end[rows])) & ~stretch.opens
        polite, row = np.append(0, tokens.among(("です", "ます"))[rows].cumsum()), np.arange(len(rows))
        first, after = row - np.minimum(stretch.position, NEARBY), row + np.minimum(stretch.remaining + 1, NEARBY)
        return {
            "space": spaced * 2 + stretch.spread(stretch.any(spaced)),
            "commas": stretch.spread(stretch.any(self.tagged("記号,読点"))),
            "polite": (polite[after] - polite[first]).clip(0, 3),
            "size": stretch.spread(level(stretch.sizes.clip(0, 100))),
            "before": level(stretch.position.clip(0, 16)),
            "after": level(stretch.remaining.clip(0, 16)),
        }

    def clauses(self) -> dict[str, Column]:
        """What tells a sentence's end from a clause that modifies the next noun: the particles on either side."""
        stretch, row = self.by_stretch, np.arange(len(self.rows))
        particle = self.tagged("助詞") & ~self.tagged("助詞,接続助詞", "助詞,終助詞")
        nearest = stretch.previous(stretch.latest(particle), NOWHERE)
        topic = stretch.previous(
            stretch.latest(self.tagged("助詞,係助詞") & self.tokens.among("は")[self.rows]), NOWHERE
        )
        others = np.append(np.flatnonzero(~self.tagged("名詞", "接頭詞")), len(row))
        closing = others[others.searchsorted(row)]
        closing = np.where(closing <= row + stretch.remaining, closing, NOWHERE)
        return {
            "particle": at(self.word, nearest),
            "topic": np.where(topic == NOWHERE, 0, level((row - topic).clip(0, 40))),
            "case": at(self.word, closing),
            "noun": at(self.word, np.where(closing > row, closing - 1, NOWHERE)),
        }

    def column(self, name: str) -> Column:
        return self.wider[name] if name in self.wider else self.padded[name[:-2]][self.slots + int(name[-2:])]


def with_boundaries(texts: list[str], found: list[list[Row]], models: Models) -> list[list[Row]]:
    """Each text's rows, with those that run on split. The model is loaded only if there are any."""
    doubts = [
        (i, *doubt) for i, text in enumerate(texts) if len(text) >= SHORTEST for doubt in running_on(text, found[i])
    ]
    if not doubts:
        return found
    cuts: dict[int, dict[int, list[int]]] = {}
    # They are read about a batch's worth at a time, so that memory does not grow with the text.
    batches = Groups.of_runs(ints(row.end - row.body for _, row, _ in doubts).cumsum() // BATCH_CHARACTERS)
    for some in batches.split(doubts):
        ends = likely_ends([texts[i][row.body : row.end] for i, row, _ in some], [bar for *_, bar in some], models)
        for (i, row, _), offsets in zip(some, ends, strict=True):
            if offsets:
                cuts.setdefault(i, {})[row.start] = [row.body + offset for offset in offsets]
    for i, own in cuts.items():
        found[i] = [part for row in found[i] for part in cut(texts[i], row, own.get(row.start, []))]
    return found


def likely_ends(stretches: list[str], bars: list[float], models: Models) -> list[list[int]]:
    """The offsets in each stretch at which the odds of a sentence's end are over its bar."""
    gaps = Gaps(stretches)
    odds, by_stretch = models["boundaries"].part("gaps", Linear).predict(gaps.column), gaps.by_stretch
    ends = np.flatnonzero(gaps.open & (odds > by_stretch.spread(np.array(bars))) & peaks(odds, by_stretch))
    return by_stretch.keeping(ends).split(gaps.offset[ends])


def running_on(text: str, rows: list[Row]) -> Iterator[tuple[Row, float]]:
    """The rows that may hold several sentences, each with the odds that it takes to split it."""
    stops = None
    for row in rows:
        if row.end - row.body < SHORTEST or row.role or row.heading:
            continue
        said = text[row.body : row.end]
        stopped = said[-1] in STOPS
        # A recognizer may put a stop here and there, or commas, but a writer's sentence has both.
        if stopped and len(said) < VERY_LONG and ("、" in said or "，" in said or not POLITE_WITHIN.search(said)):
            continue
        stops = sum(map(text.count, STOPS)) if stops is None else stops
        if len(re.findall("[ぁ-ゖ]", said)) < len(said) * PROSE_SHARE:
            continue
        if (stops - stopped) * LONG <= len(text) and not (stopped and "、" in said):
            yield row, LIKELY if len(said) >= LONG / 2 else SURE
        elif POLITE_WITHIN.search(said):
            yield row, CERTAIN


def peaks(odds: Column, stretches: Groups) -> Mask:
    """A sentence that may end at です or at ですね ends only at the likelier."""
    return (odds > stretches.previous(odds, -np.inf)) & (odds >= stretches.following(odds, -np.inf))


def cut(text: str, row: Row, offsets: list[int]) -> Iterator[Row]:
    for start, end in zip([row.start, *offsets], [*offsets, row.end], strict=True):
        yield row.part(start, start + len(text[start:end].rstrip()))
