"""The two ways to choose phrases: the paper's SVMs, and the default."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask
from salsum.compression.abisys.genres import Genres, nearest_percentage, suited_method
from salsum.compression.abisys.scores import DIMENSIONS, PhraseScores
from salsum.compression.realize.brevity import Brevity, Spellings
from salsum.compression.realize.trimmings import padding
from salsum.compression.search.coverage import Coverage
from salsum.compression.search.generation import Selection
from salsum.compression.search.points import Emphasis, prominence, remarks
from salsum.compression.search.units import Units
from salsum.compression.search.worth import Worth
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.extract import drafts
from salsum.japanese.clauses import Clauses
from salsum.models.files import Models
from salsum.models.linear import Weighted, chance

METHODS = ("default", "abisys", *DIMENSIONS)
# The default takes its phrases from sentences four times as long as the room, within these bounds in characters.
# The least leaves another sentence in case the best cannot be made to fit. Past the most, twice the room is plenty.
SURPLUS, LEAST_SURPLUS, MOST_SURPLUS = 4, 100, 800
POINTS, LEAST_POINT = 8, 0.15  # How many clauses are tried as the point, and the least weight of one.
LEAST_STANDING = 0.03  # A sentence of a remark with less is not worth even spare room.
OVERRUN_POWER = 0.6  # How fast a point loses weight as it outgrows the room that a rate gives.

Selections = dict[int, Selection]  # By document.


class Abisys:
    """§6 and §7.1: g(x) = w·x + b, by the SVM of the document's genre and of the nearest rate."""

    def __init__(self, scores: PhraseScores, genres: Genres, budget: Budget, method: str, clauses: Clauses) -> None:
        self.scores, batch = scores, scores.batch
        self.methods = [suited_method(genre) if method == "abisys" else method for genre in scores.genres]
        percentages = nearest_percentage(budget.effective_rate(batch)).tolist()
        parts = list(zip(scores.genres, self.methods, percentages, strict=True))
        self.total: Floats = np.zeros(len(batch.bunsetsu))
        candidate, documents = np.zeros(len(batch.bunsetsu), bool), batch.bunsetsu_by_document
        for genre, name, percentage in set(parts):
            own = documents.spread(np.array([part == (genre, name, percentage) for part in parts]))
            svm = genres.models[genre].part(f"{genre}/{name}/{percentage}", Weighted)
            self.total[own] = svm.predict(scores.dimensions.__getitem__)[own]
            candidate[own] = scores.candidates(name)[own]
        # A text without a candidate still has a summary.
        rows = np.flatnonzero(candidate | ~documents.spread(documents.any(candidate)))
        self.by_document = documents.keeping(rows)
        self.ranked = rows[self.by_document.order(self.total[rows])]
        self.sentences = self.content = np.ones(len(batch.sentences), bool)
        self.padding = np.zeros(len(batch.tokens), bool)
        self.spellings: Spellings = {}
        self.by_clauses = ~self.sentences
        best = chance(batch.bunsetsu.by_sentence.max(self.total))
        self.emphasis = Emphasis(clauses, batch.sentences.by_document.relative(best))

    def fill(self, units: Units, selections: Selections) -> None:
        ranked = self.by_document.split(units.of_phrase[self.ranked])
        for document, selection in selections.items():
            selection.take_in_order(ranked[document])


class Default:
    """First comes the point, said in the fewest words. The phrases that say most for their length fill the rest."""

    def __init__(
        self, scores: PhraseScores, genres: Genres, budget: Budget, models: Models, clauses: Clauses, headline: bool
    ) -> None:
        self.scores, self.genres, self.budget, self.models, self.batch = scores, genres, budget, models, scores.batch
        self.methods, self.content = ["default"] * len(self.batch), self.batch.sentences.content
        self.remarks = remarks(clauses.syntax)
        self.emphasis = Emphasis(clauses, prominence(clauses.syntax, models, headline))

    @cached_property
    def padding(self) -> Mask:
        """A text with a point keeps its commas, since it is not cut for room alone."""
        return padding(self.emphasis.clauses) & ~self.batch.tokens.by_sentence.spread(self.emphasis.pointed)

    @cached_property
    def cut(self) -> Mask:
        """The sentences of the texts that do not fit as they are."""
        documents = self.batch.sentences.by_document
        return documents.spread(documents.sum(self.batch.lengths) > self.budget.room(self.batch))

    @cached_property
    def by_clauses(self) -> Mask:
        """A remark is loosely written and has no word to spare, so only a cap makes it lose part of a clause."""
        return self.remarks & (self.batch.lengths <= self.budget.cap)

    @cached_property
    def spellings(self) -> Spellings:
        return Brevity(self.emphasis.clauses).spellings(self.batch.tokens.by_sentence.spread(self.cut & self.sentences))

    @cached_property
    def points(self) -> Ints:
        """The bunsetsu that end the likeliest points of the texts that have one."""
        weight, documents = self.emphasis.weight, self.batch.bunsetsu_by_document
        pointed = self.batch.bunsetsu.by_sentence.spread(self.emphasis.pointed)
        rows = np.flatnonzero(pointed & (weight >= LEAST_POINT))
        return rows[documents.keeping(rows).rank(weight[rows]) < POINTS]

    @cached_property
    def sentences(self) -> Mask:
        """The extractor's picks, which are too many, those with a point, and the likely ones of a remark."""
        batch, picked = self.batch, np.zeros(len(self.batch.sentences), bool)
        for draft in drafts(batch, SurplusBudget(budget=self.budget), None, None, self.models):
            picked[list(draft.picked)] = True
        picked[batch.bunsetsu.by_sentence.owner[self.points]] = True
        picked |= self.remarks & (self.emphasis.standing >= LEAST_POINT)
        # Where a text has a point and must be cut, a sentence that only fills in is not worth even spare room.
        telling = self.emphasis.clauses.asserted & (self.emphasis.kind >= 1)
        telling[self.points] = True
        filling = self.cut & ~batch.bunsetsu.by_sentence.any(telling)
        filling |= self.cut & self.remarks & (self.emphasis.standing < LEAST_STANDING)
        return picked & batch.sentences.content & ~filling & ~(self.cut & self.emphasis.clauses.relayed)

    @cached_property
    def worth(self) -> Worth:
        return Worth(self.scores, self.sentences, self.genres, self.models, self.emphasis)

    @cached_property
    def total(self) -> Floats:
        return self.batch.bunsetsu.parts.keeping(self.batch.words.mentions).sum(self.worth.mentions) + self.worth.bonus

    def fill(self, units: Units, selections: Selections) -> None:
        coverage = Coverage(units, self.worth.mentions, self.worth.bonus, self.worth.chances)
        rows = np.flatnonzero(self.sentences)
        picks = self.batch.sentences.by_document.keeping(rows).split(rows)
        points = self.batch.bunsetsu_by_document.keeping(self.points).split(self.points)
        for document, selection in selections.items():
            offered = {int(units.of_phrase[point]): float(self.emphasis.weight[point]) for point in points[document]}
            made = make_point(selection, offered, self.budget.cap)
            if made and self.remarks[own := next(iter(selection.ends))]:
                # The point is said in full before anything else, and nothing else is said in scraps.
                if not self.by_clauses[own]:
                    coverage.fill(selection, [own])
                coverage.fill(selection, [pick for pick in picks[document] if self.by_clauses[pick]])
            elif made or not offered or not units.form.has_context:
                selections[document] = coverage.fill(selection, picks[document])


def make_point(selection: Selection, weights: dict[int, float], cap: int) -> bool:
    """Take the weightiest of these units for its length, if any fits the cap. The room gives way for it."""
    room, units = selection.room, selection.units
    selection.room = max(cap, room)
    steps = [(step, weights[unit]) for unit in weights if units.ends[unit] and (step := selection.step(unit))]
    merits = {
        weight * min(room / max(step.cost, 1), 1) ** OVERRUN_POWER: step
        for step, weight in reversed(steps)
        if not step.dangles(units)
    }
    selection.room = room
    if merits:
        selection.take(merits[max(merits)])
    return bool(merits)


@dataclass(frozen=True)
class SurplusBudget(Budget):
    """A budget with room to spare."""

    budget: Budget = Budget()

    def room(self, batch: Batch) -> Ints:
        room = self.budget.room(batch)
        return room + np.clip(room * (SURPLUS - 1), LEAST_SURPLUS, np.maximum(room, MOST_SURPLUS))

    def count(self, batch: Batch) -> Ints:
        return self.budget.count(batch)
