"""Omitted subjects: whether a sentence's main predicate leaves its subject unsaid, and if so, whose it is.

One model gives the chance that the subject is omitted. A second shares that chance among the options.
"""

from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Column, Floats, Groups, Ints
from salsum.document.batch import DynamicSalience, OmittedSubjects
from salsum.models.files import Model
from salsum.models.linear import Linear, chance
from salsum.salience.options import CACHED, OUTSIDE, Meaning, Options
from salsum.salience.phrases import NounPhrases
from salsum.salience.predicates import Predicates

OMITTED = 0.5  # With a lower chance than this, the sentence is taken to have its subject.
LIKELY = 0.55  # An antecedent with a lower chance is not named.


@dataclass(frozen=True)
class Directions:
    """For each of the options' meanings, the direction in which a vector speaks for its option."""

    weights: Ints
    unit: Column

    def predict(self, meanings: list[Meaning]) -> Floats:
        pairs = zip(meanings, self.weights.astype(np.int32), strict=True)
        return (
            sum(np.einsum("ij,j->i", table.take(rows, 0), weights) * (rows >= 0) for (table, rows), weights in pairs)
            * self.unit
        )


def shares(scores: Floats, groups: Groups) -> Floats:
    """The softmax within each group."""
    odds = np.exp(scores - groups.spread(groups.max(scores)))
    return odds / groups.spread(groups.sum(odds))


def resolve(phrases: NounPhrases, dynamic: DynamicSalience, model: Model) -> OmittedSubjects:
    predicates = Predicates(phrases, phrases.batch.bunsetsu.by_sentence.last)
    omitted = chance(model.part("omission", Linear).predict(predicates.column))
    asked = np.flatnonzero(omitted >= OMITTED)
    options = Options(predicates, asked, dynamic)
    scores = model.part("antecedent", Linear).predict(options.column)
    scores += model.part("meanings", Directions).predict(options.meanings())
    rows = options.by_predicate
    chances = shares(scores, rows) * rows.spread(omitted[asked])
    of_phrases = chances * (options.kind == CACHED)
    best = rows.best(of_phrases)
    answer = np.where(of_phrases[best] >= LIKELY, best, rows.first + OUTSIDE)
    return OmittedSubjects(predicates.rows[asked], options.antecedent[answer], chances[answer].round(2))
