"""JSON Lines and JSON: the values in a stream, which are salsum's own records or anyone's objects."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import count

from msgspec import DecodeError, Raw, ValidationError, json

from salsum.document.document import MAX_CHARACTERS
from salsum.errors import BadData
from salsum.formats.read.decoding import decoder_of
from salsum.formats.read.objects import NOT_AN_OBJECT, documents_in
from salsum.formats.read.options import Reading
from salsum.formats.read.records import new_record, version_fault
from salsum.formats.read.source import Source
from salsum.record.entry import Entry, Record

MAX_LINE_BYTES = 30 * MAX_CHARACTERS  # A record is up to ten times its text, at three bytes a character.
ENVELOPE = json.Decoder(Record | list[Raw])
# An escaped backslash and a whole pair are matched too, so that only a lone half is left for the group.
SURROGATE = rb"(?i)\\\\|\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})"
STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*"?|([][{}])')

Line = tuple[int, bytes]


def read_records(source: Source, reading: Reading) -> Iterator[Entry | None]:
    positions = count(1)
    for line in lines_of(source, reading.encoding):
        if line is None:
            yield None
            continue
        number, data = line
        place = f"{source.name}:{number}"
        try:
            value = parsed(data)
        except BadData as error:
            yield Entry(place, new_record(number, {}, {}), str(error))
            continue
        if isinstance(value, dict) and "salsum" in value:
            yield Entry(place, value, version_fault(value["salsum"]))
        else:
            yield from documents_in(value, source.name, number, positions, reading)


def read_objects(source: Source) -> Iterator[Entry]:
    for number, data in filter(None, lines_of(source, None)):
        place = f"{source.name}:{number}"
        try:
            value = parsed(data)
            yield Entry(place, value) if isinstance(value, dict) else Entry(place, {}, "not a JSON object")
        except BadData as error:
            yield Entry(place, {}, str(error))


def lines_of(source: Source, encoding: str | None) -> Iterator[Line | None]:
    """Each object's bytes, by the number of its first line. None says that the next will be a while."""
    if not encoding and source.peek(rb"[\xfe\xff]?").startswith((codecs.BOM_LE, codecs.BOM_BE)):
        raise BadData("JSON Lines must be UTF-8, and this is UTF-16; convert it, or give --encoding utf-16")
    return joined(split(recoded(source.chunks(), encoding) if encoding else source.chunks()))


def recoded(chunks: Iterable[bytes], encoding: str) -> Iterator[bytes]:
    decoder = decoder_of(encoding)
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
            line = b"".join((pending, chunk[start:end])) if pending else chunk[start:end]
            pending.clear()
            yield line
            start = end + 1
        pending += chunk[start:]
        check_length(pending)
    yield bytes(pending)


def joined(lines: Iterable[bytes | None]) -> Iterator[Line | None]:
    """Number the lines, drop blank ones, and join those of a value that is spread over several."""
    number = first = 0
    value, brackets = bytearray(), bytearray()
    for line in lines:
        if line is None:
            yield None
            continue
        number += 1
        line = line.removeprefix(codecs.BOM_UTF8)  # After `cat`, any line may have one.
        if value and line.startswith(b"{") and not expects_value(value, brackets):  # The last one was cut off.
            yield first, bytes(value)
            value, brackets = bytearray(), bytearray()
        if not (line := line.strip()):
            continue
        if not value and not spreads(line):
            yield number, line
            continue
        first = first if value else number
        value += line
        check_length(value)
        for bracket in filter(None, STRING_OR_BRACKET.findall(line)):
            if bracket in b"[{":
                brackets += bracket
            else:
                del brackets[-1:]
        if not brackets:
            yield first, bytes(value)
            value.clear()
    if value:
        yield first, bytes(value)


def spreads(line: bytes) -> bool:
    """Whether a line starts a value that may go on in the next."""
    if line.startswith(b"["):
        return not line.endswith(b"]") and line[1:].lstrip()[:1] in b'{"'
    return line.startswith(b"{") and line.endswith((b"{", b"[", b",", b":"))


def expects_value(value: bytearray, brackets: bytearray) -> bool:
    return value.endswith(b":") or (brackets.endswith(b"[") and value.endswith((b"[", b",")))


def check_length(line: bytearray) -> None:
    # Reading stops, as the line may never end.
    if len(line) > MAX_LINE_BYTES:
        raise BadData(f"a line is over the limit of {MAX_LINE_BYTES // 10**6} MB, so the rest was not read")


def parsed(line: bytes) -> Record | list[Raw]:
    try:
        return envelope(line)
    except UnicodeError:
        fault = "JSON Lines must be UTF-8; convert the file, or give its --encoding"
    except ValidationError:
        fault = NOT_AN_OBJECT
    except DecodeError as error:
        fault = f"broken JSON ({error}); a line must be one whole object, with no NaN or comment, ended by LF"
        if not re.match(rb'\{|\[\s*[{"]', line):
            fault = "broken JSON, or plain text: a line must be one object. For text, run sal-parse first"
    except RecursionError:
        fault = "the JSON is nested too deeply; keep it within 500 levels"
    raise BadData(fault)


def envelope(line: bytes) -> Record | list[Raw]:
    line.decode()  # msgspec does not check the strings that it leaves encoded.
    try:
        return ENVELOPE.decode(line)
    except DecodeError:
        # Half an emoji, left by a program that cut a string, is no reason to lose the document.
        return ENVELOPE.decode(re.sub(SURROGATE, lambda match: rb"\ufffd" if match[1] else match[0], line))
