"""The two ways to choose phrases: the paper's SVMs, and the default."""

from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask
from salsum.compression.abisys.genres import Genres, nearest_percentage, suited_method
from salsum.compression.abisys.scores import DIMENSIONS, PhraseScores
from salsum.compression.search.coverage import Coverage
from salsum.compression.search.generation import Selection
from salsum.compression.search.units import Units
from salsum.compression.search.worth import Worth
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.extract import drafts
from salsum.models.files import Models
from salsum.models.linear import Weighted, chance
from salsum.score import standing

METHODS = ("default", "abisys", *DIMENSIONS)
# The default takes its phrases from sentences three times as long as the room, within these bounds in characters.
# The least leaves another sentence in case the best cannot be made to fit. Past the most, twice the room is plenty.
SURPLUS, LEAST_SURPLUS, MOST_SURPLUS = 3, 100, 800

Selections = dict[int, Selection]  # By document.


class Abisys:
    """§6 and §7.1: g(x) = w·x + b, by the SVM of the document's genre and of the nearest rate."""

    def __init__(self, scores: PhraseScores, genres: Genres, budget: Budget, method: str) -> None:
        self.scores, batch = scores, scores.batch
        self.methods = [suited_method(genre) if method == "abisys" else method for genre in scores.genres]
        percentages = nearest_percentage(budget.effective_rate(batch)).tolist()
        parts = list(zip(scores.genres, self.methods, percentages, strict=True))
        self.total: Floats = np.zeros(len(batch.bunsetsu))
        candidate, documents = np.zeros(len(batch.bunsetsu), bool), batch.bunsetsu_by_document
        for genre, name, percentage in set(parts):
            rows = documents.spread(np.array([part == (genre, name, percentage) for part in parts]))
            svm = genres.models[genre].part(f"{genre}/{name}/{percentage}", Weighted)
            self.total[rows] = svm.predict(scores.dimensions.__getitem__)[rows]
            candidate[rows] = scores.candidates(name)[rows]
        # A text without a candidate still has a summary.
        rows = np.flatnonzero(candidate | ~documents.spread(documents.any(candidate)))
        self.by_document = documents.keeping(rows)
        self.ranked = rows[self.by_document.order(self.total[rows])]
        self.sentences: Mask = np.ones(len(batch.sentences), bool)
        self.standing = batch.sentences.by_document.relative(chance(batch.bunsetsu.by_sentence.max(self.total)))

    def fill(self, units: Units, selections: Selections) -> None:
        ranked = self.by_document.split(units.of_phrase[self.ranked])
        for document, selection in selections.items():
            selection.take_in_order(ranked[document])


class Default:
    """The extractor picks too many sentences, and of those the phrases that say most for their length are kept."""

    def __init__(self, scores: PhraseScores, genres: Genres, budget: Budget, models: Models) -> None:
        self.scores, batch = scores, scores.batch
        self.methods = ["default"] * len(batch)
        self.picks = [sorted(draft.picked) for draft in drafts(batch, SurplusBudget(budget=budget), None, None, models)]
        self.sentences: Mask = np.zeros(len(batch.sentences), bool)
        self.sentences[[sentence for own in self.picks for sentence in own]] = True
        self.standing = standing(batch, batch.scoring)
        self.worth = Worth(scores, self.sentences, genres, models)
        self.total = batch.bunsetsu.parts.keeping(batch.words.mentions).sum(self.worth.mentions) + self.worth.bonus

    def fill(self, units: Units, selections: Selections) -> None:
        coverage = Coverage(units, self.worth.mentions, self.worth.bonus, self.worth.chances)
        for document, selection in selections.items():
            selections[document] = coverage.fill(selection, self.picks[document])


@dataclass(frozen=True)
class SurplusBudget(Budget):
    """A budget with room to spare."""

    budget: Budget = Budget()

    def room(self, batch: Batch) -> Ints:
        room = self.budget.room(batch)
        return room + np.clip(room * (SURPLUS - 1), LEAST_SURPLUS, np.maximum(room, MOST_SURPLUS))

    def count(self, batch: Batch) -> Ints:
        return self.budget.count(batch)
