"""Runs a shell command on a file and says what it cost. A failed run costs NaN, and so does all derived from it."""

import os
import resource
import shlex
import subprocess
import sys
import time
from functools import cache
from itertools import count
from math import nan
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent / "build"
BUILD.mkdir(exist_ok=True)
SCRATCH = TemporaryDirectory(prefix="speed-", dir=BUILD)
CPU_LIMIT = 120  # Seconds. Something quadratic must not hold up the whole run.
# As a user has it, and with rivals spared the cost of idle threads.
ENVIRONMENT = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": "", "OPENBLAS_NUM_THREADS": "1"}
serial = count()


class Run(NamedTuple):
    output: Path
    cpu: float = nan
    wall: float = nan
    megabytes: float = nan

    def figures(self, how_many: int = 1) -> list[float]:
        """What a program that times itself has printed."""
        return [float(word) for word in self.output.read_text().split()] or [nan] * how_many


def new_file(content: bytes = b"") -> Path:
    path = Path(SCRATCH.name, str(next(serial)))
    path.write_bytes(content)
    return path


def python(environment: str | None = None) -> str:
    """This interpreter, or that of an environment which speed.mk has installed."""
    return shlex.quote(f"{BUILD}/venvs/{environment}/bin/python" if environment else sys.executable)


def program(name: str, environment: str | None = None) -> str:
    return f"{python(environment)} {shlex.quote(f'{HERE}/programs/{name}.py')}"


def children_cpu() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def run(command: str, source: Path) -> Run:
    output, peak = new_file(), new_file()
    # GNU time reads the peak, since a direct child's would start from this process's own.
    words = ["time", "-f", "%M", "-o", peak, "bash", "-o", "pipefail", "-c", f"ulimit -t {CPU_LIMIT}; {command}"]
    with source.open("rb") as stdin, output.open("wb") as stdout:
        cpu, wall = children_cpu(), time.perf_counter()
        status = subprocess.call(words, stdin=stdin, stdout=stdout, env=ENVIRONMENT, cwd=SCRATCH.name)
        cpu, wall = children_cpu() - cpu, time.perf_counter() - wall
    if status:
        print(f"`{command}` ended with status {status}", file=sys.stderr)
        return Run(new_file())
    return Run(output, cpu, wall, int(peak.read_text()) * 1024 / 1e6)


# Each command, and the one whose output it reads.
UPSTREAM = {
    "salsum": None,
    "sal-parse": None,
    "sal-rank": "sal-parse",
    "sal-score": "sal-rank",
    "sal-extract": "sal-rank",
    "sal-compress": "sal-rank",
    "sal-keywords": "sal-rank",
    "sal-eval": "sal-extract",
    "sal-view": "sal-extract",
}


@cache
def step(command: str, corpus: Path) -> Run:
    """A command's own run, on what the steps before it make of the corpus. Sections share it."""
    if not (upstream := UPSTREAM.get(command.split()[0])):
        return run(command, corpus)
    before = step(upstream, corpus)
    return run(command, before.output) if before.output.stat().st_size else Run(before.output)
