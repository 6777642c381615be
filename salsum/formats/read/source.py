"""The bytes of a file or of stdin, and their text."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from errno import EBADF
from io import BufferedIOBase, BytesIO
from pathlib import Path
from typing import cast

from salsum.document.document import MAX_CHARACTERS
from salsum.errors import BadData
from salsum.formats.read.decoding import decode

STDIN = Path("-")
MAX_TEXT_BYTES = 4 * MAX_CHARACTERS
MAX_FILE_BYTES = 256_000_000  # For what is read whole, and for what it unpacks to.
CHUNK_BYTES = 1 << 20
# Seconds that finished records wait for company: at one gap in a stream, and over all gaps of a trickle.
GAP, PATIENCE = 0.02, 0.2


class Source:
    """An open input."""

    def __init__(self, name: str, stream: BufferedIOBase) -> None:
        self.name = name
        self.stream = stream
        self.ahead = b""

    def peek(self, undecided: bytes) -> bytes:
        """The first bytes, read for as long as they match a pattern, and kept for the reader."""
        while len(self.ahead) < CHUNK_BYTES and re.fullmatch(undecided, self.ahead):
            if not (chunk := self.stream.read1(CHUNK_BYTES)):
                self.stream = BytesIO()  # A terminal would wait for a second Ctrl-D.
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
        """Whether more has arrived. Where the system cannot tell, finished records do not wait for it."""
        if self.stream.seekable():
            return True
        try:
            from select import select

            return bool(select([self.stream], [], [], GAP)[0])
        except (ImportError, OSError):
            return False

    def whole(self, limit: int = MAX_FILE_BYTES) -> bytes:
        """All the bytes. They are kept, so that a reader can hand the input on to another."""
        data = bytearray()
        for chunk in self.chunks():
            data += chunk
            if len(data) > limit:
                raise BadData(f"over the limit of {limit // 10**6} MB for this kind of file; split it")
        self.ahead, self.stream = bytes(data), BytesIO()
        return self.ahead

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
        cause = "it is closed; name a file" if error.errno == EBADF else error.strerror or error
        raise BadData(f"cannot be read: {cause}") from None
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
