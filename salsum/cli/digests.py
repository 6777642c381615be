"""Digests in a pipe: sal-parse names each record's `group`, and the last step gathers the groups."""

from collections.abc import Iterator

from msgspec import json, structs

from salsum.cli.stream import Batches
from salsum.document.batch import Batch
from salsum.document.decoding import same
from salsum.document.document import FORMAT, Entry, Record
from salsum.document.encoding import with_layers
from salsum.extract import Budget
from salsum.extract.digest import Voice, digest, voices
from salsum.formats.records import encoded
from salsum.formats.results import shown
from salsum.models.files import Models
from salsum.steps import capped

VOICE = "salsum voice"  # A field that only travels from the workers to `gathered`.


def in_groups(records: list[Record]) -> bool:
    return bool(same("group" in record for record in records))


def add_voices(records: list[Record], batch: Batch, query: str | None, models: Models) -> list[Record]:
    groups: list[Record] = [{"group": record["group"]} for record in records]
    return with_layers(groups, {VOICE: voices(batch, query, models)})


def gathered(batches: Batches, budget: Budget, models: Models) -> Iterator[list[Entry]]:
    """Records outside any group pass as they come. The digests follow at the end, as their groups first appeared."""
    groups: dict[str, tuple[Entry, list[Voice]]] = {}
    for batch in batches:
        for entry in batch:
            if VOICE in entry.record:
                _, members = groups.setdefault(shown(entry.record["group"]), (entry, []))
                members.append(json.decode(entry.record[VOICE], type=Voice))
        yield [entry for entry in batch if VOICE not in entry.record]
    yield [
        structs.replace(first, record=digest_record(name, members, budget, models))
        for name, (first, members) in groups.items()
    ]


def digest_record(name: str, members: list[Voice], budget: Budget, models: Models) -> Record:
    points = digest(members, budget)
    for point, text in zip(points, capped([point.text for point in points], budget, models), strict=True):
        point.text = text
    summary = "\n".join(point.text for point in points)
    fields = {
        "salsum": FORMAT,
        "id": name or "(blank)",
        "documents": len(members),
        "summary": summary,
        "points": points,
    }
    return {field: encoded(value) for field, value in fields.items()}
