"""JSON Lines: salsum's own records, and anyone's objects."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from msgspec import DecodeError, Raw, ValidationError, json

from salsum.document.document import MAX_CHARACTERS, TOO_LONG, Document
from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.records import VERSION, Layout, listed, match_fields, new_record
from salsum.formats.read.source import Source
from salsum.record.entry import FORMAT, Entry, Record, encoded

MAX_LINE_BYTES = 30 * MAX_CHARACTERS  # A record is up to ten times its text, at three bytes a character.
ENVELOPE = json.Decoder(Record)
# An escaped backslash and a whole pair are matched too, so that only a lone half is left for the group.
SURROGATE = rb"(?i)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})"

Line = tuple[int, bytes]


def read_records(source: Source, reading: Reading) -> Iterator[Entry | None]:
    named = tuple(reading.named.items())
    for line in lines_of(source, reading.encoding):
        if line is None:
            yield None
            continue
        number, data = line
        entry = object_entry(f"{source.name}:{number}", data)
        if entry.fault:
            yield Entry(entry.place, new_record(number, {}, {}), entry.fault)
        elif "salsum" not in entry.record:
            yield reshaped(entry, number, named)
        elif entry.record["salsum"] == VERSION:
            yield entry
        else:
            yield Entry(entry.place, entry.record, version_fault(entry.record["salsum"]))


def read_objects(source: Source) -> Iterator[Entry]:
    for number, data in filter(None, lines_of(source, None)):
        yield object_entry(f"{source.name}:{number}", data)


def lines_of(source: Source, encoding: str | None) -> Iterator[Line | None]:
    """Each object's bytes, by the number of its first line. None says that the next will be a while."""
    if not encoding and source.peek(rb"[\xfe\xff]?").startswith((codecs.BOM_LE, codecs.BOM_BE)):
        raise BadData("JSON Lines must be UTF-8, and this is UTF-16; convert it, or give --encoding utf-16")
    return joined(split(recoded(source.chunks(), encoding) if encoding else source.chunks()))


def recoded(chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for chunk in chunks:
            yield decoder.decode(chunk).encode()
        yield decoder.decode(b"", final=True).encode()
    except UnicodeError as error:
        raise BadData(f"not {encoding} ({error}); give another --encoding") from None


def split(chunks: Iterable[bytes]) -> Iterator[bytes | None]:
    """The lines of a stream, in time linear in its length however it is cut."""
    pending = bytearray()
    for chunk in chunks:
        if not chunk:
            yield None
        start = 0
        while (end := chunk.find(b"\n", start)) >= 0:
            line = chunk[start:end]
            yield b"".join((pending, line)) if pending else line
            pending.clear()
            start = end + 1
        pending += chunk[start:]
        check_length(pending)
    yield bytes(pending)


def joined(lines: Iterable[bytes | None]) -> Iterator[Line | None]:
    """Number the lines, drop blank ones, and join those of a value that is indented as jq prints it."""
    number = first = 0
    indented = bytearray()
    for line in lines:
        if line is None:
            yield None
            continue
        number += 1
        line = line.removeprefix(codecs.BOM_UTF8)  # After `cat`, any line may have one.
        if indented and line[:1] in b" \t\r}]":
            indented += line.strip()
            check_length(indented)
            if not line.startswith((b"}", b"]")):
                continue
            line = b""
        if indented:
            yield first, bytes(indented)
            indented.clear()
        if len(line) < 4 and line.rstrip() in (b"{", b"["):
            first, indented = number, bytearray(line)
        elif line and not line.isspace():
            yield number, line
    if indented:
        yield first, bytes(indented)


def check_length(line: bytearray) -> None:
    # Reading stops, as the line may never end.
    if len(line) > MAX_LINE_BYTES:
        raise BadData(f"a line is over the limit of {MAX_LINE_BYTES // 10**6} MB, so the rest was not read")


def object_entry(place: str, line: bytes) -> Entry:
    try:
        return Entry(place, envelope(line))
    except UnicodeError:
        fault = "JSON Lines must be UTF-8; convert the file, or give its --encoding"
    except ValidationError:
        fault = "not a JSON object; write one object a line (for an array: jq -c '.[]')"
    except DecodeError as error:
        fault = f"broken JSON ({error}); a line must be one whole object, with no NaN or comment, ended by LF"
        if not line.lstrip().startswith(b"{"):
            fault = "broken JSON, or plain text: a line must be one object. For text, run sal-parse first"
    except RecursionError:
        fault = "the JSON is nested too deeply; keep it within 500 levels"
    return Entry(place, {}, fault)


def envelope(line: bytes) -> Record:
    line.decode()  # msgspec does not check the strings that it leaves encoded.
    try:
        return ENVELOPE.decode(line)
    except DecodeError:
        # Half an emoji, left by a program that cut a string, is no reason to lose the document.
        return ENVELOPE.decode(re.sub(SURROGATE, lambda match: rb"\ufffd" if match[1] else match[0], line))


def version_fault(version: Raw) -> str:
    shown = bytes(version).decode()[:20]
    if shown.isdecimal() and int(shown) > FORMAT:
        return f"the record has format version {shown}, newer than this salsum's {FORMAT}; upgrade salsum"
    return f'"salsum" is {shown}, not the format version {FORMAT}; remove it and run sal-parse again'


def reshaped(entry: Entry, number: int, named: tuple[tuple[str, str], ...]) -> Entry:
    """A record from someone else's object. What does not fit a field of the record stays in `meta`."""
    given, options = entry.record, dict(named)
    names = fields_among(tuple(given), named)
    values = {field: fitted(field, given[name]) for field, name in names.items()}
    fields = {field: value for field, value in values.items() if value is not None}
    moved = {field: names[field] for field, value in fields.items() if value is given[names[field]]}
    meta = {name: value for name, value in given.items() if name not in moved.values()}
    if any(field != name for field, name in moved.items()):
        meta["salsum"] = encoded(Layout(list(given), moved))
    unfit = [field for field in names if field not in fields and (field == "text" or field in options)]
    unfit = [field for field in unfit if field == "text" or given[names[field]] != Raw(b"null")]
    fault = None
    if "text" not in names:
        wanted = options.get("text", "text")
        fault = f'no field "{wanted}"; give --text-field one of these: {listed(list(given))}'
    elif unfit:
        shown = bytes(given[names[unfit[0]]]).decode()[:20]
        fault = f'the field "{names[unfit[0]]}" holds {shown}, which is not a string; mend the line'
    elif len(fields["text"]) > MAX_CHARACTERS and len(json.decode(fields["text"])) > MAX_CHARACTERS:
        fault = TOO_LONG
    return Entry(entry.place, new_record(number, fields, meta), fault)


@lru_cache(maxsize=64)  # The objects of one file have much the same names.
def fields_among(names: tuple[str, ...], named: tuple[tuple[str, str], ...]) -> dict[str, str]:
    return match_fields(names, dict(named))


def fitted(field: str, value: Raw) -> Raw | None:
    """The value as that field of a record, or None if it cannot be one."""
    first = memoryview(value)[0]
    if first == ord('"') and not field.startswith("reference_"):
        return value
    if field in ("title", "genre") and first in b"-0123456789":
        return encoded(bytes(value).decode())
    try:
        kind: Any = Document.__annotations__[field]
        return None if json.decode(value, type=kind) is None else value
    except DecodeError:
        return None
