"""A record's values as a person reads them."""

from msgspec import DecodeError, json

from salsum.errors import BadData
from salsum.record.entry import Entry
from salsum.record.layers import Keyword, Part, Point

IDS_SHOWN = 10


def result_lines(entry: Entry, field: str) -> list[str]:
    """The summary's sentences, a digest's points or the keywords' terms."""
    if entry.fault or field not in entry.record:
        return []
    try:
        if outline := part_lines(entry, field):
            return outline
        if field == "keywords":
            return [keyword.term for keyword in json.decode(entry.record[field], type=list[Keyword])]
        if "points" in entry.record:
            return list(map(point_line, json.decode(entry.record["points"], type=list[Point])))
        summary = json.decode(entry.record[field], type=str)
    except DecodeError as error:
        raise BadData(f"{entry.place}: {field} cannot be written: {error}") from None
    return summary.removesuffix("\n").split("\n") if summary else []


def part_lines(entry: Entry, field: str) -> list[str]:
    """Each part's results under its label, if the step that made `field` was run on parts."""
    lines = []
    for part in json.decode(entry.record.get("parts", b"[]"), type=list[Part]):
        own = (
            [keyword.term for keyword in part.keywords or ()]
            if field == "keywords"
            else (part.summary or "").split("\n")
        )
        if any(own):
            lines += [f"【{part.label}】"] * bool(part.label) + own
    return lines


def point_line(point: Point) -> str:
    ids = [*map(str, point.ids[:IDS_SHOWN]), *["…"] * (len(point.ids) > IDS_SHOWN)]
    return f"{point.count}\t{point.text}\t{' '.join(', '.join(ids).split())}"
