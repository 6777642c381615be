"""A long stream's memory and its speed on two cores, and the delay of a slow one."""

import filecmp
import select
import subprocess
import time
from math import nan

from . import inputs
from .commands import COMMANDS, OTHERS
from .growth import WORKERS
from .inputs import MILLION
from .measure import ENVIRONMENT, step
from .report import MISS, Rows, at_least, at_most, code

PATIENCE = 10  # Seconds, after which a record counts as held back.


def memory() -> Rows:
    yield "Command", "1 million characters", "10 million (at most 250)"
    for command in (*COMMANDS, *OTHERS, "salsum --jobs 2"):
        short, long = (step(command, inputs.stream(size)).megabytes for size in (MILLION, 10 * MILLION))
        yield code(command), short, at_most(250, long)


def jobs() -> Rows:
    yield "Command", "One job", "Two jobs", "Times as fast (at least 1.7)", "Cores busy", "CPU ratio", "Output"
    for command in WORKERS:
        one, two = (step(variant, inputs.stream(10 * MILLION)) for variant in (command, f"{command} --jobs 2"))
        gain, busy, extra = one.wall / two.wall, two.cpu / two.wall, two.cpu / one.cpu
        output = "same" if filecmp.cmp(one.output, two.output, shallow=False) else f"differs {MISS}"
        yield code(command), one.wall, two.wall, at_least(1.7, gain), busy, extra, output


def latency() -> Rows:
    yield "Command", "First record", "Next record"
    for command in ("salsum", "salsum --jobs 2", "sal-parse | sal-rank | sal-extract"):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, shell=True, env=ENVIRONMENT, **pipes) as process:
            delays = delay(process), delay(process)
            process.communicate()
        yield code(command), *delays


def delay(process: subprocess.Popen) -> float:
    """Milliseconds from a record to its answer, while the input stays open."""
    record, started = inputs.tiny().read_bytes(), time.perf_counter()
    process.stdin.write(record)
    process.stdin.flush()
    answered = select.select([process.stdout], [], [], PATIENCE)[0] and process.stdout.readline()
    return 1000 * (time.perf_counter() - started) if answered else nan
