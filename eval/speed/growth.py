"""What ten times the input costs."""

from collections.abc import Iterable
from pathlib import Path

from . import inputs
from .commands import COMMANDS
from .inputs import MILLION
from .measure import step
from .report import Rows, at_most, code

WORKERS = ("salsum", "sal-parse", "sal-rank", "sal-extract", "sal-compress", "sal-keywords")


def tenfold(commands: Iterable[str], small: Path, large: Path) -> Rows:
    """Start-up hides growth, so the ratio is also given without it."""
    yield "Command", "Seconds", "Ten times the input", "Ratio (at most 12)", "Without start-up", "Peak MB"
    for command in commands:
        start, once, ten = (step(command, corpus) for corpus in (inputs.tiny(), small, large))
        net = (ten.cpu - start.cpu) / (once.cpu - start.cpu)
        yield code(command), once.cpu, ten.cpu, at_most(12, ten.cpu / once.cpu), net, ten.megabytes


def documents() -> Rows:
    return tenfold(COMMANDS, inputs.stream(MILLION), inputs.stream(10 * MILLION))


def length() -> Rows:
    return tenfold(WORKERS, inputs.book(MILLION), inputs.book(10 * MILLION))


def peak() -> Rows:
    yield "Command", "Seconds", "Peak MB (for `salsum`, at most 450)"
    for command in WORKERS:
        done = step(command, inputs.book(4 * MILLION))
        yield code(command), done.cpu, at_most(450, done.megabytes) if command == "salsum" else done.megabytes


def digest() -> Rows:
    return tenfold(["salsum --together"], inputs.rows(1000), inputs.rows(10_000))
