"""Finds each document's point: the clause that a summary must make before it says anything else."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Floats
from salsum.columns.trees import topmost
from salsum.compression.rules import FULL_CLAUSE
from salsum.japanese.claims import Claims
from salsum.japanese.clauses import Clauses
from salsum.japanese.points import Points

# No open corpus marks the point within a sentence, so these are set by reason. A clause is of the first kind that
# holds for it, and a plain statement weighs 1.
WEIGHTS = {
    Points.announcement: 0.02,
    Points.harm: 5.0,
    Points.demand: 2.4,
    Points.verdict: 0.15,
    Points.afterthought: 0.3,
    Points.measure: 2.4,
    Points.commitment: 1.5,
    Points.pledge: 0.6,
    Points.fault: 1.6,
    Points.setting: 0.5,
}
STANDING_POWER = 0.7  # How far the sentence scores count beside the kind.
DANGLING = 0.3  # A factor for a clause that points to another sentence.
SIDE_CLAUSE = 0.8  # A factor for one that does not end its sentence.
SHORT_TEXT = 4  # In sentences. So short a text is a remark or a notice, whether or not it addresses anyone.
LENT = 0.9  # The share of its standing that a verdict or a pointer lends to the sentence before it.


class Emphasis:
    """`standing` is each sentence's, from 0 to 1."""

    def __init__(self, clauses: Clauses, standing: Floats) -> None:
        self.syntax, self.batch, self.sentences = clauses.syntax, clauses.syntax.batch, clauses.bunsetsu.by_sentence
        self.clauses, self.given, documents = clauses, standing, self.batch.sentences.by_document
        self.clause = topmost(np.where(clauses.asserted, self.syntax.row, self.syntax.head))
        self.points = Points(Claims(clauses), self.clause)
        # The sentences of texts that have a point to make, and do not just inform.
        self.pointed = self.syntax.addressed | documents.spread(documents.sizes <= SHORT_TEXT)

    @cached_property
    def kind(self) -> Floats:
        """The weight of each clause's kind."""
        if not self.pointed.any():
            return np.ones(len(self.clause))
        weight = np.select([kind(self.points) for kind in WEIGHTS], list(WEIGHTS.values()), 1)
        return np.where(self.sentences.spread(self.pointed), weight, 1)

    @cached_property
    def standing(self) -> Floats:
        """A sentence that only judges or points back shows that the one before it matters."""
        if not self.pointed.any():
            return self.given
        leaning = (self.points.verdict() | self.points.dangling)[self.sentences.last] & self.pointed
        lent = self.batch.sentences.by_document.following(self.given * leaning) * LENT
        return np.maximum(self.given, lent) * self.batch.sentences.content

    @cached_property
    def weight(self) -> Floats:
        """For each bunsetsu that ends an asserted clause, how near that is to its document's point, from 0 to 1."""
        weight = self.kind * np.minimum(self.points.substance / FULL_CLAUSE, 1).clip(0.25) ** 0.5
        weight *= np.where(self.points.dangling, DANGLING, 1) * np.where(self.syntax.root, 1, SIDE_CLAUSE)
        weight *= (
            self.sentences.spread((self.standing + 0.01) ** STANDING_POWER * self.batch.sentences.content)
            * self.clauses.asserted
        )
        return self.batch.bunsetsu_by_document.relative(weight)
