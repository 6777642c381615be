"""Lists that must fit on a line."""

from collections.abc import Sequence


def abridged(items: Sequence[object], most: int, between: str = ", ") -> str:
    """The first items, and … if there are more."""
    return between.join([*map(str, items[:most]), *["…"] * (len(items) > most)])
