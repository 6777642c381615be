"""How common each word is in a corpus. Words are stored as keys, so a table holds none of the corpus's text."""

from collections.abc import Sequence
from typing import Self

import numpy as np

from salsum.columns.groups import Floats, Ints
from salsum.columns.memory import columnar
from salsum.document.words import Words
from salsum.models.files import Models
from salsum.models.lexicon import KeyTable


@columnar
class IdfTable:
    keys: Ints  # Sorted.
    documents: Ints  # In how many documents each word occurs.
    occurrences: Ints
    totals: Ints  # The corpus's documents and content words.

    def __post_init__(self) -> None:
        if not self.keys.shape == self.documents.shape == self.occurrences.shape or self.totals.shape != (2,):
            raise ValueError("wrong shapes")

    @classmethod
    def count(cls, words: Words) -> Self:
        keys, totals = (
            words.tokens.vocabulary.keys[words.lemma],
            [len(words.by_document), len(words.mentions)],
        )
        return cls.merge([cls(keys, np.ones(len(words), np.int64), words.count, np.array(totals))])

    @classmethod
    def merge(cls, tables: Sequence[Self]) -> Self:
        keys, word = np.unique(np.concatenate([table.keys for table in tables]), return_inverse=True)
        documents = np.bincount(word, np.concatenate([table.documents for table in tables]))
        occurrences = np.bincount(word, np.concatenate([table.occurrences for table in tables]))
        totals = np.sum([table.totals for table in tables], axis=0)
        return cls(keys, documents.astype(np.uint32), occurrences.astype(np.int64), totals)

    def idf(self, words: Words) -> Floats:
        """Equation 4's log |D| / |d: d ∋ w|."""
        return self.rarity(words, self.documents, self.totals[0])

    def inverse_frequency(self, words: Words) -> Floats:
        """Equation 6's log Fa / Fi."""
        return self.rarity(words, self.occurrences, self.totals[1])

    def rarity(self, words: Words, counts: Ints, total: int) -> Floats:
        """A word that the corpus lacks counts as seen once."""
        count = KeyTable(self.keys, counts).get(words.tokens.vocabulary.keys, 1)
        return np.log(total / count).take(words.lemma)


def idf_table(models: Models) -> IdfTable:
    return models["idf"].part("table", IdfTable)
