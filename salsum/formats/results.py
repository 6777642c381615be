"""A record's values as a person reads them."""

from msgspec import DecodeError, Raw, Struct, json

from salsum.document.document import Entry
from salsum.errors import BadData


class Keyword(Struct):
    term: str


def shown(value: Raw) -> str:
    """A string as itself, null as nothing, and anything else as its JSON."""
    spelling = bytes(value).decode()
    return json.decode(value) if spelling.startswith('"') else "" if spelling == "null" else spelling


def result_lines(entry: Entry, field: str) -> list[str]:
    """The summary's sentences or the keywords' terms."""
    if entry.fault or field not in entry.record:
        return []
    try:
        if field == "keywords":
            return [keyword.term for keyword in json.decode(entry.record[field], type=list[Keyword])]
        summary = json.decode(entry.record[field], type=str)
    except DecodeError as error:
        raise BadData(f"{entry.place}: {field} cannot be written: {error}") from None
    return summary.removesuffix("\n").split("\n") if summary else []
