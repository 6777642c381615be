"""The bytes of a file or of stdin, and their text."""

import os
import re
import select
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedIOBase, UnsupportedOperation
from pathlib import Path
from typing import cast

from salsum.document.document import MAX_CHARACTERS
from salsum.errors import BadData

STDIN = Path("-")
MAX_TEXT_BYTES = 4 * MAX_CHARACTERS
MAX_FILE_BYTES = 256_000_000  # For what is read whole, and for what it unpacks to.
CHUNK_BYTES = 1 << 20
# Seconds that finished records wait for company: at one gap in a stream, and over all gaps of a trickle.
GAP, PATIENCE = 0.02, 0.2

ENCODINGS = ["utf_8", "cp932", "euc_jp", "iso2022_jp", "utf_16"]
SIGNATURES = {
    b"%PDF-": "it is a PDF; use --from pdf",
    b"PK\3\4": "it is a zip archive; for Word or Excel use --from docx or --from xlsx",
    b"\x1f\x8b": "it is gzip data; unpack it with zcat",
    b"\xd0\xcf\x11\xe0": "it is an old or encrypted Office file; save it as plain .docx or .xlsx",
    b"{\\rtf": "it is RTF; save it as .docx or as text",
}


class Source:
    """An open input, read once."""

    def __init__(self, name: str, stream: BufferedIOBase) -> None:
        self.name = name
        self.stream = stream
        self.ahead = b""

    def peek(self, undecided: bytes) -> bytes:
        """The first bytes, read for as long as they match a pattern, and kept for the reader."""
        while len(self.ahead) < CHUNK_BYTES and re.fullmatch(undecided, self.ahead):
            if not (chunk := self.stream.read1(CHUNK_BYTES)):
                break
            self.ahead += chunk
        return self.ahead

    def chunks(self) -> Iterator[bytes]:
        """The bytes as they arrive. An empty chunk says that the next one will be a while."""
        if self.ahead:
            yield self.ahead
        waited = 0.0
        while True:
            start = time.monotonic()
            ready = self.ready()
            waited += time.monotonic() - start
            if not ready or waited > PATIENCE:
                waited = 0.0
                yield b""
            if not (chunk := self.stream.read1(CHUNK_BYTES)):
                return
            yield chunk

    def ready(self) -> bool:
        try:
            return bool(select.select([self.stream], [], [], GAP)[0])
        except UnsupportedOperation:  # A stream in memory never keeps anyone waiting.
            return True

    def whole(self, limit: int = MAX_FILE_BYTES) -> bytes:
        data = bytearray()
        for chunk in self.chunks():
            data += chunk
            if len(data) > limit:
                raise BadData(f"over the limit of {limit // 10**6} MB for this kind of file; split it")
        return bytes(data)

    def text(self, encoding: str | None, limit: int = MAX_FILE_BYTES) -> str:
        return decode(self.whole(limit), encoding)


def name_of(path: Path) -> str:
    # A name that is not UTF-8, as from a Windows archive, must still fit in JSON.
    return "<stdin>" if path == STDIN else os.fsencode(path).decode(errors="replace")


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    """Open a path. Whatever goes wrong while it is being read becomes BadData."""
    try:
        if path == STDIN:
            if sys.stdin is None:
                raise BadData("it is closed; name a file")
            yield Source(name_of(path), cast(BufferedIOBase, sys.stdin.buffer))
        elif path.suffix.lower() == ".gz":
            with unzipped(path) as stream:
                yield Source(name_of(path), stream)
        else:
            with path.open("rb") as stream:
                yield Source(name_of(path), stream)
    except IsADirectoryError:
        raise BadData("is a directory; name the files in it") from None
    except OSError as error:
        raise BadData(f"cannot be read: {error.strerror or error}") from None
    except MemoryError:
        raise BadData("too large for the memory available; split it") from None


@contextmanager
def unzipped(path: Path) -> Iterator[BufferedIOBase]:
    import gzip
    import zlib

    try:
        with gzip.open(path) as stream:
            yield stream
    except (EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise BadData(f"damaged or cut-off gzip data ({error}); make the file again") from None


def decode(data: bytes, encoding: str | None) -> str:
    """Bytes as text, without a byte order mark."""
    for signature, advice in SIGNATURES.items():
        if data.startswith(signature):
            raise BadData(f"not a text file: {advice}")
    if encoding:
        try:
            return re.sub("[\ud800-\udfff]", "\ufffd", data.decode(encoding).removeprefix("\ufeff"))
        except UnicodeError as error:
            raise BadData(f"not {encoding} ({error}); give another --encoding, or run iconv -c") from None
    from charset_normalizer import from_bytes

    # With its default settings the library misreads one short Japanese text in eight.
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None or is_binary(str(match)):
        raise BadData(
            "a binary file, or text that is not wholly UTF-8, CP932, EUC-JP, ISO-2022-JP or UTF-16; "
            "if it is text, give its --encoding"
        )
    return str(match)


def is_binary(text: str) -> bool:
    """Some binary data happens to decode. A stray NUL in real text is no reason to refuse it."""
    sample = text[:8192]
    controls = len(re.findall(r"[\0-\x08\x0e-\x1a]", sample))
    return controls > max(4, len(sample) // 20) and not re.search("[ぁ-ん]", sample)
