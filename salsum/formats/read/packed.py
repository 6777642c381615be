"""What the readers of packed formats share: docx, xlsx and PDF."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from salsum.errors import BadData
from salsum.formats.read.source import MAX_FILE_BYTES, SIGNATURES

TOO_LARGE = f"unpacks to over the limit of {MAX_FILE_BYTES // 10**6} MB; split it"


@contextmanager
def damage_reported(kind: str) -> Iterator[None]:
    """Libraries raise all kinds of error on a damaged file, and warn of parts that we do not read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (BadData, MemoryError):
        raise
    except Exception as error:
        cause = " ".join(str(error).split())[:100] or type(error).__name__
        raise BadData(f"damaged, or not {kind} ({cause}); save it again") from None


def office_archive(data: bytes) -> ZipFile:
    """An Office file's parts, if their XML is within the limit."""
    if data.startswith(old := b"\xd0\xcf\x11\xe0"):
        raise BadData(SIGNATURES[old])
    archive = ZipFile(BytesIO(data))
    parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
        raise BadData(TOO_LARGE)
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise BadData("packed in a way that Office does not use; save it again")
    return archive
