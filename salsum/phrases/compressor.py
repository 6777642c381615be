"""Runs a method under the rules, and gives way where they leave nothing that fits."""

import numpy as np

from salsum.document.groups import Ints
from salsum.extract import Budget
from salsum.models.files import Model
from salsum.phrases.clauses import Clauses
from salsum.phrases.frames import Frames
from salsum.phrases.generation import Selection
from salsum.phrases.methods import Abisys, Default
from salsum.phrases.rules import Rules
from salsum.phrases.units import Units
from salsum.phrases.writing import Written, noun_phrase, write

HEADLINE = 50  # Less room than this is a headline's.


class Compressor:
    def __init__(self, method: Abisys | Default, frames: Model, budget: Budget) -> None:
        self.method, self.budget, self.syntax, self.batch = method, budget, method.scores.syntax, method.scores.batch
        self.rules = Rules(Clauses(self.syntax), Frames(self.syntax, frames))
        self.room, self.count = budget.room(self.batch), budget.count(self.batch).tolist()
        self.written: list[Written] = [("", [])] * len(self.batch)
        self.waiting = self.batch.sentences.by_document.sizes > 0

    def summaries(self) -> list[Written]:
        """The cap comes first, then faithfulness, then grammar. A rate gives way before any of them."""
        self.attempt(self.room, strict=True)
        self.attempt(self.room, strict=False)
        room = self.room
        while self.waiting.any() and (room[self.waiting] < self.limit[self.waiting]).any():
            room = np.minimum(room * 3 // 2 + 10, self.limit)
            self.attempt(room, strict=True)
            self.attempt(room, strict=False)
        for document in np.flatnonzero(self.waiting).tolist():
            self.written[document] = noun_phrase(self.syntax, document, self.method.total, self.budget.cap)
        return self.written

    @property
    def limit(self) -> Ints:
        return np.minimum(self.batch.text.by_document.sizes + 10, self.budget.cap)

    def attempt(self, room: Ints, strict: bool) -> None:
        """Summarize the documents that have no summary yet."""
        if not self.waiting.any():
            return
        documents = self.batch.sentences.by_document
        terse = (np.full(len(room), self.budget.cap) < HEADLINE) & (documents.sum(self.batch.lengths) > room)
        units = Units(
            self.rules, self.method.sentences & documents.spread(self.waiting), documents.spread(terse), strict
        )
        selections = {i: Selection(units, int(room[i]), self.count[i]) for i in np.flatnonzero(self.waiting).tolist()}
        self.method.fill(units, selections)
        for document, written in enumerate(write(units, list(selections.values()))):
            if written[1]:
                self.written[document], self.waiting[document] = written, False
