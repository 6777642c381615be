"""A summary in the making: the picked sentences, what they cost, and how they are written out."""

from typing import NamedTuple

from salsum.columns.groups import NOWHERE
from salsum.document.batch import Batch
from salsum.japanese.connectives import after_connective
from salsum.japanese.utterances import turns


class Extract(NamedTuple):
    summary: str
    selected: list[int]


class Candidates:
    """A batch's sentences as plain lists, for selectors that go one pick at a time."""

    def __init__(self, batch: Batch, drop_connectives: bool) -> None:
        self.batch, self.lines = batch, batch.lines
        self.start = after_connective(batch) if drop_connectives else batch.sentences.start
        self.dropped: list[int] = (self.start - batch.sentences.start).tolist()
        self.turn: list[int] = turns(batch).tolist()

    def label(self, turn: int) -> str:
        """A speaker's name as written, with what parts it from the speech."""
        sentences = self.batch.sentences
        label = self.batch.text.line(sentences.start[turn], sentences.body[turn])
        return label + "　" if sentences.body[turn] == sentences.end[turn] else label

    def alone(self, sentence: int) -> str:
        """The sentence where the one before it is left out."""
        if not self.dropped[sentence]:
            return self.lines[sentence]
        return self.batch.text.line(self.start[sentence], self.batch.sentences.end[sentence])


class Draft:
    def __init__(self, candidates: Candidates, sentences: range, room: int, count: int) -> None:
        self.candidates, self.sentences, self.room, self.count = candidates, sentences, room, count
        self.picked: dict[int, None] = {}  # In the order picked.
        self.said: set[str] = set()
        self.turns: set[int] = {NOWHERE}

    @property
    def full(self) -> bool:
        return len(self.picked) >= self.count or self.room <= 0

    def follows(self, sentence: int) -> bool:
        return sentence - 1 in self.picked or sentence == self.sentences.start

    def line(self, sentence: int) -> str:
        return self.candidates.lines[sentence] if self.follows(sentence) else self.candidates.alone(sentence)

    def cost(self, sentence: int) -> int:
        """What picking it adds: itself, its speaker's name, and the next pick's connective, which comes back."""
        candidates, turn = self.candidates, self.candidates.turn[sentence]
        cost = len(self.line(sentence))
        if sentence + 1 in self.picked:
            cost += len(candidates.lines[sentence + 1]) - len(candidates.alone(sentence + 1))
        if turn != NOWHERE:
            cost += len(candidates.label(turn)) * ((turn not in self.turns) - (turn == sentence))
        return cost

    def fits(self, sentence: int) -> bool:
        """The best sentence always does. No sentence is taken twice."""
        if not self.picked:
            return True
        return self.cost(sentence) <= self.room and self.candidates.alone(sentence) not in self.said

    def add(self, sentence: int) -> None:
        self.room -= self.cost(sentence)
        self.picked[sentence] = None
        self.said.add(self.candidates.alone(sentence))
        self.turns.add(self.candidates.turn[sentence])

    def written(self) -> Extract:
        """In reading order. The first pick from a speaker's turn carries the name."""
        picks, lines, speaking = sorted(self.picked), [], NOWHERE
        for sentence in picks:
            turn = self.candidates.turn[sentence]
            named = turn in (NOWHERE, speaking, sentence)
            lines.append(self.line(sentence) if named else self.candidates.label(turn) + self.line(sentence))
            speaking = turn
        return Extract("\n".join(lines), [sentence - self.sentences.start for sentence in picks])
