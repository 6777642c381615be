"""Columns that are worked out once and kept, in as little room as is worth while."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

LONG = 400_000  # In rows. Only a very long document has more.

T = TypeVar("T")


class cached(Generic[T]):
    """`functools.cached_property` without the lock that Python 3.11 takes, which costs more than a short column."""

    def __init__(self, derive: Callable[[Any], T]) -> None:
        self.derive, self.name, self.__doc__ = derive, derive.__name__, derive.__doc__

    def __get__(self, instance: Any, _: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self.name] = self.derive(instance)
        return value


def narrow(column: NDArray[Any]) -> NDArray[Any]:
    """A long column of offsets, rows or counts in 32 bits. A short one stays as it is, which numpy finds quicker.

    A product could overflow, so the numbers that keys are made of stay wide: groups, lemmas and words.
    """
    return column.astype(np.int32) if len(column) > LONG else column


def narrowest(column: NDArray[Any]) -> NDArray[Any]:
    """A long column of features in as few bits as hold them. A model reads only the lowest 32."""
    if len(column) <= LONG or column.itemsize == 1:
        return column
    bits = max(int(column.max()), ~int(column.min())).bit_length()
    return column.astype(np.int8 if bits < 8 else np.int16 if bits < 16 else np.int32)
