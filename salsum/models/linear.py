"""A linear model over hashed conjunctions of integer columns.

A template such as "marker head.tag" names columns. Each combination of their values is one binary feature.
Weights are whole numbers, so a score is exact whatever the batch or the machine.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from salsum.columns.groups import Column, Floats, Ints, joined
from salsum.columns.matrix import BLOCK, Matrix, stacked
from salsum.columns.memory import cached, columnar
from salsum.models.files import BadModel

Columns = Callable[[str], Column]
# Stored models depend on these. They are arrays because numpy would convert a scalar at every use.
OFFSET, SCRAMBLE, HALF = (np.array(number, np.uint32) for number in (0x9E3779B9, 0x85EBCA6B, 15))


@lru_cache(maxsize=16)
def places(wanted: tuple[str, ...], names: tuple[str, ...]) -> Ints:
    """Where each wanted column is among those of a matrix."""
    return np.array(gather(wanted, {name: np.array(place) for place, name in enumerate(names)}.__getitem__))


def gather(names: Sequence[str], columns: Columns) -> list[Column]:
    try:
        return list(map(columns, names))
    except (KeyError, AttributeError) as error:
        raise BadModel(f"a model needs a feature that this salsum lacks ({error}); upgrade salsum") from error


class Templates:
    """Turns columns into feature numbers, for training and prediction alike."""

    def __init__(self, templates: Sequence[str], bits: int) -> None:
        self.templates, self.bits, self.spare_bits = list(templates), bits, np.array(32 - bits, np.uint32)
        conjunctions = sorted((template.split() for template in templates), key=len, reverse=True)
        self.names = tuple(sorted({name for names in conjunctions for name in names}))
        self.multipliers = np.array([[crc32(name.encode()) | 1] for name in self.names], np.uint32)
        self.factors = [
            np.array([self.names.index(names[i]) for names in conjunctions if len(names) > i])
            for i in range(len(conjunctions[0]))
        ]

    @classmethod
    def of(cls, table: str, bits: int) -> "Templates":
        """From templates written with commas between them."""
        return cls([template.strip() for template in table.split(",")], bits)

    def values(self, columns: Columns | Matrix) -> Iterator[NDArray[np.uint32]]:
        """Matrices with a copy of each column that is used, for a block of rows."""
        block = BLOCK // len(self.templates) + 1
        if isinstance(columns, Matrix):
            used = places(self.names, columns.names)
            for start in range(0, columns.values.shape[1] or 1, block):
                yield columns.values[:, start : start + block].take(used, 0).view(np.uint32)
            return
        values = gather(self.names, columns)
        for start in range(0, len(values[0]) or 1, block):
            yield stacked(values if len(values[0]) <= block else [column[start : start + block] for column in values])

    def blocks(self, columns: Columns | Matrix) -> Iterator[Ints]:
        """Matrices with a feature number for each template and row."""
        for hashes in self.values(columns):
            hashes += OFFSET
            hashes *= self.multipliers
            hashes ^= hashes >> HALF
            hashes *= SCRAMBLE
            hashes >>= self.spare_bits
            features = hashes.take(self.factors[0], axis=0)
            for factor in self.factors[1:]:
                features[: len(factor)] ^= hashes.take(factor, axis=0)
            yield features

    def features(self, columns: Columns | Matrix) -> Ints:
        """A row of feature numbers for each example."""
        return np.hstack(list(self.blocks(columns))).T


@columnar
class Linear:
    templates: Column
    weights: Ints
    unit: Column  # What a weight of 1 stands for.

    def __post_init__(self) -> None:
        if self.templates.dtype.kind != "U" or self.weights.dtype.kind != "i" or self.templates.size == 0:
            raise ValueError("wrong types")
        if self.weights.shape != (1 << self.hasher.bits,):
            raise ValueError("wrong number of weights")

    @cached
    def hasher(self) -> Templates:
        return Templates(self.templates.tolist(), self.weights.size.bit_length() - 1)

    @cached
    def room(self) -> type[np.signedinteger[Any]]:
        """The narrowest type, and so the quickest, that holds any sum of weights."""
        return np.int16 if self.weights.itemsize == 1 and self.templates.size < 256 else np.int32

    def score(self, columns: Columns | Matrix) -> Ints:
        # No feature is out of range, and numpy is quicker when it need not raise an error.
        weights = (self.weights.take(block, mode="wrap") for block in self.hasher.blocks(columns))
        return joined([np.add.reduce(block, dtype=self.room) for block in weights]).astype(np.int32, copy=False)

    def split(self, late: Callable[[str], bool]) -> tuple["Linear", "Linear"]:
        """Two models whose scores add up to this one's. Only the second uses the `late` columns."""
        uses = np.array([any(map(late, template.split())) for template in self.templates.tolist()])
        return replace(self, templates=self.templates[~uses]), replace(self, templates=self.templates[uses])

    def predict(self, columns: Columns | Matrix) -> Floats:
        """The score on the scale of the learner."""
        return self.score(columns) * float(self.unit)


@columnar
class Weighted:
    """A linear model over real-valued columns."""

    names: Column
    weights: Floats

    def __post_init__(self) -> None:
        if self.names.shape != self.weights.shape or self.weights.dtype.kind != "f" or not self.names.size:
            raise ValueError("wrong weights")

    def predict(self, columns: Columns) -> Floats:
        # Not a matrix product, whose rounding depends on the size of the batch.
        terms = zip(self.weights, gather(self.names.tolist(), columns), strict=True)
        return np.asarray(sum(weight * column for weight, column in terms), np.float64)


def chance(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-log_odds))
