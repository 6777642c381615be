"""A batch's sentences. Together a document's sentences cover all of it but white space."""

from collections.abc import Sequence

from salsum.document.batch import Sentences, Text
from salsum.document.document import Document
from salsum.models.files import Models
from salsum.parse.boundaries import with_boundaries
from salsum.parse.dictionary import without_listed_stops
from salsum.parse.layout import blocks
from salsum.parse.rows import Row, as_columns, cleaned, restored, shortened
from salsum.parse.sentence_roles import with_roles
from salsum.parse.stops import NEXT, sentence_ends, skip


def split_sentences(documents: Sequence[Document], text: Text, split: str, models: Models | None = None) -> Sentences:
    """Without `models`, only punctuation and layout end a sentence."""
    documents = cleaned(documents, text)
    texts, found = [document.text for document in documents], [rows_of(document, split) for document in documents]
    if models and split != "lines":
        found = with_boundaries(texts, found, models)
    found = [with_roles(own, shortened(own, rows)) for own, rows in zip(texts, found, strict=True)]
    return as_columns(list(restored(found, text, text.clean)) if text.clean else found, text)


def rows_of(document: Document, split: str) -> list[Row]:
    text, rows = without_listed_stops(document) if document.listed_words else document.text, []
    for block in blocks(document, split != "lines"):
        if split == "lines" or block.heading or block.role:
            rows.append(block)
            continue
        start = block.start
        for end in sentence_ends(text, block.body, block.end):
            if start < end and text[start].isspace():
                start = skip(NEXT, text, start, end)
            if start < end:
                rows.append(block.part(start, end))
            start = end
    return rows
