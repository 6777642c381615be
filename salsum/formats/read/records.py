"""Records made from input that is not yet a record, and the input's fields got back from them."""

from collections.abc import Iterable, Sequence
from typing import Any
from unicodedata import normalize

from msgspec import DecodeError, Raw, Struct, json

from salsum.document.document import MAX_CHARACTERS, TOO_LONG
from salsum.record.entry import FORMAT, NULL, Entry, Record, encoded

VERSION = Raw(b"%d" % FORMAT)
# The key of the layout in `meta`. No raw object has it, since it marks a record.
LAYOUT = "salsum"

# Names that say what a field or column holds, folded.
USUAL_NAMES = {
    "id": ("id",),
    "title": ("title", "タイトル"),
    "text": ("text", "本文", "テキスト", "body", "content", "文章"),
    "genre": ("genre",),
    "reference": ("reference",),
    "reference_keywords": ("reference_keywords",),
    "reference_themes": ("reference_themes",),
    "reference_points": ("reference_points",),
    "reference_sentences": ("reference_sentences",),
    "sentence_labels": ("sentence_labels",),
}


class Layout(Struct, frozen=True):
    """How the input was arranged: its names in order, and the key of each that became a record's field."""

    columns: list[str]
    fields: dict[str, str]


def folded(name: str) -> str:
    """A name without the differences of case, width and spacing that people do not see."""
    return "".join(normalize("NFKC", name).casefold().split())


def find(wanted: Iterable[str], names: Sequence[str]) -> str | None:
    """The first wanted name that is among the names, as they spell it."""
    spellings = {folded(name): name for name in reversed(names)}
    for name in wanted:
        if name in names:
            return name
        if folded(name) in spellings:
            return spellings[folded(name)]
    return None


def as_type(value: Raw, kind: Any) -> Any:
    """The value, or None if it is of another type."""
    try:
        return json.decode(value, type=kind)
    except (DecodeError, RecursionError):
        return None


def value_at(fields: Record, name: str) -> Raw | None:
    """The field of that name. Where there is none, a dotted name reaches into nested objects and arrays."""
    if (key := find([name], list(fields))) is not None:
        return fields[key]
    outer, dot, inner = name.partition(".")
    if not dot or (value := value_at(fields, outer)) is None:
        return None
    if value == NULL:
        return value
    items = as_type(value, list[Raw]) or ()
    return value_at(as_type(value, Record) or {str(index): item for index, item in enumerate(items)}, inner)


def joined_texts(texts: Iterable[str]) -> str:
    """Several fields as one text, in which each is a paragraph."""
    return "\n\n".join(text.strip() for text in texts if text.strip())


def match_fields(names: Sequence[str], named: dict[str, str]) -> dict[str, str]:
    """The name that supplies each field of the record: the one an option gives, or else a usual one."""
    given = {field: name for field in named if (name := find([named[field]], names)) is not None}
    free = [name for name in names if name not in given.values()]
    usual = {field: find(USUAL_NAMES[field], free) for field in USUAL_NAMES if field not in named}
    found = usual | given
    return {field: name for field in [*USUAL_NAMES, *given] if (name := found.get(field)) is not None}


def listed(names: Sequence[str]) -> str:
    """Names for a one-line message."""
    shown = [" ".join(name.split())[:40] for name in names[:30]]
    return ", ".join(shown + ["…"] * (len(names) > 30)) or "none"


def keys_of(columns: Sequence[str]) -> list[str]:
    """A distinct key for each column, though a header may have blanks and repeats."""
    keys: dict[str, None] = {}
    for number, name in enumerate(columns, 1):
        key = name if name.strip() else f"column {number}"
        while key in keys or key == LAYOUT:
            key = f"{key} ({number})"
        keys[key] = None
    return list(keys)


def new_record(number: int, fields: Record, meta: Record) -> Record:
    record = {"salsum": VERSION, "id": encoded(number)} | fields
    return record | {"meta": encoded(meta)} if meta else record


def version_fault(version: Raw) -> str | None:
    """What is wrong with the format version that marks a record."""
    if version == VERSION:
        return None
    shown = bytes(version).decode()[:20]
    if shown.isdecimal() and int(shown) > FORMAT:
        return f"the record has format version {shown}, newer than this salsum's {FORMAT}; upgrade salsum"
    return f'"salsum" is {shown}, not the format version {FORMAT}; remove it and run sal-parse again'


def prose_entry(name: str, text: str, **optional: object) -> Entry:
    """A whole file as a document, with those of its other fields that are not empty."""
    record = {"salsum": VERSION, "id": encoded(name)}
    if len(text) > MAX_CHARACTERS:
        return Entry(name, record, TOO_LONG, prose=True)
    record["text"] = encoded(text)
    record |= {field: encoded(value) for field, value in optional.items() if value}
    # In CSV a file is shown by its name: its whole text would overflow a spreadsheet's cell.
    record["meta"] = encoded({LAYOUT: Layout(["id"], {"id": "id"})})
    return Entry(name, record, prose=True)


def own_columns(record: Record) -> list[tuple[str, Raw]]:
    """The fields or columns that a record was made from, by the input's names and in its order."""
    given = record.get("meta", NULL)
    meta = {} if given == NULL else as_type(given, Record)
    meta = {"meta": given} if meta is None else meta  # Someone has put a value of their own there.
    if (layout := as_type(meta.pop(LAYOUT, NULL), Layout)) is None:
        return [(field, record[field]) for field in USUAL_NAMES if field in record] + list(meta.items())
    values = {key: record[field] for field, key in layout.fields.items() if field in record} | meta
    named = zip(layout.columns, keys_of(layout.columns), strict=True)
    columns = [(name, values.pop(key, NULL)) for name, key in named]
    return columns + list(values.items())
