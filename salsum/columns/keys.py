"""Keys: numbers that stand for words or combinations, and the rows that have equal ones."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import Any
from zlib import crc32

import numpy as np

from salsum.columns.groups import Column, Groups, Ints, Mask


def sorted_alike(keys: Ints) -> tuple[Groups, Ints]:
    """The groups of equal keys, and the rows in that order. Equal ones stay in theirs."""
    bits = len(keys).bit_length()
    if not 0 <= int(np.bitwise_or.reduce(keys)) < 1 << 63 - bits:
        order = keys.argsort(kind="stable")
        return Groups.of_runs(keys.take(order)), order
    # Where a key leaves room for its row, sorting the numbers themselves is several times faster.
    packed = np.left_shift(keys, bits, dtype=np.int64)
    packed |= np.arange(len(keys))
    packed.sort()
    return Groups.of_runs(packed >> bits), np.bitwise_and(packed, (1 << bits) - 1, out=packed)


def earliest_alike(keys: Ints) -> Ints:
    """For each row, the first row with the same key."""
    (alike, order), earliest = sorted_alike(keys), np.empty(len(keys), np.int64)
    earliest[order] = alike.spread(order.take(alike.first))
    return earliest


def first_of_kind(keys: Ints) -> Mask:
    (alike, order), first = sorted_alike(keys), np.zeros(len(keys), bool)
    first[order.take(alike.first)] = True
    return first


def number_alike(keys: Ints) -> Ints:
    """Number the distinct keys from 0 as they first appear."""
    earliest = earliest_alike(keys)
    return ((earliest == np.arange(len(keys))).cumsum() - 1).take(earliest)


def first_rows(numbers: Ints) -> Ints:
    """Where each number from `number_alike` first appears."""
    return Groups.of_runs(np.maximum.accumulate(numbers)).first


def numbering() -> defaultdict[Any, int]:
    """A dictionary that gives each new key the next number."""
    return defaultdict(count().__next__)


def keys_of(words: Iterable[str]) -> Ints:
    """A number for each word that is the same in every batch, for models to go by."""
    return np.fromiter(map(crc32, map(str.encode, words)), np.uint32)


def with_flags(values: Column, *flags: Column) -> Ints:
    """One number for each combination of a value and some flags, for a model that looks its features up."""
    values = values.astype(np.int32) if values.itemsize < 4 else values
    for flag in flags:
        values = values + values + flag
    return values


def level(counts: Column, steps: int = 2) -> Ints:
    """On a coarse logarithmic scale, for a linear model to tell apart."""
    return (np.log2(counts + 1.0) * steps).astype(np.int64)
