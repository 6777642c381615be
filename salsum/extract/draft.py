"""A summary in the making: the picked sentences, what they cost, and how they are written out."""

from bisect import bisect, insort
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE
from salsum.document.batch import Batch
from salsum.extract.subjects import Subjects
from salsum.japanese.leaning import after_link
from salsum.japanese.utterances import turns


class Extract(NamedTuple):
    summary: str
    selected: list[int]


def label(batch: Batch, turn: int) -> str:
    """A speaker's name as written, with what parts it from the speech."""
    sentences = batch.sentences
    name = batch.text.line(sentences.start[turn], sentences.body[turn])
    return name + "　" if sentences.body[turn] == sentences.end[turn] else name


class Candidates:
    """A batch's sentences as plain lists, for selectors that go one pick at a time."""

    def __init__(self, batch: Batch, drop_connectives: bool, subjects: Subjects | None) -> None:
        sentences, documents = batch.sentences, batch.sentences.by_document
        self.batch, self.lines, self.subjects = batch, batch.lines, subjects
        self.start = after_link(batch) if drop_connectives else sentences.start
        self.turn: list[int] = turns(batch).tolist()
        self.labels = {turn: label(batch, turn) for turn in set(self.turn) - {NOWHERE}}
        # The sentence that each one is read after. A stage direction between the two does not part them.
        self.before: list[int] = documents.previous(documents.latest(sentences.content), NOWHERE).tolist()
        self.restored = subjects.restored if subjects else [""] * len(sentences)
        self.bare = list(self.lines)
        for row in np.flatnonzero(self.start > sentences.start).tolist():
            self.bare[row] = self.own_label(row) + batch.text.line(self.start[row], sentences.end[row])
        # Most sentences cost their length wherever they stand, and change no other line. The rest have None here.
        shortened = self.start > sentences.start
        varies = shortened | documents.spread(documents.any(turns(batch) != NOWHERE)) | any(self.restored)
        varies[[self.before[row] for row in np.flatnonzero(shortened).tolist()]] = True
        self.fixed_cost: list[int | None] = np.where(varies, np.array(None), batch.lengths).tolist()

    def own_label(self, sentence: int) -> str:
        return self.labels.get(sentence, "")

    def alone(self, sentence: int) -> str:
        """The sentence where the one before it is left out."""
        return self.bare[sentence]

    def line(self, sentence: int, previous: int) -> str:
        """The sentence as it is written after another pick, or NOWHERE. The first from a turn carries the name."""
        line, turn = (self.lines if self.before[sentence] == previous else self.bare)[sentence], self.turn[sentence]
        if self.restored[sentence] and self.subjects and not self.subjects.carried(sentence, previous):
            opening = len(self.own_label(sentence)) + len(line) - len(self.bare[sentence])
            line = line[:opening] + self.restored[sentence] + line[opening:]
        named = turn in (NOWHERE, sentence) or (previous != NOWHERE and self.turn[previous] == turn)
        return line if named else self.labels[turn] + line


class Draft:
    def __init__(self, candidates: Candidates, sentences: range, room: int, count: int) -> None:
        self.candidates, self.sentences, self.room, self.count = candidates, sentences, room, count
        self.picked: dict[int, None] = {}  # In the order picked.
        self.in_order = [NOWHERE]  # In reading order, after a place holder for the top of the summary.
        self.said: set[str] = set()

    @property
    def full(self) -> bool:
        return len(self.picked) >= self.count or self.room <= 0

    def neighbours(self, sentence: int) -> tuple[int, int]:
        """The picks that it would stand between. Either may be NOWHERE."""
        place = bisect(self.in_order, sentence)
        return self.in_order[place - 1], self.in_order[place] if place < len(self.in_order) else NOWHERE

    def cost(self, sentence: int) -> int:
        """What picking it adds. The next line may change too: it regains a connective, or loses a speaker's name."""
        if (fixed := self.candidates.fixed_cost[sentence]) is not None:
            return fixed
        (previous, following), line = self.neighbours(sentence), self.candidates.line
        cost = len(line(sentence, previous))
        return cost if following == NOWHERE else cost + len(line(following, sentence)) - len(line(following, previous))

    def fits(self, sentence: int) -> bool:
        """The best sentence always does. No sentence is taken twice."""
        if not self.picked:
            return True
        return self.candidates.alone(sentence) not in self.said and self.cost(sentence) <= self.room

    def fits_all(self, sentences: list[int]) -> bool:
        if len(self.picked) + len(sentences) > self.count:
            return False
        cost = 0
        for sentence in sentences:
            cost += self.cost(sentence)
            insort(self.in_order, sentence)
        for sentence in sentences:
            del self.in_order[bisect(self.in_order, sentence) - 1]
        return cost <= self.room

    def add(self, sentence: int) -> None:
        self.room -= self.cost(sentence)
        self.picked[sentence] = None
        insort(self.in_order, sentence)
        self.said.add(self.candidates.alone(sentence))

    def written(self) -> Extract:
        lines = (self.candidates.line(sentence, previous) for previous, sentence in pairwise(self.in_order))
        return Extract("\n".join(lines), [sentence - self.sentences.start for sentence in self.in_order[1:]])
