"""Digests in a pipe: sal-parse names each record's `group`, and the last step gathers the groups."""

from collections.abc import Callable, Iterator

from msgspec import json, structs

from salsum.digests import Respondent, digest, voices
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.models.files import Models
from salsum.record.entry import FORMAT, Batches, Entry, Record, encoded, shown
from salsum.record.to_json import with_layers

VOICE = "salsum voice"  # A field that only travels from the workers to `gathered`.


def add_voices(records: list[Record], batch: Batch, query: str | None, models: Models) -> list[Record]:
    groups: list[Record] = [{"group": record["group"]} for record in records]
    return with_layers(groups, {VOICE: voices(batch, query, models)})


def gathered(batches: Batches, budget: Budget, capped: Callable[[list[str]], list[str]]) -> Iterator[list[Entry]]:
    """Records outside any group pass as they come. The digests follow at the end, as their groups first appeared."""
    groups: dict[str, tuple[Entry, list[Respondent]]] = {}
    for batch in batches:
        for entry in batch:
            if VOICE in entry.record:
                _, members = groups.setdefault(shown(entry.record["group"]), (entry, []))
                members.append(json.decode(entry.record[VOICE], type=Respondent))
        yield [entry for entry in batch if VOICE not in entry.record]
    yield [
        structs.replace(first, record=digest_record(name, members, budget, capped))
        for name, (first, members) in groups.items()
    ]


def digest_record(
    name: str, members: list[Respondent], budget: Budget, capped: Callable[[list[str]], list[str]]
) -> Record:
    points = digest(members, budget)
    for point, text in zip(points, capped([point.text for point in points]), strict=True):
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
