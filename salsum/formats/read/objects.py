"""Records made from other programs' JSON: objects, and arrays of them."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from msgspec import Raw, json

from salsum.document.document import MAX_CHARACTERS, TOO_LONG, Document
from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.records import (
    Layout,
    as_type,
    joined_texts,
    listed,
    match_fields,
    new_record,
    value_at,
    version_fault,
)
from salsum.record.entry import NULL, Entry, Record, encoded

NOT_AN_OBJECT = "not a JSON object; write one object a line, or an array of them"
DEEPEST_ARRAY = 4  # How many objects an array of documents may be wrapped in.
SEGMENTS = ("segments", "transcription")  # Where Whisper and whisper.cpp list what they heard.


def documents_in(
    value: Record | list[Raw], name: str, line: int, positions: Iterator[int], reading: Reading
) -> Iterator[Entry]:
    """An object is numbered by its line, and the items of arrays by their position in the file."""
    place = f"{name}:{line}"
    if isinstance(value, list):
        yield from items_of(value, place, positions, reading)
    elif reading.named.keys() <= {"speaker"} and "id" not in value and (turns := heard(value)):
        from salsum.formats.read.transcripts import meeting_entry

        yield meeting_entry(name if line == 1 else place, turns)
    elif (entry := reshaped(value, place, line, reading)).fault and (arrays := wrapped_arrays(value, reading)):
        for key, items in arrays.items():
            yield from items_of(items, f"{place}:{key}", positions, reading)
    else:
        yield entry


def heard(given: Record) -> list[tuple[str, str]]:
    """The speaker and the words of each segment, if the object is a speech recognizer's result."""
    segments = next((given[key] for key in SEGMENTS if key in given), None)
    items = [] if segments is None else as_type(segments, list[dict[str, Any]]) or []
    if all(isinstance(item.get("text"), str) and item.keys() & {"start", "offsets"} for item in items):
        return [(str(item.get("speaker") or ""), item["text"]) for item in items]
    return []


def items_of(items: list[Raw], place: str, positions: Iterator[int], reading: Reading) -> Iterator[Entry]:
    if items and not any(memoryview(item)[0] in b'{"' for item in items):
        yield Entry(place, {}, NOT_AN_OBJECT)
        return
    for index, (item, number) in enumerate(zip(items, positions, strict=False)):
        own = f"{place}[{index}]"
        given = {"text": item} if memoryview(item)[0] == ord('"') else as_type(item, Record)
        if given is None:
            yield Entry(own, new_record(number, {}, {}), NOT_AN_OBJECT)
        elif "salsum" in given:
            yield Entry(own, given, version_fault(given["salsum"]))
        else:
            yield reshaped(given, own, number, reading)


def wrapped_arrays(given: Record, reading: Reading) -> dict[str, list[Raw]]:
    """The arrays of documents in an object, by their dotted names. With a null for its text, it is a document."""
    text = match_fields(list(given), reading.named).get("text")
    return {} if text and given[text] == NULL else dict(arrays_in(given, reading))


def arrays_in(given: Record, reading: Reading, depth: int = 1) -> Iterator[tuple[str, list[Raw]]]:
    for key, value in given.items():
        if items := as_type(value, list[Raw]):
            objects = filter(None, (as_type(item, Record) for item in items))
            if any(not reshaped(item, "", 0, reading).fault for item in objects):
                yield key, items
        elif depth < DEEPEST_ARRAY and (nested := as_type(value, Record)):
            yield from ((f"{key}.{inner}", items) for inner, items in arrays_in(nested, reading, depth + 1))


def reshaped(given: Record, place: str, number: int, reading: Reading) -> Entry:
    """A record from someone else's object. What does not fit a field of the record stays in `meta`."""
    named = reading.named
    names = fields_among(tuple(given), tuple(named.items()))
    found = {field: given[name] for field, name in names.items()}
    found |= {
        field: value
        for field, name in named.items()
        if field not in names and (value := value_at(given, name)) is not None
    }
    fields = {field: fit for field, value in found.items() if (fit := fitted(field, value)) is not None}
    try:
        if len(reading.text_fields) > 1:
            fields["text"] = several_texts(given, reading.text_fields)
        check_fields(given, found, fields, names | named, named)
        fault = None
    except BadData as error:
        fault = str(error)
    moved = {field: name for field, name in names.items() if fields.get(field) is given[name]}
    meta = {name: value for name, value in given.items() if name not in moved.values()}
    if len(moved) < len(fields) or any(field != name for field, name in moved.items()):
        meta["salsum"] = encoded(Layout(list(given), moved))
    return Entry(place, new_record(number, fields, meta), fault)


def several_texts(given: Record, names: list[str]) -> Raw:
    """Any of the fields may be missing or null, as when a question was skipped."""
    values = {name: value for name in names if (value := value_at(given, name)) is not None}
    if not values:
        raise BadData(no_field(names[0], "text", given))
    for name, value in values.items():
        if value != NULL and fitted("text", value) is None:
            raise BadData(not_a_string(name, value))
    return encoded(joined_texts(json.decode(value) or "" for value in values.values()))


def check_fields(given: Record, found: Record, fields: Record, names: dict[str, str], named: dict[str, str]) -> None:
    if "text" not in fields:
        name = names.get("text", "text")
        raise BadData(not_a_string(name, found["text"]) if "text" in found else no_field(name, "text", given))
    for field, name in named.items():
        if field not in fields and found.get(field, NULL) != NULL:
            raise BadData(not_a_string(name, found[field]))
    if len(fields["text"]) > MAX_CHARACTERS and len(json.decode(fields["text"])) > MAX_CHARACTERS:
        raise BadData(TOO_LONG)


def no_field(name: str, field: str, given: Record) -> str:
    return f'no field "{name}"; give --{field}-field one of these: {listed(list(dotted_names(given)))}'


def dotted_names(given: Record, depth: int = 1) -> Iterator[str]:
    """The names that an option could give. Those in an array of objects stand alone, as each is a document."""
    for name, value in given.items():
        if depth < DEEPEST_ARRAY and (nested := as_type(value, Record)):
            yield from (f"{name}.{inner}" for inner in dotted_names(nested, depth + 1))
        elif depth == 1 and (items := as_type(value, list[Record])):
            yield from items[0]
        else:
            yield name


def not_a_string(name: str, value: Raw) -> str:
    return f'the field "{name}" holds {bytes(value).decode()[:20]}, which is not a string; mend the line'


@lru_cache(maxsize=64)  # The objects of one file have much the same names.
def fields_among(names: tuple[str, ...], named: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return match_fields(names, dict(named))


def fitted(field: str, value: Raw) -> Raw | None:
    """The value as that field of a record, or None if it cannot be one."""
    first = memoryview(value)[0]
    if first == ord('"') and not field.startswith(("reference_", "empty_")):
        return value
    if field in ("title", "genre", "speaker") and first in b"-0123456789":
        return encoded(bytes(value).decode())
    return None if as_type(value, Document.__annotations__.get(field, str)) is None else value
