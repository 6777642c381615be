"""The benchmark: see docs/speed.md. It prints each section's table, and saves it as build/speed-SECTION.md.

usage: DATA=folder python -m speed [SECTION...]

The exit status is 1 if a limit is missed or a command fails.
"""

import sys
import time

from . import commands, growth, library, machine, races, streams
from .measure import BUILD
from .report import MISS, markdown

SECTIONS = {
    "machine": machine.machine,
    "races": races.races,
    "ginza": races.ginza,
    "rouge": races.rouge,
    "commands": commands.commands,
    "methods": commands.methods,
    "training": commands.training,
    "cache": commands.cache,
    "readers": library.readers,
    "api": library.api,
    "documents": growth.documents,
    "length": growth.length,
    "peak": growth.peak,
    "digest": growth.digest,
    "memory": streams.memory,
    "latency": streams.latency,
    "jobs": streams.jobs,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(SECTIONS):
        sys.exit(f"no section {', '.join(unknown)}; use {', '.join(SECTIONS)}")
    missed = False
    for name in names or SECTIONS:
        started = time.monotonic()
        table = markdown(SECTIONS[name]())
        (BUILD / f"speed-{name}.md").write_text(table, "utf-8")
        print(f"## {name} (took {time.monotonic() - started:.0f} s)\n\n{table}", flush=True)
        missed |= MISS in table
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
