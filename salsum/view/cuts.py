"""What a summary lacks of its picks, and why it went."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask, covered
from salsum.document.batch import Batch
from salsum.japanese.connectives import connectives
from salsum.japanese.leaning import after_link
from salsum.view.entities import clipped
from salsum.view.lines import Line
from salsum.view.results import Results

STOPS = ("。", "．")
HEADS_NAMED = 2
PUNCTUATION = "punctuation"


class Cut(NamedTuple):
    sentence: int
    start: int
    end: int
    why: str


def weighed(results: Results, line: Line) -> bool:
    """Whether `phrases.total` chose the line's phrases. A headline has a model of its own, and no full stop."""
    return bool(results.phrases) and (results.abisys or line.text is None or line.text.endswith(STOPS))


class Cuts:
    def __init__(self, batch: Batch, results: Results, lines: list[Line]) -> None:
        self.batch, self.results, self.lines, self.tokens = batch, results, lines, batch.tokens
        self.size, self.written = len(batch.text.whole), batch.text.line
        in_picks = covered(batch.sentences.start[results.picked], batch.sentences.end[results.picked], self.size)
        self.deleted = in_picks & self.lacking() & ~self.kept_stops()

    def lacking(self) -> Mask:
        if self.results.kept is not None:
            return ~self.results.kept
        # An extract does not say where it dropped a connective or met its cap.
        lacking, (start, end) = np.zeros(self.size, bool), (self.batch.sentences.body, self.batch.sentences.end)
        for pick, text, *_ in self.lines:
            if text is None or text.endswith(self.written(start[pick], end[pick])):
                continue
            link, rest = slice(start[pick], self.after_link[pick]), self.written(self.after_link[pick], end[pick])
            if text.endswith(rest):
                lacking[link] = self.written(link.start, link.stop) not in text.removesuffix(rest)
                continue
            own = slice(start[pick], end[pick])
            lacking[own] = True
            for first, _, size in SequenceMatcher(None, self.batch.text.whole[own], text, False).get_matching_blocks():
                lacking[own][first : first + size] = False
        return lacking

    def kept_stops(self) -> Mask:
        """A compression writes each line's full stop anew, so `kept` does not have it."""
        whole, stops = self.batch.text.whole, np.zeros(self.size, bool)
        for pick, text, *_ in self.lines:
            last = self.batch.sentences.end[pick] - 1
            stops[last] = whole[last] in STOPS and (text or "").endswith(whole[last])
        return stops

    @cached_property
    def after_link(self) -> list[int]:
        return np.maximum(after_link(self.batch), self.batch.sentences.body).tolist()

    def __iter__(self) -> Iterator[Cut]:
        for line in self.lines:
            for start, end in self.spans(line.sentence):
                yield Cut(line.sentence, start, end, self.why(line, start, end))
            for lender in line.lenders:
                yield from (Cut(lender, start, end, "not taken for the line") for start, end in self.spans(lender))

    def spans(self, sentence: int) -> list[tuple[int, int]]:
        """What is deleted of a sentence, unless that is only white space."""
        origin, end = int(self.batch.sentences.start[sentence]), self.batch.sentences.end[sentence]
        if not (deleted := self.deleted[origin:end]).any():
            return []
        edges = np.flatnonzero(np.diff(deleted, prepend=0, append=0)) + origin
        return [(start, end) for start, end in edges.reshape(-1, 2).tolist() if self.written(start, end).strip()]

    def why(self, line: Line, start: int, end: int) -> str:
        """What the words are, and then what is known to count against them."""
        tokens = self.tokens
        # numpy would copy a narrow column to search it for a Python number.
        own = slice(bisect_right(tokens.end, start), bisect_left(tokens.start, end))
        if self.results.kept is None and end == self.after_link[line.sentence]:
            return "links to a sentence that does not come before it in the summary"
        for kind, marked in self.trimmings.items():
            if marked[own].all():
                return kind
        # The phrases that lost their own word, and not only a particle or an ending.
        phrases = range(bisect_left(self.word_start, start), bisect_left(self.word_start, end))
        if not phrases:
            return "part of a word or phrase" if tokens.content[own].any() else "a particle or an ending"
        return "; ".join([self.function(phrases), *self.faults(line, phrases)])

    @cached_property
    def trimmings(self) -> dict[str, Mask]:
        symbol = self.tokens.tagged("記号") & ~self.tokens.tagged("記号,アルファベット")
        return {
            PUNCTUATION: symbol,
            "the speaker's name": self.tokens.label | symbol,
            "a remark in brackets": self.tokens.aside | symbol,
        }

    @cached_property
    def word_start(self) -> Ints:
        return self.tokens.start[self.batch.bunsetsu.word]

    @cached_property
    def linking(self) -> Mask:
        return connectives(self.batch.bunsetsu) > 0

    def function(self, phrases: range) -> str:
        """What the phrases do in their sentence, by the parse."""
        heads = self.batch.bunsetsu.head[phrases].tolist()
        if NOWHERE in heads:
            return "the end of the sentence"
        if self.linking[phrases].all():
            return "a connective"
        outer = sorted({head for head in heads if head not in phrases})[:HEADS_NAMED]
        return "depends on " + " and ".join(clipped(phrase_as_written(self.batch, head)) for head in outer)

    def faults(self, line: Line, phrases: range) -> Iterator[str]:
        if not weighed(self.results, line):
            return
        own = np.arange(*self.batch.bunsetsu.by_sentence.offsets[line.sentence : line.sentence + 2])
        kept = own[~self.deleted[self.word_start[own]]]
        if len(kept) and self.merit(np.array(phrases)) < self.merit(kept):
            yield "scores lower than what was kept" if self.results.abisys else "says less for its length"
        elif not self.results.abisys and self.said_elsewhere[phrases].all():
            yield "its words are elsewhere in the summary"

    def merit(self, phrases: Ints) -> float:
        """ABISYS takes phrases in the order of their scores, and the default by their worth for each character."""
        cost = len(phrases) if self.results.abisys else self.lengths[phrases].sum()
        return float(self.total[phrases].sum() / cost)

    @cached_property
    def lengths(self) -> Ints:
        return self.batch.bunsetsu.end - self.batch.bunsetsu.start

    @cached_property
    def total(self) -> Floats:
        return np.fromiter(chain.from_iterable(layer.total for layer in self.results.phrases), float)

    @cached_property
    def said_elsewhere(self) -> Mask:
        """The bunsetsu that have content words, all of which the summary has."""
        words, start = self.batch.words, self.tokens.start[self.batch.words.mentions]
        said = words.sum(words.by_sentence.spread(self.results.picked) & ~self.deleted[start]) > 0
        phrases = self.batch.bunsetsu.parts.keeping(words.mentions)
        return (phrases.sizes > 0) & ~phrases.any(~said[words.of_mention])


def phrase_as_written(batch: Batch, phrase: int) -> str:
    """Without a speaker's name before it, or punctuation after it."""
    bunsetsu = batch.bunsetsu
    body = batch.sentences.body[bunsetsu.by_sentence.owner[phrase]]
    return batch.text.line(
        max(batch.tokens.start[bunsetsu.parts.first[phrase]], body), batch.tokens.end[bunsetsu.ending[phrase]]
    )
