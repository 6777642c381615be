"""Learn a genre's phrase models from originals and their summaries (§5, §7.1), and measure them (§7.3)."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from salsum.document.batch import Batch
from salsum.document.groups import Floats, Mask
from salsum.extract import Budget
from salsum.models.files import Models
from salsum.models.forest import matrix
from salsum.models.linear import Linear, Templates, Weighted
from salsum.phrases import Synonyms, prepared
from salsum.phrases.genres import PERCENTAGES, suited_method
from salsum.phrases.layer import described
from salsum.phrases.scores import DIMENSIONS, PhraseScores
from salsum.phrases.syntax import Syntax
from salsum.phrases.worth import mention_columns
from salsum.train.alignment import Alignment
from salsum.train.learners import logistic, svm
from salsum.train.scorer import in_reference

TOPICS = """
    chance, chance scale, count scale, salience scale, word, word scale, tag scale, aside scale, tag to_noun scale, word next,
    noun to_noun, role scale, role depth scale, role head, head scale, head_role role, second_head scale, place scale,
    from_end scale, time scale, quoted scale, case scale, repetition, topic scale, position scale, opinion, context,
    mood, entity scale
"""
ATTITUDES = "type scale, type depth, moods, head_moods"
FOLDS = 5
MOST_EXAMPLES = 100_000  # Enough for an SVM of 31 dimensions.


class Lessons:
    """A genre's examples."""

    def __init__(self, batch: Batch, genre: str, models: Models, synonyms: Synonyms | None = None) -> None:
        self.batch, self.genre, self.models = prepared(batch, Budget(), "default", models), genre, models
        self.scores = PhraseScores(Syntax(self.batch), [genre] * len(batch), synonyms)
        self.alignment = Alignment(self.batch)
        self.documents = self.batch.bunsetsu_by_document
        # Long documents have more rows, but should not drown the short ones.
        self.weight = self.documents.spread(np.minimum(8 / np.maximum(self.documents.sizes, 1) ** 0.5, 1))
        self.phrase = self.batch.bunsetsu.parts.owner[self.batch.words.mentions]
        self.columns = mention_columns(self.scores, models)

    @cached_property
    def important(self) -> dict[int, Mask]:
        return {percentage: self.alignment.important(percentage) for percentage in PERCENTAGES}

    def parts(self) -> dict[str, Linear | Weighted]:
        everything = np.ones(len(self.weight), bool)
        svms = {f"{self.genre}/{m}/{p}": self.svm(m, p, everything) for m in DIMENSIONS for p in PERCENTAGES}
        return {f"{self.genre}/default": self.default(everything), **svms}

    def svm(self, method: str, percentage: int, among: Mask) -> Weighted:
        """Both classes weigh the same, or at 10% nothing would ever be called important."""
        names, rows = [*DIMENSIONS[method], "threshold"], np.flatnonzero(among & self.scores.candidates(method))
        rows = rows[:: len(rows) // MOST_EXAMPLES + 1]
        positive, weight = self.important[percentage][rows], self.weight[rows]
        weight = weight / np.bincount(positive, weight)[positive.astype(int)] * 1000
        examples = matrix(names, lambda name: self.scores.dimensions[name][rows]).astype(np.float64)
        return Weighted(np.array(names), svm(examples, positive, 1.0, weight))

    def default(self, among: Mask) -> Linear:
        topical = suited_method(self.genre) == "abisys2005"
        hasher, rows = Templates.of(TOPICS if topical else f"{TOPICS}, {ATTITUDES}", 17), among[self.phrase]
        features = hasher.features(lambda name: self.columns[name][rows])
        return logistic(hasher, features, self.wanted[rows], self.weight[self.phrase[rows]], 0.05)

    @cached_property
    def wanted(self) -> Mask:
        """The mentions of the summary's words."""
        return in_reference(self.alignment.whole)[self.batch.words.of_mention]
