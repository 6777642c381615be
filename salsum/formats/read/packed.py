"""What the readers of packed formats share: docx, xlsx and PDF."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from salsum.errors import BadData
from salsum.formats.read.decoding import OLD_OFFICE, SIGNATURES
from salsum.formats.read.source import MAX_FILE_BYTES

TOO_LARGE = f"unpacks to over the limit of {MAX_FILE_BYTES // 10**6} MB; split it"
# The part that tells each kind of archive, the format that reads it, and what to say when it is met elsewhere.
ARCHIVES = {
    "word/": ("docx", "it is a Word document; use --from docx"),
    "xl/": ("xlsx", "it is an Excel workbook; use --from xlsx"),
    "ppt/": (None, "it is a PowerPoint file; export it as PDF"),
    "content.xml": (None, "it is an OpenDocument file; save it as .docx, .xlsx or PDF"),
    "": (None, "it is a zip archive; unpack it, and name the files in it"),
}


def archive_kind(data: bytes) -> tuple[str | None, str]:
    with damage_reported("a zip archive"):
        names = ["", *ZipFile(BytesIO(data)).namelist()]
    return next(kind for part, kind in ARCHIVES.items() if any(name.startswith(part) for name in names))


@contextmanager
def damage_reported(kind: str) -> Iterator[None]:
    """Libraries raise all kinds of error on a damaged file, and warn of parts that we do not read."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (BadData, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # A panic in a Rust library is not an Exception.
        cause = " ".join(str(error).split())[:100] or type(error).__name__
        raise BadData(f"damaged, or not {kind} ({cause}); save it again") from None


def office_archive(data: bytes, format: str) -> ZipFile:
    """An Office file's parts, if their XML is within the limit."""
    if data.startswith(OLD_OFFICE):
        raise BadData(SIGNATURES[OLD_OFFICE])
    archive = ZipFile(BytesIO(data))
    parts = [part for part in archive.infolist() if "/media/" not in part.filename]
    if sum(part.file_size for part in parts) > MAX_FILE_BYTES:
        raise BadData(TOO_LARGE)
    if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise BadData("packed in a way that Office does not use; save it again")
    kind, advice = archive_kind(data)
    if kind != format:
        raise BadData(advice)
    return archive
