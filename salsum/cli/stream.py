"""Runs a step over the input, batch by batch. A bad record is reported, and the others still come out."""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from salsum.cli.allocator import allocate_for
from salsum.cli.app import complain, say
from salsum.errors import BadData
from salsum.formats.read import format_of, read
from salsum.formats.read.options import Reading
from salsum.formats.write import write
from salsum.models.files import BadModel
from salsum.record.entry import Batches, Entry, Record

Step = Callable[[list[Record]], list[Record]]

RECORDS = Reading(format="jsonl")
PATIENCE = 2  # Seconds before progress is shown.


def inputs(files: list[Path] | None, reading: Reading = RECORDS) -> Batches:
    for file in files or () if reading is RECORDS else ():
        if format_of(file) not in (None, "jsonl"):
            raise BadData(f"{file}: not records; run sal-parse on it first")
    announce_waiting(files)
    return read(files or [], reading)


def announce_waiting(files: list[Path] | None) -> None:
    if not files and sys.stdin.isatty():
        say("reading from the terminal; end with Ctrl-D, or name a file (see --help)")


def through(step: Step, batches: Batches, jobs: int = 1) -> Iterator[list[Entry]]:
    work = partial(apply, step)
    if jobs > 1:
        from salsum.cli.workers import in_parallel

        return reported(in_parallel(work, batches, jobs))
    return reported(map(work, batches))


def apply(step: Step, entries: list[Entry]) -> list[Entry]:
    """A step refuses a batch as a whole, so a refused one is halved until the record to blame is alone."""
    allocate_for(entries)
    sound = [entry.record for entry in entries if not entry.fault]
    try:
        done = iter(step(sound) if sound else ())
    except BadModel:
        raise
    except BadData as error:
        if len(entries) == 1:
            return [replace(entries[0], fault=str(error))]
    else:
        return [entry if entry.fault else replace(entry, record=next(done)) for entry in entries]
    half = len(entries) // 2
    return apply(step, entries[:half]) + apply(step, entries[half:])


def reported(batches: Batches) -> Iterator[list[Entry]]:
    """Say each fault, and on a terminal how far a long run has come."""
    started, count, progress = time.monotonic(), 0, None
    for batch in batches:
        for entry in batch:
            if entry.fault:
                complain(f"{entry.place}: {entry.fault}")
        count += len(batch)
        if progress is not None:
            progress.update(len(batch))
        elif time.monotonic() - started > PATIENCE and sys.stderr.isatty() and not sys.stdout.isatty():
            from tqdm import tqdm

            progress = tqdm(initial=count, unit=" documents", leave=False)
        yield batch
    if progress is not None:
        progress.close()


def noting_misses(batches: Batches, query: str | None) -> Batches:
    """Say once, at the end, if the query matched nothing in some documents."""
    searched = missed = 0
    for batch in batches:
        counts = [bytes(entry.record["matches"]) for entry in batch if not entry.fault and "matches" in entry.record]
        searched, missed = searched + len(counts), missed + counts.count(b"0")
        yield batch
    if query and missed:
        where = f" in {missed} of {searched} documents" if searched > 1 else ""
        say(f"--query {query} matches nothing{where}; summarized without it")


def write_records(batches: Batches) -> None:
    write(batches, "jsonl", "summary", sys.stdout.buffer)


def write_results(batches: Batches, to: str | None, field: str = "summary") -> None:
    """For a pipe's last step: readable text on a terminal, and JSON Lines elsewhere."""
    write(batches, to or ("text" if sys.stdout.isatty() else "jsonl"), field, sys.stdout.buffer)
