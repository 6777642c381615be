"""Whose an omitted subject may be, and what speaks for each option."""

from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, at, joined, ranges
from salsum.columns.keys import first_of_kind, with_flags
from salsum.columns.memory import cached, narrowest
from salsum.document.batch import DynamicSalience
from salsum.document.bunsetsu import MARKERS, Bunsetsu
from salsum.models.classes import UNIT, meaning_rows, meanings
from salsum.salience.phrases import TALLIES
from salsum.salience.predicates import Predicates

# Someone whom the text does not name, such as the writer; a phrase that the cache has lost; and a cached phrase.
OUTSIDE, LOST, CACHED = range(3)
MOST_CANDIDATES = 5
MEANINGS = 7  # The number of vectors that `Options.meanings` gives.
GISTS_AT_ONCE = 2048
LIKENESS_STEPS = 4  # The cosine of two words is cut into steps of 1 over this.


class Meaning(NamedTuple):
    """A vector for each option, as a row of a table. Those with NOWHERE have none."""

    table: Ints
    rows: Ints


def gist(bunsetsu: Bunsetsu, sentences: Ints) -> Ints:
    """A vector for each of these sentences."""
    own = Groups.of_sizes(bunsetsu.by_sentence.sizes[sentences])
    words = meaning_rows(bunsetsu)[ranges(bunsetsu.by_sentence.first[sentences], own.sizes)]
    totals = np.add.reduceat(meanings().vectors.take(words, 0), own.first, dtype=np.int32)
    return totals // np.rint(2 * np.sqrt(own.sizes)).astype(np.int32)[:, None]


class Options:
    """For each asked predicate, a row for OUTSIDE, one for LOST, and one for each entity at the top of the cache.

    A column is "p.x" for the predicate's x, "c.x" for the cached phrase's, or one of `relations`.
    """

    def __init__(self, predicates: Predicates, asked: Ints, dynamic: DynamicSalience) -> None:
        self.predicates, self.phrases = predicates, predicates.phrases
        phrases, caches, sentence = self.phrases, dynamic.by_sentence, predicates.sentence[asked]
        held = phrases.batch.sentences.by_document.previous(np.minimum(caches.sizes, MOST_CANDIDATES))[sentence]
        rows = Groups.of_sizes(held + CACHED)
        kind = np.minimum(rows.position, CACHED)
        entry = np.where(kind == CACHED, ranges(caches.first[sentence - 1] - CACHED, rows.sizes), NOWHERE)
        phrase = phrases.of_bunsetsu(at(dynamic.cache, entry, NOWHERE))
        first_mention = first_of_kind(rows.owner * (len(phrases) + 1) + at(phrases.entity + 1, phrase))
        kept = np.flatnonzero((kind != CACHED) | (first_mention & (phrase != NOWHERE)))
        self.by_predicate, self.kind, self.phrase = rows.keeping(kept), kind[kept], phrase[kept]
        self.cached = self.kind == CACHED
        self.predicate, self.antecedent = self.by_predicate.spread(asked), at(phrases.bunsetsu, self.phrase, NOWHERE)
        self.now, self.then = predicates.sentence[self.predicate], at(phrases.sentence, self.phrase)

    def column(self, name: str) -> Column:
        whose, _, what = name.partition(".")
        if whose == "p":
            return narrowest(self.predicates.column(what).take(self.predicate))
        return narrowest((self.of_phrase(what) if whose == "c" else self.relations[name]) * self.cached + self.kind)

    def of_phrase(self, name: str) -> Column:
        """What this gives for an option that is no phrase means nothing."""
        column = self.phrases.column(name)
        return column.take(self.phrase) if len(column) else self.kind

    @cached
    def relations(self) -> dict[str, Column]:
        """How a cached phrase stands to the predicate. The tallies count what has come up between the two."""
        phrases, tails, before = self.phrases, self.predicates.tails, self.now - 1
        tallies = np.minimum(phrases.tallies.take(before, 1) - phrases.tallies.take(self.then, 1), 2)
        again = at(phrases.mentioned_again, self.phrase)
        vectors = (meanings().vectors.take(rows, 0) for rows in self.words)
        columns = dict(zip(TALLIES, tallies, strict=True)) | {
            "kind": np.zeros(len(self.kind), np.int64),
            "rank": self.by_predicate.position,
            "age": (phrases.clock[before] - phrases.clock[self.then]).clip(0, 2),
            "again": with_flags(again < self.now, again == self.now),
            "tail": tails[self.then],
            "same_tail": tails[self.then] == tails[self.now],
            "same_head": self.of_phrase("head_word").astype(np.uint32) == self.column("p.word").astype(np.uint32),
            "same_character": self.of_phrase("character") == self.column("p.character"),
            "likeness": np.einsum("ij,ij->i", *vectors, dtype=np.int32) * LIKENESS_STEPS // UNIT**2 + LIKENESS_STEPS,
        }
        return {name: narrowest(column) for name, column in columns.items()}

    @cached
    def words(self) -> tuple[Ints, Ints]:
        """The rows of the predicate's word and of the cached phrase's among the meanings."""
        rows = meaning_rows(self.phrases.batch.bunsetsu)
        return rows[self.predicates.rows[self.predicate]], at(rows, self.antecedent)

    def gists(self) -> tuple[Ints, Ints, Ints]:
        """A vector for each sentence that is involved, and the rows of `now` and `then` among them."""
        bunsetsu = self.phrases.batch.bunsetsu
        used = np.zeros(len(bunsetsu.by_sentence), bool)
        used[self.now] = used[self.then] = True
        (involved,), row = used.nonzero(), used.cumsum() - 1
        blocks = (involved[start : start + GISTS_AT_ONCE] for start in range(0, len(involved) or 1, GISTS_AT_ONCE))
        gists = joined([gist(bunsetsu, sentences) for sentences in blocks])
        return gists, row.take(self.now), row.take(self.then)

    def meanings(self) -> list[Meaning]:
        """These tell which predicates and sentences are the writer's, and which nouns suit a kind of predicate."""
        bunsetsu, words, (predicate, noun) = self.phrases.batch.bunsetsu, meanings().vectors, self.words
        outside, cached = self.kind == OUTSIDE, self.cached
        gists, now, then = self.gists()
        kinds = [
            bunsetsu.nominal[self.predicates.rows[self.predicate]],
            self.column("p.passive") > 0,
            self.column("p.cases") >> MARKERS.index("を") & 1 > 0,
        ]
        uses = [(words, predicate, outside), (gists, now, outside), (gists, then, cached)]
        uses += [(words, noun, cached & kind) for kind in (cached, *kinds)]
        return [Meaning(table, narrowest(np.where(used, rows, NOWHERE))) for table, rows, used in uses]
