"""Remembers what follows from the parse alone, also when a step makes a new batch from the old one."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Protocol, TypeVar


class Parsed(Protocol):
    @property
    def derived(self) -> dict[str, Any]: ...


P = TypeVar("P", bound=Parsed)
T = TypeVar("T")


def once_a_parse(derive: Callable[[P], T]) -> Callable[[P], T]:
    """For a function of a batch or of its bunsetsu. The caller must not change the result in place."""
    name = f"{derive.__module__}.{derive.__qualname__}"

    @wraps(derive)
    def remembered(parsed: P) -> T:
        if name not in parsed.derived:
            parsed.derived[name] = derive(parsed)
        return parsed.derived[name]

    return remembered
