"""The two ways to choose phrases: the paper's SVMs, and the default."""

from functools import cached_property

import numpy as np

from salsum.document.groups import Floats, Mask
from salsum.extract import Budget, drafts
from salsum.models.files import Models
from salsum.models.linear import Linear, Weighted
from salsum.phrases.generation import Coverage, Selection
from salsum.phrases.genres import Genres, nearest_percentage, suited_method
from salsum.phrases.scores import DIMENSIONS, PhraseScores
from salsum.phrases.units import Units
from salsum.phrases.worth import mention_columns
from salsum.score.learned import chance

METHODS = ("default", "abisys", *DIMENSIONS)
SURPLUS = 1.6  # The default takes its phrases from sentences this many times as long as the room.
FOCUS = 1.0


class Abisys:
    """§6 and §7.1: g(x) = w·x + b, by the SVM of the document's genre and of the nearest rate."""

    def __init__(self, scores: PhraseScores, genres: Genres, budget: Budget, method: str) -> None:
        self.scores, batch = scores, scores.batch
        self.methods = [suited_method(genre) if method == "abisys" else method for genre in scores.genres]
        parts = list(
            zip(scores.genres, self.methods, nearest_percentage(budget.effective_rate(batch)).tolist(), strict=True)
        )
        self.total, self.candidate = np.zeros(len(batch.bunsetsu)), np.zeros(len(batch.bunsetsu), bool)
        for genre, name, percentage in set(parts):
            rows = batch.bunsetsu_by_document.spread(np.array([part == (genre, name, percentage) for part in parts]))
            svm = genres.models[genre].part(f"{genre}/{name}/{percentage}", Weighted)
            self.total[rows] = svm.predict(scores.dimensions.__getitem__)[rows]
            self.candidate[rows] = scores.candidates(name)[rows]
        self.sentences: Mask = np.ones(len(batch.sentences), bool)

    def fill(self, units: Units, selections: dict[int, Selection]) -> None:
        documents = self.scores.batch.bunsetsu_by_document
        ranked = units.of_phrase[documents.order(np.where(self.candidate, self.total, -np.inf))]
        for document, selection in selections.items():
            first = documents.first[document]
            selection.in_order(ranked[first : first + self.candidates[document]].tolist())

    @cached_property
    def candidates(self) -> list[int]:
        return self.scores.batch.bunsetsu_by_document.count(self.candidate).tolist()


class Default:
    """The extractor picks too many sentences, and the phrases that say most for their length are kept."""

    def __init__(self, scores: PhraseScores, genres: Genres, budget: Budget, models: Models) -> None:
        self.scores, batch = scores, scores.batch
        assert batch.scores
        self.methods, words = ["default"] * len(batch), batch.words
        columns, documents = mention_columns(scores, models), words.by_sentence.within(batch.sentences.by_document)
        odds = np.zeros(len(words.mentions))
        for genre in set(scores.genres):
            rows = np.flatnonzero(documents.spread(np.array([own == genre for own in scores.genres])))
            odds[rows] = genres.models[genre].part(f"{genre}/default", Linear).predict(lambda name: columns[name][rows])
        by_document = batch.sentences.by_document
        lowest = np.minimum(-by_document.max(-batch.scores.sentences), 0)
        standing = by_document.relative(batch.scores.sentences - by_document.spread(lowest))
        self.worth: Floats = chance(odds) * words.by_sentence.spread(standing + 0.01) ** FOCUS
        self.total = batch.bunsetsu.parts.keeping(words.mentions).sum(self.worth)
        self.picks = [sorted(draft.picked) for draft in drafts(batch, Ample(**vars(budget)), None, None, models)]
        self.sentences: Mask = np.zeros(len(batch.sentences), bool)
        self.sentences[[sentence for own in self.picks for sentence in own]] = True

    def fill(self, units: Units, selections: dict[int, Selection]) -> None:
        coverage = Coverage(units, self.worth)
        for document, selection in selections.items():
            coverage.fill(selection, self.picks[document])


class Ample(Budget):
    def room(self, batch):
        return (Budget(**vars(self)).room(batch) * SURPLUS).astype(np.int64)
