"""A record's values as a person reads them."""

from msgspec import UNSET, DecodeError, json

from salsum.errors import BadData
from salsum.formats.write.digest import BETWEEN_WORDINGS, report
from salsum.record.contracts import CODES
from salsum.record.entry import Entry, Record, shown
from salsum.record.from_json import decode_digest, is_digest
from salsum.record.layers import Keyword, Part


def result_lines(entry: Entry, field: str) -> list[str]:
    """The summary's sentences, a digest's points or the keywords' terms."""
    if "point" in entry.record and field == "point":
        return ["\t".join(value for _, value in code_cells(entry.record)).rstrip("\t")]
    if entry.fault or field not in entry.record:
        return []
    try:
        if outline := part_lines(entry, field):
            return outline
        if field == "keywords":
            return list(map(term_line, json.decode(entry.record[field], type=list[Keyword])))
        if is_digest(entry.record):
            return list(report(decode_digest(entry.record)))
        summary = json.decode(entry.record[field], type=str)
    except DecodeError as error:
        raise BadData(f"{entry.place}: {field} cannot be written: {error}") from None
    return summary.removesuffix("\n").split("\n") if summary else []


def cell(record: Record, name: str) -> str:
    """A field that the record lacks is blank."""
    return shown(record[name]) if name in record else ""


def term_line(keyword: Keyword) -> str:
    return keyword.term if keyword.count is UNSET else f"{keyword.term} ({keyword.count})"


def code_cells(record: Record) -> list[tuple[str, str]]:
    """What --rows adds to a row."""
    others = BETWEEN_WORDINGS.join(json.decode(record.get("other_points", b"[]")))
    return list(zip(CODES, (cell(record, "theme"), cell(record, "point"), others), strict=True))


def part_lines(entry: Entry, field: str) -> list[str]:
    """Each part's results under its label, if the step that made `field` was run on parts."""
    lines = []
    for part in json.decode(entry.record.get("parts", b"[]"), type=list[Part]):
        terms = [keyword.term for keyword in part.keywords or ()]
        own = terms if field == "keywords" else (part.summary or "").split("\n")
        if any(own):
            lines += [f"【{part.label}】"] * bool(part.label) + own
    return lines
