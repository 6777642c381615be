"""Users' files as batches of records."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from salsum.document.document import BATCH_CHARACTERS, BATCH_DOCUMENTS
from salsum.errors import BadData, BadUsage
from salsum.formats.read.decoding import codec_of
from salsum.formats.read.options import Reading
from salsum.formats.read.sniffing import sniffed
from salsum.formats.read.source import STDIN, name_of, opened
from salsum.record.entry import Entry

__all__ = ["FORMATS", "Reading", "read", "read_objects", "read_text"]

# Each format's module, reader and extensions. A reader takes a Source and a Reading, and yields entries,
# or None when the next one will be a while. It raises BadData if it cannot go on with the file.
READERS = {
    "text": ("text", "read_plain", ""),
    "jsonl": ("jsonl", "read_records", ".jsonl .ndjson .json"),
    "csv": ("tables.delimited", "read_csv", ".csv"),
    "tsv": ("tables.delimited", "read_tsv", ".tsv .tab"),
    "xlsx": ("tables.workbook", "read_workbook", ".xlsx .xlsm .xls"),
    "markdown": ("prose.markdown", "read_markdown", ".md .markdown"),
    "html": ("prose.html", "read_html", ".html .htm .xhtml"),
    "docx": ("prose.docx", "read_docx", ".docx .docm"),
    "pdf": ("prose.pdf", "read_pdf", ".pdf"),
    "eml": ("prose.mail", "read_mail", ".eml .mbox .mht .mhtml"),
    "vtt": ("transcripts", "read_cues", ".vtt"),
    "srt": ("transcripts", "read_cues", ".srt"),
    "knp": ("parses.knp", "read_knp", ".knp"),
    "cabocha": ("parses.cabocha", "read_cabocha", ".cabocha"),
    "conllu": ("parses.conllu", "read_conllu", ".conllu"),
}
FORMATS = tuple(READERS)

BATCH_BYTES = 32_000_000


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
        codec_of(encoding or "utf-8")
    except (LookupError, ValueError):
        raise BadUsage(f"unknown encoding {encoding!r}; try utf-8, cp932, euc-jp or utf-16") from None


def entries_of(path: Path, reading: Reading) -> Iterator[Entry | None]:
    try:
        if path == STDIN or path.is_fifo():
            yield None
        with opened(path) as source:
            format = reading.format or format_of(path) or sniffed(source, reading)
            module, reader, _ = READERS[format]
            entries = getattr(import_module(f"{__name__}.{module}"), reader)(source, reading)
            if reading.speaker_field is not None:
                from salsum.formats.read.transcripts import as_meeting

                entries = as_meeting(source.name, entries)
            yield from entries
    except (BadData, OSError) as error:
        yield Entry(name_of(path), {}, str(error))


def format_of(path: Path) -> str | None:
    extension = Path(path.name.lower().removesuffix(".gz")).suffix
    return next((name for name, (_, _, extensions) in READERS.items() if extension in extensions.split()), None)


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
