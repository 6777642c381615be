"""Boosted regression trees, all scored at once, as in QuickScorer (Lucchese and others 2015).

Each tree has a bit for each leaf. A node that sends an example right clears the leaves on its left, and the first leaf
that remains is the one reached. The nodes that a feature's value sends right are those with the lowest thresholds, so
one row of a table holds what they all clear.
"""

from itertools import pairwise

import numpy as np

from salsum.columns.groups import Column, Floats, Groups, Ints, ints, joined
from salsum.columns.memory import cached, columnar
from salsum.models.linear import Columns, gather

BLOCK = 128
MOST_LEAVES = 64


@columnar
class Forest:
    """Complete binary trees, a row each, in heap order: node n's children are 2n and 2n + 1, from 1."""

    names: Column
    feature: Ints
    threshold: Floats  # A greater value goes right.
    leaves: Ints  # In millionths, so that sums are exact.

    def __post_init__(self) -> None:
        _, width = self.leaves.shape
        if not self.feature.shape == self.threshold.shape == self.leaves.shape or width.bit_count() != 1:
            raise ValueError("wrong shapes")
        if not 1 < width <= MOST_LEAVES:
            raise ValueError("wrong depth")
        if not 0 <= self.feature.min() <= self.feature.max() < len(self.names):
            raise ValueError("unknown feature")

    @cached
    def tables(self) -> tuple[list[Floats], Ints]:
        """Each feature's distinct thresholds, and for each number of them that is exceeded, the leaves that remain."""
        trees, width = self.leaves.shape
        feature, threshold = self.feature[:, 1:].ravel(), self.threshold[:, 1:].ravel()
        order = np.lexsort((threshold, feature))
        feature, threshold = feature[order], threshold[order]
        new = np.append(True, (feature[1:] != feature[:-1]) | (threshold[1:] != threshold[:-1]))
        by_feature = Groups.of_owners(feature[new], len(self.names))
        kept = np.array([spared_by(node, width) for node in range(1, width)], np.min_scalar_type(2**width - 1))
        remaining = np.full((new.sum() + len(self.names), trees), 2**width - 1, kept.dtype)
        tree, node = np.divmod(order, width - 1)
        np.bitwise_and.at(remaining, (new.cumsum() + feature, tree), kept[node])
        for start, end in pairwise(Groups.of_sizes(by_feature.sizes + 1).offsets.tolist()):
            np.bitwise_and.accumulate(remaining[start:end], out=remaining[start:end])
        return np.split(threshold[new], by_feature.first[1:]), remaining

    def predict(self, columns: Columns) -> Floats:
        (thresholds, _), values = self.tables, gather(self.names.tolist(), columns)
        rows = np.empty((len(values), len(values[0])), np.int32)
        for row, own, column in zip(rows, thresholds, values, strict=True):
            row[:] = own.searchsorted(column.astype(np.float32))
        rows += self.first_rows
        blocks = [self.summed(rows[:, start : start + BLOCK]) for start in range(0, rows.shape[1] or 1, BLOCK)]
        return joined(blocks) / 1e6

    @cached
    def first_rows(self) -> Ints:
        """Where each feature's rows start in the table."""
        return Groups.of_sizes(ints(len(own) + 1 for own in self.tables[0])).first[:, None]

    def summed(self, rows: Ints) -> Ints:
        """The total of the leaves that each example reaches, from its row of the table for each feature."""
        (trees, width), (_, table) = self.leaves.shape, self.tables
        remaining = np.bitwise_and.reduce(table.take(rows, axis=0))
        reached = np.bitwise_count(~remaining & (remaining - 1))
        return self.leaves.take(reached + np.arange(trees) * width).sum(axis=1)


def spared_by(node: int, width: int) -> int:
    """The bits of all leaves but those under the node's left child."""
    left = width >> node.bit_length()
    return (2**width - 1) ^ (2**left - 1) << (2 * node * left - width)


def matrix(names: list[str], columns: Columns) -> Floats:
    """A row for each example, for training and prediction alike."""
    return np.stack(gather(names, columns), axis=1, dtype=np.float32)
