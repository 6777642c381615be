"""How columns are held: worked out once, and in as little room as is worth while."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, cast, dataclass_transform

import numpy as np
from numpy.typing import NDArray

LONG = 400_000  # In rows. Only a very long document has more.
OFTEN = 40  # So a loop that asks for a column at every turn works it out only this many times.

T = TypeVar("T")
Array = TypeVar("Array", bound=NDArray[Any])


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def columnar(cls: type[T]) -> type[T]:
    """A frozen dataclass of columns. Those cannot be compared or printed, and the methods would slow the start."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or `dataclass` would write one from the signature.
    return dataclass(frozen=True, eq=False, repr=False)(cls)


class cached(Generic[T]):
    """`functools.cached_property` without the lock that Python 3.11 takes, which costs more than a short column."""

    def __init__(self, derive: Callable[[Any], T]) -> None:
        self.derive, self.name, self.__doc__ = derive, derive.__name__, derive.__doc__

    def __get__(self, instance: Any, _: type | None = None) -> T:
        if instance is None:  # As when `help` looks at the class.
            return cast(T, self)
        value = instance.__dict__[self.name] = self.derive(instance)
        return value


class cheap(cached[Array]):
    """For a column that is quick to work out again. A long one is kept only if it is asked for OFTEN."""

    def __get__(self, instance: Any, _: type | None = None) -> Array:
        if instance is None:
            return cast(Array, self)
        value, known = self.derive(instance), instance.__dict__
        if len(value) > LONG:
            asked = known[f"{self.name} asked"] = known.get(f"{self.name} asked", 0) + 1
            if asked < OFTEN:
                return value
        known[self.name] = value
        return value


def row_type(length: int) -> type[np.signedinteger[Any]]:
    """The type that `narrow` would give a column of this length."""
    return np.int32 if length > LONG else np.int64


def narrow(column: NDArray[Any]) -> NDArray[Any]:
    """A long column of offsets, rows or counts in 32 bits. A short one stays as it is, which numpy finds quicker.

    A product could overflow, so the numbers that keys are made of stay wide: groups, lemmas and words.
    """
    return column.astype(np.int32, copy=False) if len(column) > LONG else column


def narrowest(column: NDArray[Any]) -> NDArray[Any]:
    """A long column that is only read, in as few bits as hold it. It keeps at most 32, as a model does."""
    if len(column) <= LONG // 6 or column.itemsize == 1:
        return column
    bits = max(int(column.max()), ~int(column.min())).bit_length()
    return column.astype(np.int8 if bits < 8 else np.int16 if bits < 16 else np.int32)
