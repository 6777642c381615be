"""Rows that have equal keys."""

from collections import defaultdict
from itertools import count

import numpy as np

from salsum.columns.groups import Column, Groups, Ints, Mask


def earliest_alike(keys: Ints) -> Ints:
    """For each row, the first row with the same key."""
    order = keys.argsort()
    alike = Groups.of_starts(np.diff(keys[order], prepend=-1) != 0)
    earliest = np.empty(len(keys), np.int64)
    earliest[order] = alike.spread(np.minimum.reduceat(order, alike.first))
    return earliest


def first_of_kind(keys: Ints) -> Mask:
    return earliest_alike(keys) == np.arange(len(keys))


def number_alike(keys: Ints) -> Ints:
    """Number the distinct keys from 0 as they first appear. Keys are not negative."""
    earliest = earliest_alike(keys)
    return ((earliest == np.arange(len(keys))).cumsum() - 1)[earliest]


def first_rows(numbers: Ints) -> Ints:
    """Where each number from `number_alike` first appears."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(numbers), prepend=-1))


def numbering() -> defaultdict[str, int]:
    """A dictionary that gives each new key the next number."""
    return defaultdict(count().__next__)


def with_flags(values: Column, *flags: Column) -> Ints:
    """One number for each combination of a value and some flags, for a model that looks its features up."""
    for flag in flags:
        values = values * 2 + flag
    return values


def level(counts: Column, steps: int = 2) -> Ints:
    """On a coarse logarithmic scale, for a linear model to tell apart."""
    return (np.log2(counts + 1.0) * steps).astype(np.int64)
