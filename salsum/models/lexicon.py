"""What words mean, for digests: their usual spelling, synonyms, vectors and polarity. Words are stored as keys."""

from collections.abc import Iterable

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, ranges
from salsum.columns.keys import keys_of
from salsum.columns.memory import columnar
from salsum.models.files import Model

UNIT = 127  # The stored length of a vector, and the stored polarity of the strongest praise.


@columnar
class KeyTable:
    keys: Ints  # Sorted.
    values: Ints

    def __post_init__(self) -> None:
        if self.keys.shape != self.values.shape or not self.keys.size:
            raise ValueError("wrong shapes")

    def get(self, keys: Ints, default: Ints | int) -> Ints:
        order, place = keys.argsort(), np.empty(len(keys), np.int64)
        place[order] = self.keys.searchsorted(keys[order])  # Keys that come in order are found much faster.
        found = self.keys.take(place, mode="clip") == keys
        values: Ints = self.values.take(place, mode="clip").astype(np.int64)
        return np.where(found, values, default)


@columnar
class Vectors:
    rows: Ints  # Whole numbers, so that their products are exact on any machine.
    polarity: Ints  # Of each row, for the words that have none of their own.


class Lexicon:
    def __init__(self, model: Model) -> None:
        self.vectors = model.part("vectors", Vectors)
        self.spellings, self.synonyms, self.rows, self.polarities = (
            model.part(name, KeyTable) for name in ("spellings", "synonyms", "rows", "polarities")
        )

    def spelled(self, words: Iterable[str]) -> Ints:
        """The key of each word's usual spelling, which 子ども and 子供 share. The other methods take these."""
        keys = keys_of(words)
        return self.spellings.get(keys, keys).astype(np.uint32)

    def senses(self, keys: Ints) -> tuple[Groups, Ints]:
        """The synonym groups that each word is in."""
        first, after = (self.synonyms.keys.searchsorted(keys, side) for side in ("left", "right"))
        return Groups.of_sizes(after - first), self.synonyms.values[ranges(first, after - first)]

    def row(self, keys: Ints) -> Ints:
        """Each word's row among the vectors, or NOWHERE."""
        return self.rows.get(keys, NOWHERE)

    def polarity(self, keys: Ints) -> Floats:
        """From -1 for a predicate that only complaints have, to 1 for one that only praise has."""
        row = self.row(keys)
        return self.polarities.get(keys, self.vectors.polarity[row] * (row != NOWHERE)) / UNIT
