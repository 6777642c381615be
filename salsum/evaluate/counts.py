"""What every metric comes down to: for each document, what was found, what was wanted, and how much is both."""

from collections.abc import Iterable, Set
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Column, Floats, Ints


def ratio(part: Column, whole: Column) -> Floats:
    """A share of nothing is 0."""
    return part / np.where(whole > 0, whole, 1)


class Counts(NamedTuple):
    hits: Ints
    found: Ints
    wanted: Ints

    @classmethod
    def of(cls, rows: Iterable[Iterable[int]]) -> "Counts":
        return cls(*np.array(list(rows), np.int64).reshape(-1, 3).T)

    @classmethod
    def of_sets(cls, found: Iterable[Set[object]], wanted: Iterable[Set[object]]) -> "Counts":
        return cls.of((len(got & want), len(got), len(want)) for got, want in zip(found, wanted, strict=True))

    def fraction(self, figure: str) -> tuple[Ints, Ints]:
        """A figure's numerator and denominator. Accuracy, coverage and the like are shares of what was wanted."""
        if figure == "f":
            return 2 * self.hits, self.found + self.wanted
        return self.hits, self.found if figure == "precision" else self.wanted
