"""Several columns as one array of 32 bits, so that one call handles them all."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from salsum.columns.groups import Column, Ints

BLOCK = 150_000  # Values at a time, so that the work stays in the processor's cache.


class Matrix(NamedTuple):
    """Columns that were worked out together. In a loop of small steps, this saves a call for each of them."""

    names: tuple[str, ...]
    values: Ints  # A row for each name, of 32 bits.

    def of_rows(self, rows: Ints) -> "Matrix":
        return Matrix(self.names, self.values.take(rows, 1))


def stacked(columns: Sequence[Column]) -> NDArray[np.uint32]:
    """A copy of the columns' lowest 32 bits, which is all that a model reads."""
    return np.concatenate(columns, dtype=np.uint32, casting="unsafe").reshape(len(columns), -1)


def as_rows(columns: Sequence[Column]) -> Ints:
    """As `stacked`, but with each row's values side by side, so that memory gives them at once."""
    rows, block = np.empty((len(columns[0]), len(columns)), np.int32), BLOCK // len(columns)
    for start in range(0, len(rows), block):
        rows[start : start + block] = stacked([column[start : start + block] for column in columns]).T
    return rows
