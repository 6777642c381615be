"""The options of digests. `--group-by` and `--together` name each record's `group`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from msgspec import structs

from salsum.document.document import EVERYTHING
from salsum.errors import BadData, BadUsage
from salsum.formats.read.records import listed, own_columns, value_at
from salsum.record.entry import Batches, Entry, Record, encoded, shown

BETWEEN_VALUES = " / "

Rows = Annotated[bool, typer.Option("--rows", help="Write each row with its theme and point.")]
PointsFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Count by an earlier digest's points.")]


def grouped(batches: Batches, columns: list[str] | None, together: bool, files: list[Path] | None) -> Batches:
    if columns and together:
        raise BadUsage("give --group-by or --together, not both")
    if not (columns or together):
        return batches
    return with_groups(map(with_sources, batches) if len(files or ()) > 1 else batches, columns or [])


def with_sources(batch: list[Entry]) -> list[Entry]:
    """A later step no longer knows the files, and a digest must be able to tell their rows apart."""
    return [
        structs.replace(entry, record=entry.record | {"source": encoded(entry.source)}) if entry.record else entry
        for entry in batch
    ]


def refuse_in_digest(per: str | None, restore: bool) -> None:
    if per or restore:
        raise BadUsage("--per and --restore do not go with a digest")


def with_groups(batches: Batches, columns: list[str]) -> Batches:
    """A name that none of the first documents has is a slip, and is said once."""
    for number, batch in enumerate(batches):
        named = [entry if entry.fault else in_group(entry, columns) for entry in batch]
        if number == 0 and all(entry.fault for entry in named) and not batch[0].fault:
            raise BadUsage(f"{named[0].place}: {named[0].fault}")
        yield named


def in_group(entry: Entry, columns: list[str]) -> Entry:
    try:
        group = BETWEEN_VALUES.join(values_of(entry.record, columns)) if columns else EVERYTHING
    except BadData as error:
        return structs.replace(entry, fault=str(error))
    return structs.replace(entry, record=entry.record | {"group": encoded(group)})


def values_of(record: Record, columns: list[str]) -> Iterator[str]:
    own = dict(own_columns(record))
    for column in columns:
        if (value := value_at(own, column)) is None:
            raise BadData(f"no {column!r} to group by; there are {listed(list(own))}")
        yield shown(value).strip()
