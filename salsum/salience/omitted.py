"""Omitted subjects: whether a sentence's main predicate leaves its subject unsaid, and if so, whose it is.

One model gives the chance that the subject is omitted. A second shares that chance among the options.
"""

from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Ints, at
from salsum.document.batch import DynamicSalience, OmittedSubjects
from salsum.japanese.subjects import participants
from salsum.models.choices import shares
from salsum.models.files import Model
from salsum.models.linear import Linear, Weighted, chance
from salsum.salience.options import CACHED, OUTSIDE, Meaning, Options
from salsum.salience.phrases import NounPhrases
from salsum.salience.predicates import Predicates
from salsum.salience.review import evidence, in_reach, unlike_treebanks

OMITTED = 0.5  # With a lower chance than this, the sentence is taken to have its subject.
LIKELY = 0.6  # An antecedent with a lower chance is not named.
WORTH_REVIEW = 0.2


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
    options, chances, omitted = weigh(phrases, dynamic, model)
    rows, bunsetsu = options.by_predicate, phrases.batch.bunsetsu
    outside = (options.kind == OUTSIDE) | at(participants(bunsetsu.tokens)[bunsetsu.word], options.antecedent)
    of_phrases = chances * ((options.kind == CACHED) & ~outside & in_reach(options, omitted < OMITTED))
    best = rows.best(of_phrases)
    sure = of_phrases[best]
    if "review" in model.parts:
        again = unlike_treebanks(options)[best] & (sure >= WORTH_REVIEW)
        sure[again] = chance(
            model.part("review", Weighted).predict(evidence(options, best[again], chances).__getitem__)
        )
    named = sure >= LIKELY
    return OmittedSubjects(
        bunsetsu.by_sentence.last[options.now[best]],
        np.where(named, options.antecedent[best], NOWHERE),
        np.where(named, sure, rows.sum(chances * outside)).round(2),
    )
