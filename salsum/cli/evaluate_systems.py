"""The systems that sal-eval compares: each file's documents, counted and paired by id."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from zlib import crc32

import numpy as np
from msgspec import DecodeError, json
from msgspec.structs import replace

from salsum.cli.app import complain
from salsum.cli.stream import Batches, announce_waiting, reported, through
from salsum.document.decoding import decoder, layer
from salsum.document.document import BATCH_CHARACTERS, Entry, Record
from salsum.document.encoding import with_layers
from salsum.errors import BadData
from salsum.evaluate.answers import Answers
from salsum.evaluate.ceiling import oracle_summaries
from salsum.evaluate.metrics import OF_SUMMARIES, Metric
from salsum.evaluate.report import Id, System, Tally
from salsum.extract.budget import Budget
from salsum.formats.reading import batched, read_objects
from salsum.formats.records import encoded
from salsum.formats.source import STDIN, name_of

REFERENCE_FIELDS = ("reference", "reference_keywords", "reference_sentences")


class Jury:
    def __init__(self, metrics: Sequence[Metric], references: Path | None, jobs: int) -> None:
        self.metrics, self.jobs = metrics, jobs
        self.ids: list[tuple[str, Collection[str]]] = []  # Those of each file read.
        self.references = self.read_references(references) if references else None

    def read_references(self, path: Path) -> dict[str, Record]:
        entries = (entry for batch in reported(batched(self.identified(path, unique=True))) for entry in batch)
        references = {key_of(entry): entry.record for entry in entries if not entry.fault}
        if not references:
            raise BadData(f"{name_of(path)}: no references to score against")
        return references

    def systems(self, files: list[Path] | None, oracle: Budget | None) -> list[System]:
        """One for each file, and with a budget the oracle of the first one's documents."""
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
        return batched(paced(map(self.completed, self.identified(path, paired or bool(self.references)))))

    def identified(self, path: Path, unique: bool) -> Iterator[Entry]:
        """A record without an id goes by its line number, as in sal-parse."""
        seen: dict[str, None] = {}
        self.ids.append((name_of(path), seen))
        for entry in read_objects(path):
            if not entry.fault:
                entry.record.setdefault("id", encoded(int(entry.place.rpartition(":")[2])))
                try:
                    key = key_of(entry)
                except DecodeError:
                    entry = replace(entry, fault="the id must be a string or a number")
                else:
                    if unique and key in seen:
                        entry = replace(entry, fault=f"the id {listed([key])} comes twice, so it cannot be paired")
                    seen[key] = None
            yield entry

    def completed(self, entry: Entry) -> Entry:
        """With what --references has. A text of its own stays, since its layers point into it."""
        if entry.fault or not self.references:
            return entry
        if (given := self.references.get(key_of(entry))) is None:
            return replace(entry, fault=f"the id {listed([key_of(entry)])} is not in {self.ids[0][0]}")
        text = {"text": given["text"]} if "text" in given else {}
        return replace(
            entry, record=text | entry.record | {name: given[name] for name in REFERENCE_FIELDS if name in given}
        )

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

    def common(self, systems: Sequence[System]) -> list[str]:
        """The documents that every system was scored on. Whatever keeps another out is said."""
        everyone = self.references or dict.fromkeys(key for _, ids in self.ids for key in ids)
        for name, ids in self.ids:
            if missing := [key for key in everyone if key not in ids]:
                lack = f"lacks {len(missing)} of the {len(everyone)} ids"
                complain(f"{name}: {lack}, so no system is scored on: {listed(missing)}")
        first, *others = systems
        keys = [key for key in first.tallies if all(key in system.tallies for system in others)]
        for system in others:
            if unlike := [key for key in keys if system.tallies[key].digest != first.tallies[key].digest]:
                complain(f"{system.name}: has other references than {first.name} for: {listed(unlike)}")
        return keys


def key_of(entry: Entry) -> str:
    return str(decoder(Id).decode(entry.record["id"]))


def listed(ids: list[str]) -> str:
    return ", ".join([key[:60] for key in ids[:5]] + ["…"] * (len(ids) > 5))


def paced(entries: Iterable[Entry]) -> Iterator[Entry | None]:
    """End a batch when its summaries and references are as long as a batch's texts may be."""
    characters = 0
    for entry in entries:
        yield entry
        characters += sum(len(entry.record.get(name, b"")) for name in ("summary", "reference")) // 3
        if characters >= BATCH_CHARACTERS:
            characters = 0
            yield None


def tallies(records: list[Record], metrics: Sequence[Metric], oracle: Budget | None) -> list[Record]:
    if oracle:
        records = with_layers(records, {"summary": oracle_summaries(Answers(records), oracle)})
    answers = Answers(records)
    digests = [crc32(json.encode(sorted(own))) for own in answers.references]
    counts = np.array([metric.count(answers) for metric in metrics]).transpose(2, 0, 1).tolist()
    rows = map(Tally, layer(records, "id", Id), map(len, answers.references), digests, counts)
    return with_layers([{} for _ in records], {"tally": rows})
