"""An earlier digest's points, from its JSON Lines or from a table that the user may have edited."""

from collections import defaultdict
from itertools import chain
from pathlib import Path

from msgspec import structs

from salsum.errors import BadData
from salsum.formats.read import Reading, read
from salsum.formats.read.records import folded, own_columns
from salsum.formats.write.digest import BETWEEN_WORDINGS, LEFT_OUT
from salsum.record.entry import Entry, Record, shown
from salsum.record.from_json import decode_digest, is_digest
from salsum.record.layers import Point

LABEL_COLUMNS = ("label", "point")


def read_points(path: Path) -> list[Point]:
    entries = labelled_entries(path)
    points = [point for entry in entries for point in points_of(entry.record) if point.label not in ("", *LEFT_OUT)]
    if not points:
        raise BadData(f"{path}: no points; give a digest's CSV or JSON Lines, or a table with a column called label")
    return points


def labelled_entries(path: Path) -> list[Entry]:
    """The rows, by the first name for the column of labels that fits. If none does, the first one's fault is told."""
    faulty = []
    for column in LABEL_COLUMNS:
        entries = list(chain.from_iterable(read([path], Reading(text_field=column))))
        if not any(entry.fault for entry in entries):
            return entries
        faulty += [entry for entry in entries if entry.fault]
    raise BadData(f"{faulty[0].place}: {faulty[0].fault}")


def points_of(record: Record) -> list[Point]:
    if is_digest(record):
        return [structs.replace(point, label=point.label or point.text) for point in decode_digest(record).points]
    cells = defaultdict(str, {folded(name): shown(value).strip() for name, value in own_columns(record)})
    wordings = list(filter(None, map(str.strip, cells["wordings"].split(BETWEEN_WORDINGS.strip()))))
    return [Point(cells["summary"], 0, [], cells["label"] or cells["point"], cells["theme"], wordings)]
