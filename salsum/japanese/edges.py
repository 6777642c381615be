"""Looks for set expressions only where sentences open or close, which is several times faster than everywhere."""

from dataclasses import replace

import numpy as np

from salsum.columns.groups import Ints, Mask, ranges
from salsum.document.batch import Batch
from salsum.document.tokens import Tokens
from salsum.japanese.connectives import opening_token
from salsum.japanese.cues import Cues

LONGEST_OPENING = 4  # In tokens.


def excerpt(tokens: Tokens, first: Ints, stop: Ints) -> tuple[Tokens, Ints]:
    """A span of each sentence as if it were the whole, and the rows that these tokens had."""
    rows = ranges(first, stop - first)
    columns = {name: getattr(tokens, name).take(rows) for name in ("start", "end", "tag", "form", "lemma", "label")}
    return replace(tokens, by_sentence=tokens.by_sentence.keeping(rows), **columns), rows


def in_opening(batch: Batch, cues: Cues) -> Mask:
    """The tokens that are part of one of the expressions, among each sentence's first after the speaker's name."""
    first, covered = opening_token(batch), np.zeros(len(batch.tokens), bool)
    tokens, rows = excerpt(batch.tokens, first, np.minimum(first + LONGEST_OPENING, batch.tokens.by_sentence.last + 1))
    covered[rows] = cues.cover(tokens)
    return covered


def in_closing(batch: Batch, cues: Cues, phrases: int) -> Ints:
    """The classes of the expressions in each sentence's last few bunsetsu, outside quotation marks."""
    sentences = batch.bunsetsu.by_sentence
    first = batch.bunsetsu.parts.first[np.maximum(sentences.last + 1 - phrases, sentences.first)]
    tokens, rows = excerpt(batch.tokens, first, batch.tokens.by_sentence.last + 1)
    return tokens.by_sentence.union(cues.find(tokens) * ~batch.tokens.quoted[rows])
