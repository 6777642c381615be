"""Runs a method under the rules, and gives way where they leave nothing that fits."""

import numpy as np

from salsum.columns.groups import Ints
from salsum.compression.methods import Abisys, Default
from salsum.compression.realize.writing import Written, word_of, write
from salsum.compression.rules import Rules
from salsum.compression.rules.forms import Elliptical, NounPhrase, Sentence
from salsum.compression.search.generation import Selection
from salsum.compression.search.units import Units
from salsum.document.budget import Budget

ROOM_GROWTH, ROOM_STEP = 1.25, 4  # How a rate gives way each time that nothing fits.
HEADLINE = 50  # Under a cap less than this, a sentence that is over it is cut to a headline.


class Compressor:
    def __init__(self, method: Abisys | Default, rules: Rules, budget: Budget) -> None:
        self.method, self.rules, self.budget, self.batch = method, rules, budget, rules.syntax.batch
        self.length = self.batch.sentences.by_document.sum(self.batch.lengths).astype(np.int64)
        self.written: list[Written] = [("", [])] * len(self.batch)
        self.waiting = self.length > 0

    def summaries(self) -> list[Written]:
        """The cap comes first, then faithfulness, then grammar. A rate gives way before any of them."""
        room = self.budget.room(self.batch)
        # Costs err on the high side. A text that fits as it is gets room to spare, so that it is not cut.
        plenty = self.length * 2 + 2
        room = np.where(self.length <= room, plenty, room)
        limit = np.maximum(np.minimum(plenty, self.budget.cap), room)
        for form in (Sentence, Elliptical, NounPhrase):
            granted = room
            self.attempt(form, granted)
            while (granted < limit)[self.waiting].any():
                granted = np.minimum((granted * ROOM_GROWTH).astype(np.int64) + ROOM_STEP, limit)
                self.attempt(form, granted)
        for document in np.flatnonzero(self.waiting).tolist():
            self.written[document] = word_of(self.rules.syntax, document, self.method.total, self.budget.cap)
        return self.written

    def attempt(self, form: type[Sentence], room: Ints) -> None:
        """Summarize in this form the documents that have no summary yet."""
        if not self.waiting.any():
            return
        batch, count = self.batch, self.budget.count(self.batch).tolist()
        overlong = batch.lengths > batch.sentences.by_document.spread(room)
        terse = batch.bunsetsu.by_sentence.spread(overlong & (self.budget.cap < HEADLINE))
        units = Units(form(self.rules, terse), self.method.sentences & batch.sentences.by_document.spread(self.waiting))
        selections = {i: Selection(units, int(room[i]), count[i]) for i in np.flatnonzero(self.waiting).tolist()}
        self.method.fill(units, selections)
        for document, (summary, kept) in enumerate(write(units, list(selections.values()))):
            if kept and len(summary) - summary.count("\n") <= self.budget.cap:
                self.written[document], self.waiting[document] = (summary, kept), False
