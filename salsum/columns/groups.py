"""Rows that belong together: the one abstraction that lets a step treat a whole batch at once."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from salsum.columns.memory import cached, cheap, narrow, row_type

Column = NDArray[Any]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]
Value = TypeVar("Value", bound=np.generic)

NOWHERE = -1
ONE = np.int32(1)  # `ufunc.at` is slow unless the types agree.


def ints(values: Iterable[int]) -> Ints:
    return np.fromiter(values, np.int64)


def at(values: NDArray[Value], rows: Ints, missing: Any = 0) -> NDArray[Value]:
    """`values[rows]`, where NOWHERE gives `missing` and not the batch's last row."""
    return np.concatenate((values, np.array([missing], values.dtype))).take(rows)


def joined(pieces: Sequence[Column]) -> Column:
    """The pieces end to end. A single one is not copied."""
    return pieces[0] if len(pieces) == 1 else np.concatenate(pieces)


def shifted(values: Column, by: int) -> Column:
    """Each row gets the value of the one before it (1) or after it (-1), whatever its group."""
    return np.concatenate((values[-by:], values[:-by]))


class Groups:
    """A split of rows into consecutive groups, such as tokens into sentences. A group may be empty."""

    def __init__(self, offsets: Ints) -> None:
        self.offsets, self.first = offsets, offsets[:-1]

    @classmethod
    def of_sizes(cls, sizes: Ints | Mask) -> Self:
        offsets = np.zeros(len(sizes) + 1, np.int64)
        np.add.accumulate(sizes, dtype=np.int64, out=offsets[1:])
        return cls(offsets)

    @classmethod
    def of_owners(cls, owner: Ints, count: int) -> Self:
        """From each row's group, which must not decrease."""
        return cls(owner.searchsorted(np.arange(count + 1)))

    @classmethod
    def of_starts(cls, starts: Mask) -> Self:
        return cls(np.concatenate((starts.nonzero()[0], [len(starts)])))

    @classmethod
    def of_spans(cls, start: Ints, outer_start: Ints) -> Self:
        """Spans, by the outer spans that they start in."""
        return cls(np.concatenate((start.searchsorted(outer_start), [len(start)])))

    @classmethod
    def of_runs(cls, values: Column) -> Self:
        """A group for each run of equal values."""
        starts = values != shifted(values, 1)
        starts[:1] = True
        return cls.of_starts(starts)

    def __len__(self) -> int:
        return len(self.first)

    @cheap
    def last(self) -> Ints:
        return narrow(self.offsets[1:] - 1)

    @cheap
    def sizes(self) -> Ints:
        return narrow(self.offsets[1:] - self.first)

    @cached
    def _filled(self) -> Ints | slice:
        """The groups that have any rows."""
        return slice(None) if np.count_nonzero(self.sizes) == len(self) else self.sizes.nonzero()[0]

    @cheap
    def owner(self) -> Ints:
        """Each row's group."""
        return self._owner.astype(np.int64, copy=False)

    @cheap
    def _owner(self) -> Ints:
        return np.arange(len(self.first), dtype=row_type(self.offsets[-1])).repeat(self.sizes)

    def owners_of(self, rows: Ints) -> Ints:
        """`owner[rows]`, in half the memory where the rows are very many."""
        return self._owner.take(rows).astype(np.int64, copy=False)

    @cheap
    def position(self) -> Ints:
        """Each row's place in its group."""
        return narrow(np.arange(self.offsets[-1]) - self.spread(self.first))

    @cheap
    def remaining(self) -> Ints:
        """How many rows follow each row in its group."""
        return narrow(self.spread(self.last) - np.arange(self.offsets[-1]))

    @cached
    def _edges(self) -> Mask:
        edges = np.zeros(self.offsets[-1] + 1, bool)
        edges[self.offsets] = True
        return edges

    @property
    def opens(self) -> Mask:
        """The rows that are the first of their group."""
        return self._edges[:-1]

    @property
    def closes(self) -> Mask:
        return self._edges[1:]

    def within(self, outer: "Groups") -> "Groups":
        """The same rows, by the groups into which `outer` gathers these groups."""
        return Groups(self.offsets[outer.offsets])

    def keeping(self, rows: Ints) -> "Groups":
        """The same groups over some of the rows, given in order."""
        return Groups(rows.searchsorted(self.offsets))

    def spread(self, values: NDArray[Value]) -> NDArray[Value]:
        """A value for each group becomes a value for each of its rows."""
        # Where `owner` is already known at full width, looking values up by it is twice as fast.
        known = "_owner" in self.__dict__ and self._owner.itemsize == 8
        return values.take(self._owner) if known else values.repeat(self.sizes)

    def previous(self, values: NDArray[Value], missing: Any = 0) -> NDArray[Value]:
        return np.where(self.opens, missing, shifted(values, 1))

    def following(self, values: NDArray[Value], missing: Any = 0) -> NDArray[Value]:
        return np.where(self.closes, missing, shifted(values, -1))

    def sum(self, values: Column) -> Floats:
        # Adds row by row, so a group's sum does not depend on the rest of the batch.
        return np.bincount(self._owner, values, len(self.first)).astype(np.float64, copy=False)

    def total(self, numbers: Column, mask: Mask) -> Ints:
        """The sum of the marked rows' whole numbers."""
        rows = mask.nonzero()[0]
        return np.bincount(self._owner.take(rows), numbers.take(rows), len(self.first)).astype(np.int64)

    def mean(self, values: Column) -> Floats:
        return self.sum(values) / np.maximum(self.sizes, 1)

    @property
    def _coarse(self) -> bool:
        """Whether it is quicker to go through the groups than through the rows."""
        return len(self.first) < 200 or len(self.first) * 16 < self.offsets[-1]

    def _reduced(self, operation: np.ufunc, values: Column, empty: Any = 0) -> Column:
        """`reduceat` would give an empty group the next one's first value."""
        found = operation.reduceat(values, self.first[self._filled])
        if len(found) == len(self.first):
            return found
        result = np.full(len(self.first), empty, found.dtype)
        result[self._filled] = found
        return result

    def max(self, values: Column, empty: Any = 0) -> Column:
        return self._reduced(np.maximum, values, empty)

    def relative(self, values: Column) -> Floats:
        """Values that are not negative, as shares of their group's highest."""
        return values / self.spread(np.maximum(self.max(values), 1e-12))

    def union(self, bits: Column) -> Column:
        if self._coarse:
            return self._reduced(np.bitwise_or, bits)
        rows, result = (bits != 0).nonzero()[0], np.zeros(len(self.first), bits.dtype)
        np.bitwise_or.at(result, self.owners_of(rows), bits.take(rows))
        return result

    def count(self, mask: Mask) -> Ints:
        if self._coarse:
            return self.keeping(mask.nonzero()[0]).sizes
        return np.bincount(self._owner.compress(mask), minlength=len(self.first))

    def to_come(self, mask: Mask) -> Ints:
        """How many marked rows follow each row in its group."""
        return self.spread(self.count(mask)) - self.running(mask)

    def any(self, mask: Mask) -> Mask:
        if self._coarse:
            return self._reduced(np.logical_or, mask)
        found = np.zeros(len(self.first), bool)
        found[self.owners_of(mask.nonzero()[0])] = True
        return found

    def first_where(self, mask: Mask) -> Ints:
        """Each group's first row that is marked, or NOWHERE."""
        return self._last_of(mask.nonzero()[0][::-1].copy())

    def last_where(self, mask: Mask) -> Ints:
        return self._last_of(mask.nonzero()[0])

    def _last_of(self, rows: Ints) -> Ints:
        found = np.empty(len(self.first), np.int64)
        found.fill(NOWHERE)
        found[self.owners_of(rows)] = rows  # Of repeated indices, numpy assigns the last.
        return found

    def best(self, scores: Column) -> Ints:
        """Each group's first row with its highest score."""
        return self.first_where(scores == self.spread(self.max(scores)))

    def running(self, values: Column) -> Ints:
        """The total of whole numbers from the start of each row's group through that row."""
        totals = Groups.of_sizes(values).offsets
        return totals[1:] - self.spread(totals[self.first])

    def latest(self, mask: Mask) -> Ints:
        """For each row, the last marked row of its group up to itself, or NOWHERE."""
        rows = np.maximum.accumulate(np.where(mask, np.arange(len(mask)), NOWHERE))
        return np.where(rows >= self.spread(self.first), rows, NOWHERE)

    def order(self, scores: Column) -> Ints:
        """The rows, each group's sorted best first. Of equals, the earlier comes first."""
        return np.lexsort((-scores, self._owner))

    def rank(self, scores: Column) -> Ints:
        """Each row's place in `order`, from 0."""
        ranks = np.empty(len(scores), np.int64)
        ranks[self.order(scores)] = self.position
        return ranks

    def split(self, values: Column | list[Any]) -> list[list[Any]]:
        """A plain list for each group."""
        plain = values if isinstance(values, list) else values.tolist()
        return [plain[start:end] for start, end in pairwise(self.offsets.tolist())]


def ranges(first: Ints, sizes: Ints) -> Ints:
    """The rows `first[0]`, `first[0] + 1`, … then `first[1]`, …, as many of each as `sizes` says."""
    groups = Groups.of_sizes(sizes)
    return np.arange(groups.offsets[-1]) + groups.spread(first - groups.first)


def covered(start: Ints, end: Ints, size: int) -> Mask:
    """The rows that lie in any of these spans."""
    edges = np.zeros(size + 1, np.int32)
    np.add.at(edges, start, ONE)
    np.subtract.at(edges, end, ONE)
    return np.add.accumulate(edges, dtype=np.int32, out=edges)[:-1] > 0
