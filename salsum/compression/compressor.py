"""Runs a method under the rules, and gives way where they leave nothing that fits."""

from collections.abc import Callable

import numpy as np

from salsum.columns.groups import Ints, Mask
from salsum.compression.headline import Headlines
from salsum.compression.methods import Abisys, Default
from salsum.compression.realize.writing import Written, word_of, write
from salsum.compression.rules import Rules
from salsum.compression.rules.forms import Elliptical, NounPhrase, Sentence, Tail
from salsum.compression.search.generation import Selection
from salsum.compression.search.units import Units
from salsum.document.budget import Budget

ROOM_GROWTH, ROOM_STEP = 1.25, 4  # How a rate gives way each time that nothing fits.


class Compressor:
    def __init__(
        self, method: Abisys | Default, rules: Rules, budget: Budget, headlines: Callable[[Mask], Headlines]
    ) -> None:
        self.method, self.rules, self.budget, self.batch = method, rules, budget, rules.syntax.batch
        self.headlines = headlines
        self.length = self.batch.sentences.by_document.sum(self.batch.lengths).astype(np.int64)
        self.written: list[Written] = [("", [])] * len(self.batch)
        self.waiting = self.batch.sentences.by_document.any(method.content)

    def summaries(self, headline: bool) -> list[Written]:
        """The cap comes first, then faithfulness, then grammar. A rate gives way before any of them."""
        if headline:
            self.as_headlines(self.waiting, reordering=True)
        self.in_form(Sentence)
        if not headline:
            # A reply or a complaint reads better with a lesser sentence than as a headline.
            for form in (Elliptical, Tail):
                self.in_form(form, self.batch.sentences.by_document.any(self.rules.syntax.addressed))
            self.as_headlines(self.waiting & (self.length > self.budget.cap), reordering=False)
        self.in_form(Elliptical)
        self.in_form(NounPhrase)
        for document in np.flatnonzero(self.waiting).tolist():
            self.written[document] = word_of(
                self.rules.syntax, document, self.method.total, self.budget.cap, self.method.content
            )
        return self.written

    def as_headlines(self, documents: Mask, reordering: bool) -> None:
        if documents.any():
            for document, (line, kept) in self.headlines(documents).written(self.budget.cap, reordering):
                if line and kept:
                    self.written[document], self.waiting[document] = (line, kept), False

    def in_form(self, form: type[Sentence], among: Mask | bool = True) -> None:
        """Summarize in this form those of the documents that have no summary yet."""
        if not (self.waiting & among).any():
            return
        sentences = self.method.sentences & self.batch.sentences.by_document.spread(self.waiting & among)
        units = Units(
            form(self.rules, self.method.by_clauses & (form is Sentence)),
            sentences,
            self.method.padding,
            self.method.spellings,
        )
        room = self.budget.room(self.batch)
        # Costs err on the high side. A text that fits as it is gets room to spare, so that it is not cut.
        plenty = self.length * 2 + 2
        room = np.where(self.length <= room, plenty, room)
        limit = np.maximum(np.minimum(plenty, self.budget.cap), room)
        self.attempt(units, room)
        while (room < limit)[self.waiting].any():
            room = np.minimum((room * ROOM_GROWTH).astype(np.int64) + ROOM_STEP, limit)
            self.attempt(units, room)

    def attempt(self, units: Units, room: Ints) -> None:
        count = self.budget.count(self.batch).tolist()
        selections = {i: Selection(units, int(room[i]), count[i]) for i in np.flatnonzero(self.waiting).tolist()}
        self.method.fill(units, selections)
        for document, (summary, kept) in enumerate(write(units, list(selections.values()))):
            if kept and len(summary) - summary.count("\n") <= self.budget.cap:
                self.written[document], self.waiting[document] = (summary, kept), False
