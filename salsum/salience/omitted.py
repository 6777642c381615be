"""Omitted subjects: whether a sentence's main predicate leaves its subject unsaid, and if so, whose it is.

One model gives the chance that the subject is omitted. A second shares that chance among the options.
"""

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Ints, at
from salsum.columns.memory import columnar
from salsum.document.batch import DynamicSalience, OmittedSubjects
from salsum.japanese.subjects import participants
from salsum.models.choices import shares
from salsum.models.classes import meanings
from salsum.models.files import Model, shipped
from salsum.models.linear import Linear, Weighted, chance
from salsum.salience.options import MEANINGS, OUTSIDE, Meaning, Options
from salsum.salience.phrases import NounPhrases
from salsum.salience.predicates import Predicates
from salsum.salience.review import evidence, in_reach, unlike_treebanks

OMITTED = 0.5  # With a lower chance than this, the sentence is taken to have its subject.
LIKELY = 0.6  # An antecedent with a lower chance is not named.
WORTH_REVIEW = 0.2  # The review may raise a chance, but not one below this.


@columnar
class Directions:
    """For each of the options' meanings, the direction in which a vector speaks for its option."""

    weights: Ints
    unit: Column

    def __post_init__(self) -> None:
        if self.weights.shape != (MEANINGS, meanings().vectors.shape[1]):
            raise ValueError("wrong number of weights")

    def predict(self, vectors: list[Meaning]) -> Floats:
        scores = np.zeros(len(vectors[0].rows), np.int64)
        for (table, rows), weights in zip(vectors, self.weights.astype(np.int32), strict=True):
            (own,) = (rows != NOWHERE).nonzero()
            scores[own] += np.einsum("ij,j->i", table.take(rows.take(own), 0), weights)
        return scores * float(self.unit)


def weigh(phrases: NounPhrases, dynamic: DynamicSalience, model: Model) -> tuple[Options, Floats, Floats]:
    """The options, the chance of each, and each sentence's chance of lacking its subject."""
    bunsetsu = phrases.batch.bunsetsu
    predicates = Predicates(phrases, bunsetsu.by_sentence.last)
    omitted = chance(model.part("omission", Linear).predict(predicates.column))
    asked = np.flatnonzero((omitted >= OMITTED) & phrases.batch.sentences.content)
    options = Options(predicates, asked, dynamic)
    scores = model.part("antecedent", Linear).predict(options.column)
    scores += model.part("meanings", Directions).predict(options.meanings())
    return options, shares(scores, options.by_predicate) * omitted[options.now], omitted


def resolve(phrases: NounPhrases, dynamic: DynamicSalience, model: Model) -> OmittedSubjects:
    """A phrase such as 私は competes like any other, but it stands for the writer, and so is never named."""
    options, chances, omitted = weigh(phrases, dynamic, model)
    rows, bunsetsu = options.by_predicate, phrases.batch.bunsetsu
    outside = (options.kind == OUTSIDE) | at(bunsetsu.has(participants(bunsetsu.tokens)), options.antecedent)
    possible = ~outside & in_reach(options, omitted < OMITTED)
    of_phrases = chances * (options.cached & possible)
    best = rows.best(of_phrases)
    sure = of_phrases[best]
    again = unlike_treebanks(options)[best] & (sure >= WORTH_REVIEW)
    if again.any():
        review = shipped("antecedents").part("review", Weighted)
        sure[again] = chance(review.predict(evidence(options, best[again], chances).__getitem__))
    named = sure >= LIKELY
    return OmittedSubjects(
        bunsetsu.by_sentence.last[options.now[best]],
        np.where(named, options.antecedent[best], NOWHERE),
        np.where(named, sure, rows.sum(chances * outside)).round(2),
    )
