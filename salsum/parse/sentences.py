"""A batch's sentences. Together a document's sentences cover all of it but white space."""

import re
from collections.abc import Iterator, Sequence

from salsum.document.batch import Sentences, Text
from salsum.document.document import Document, Span
from salsum.parse.layout import blocks
from salsum.parse.rows import Row, as_columns, cleaned, restored
from salsum.parse.sentence_roles import with_roles
from salsum.parse.stops import NEXT, sentence_ends, skip

LONGEST_SENTENCE = 1000  # MeCab takes quadratic time on runs of one script, and crashes on very long input.
PAUSE = re.compile(r".*[、，,\s]", re.DOTALL)


def split_sentences(documents: Sequence[Document], text: Text, split: str) -> Sentences:
    clean = cleaned(documents, text)
    found = [rows_of(document, split) for document in clean]
    found = [with_roles(document.text, rows) for document, rows in zip(clean, found, strict=True)]
    return as_columns(list(restored(found, text, text.clean)) if text.clean else found, text)


def rows_of(document: Document, split: str) -> list[Row]:
    text, rows = document.text, []
    for number, (start, end, body, heading, level, speaker, role) in enumerate(blocks(document, split != "lines")):
        ends = [end] if split == "lines" or heading or role else sentence_ends(text, body, end)
        for first, last in pieces(text, start, ends):
            rows.append(Row(first, last, min(max(first, body), last), number, heading, level, speaker, role))
    return rows


def pieces(text: str, start: int, ends: list[int]) -> Iterator[Span]:
    """The sentences that end there, trimmed. An over-long one is cut, at a pause if it has any."""
    for end in ends:
        while (start := skip(NEXT, text, start, end)) < end:
            stop = end
            if end - start > LONGEST_SENTENCE:
                pause = PAUSE.match(text, start + LONGEST_SENTENCE // 2, start + LONGEST_SENTENCE)
                stop = start + len(text[start : pause.end() if pause else start + LONGEST_SENTENCE].rstrip())
            yield start, stop
            start = stop
