"""Boosted regression trees, all walked at once, level by level."""

from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.models.linear import Columns, gather

BLOCK = 128


@dataclass(frozen=True)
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
        if not 0 <= self.feature.min() <= self.feature.max() < len(self.names):
            raise ValueError("unknown feature")

    def predict(self, columns: Columns) -> Floats:
        examples = matrix(self.names.tolist(), columns)
        blocks = [self.walk(examples[start : start + BLOCK]) for start in range(0, len(examples) or 1, BLOCK)]
        return np.concatenate(blocks) / 1e6

    def walk(self, examples: Floats) -> Ints:
        trees, width = self.leaves.shape
        origin = np.arange(trees) * width
        row = np.arange(len(examples))[:, None] * examples.shape[1]
        node = 2 + (examples[:, self.feature[:, 1]] > self.threshold[:, 1])
        for _ in range(width.bit_length() - 2):
            place = node + origin
            node += node
            node += examples.take(row + self.feature.take(place)) > self.threshold.take(place)
        return self.leaves.take(node + (origin - width)).sum(axis=1)


def matrix(names: list[str], columns: Columns) -> Floats:
    """A row for each example, for training and prediction alike."""
    return np.stack(gather(names, columns), axis=1, dtype=np.float32)
