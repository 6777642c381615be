"""Markdown tables, in which a missed limit or a failed run is marked."""

from collections.abc import Iterable, Iterator
from math import isnan

MISS = "✗"
Rows = Iterator[Iterable[str | float]]  # The first is the header.


def markdown(rows: Rows) -> str:
    header, *body = ([cell if isinstance(cell, str) else figure(cell) for cell in row] for row in rows)
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *body])


def figure(value: float) -> str:
    if isnan(value):
        return f"failed {MISS}"
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def at_most(limit: float, value: float) -> str:
    return f"**{figure(value)}** {MISS}" if value > limit else figure(value)


def at_least(limit: float, value: float) -> str:
    return f"**{figure(value)}** {MISS}" if value < limit else figure(value)


def code(command: str) -> str:
    return f"`{command}`".replace("|", r"\|")
