"""Users' files as batches of records."""

import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from salsum.document.document import BATCH_CHARACTERS, BATCH_DOCUMENTS
from salsum.errors import BadData, BadUsage
from salsum.formats.read.options import Reading
from salsum.formats.read.source import STDIN, Source, name_of, opened
from salsum.record.entry import Entry

__all__ = ["FORMATS", "Reading", "read", "read_objects", "read_text"]

# Each format's module, reader and extensions. A reader takes a Source and a Reading, and yields entries,
# or None when the next one will be a while. It raises BadData if it cannot go on with the file.
READERS = {
    "text": ("text", "read_plain", ".txt .text"),
    "jsonl": ("jsonl", "read_records", ".jsonl .ndjson .json"),
    "csv": ("tables.delimited", "read_csv", ".csv"),
    "tsv": ("tables.delimited", "read_tsv", ".tsv .tab"),
    "xlsx": ("tables.xlsx", "read_xlsx", ".xlsx .xlsm"),
    "markdown": ("prose.markdown", "read_markdown", ".md .markdown"),
    "html": ("prose.html", "read_html", ".html .htm .xhtml"),
    "docx": ("prose.docx", "read_docx", ".docx"),
    "pdf": ("prose.pdf", "read_pdf", ".pdf"),
    "knp": ("text", "read_annotated", ".knp"),
}
FORMATS = tuple(READERS)

BATCH_BYTES = 32_000_000

# Marks and NULs are allowed for, so that JSON Lines in UTF-16 gets its message and is not taken for prose.
BLANK = rb"[\s\0\xef\xbb\xbf\xfe\xff]*+"


def read(paths: list[Path], reading: Reading) -> Iterator[list[Entry]]:
    """Batches of whatever input is ready. What cannot be read is an entry with a fault."""
    if reading.format is not None and reading.format not in READERS:
        raise BadUsage(f"unknown format {reading.format!r}; use one of {', '.join(FORMATS)}")
    check_encoding(reading.encoding)
    return batched(entry for path in paths or [STDIN] for entry in entries_of(path, reading))


def read_objects(path: Path) -> Iterator[Entry]:
    """The objects of a JSON Lines file, as they are."""
    from salsum.formats.read import jsonl

    try:
        with opened(path) as source:
            yield from jsonl.read_objects(source)
    except BadData as error:
        yield Entry(name_of(path), {}, str(error))


def read_text(path: Path, encoding: str | None = None) -> str:
    """The text of a file, or BadData that names it."""
    check_encoding(encoding)
    try:
        with opened(path) as source:
            return source.text(encoding)
    except BadData as error:
        raise BadData(f"{name_of(path)}: {error}") from None


def check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise BadUsage(f"unknown encoding {encoding!r}; try utf-8, cp932, euc-jp or utf-16") from None


def entries_of(path: Path, reading: Reading) -> Iterator[Entry | None]:
    try:
        if path == STDIN or path.is_fifo():
            yield None
        with opened(path) as source:
            module, reader, _ = READERS[reading.format or format_of(path, source)]
            yield from getattr(import_module(f"{__name__}.{module}"), reader)(source, reading)
    except (BadData, OSError) as error:
        yield Entry(name_of(path), {}, str(error))


def format_of(path: Path, source: Source) -> str:
    extension = Path(path.name.lower().removesuffix(".gz")).suffix
    for name, (_, _, extensions) in READERS.items():
        if extension in extensions.split():
            return name
    head = source.peek(BLANK + rb"\{?" + BLANK)
    return "jsonl" if re.match(BLANK + rb"\{" + BLANK + b'"', head) else "text"


def batched(entries: Iterable[Entry | None]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    characters = size = 0
    for entry in entries:
        if entry is not None:
            batch.append(entry)
            characters += len(entry.record.get("text", b"")) // 3  # Japanese, in UTF-8.
            size += sum(map(len, entry.record.values()))
        full = characters >= BATCH_CHARACTERS or size >= BATCH_BYTES or len(batch) >= BATCH_DOCUMENTS
        if batch and (full or entry is None):
            yield batch
            batch, characters, size = [], 0, 0
    if batch:
        yield batch
