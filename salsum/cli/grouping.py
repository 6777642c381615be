"""`--group-by` and `--together` name each record's `group`."""

from collections.abc import Iterator

from msgspec import structs

from salsum.errors import BadData, BadUsage
from salsum.formats.read.records import find, listed, own_columns
from salsum.record.entry import Batches, Entry, Record, encoded, shown

EVERYTHING, BETWEEN_VALUES = "all", " / "


def grouped(batches: Batches, columns: list[str] | None, together: bool) -> Batches:
    if columns and together:
        raise BadUsage("give --group-by or --together, not both")
    return with_groups(batches, columns or []) if columns or together else batches


def refuse_in_digest(per: str | None, restore: bool) -> None:
    if per or restore:
        raise BadUsage("--per and --restore do not go with --group-by or --together")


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
    try:
        own = dict(own_columns(record))
    except ValueError as error:
        raise BadData(f"meta: {error}") from None
    for column in columns:
        if (name := find([column], list(own))) is None:
            raise BadData(f"no {column!r} to group by; there are {listed(list(own))}")
        yield shown(own[name]).strip()
