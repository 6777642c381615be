"""`--group-by` and `--together` name each record's `group`."""

from msgspec import structs

from salsum.errors import BadUsage
from salsum.formats.read.records import find, listed, own_columns
from salsum.record.entry import Batches, Entry, encoded, shown

EVERYTHING = "all"


def grouped(batches: Batches, column: str | None, together: bool) -> Batches:
    if column is not None and together:
        raise BadUsage("give --group-by or --together, not both")
    if column is None and not together:
        return batches
    return in_groups(batches, column)


def in_groups(batches: Batches, column: str | None) -> Batches:
    """A name that none of the first documents has is a slip, and is said once."""
    for number, batch in enumerate(batches):
        named = [entry if entry.fault else in_group(entry, column) for entry in batch]
        if number == 0 and all(entry.fault for entry in named) and not batch[0].fault:
            raise BadUsage(f"{named[0].place}: {named[0].fault}")
        yield named


def in_group(entry: Entry, column: str | None) -> Entry:
    group = EVERYTHING
    if column is not None:
        try:
            columns = dict(own_columns(entry.record))
        except ValueError as error:
            return structs.replace(entry, fault=f"meta: {error}")
        if (name := find([column], list(columns))) is None:
            return structs.replace(entry, fault=f"no {column!r} to group by; there are {listed(list(columns))}")
        group = shown(columns[name]).strip()
    return structs.replace(entry, record=entry.record | {"group": encoded(group)})
