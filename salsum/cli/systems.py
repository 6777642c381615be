"""Reads the files that sal-eval compares, one for each system."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from salsum.cli.stream import announce_waiting, reported, through
from salsum.document.budget import Budget
from salsum.document.document import BATCH_CHARACTERS
from salsum.errors import BadData
from salsum.evaluate.metrics import OF_SUMMARIES, Metric
from salsum.evaluate.pairing import Pairing, key_of
from salsum.evaluate.report import System, Tally
from salsum.evaluate.tallies import tallies
from salsum.formats.read import batched, read_objects
from salsum.formats.read.source import STDIN, name_of
from salsum.record.entry import Batches, Entry, Record
from salsum.record.from_json import decoder


class SystemReader:
    def __init__(self, metrics: Sequence[Metric], references: Path | None, jobs: int) -> None:
        self.metrics, self.jobs, self.pairing = metrics, jobs, Pairing()
        if references:
            self.pairing.references = self.read_references(references)

    def entries(self, path: Path, unique: bool) -> Iterator[Entry]:
        return self.pairing.identified(name_of(path), read_objects(path), unique)

    def read_references(self, path: Path) -> dict[str, Record]:
        entries = (entry for batch in reported(batched(self.entries(path, unique=True))) for entry in batch)
        references = {key_of(entry): entry.record for entry in entries if not entry.fault}
        if not references:
            raise BadData(f"{name_of(path)}: no references to score against")
        return references

    def systems(self, files: list[Path] | None, oracle: Budget | None) -> list[System]:
        """A system for each file. With a budget, the oracle on the first file's documents follows them."""
        announce_waiting(files)
        first, *others = files or [STDIN]
        batches = self.batches(first, paired=bool(others))
        batches = list(batches) if oracle else batches
        systems = [self.counted(name_of(first), batches, self.metrics)]
        systems += [self.counted(name_of(path), self.batches(path, paired=True), self.metrics) for path in others]
        if oracle:
            scored = ([e for e in batch if not e.fault and key_of(e) in systems[0].tallies] for batch in batches)
            metrics = [metric for metric in self.metrics if metric.family in OF_SUMMARIES]
            systems.append(self.counted("oracle", scored, metrics, oracle))
        return systems

    def batches(self, path: Path, paired: bool) -> Batches:
        return batched(paced(map(self.pairing.completed, self.entries(path, paired or bool(self.pairing.references)))))

    def counted(self, name: str, batches: Batches, metrics: Sequence[Metric], oracle: Budget | None = None) -> System:
        system = System(name, metrics)
        for batch in through(partial(tallies, metrics=metrics, oracle=oracle), batches, self.jobs):
            system.read += len(batch)
            for entry in batch:
                if not entry.fault:
                    tally = decoder(Tally).decode(entry.record["tally"])
                    # A lone system may repeat an id.
                    system.tallies[entry.place if str(tally.id) in system.tallies else str(tally.id)] = tally
        return system


def paced(entries: Iterable[Entry]) -> Iterator[Entry | None]:
    """End a batch when its summaries and references are as long as a batch's texts may be."""
    characters = 0
    for entry in entries:
        yield entry
        characters += sum(len(entry.record.get(name, b"")) for name in ("summary", "reference")) // 3
        if characters >= BATCH_CHARACTERS:
            characters = 0
            yield None
