"""Omitted subjects: whether a predicate leaves its subject unsaid, and if so, whose it is.

One model gives the chance that the subject is omitted. A second shares that chance among the options: the cached
phrases, someone outside the text such as the writer, and an earlier phrase that the cache has lost.
"""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Groups, Ints, at, ranges
from salsum.columns.keys import first_of_kind, with_flags
from salsum.document.batch import DynamicSalience, OmittedSubjects
from salsum.models.files import Model
from salsum.models.linear import Linear, chance
from salsum.salience.phrases import NounPhrases
from salsum.salience.predicates import Predicates

OUTSIDE, LOST, CACHED = range(3)  # The kinds of option.
MOST_CANDIDATES = 6
LIKELY = 0.45  # An antecedent with a lower chance is not named.
PERHAPS_OMITTED = 0.4


class Options:
    """For each predicate, a row for OUTSIDE, a row for LOST, and a row for each entity at the top of the cache.

    A column is "p.x" for the predicate's x, "c.x" for the candidate phrase's, or one of `relations`.
    """

    def __init__(self, predicates: Predicates, asked: Ints, dynamic: DynamicSalience) -> None:
        self.predicates, self.phrases = predicates, predicates.phrases
        phrases, batch = self.phrases, predicates.batch
        caches, sentence = dynamic.by_sentence, predicates.sentence[asked]
        held = batch.sentences.by_document.previous(np.minimum(caches.sizes, MOST_CANDIDATES))[sentence]
        rows = Groups.of_sizes(held + CACHED)
        kind = np.minimum(rows.position, CACHED)
        entry = np.where(kind == CACHED, ranges(caches.first[sentence - 1] - CACHED, rows.sizes), NOWHERE)
        phrase = at(phrases.of_bunsetsu, at(dynamic.cache, entry, NOWHERE), NOWHERE)
        entity = np.where(phrase == NOWHERE, rows.position, at(phrases.entity, phrase) + CACHED + MOST_CANDIDATES)
        kept = np.flatnonzero(first_of_kind(rows.owner << 32 | entity) & ((kind < CACHED) | (phrase != NOWHERE)))
        self.by_predicate, self.kind, self.phrase = rows.keeping(kept), kind[kept], phrase[kept]
        self.predicate = self.by_predicate.spread(asked)
        self.now, self.then = predicates.sentence[self.predicate], at(phrases.sentence, self.phrase)

    def column(self, name: str) -> Column:
        whose, _, what = name.partition(".")
        if whose == "p":
            return self.predicates.column(what).take(self.predicate)
        values = at(self.phrases.column(what), self.phrase) if whose == "c" else self.relations[name]
        return np.where(self.kind == CACHED, values + CACHED, self.kind)

    @cached_property
    def relations(self) -> dict[str, Column]:
        phrases, before = self.phrases, self.now - 1
        topics, subjects, names, definitions = np.minimum(phrases.tallies[:, before] - phrases.tallies[:, self.then], 2)
        again = at(phrases.mentioned_again, self.phrase)
        return {
            "kind": np.zeros(len(self.kind), np.int64),
            "rank": np.minimum(self.by_predicate.position, 6),
            "age": np.minimum(before - self.then, 2),
            "topics": topics,
            "subjects": subjects,
            "names": names,
            "definitions": definitions,
            "again": with_flags(again < self.now, again == self.now),
            "same_head": at(phrases.column("head_word"), self.phrase) == self.column("p.word"),
            "same_tail": self.predicates.tails[self.then] == self.predicates.tails[self.now],
            "same_character": at(phrases.column("character"), self.phrase) == self.column("p.character"),
        }

    @property
    def antecedent(self) -> Ints:
        return at(self.phrases.bunsetsu, self.phrase, NOWHERE)


def shares(scores: Floats, groups: Groups) -> Floats:
    """The softmax within each group."""
    odds = np.exp(scores - groups.spread(groups.max(scores)))
    return odds / groups.spread(groups.sum(odds))


def resolve(phrases: NounPhrases, dynamic: DynamicSalience, model: Model) -> OmittedSubjects:
    """The subjects that the sentences' main predicates leave unsaid."""
    predicates = Predicates(phrases, phrases.batch.bunsetsu.by_sentence.last)
    omitted = chance(model.part("omission", Linear).predict(predicates.column))
    asked = np.flatnonzero(omitted >= PERHAPS_OMITTED)
    options = Options(predicates, asked, dynamic)
    rows = options.by_predicate
    chances = shares(model.part("antecedent", Linear).predict(options.column), rows) * rows.spread(omitted[asked])
    best = rows.best(chances * (options.kind == CACHED))
    answer = np.where((chances[best] >= LIKELY) & (options.kind[best] == CACHED), best, rows.first + OUTSIDE)
    return OmittedSubjects(predicates.bunsetsu[asked], options.antecedent[answer], chances[answer].round(2))
