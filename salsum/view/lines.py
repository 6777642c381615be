"""Which sentence each line of a summary comes from. A record does not say so."""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import chain, compress, pairwise
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Mask
from salsum.document.batch import Batch
from salsum.record.layers import Part
from salsum.view.results import Results, kept_lengths


class Line(NamedTuple):
    sentence: int
    text: str | None  # None where the record's summary is not made of its picks.
    lenders: tuple[int, ...] = ()  # The other sentences that a headline takes words from.
    part: str | None = None  # The label of the part that it opens.


class Matcher:
    def __init__(self, batch: Batch, results: Results) -> None:
        self.batch, self.results, self.texts = batch, results, batch.lines
        rows = np.flatnonzero(results.picked)
        self.picks: list[list[int]] = batch.sentences.by_document.keeping(rows).split(rows)
        self.kept = None if results.kept is None else kept_lengths(batch, results.kept).tolist()
        self.body: list[int] = batch.sentences.body.tolist()
        self.end: list[int] = batch.sentences.end.tolist()

    def lines(self, document: int) -> list[Line]:
        """In the summary's order, which with --per need not be that of the text."""
        picks, summary = self.picks[document], self.results.summaries[document]
        return self.by_part(document) or self.matched(picks, summary) or [Line(pick, None) for pick in picks]

    def by_part(self, document: int) -> list[Line]:
        """Nothing, unless the parts still make up the summary and its picks."""
        parts = [part for part in self.results.parts[document] if part.summary]
        if not parts or "\n".join(str(part.summary) for part in parts) != self.results.summaries[document]:
            return []
        picks = [self.picks_of(document, part) for part in parts]
        if sorted(chain.from_iterable(picks)) != self.picks[document]:
            return []
        found = [self.matched(own, str(part.summary)) for own, part in zip(picks, parts, strict=True)]
        if not all(found):
            return []
        labelled = ([own[0]._replace(part=part.label), *own[1:]] for own, part in zip(found, parts, strict=True))
        return list(chain.from_iterable(labelled))

    def picks_of(self, document: int, part: Part) -> list[int]:
        first, origin = self.batch.sentences.by_document.first[document], self.batch.text.by_document.first[document]
        # A span may hold only a speaker's name, which is not part of the body.
        touched = (
            range(bisect_right(self.end, origin + start), bisect_left(self.body, origin + end))
            for start, end in part.kept or ()
        )
        return sorted({int(first + index) for index in part.selected or ()}.union(*touched))

    def matched(self, picks: list[int], summary: str) -> list[Line]:
        """The line of each pick, or nothing if one of the two was edited without the other."""
        texts, lenders = lines_of(summary), tuple[int, ...]()
        if self.kept and len(texts) == 1 < len(picks):
            main = max(picks, key=self.kept.__getitem__)
            picks, lenders = [main], tuple(pick for pick in picks if pick != main)
        if len(picks) != len(texts):
            return []
        lines = [Line(pick, text, lenders) for pick, text in zip(picks, texts, strict=True)]
        agree = (self.agrees(own, text) for pick, text in zip(picks, texts, strict=True) for own in (pick, *lenders))
        return lines if all(agree) else []

    def kept_text(self, sentence: int, kept: Mask) -> str:
        own = slice(self.body[sentence], self.end[sentence])
        return "".join(compress(self.batch.text.whole[own], kept[own].tolist()))

    def agrees(self, pick: int, line: str) -> bool:
        if line.endswith(self.texts[pick]):
            return True
        if self.results.kept is not None:
            return alike(line, self.kept_text(pick, self.results.kept)) or alike(line, self.texts[pick])
        # A line of an extract that is another whole sentence is not this one reworded.
        owner = self.batch.sentences.by_document.owner
        elsewhere = (owner[pick], line) in self.whole and line not in self.texts[pick]
        return not elsewhere and alike(line, self.texts[pick])

    @cached_property
    def whole(self) -> set[tuple[int, str]]:
        return set(zip(self.batch.sentences.by_document.owner.tolist(), self.texts, strict=True))


def lines_of(summary: str) -> list[str]:
    return [line for line in summary.split("\n") if line.strip()]


def alike(line: str, sentence: str) -> bool:
    """A line may gain a speaker's name or an ending, and lose phrases, so half of the shorter must be shared."""
    line = line.removesuffix("…")
    if min(len(line), len(sentence)) < 2:
        return line in sentence or sentence in line
    ours, theirs = set(pairwise(line)), set(pairwise(sentence))
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))
