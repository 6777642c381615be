"""The documents that sal-train learns from."""

from collections.abc import Iterator
from pathlib import Path

from salsum import steps
from salsum.cli.app import Run
from salsum.cli.stream import inputs, through
from salsum.document.document import Document
from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.record.entry import Record
from salsum.record.from_json import decode_documents


def corpus(files: list[Path] | None, reading: Reading, needs: str | None = None) -> list[Document]:
    """All the documents, each of which must have the field that it `needs`: gold, reference or reference_keywords."""
    documents = [document for batch in read_documents(files, reading, needs) for document in batch]
    if not documents:
        raise BadData("the input has no documents to learn from")
    return documents


def read_documents(files: list[Path] | None, reading: Reading, needs: str | None = None) -> Iterator[list[Document]]:
    """Every fault is reported. A model of only the rest would pass for one of it all, so none is written."""

    def check(records: list[Record]) -> list[Record]:
        for document in decode_documents(records):
            check_field(document, needs)
        return records

    for entries in through(check, inputs(files, reading)):
        if not Run.failed:
            yield decode_documents([entry.record for entry in entries])
    if Run.failed:
        raise BadData("no model was written; mend or remove the records above")


def check_field(document: Document, needs: str | None) -> None:
    if needs == "gold":
        steps.check_annotation(document)
    if needs == "reference" and not (document.references or document.reference_sentences or document.sentence_labels):
        raise BadData("no reference summary; name its column with --reference-field")
    if needs == "reference_keywords" and not (document.reference_keywords or document.title or document.references):
        raise BadData("no reference_keywords, nor a title or headline to stand in for them")
