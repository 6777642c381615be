"""How well each sentence reads in a summary, as factors for its worth."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask
from salsum.document.batch import Batch
from salsum.japanese.acts import long, under_telling_heading
from salsum.japanese.demonstratives import DEMONSTRATIVES, leans
from salsum.japanese.discourse import question_marks
from salsum.japanese.leaning import PRONOUNS, explains, names_its_matter, points_outside, refers_elsewhere
from salsum.japanese.requests import requests
from salsum.japanese.utterances import turns

# Factors for a sentence whose predecessor is left out. An article's この制度 can be guessed from its other lines, so
# it only leans. A 彼, or a この in talk, points at nothing.
LEANING, POINTING = 0.8, 0.45
UNFINISHED, TO_THE_READER, SENDING_ELSEWHERE = 0.2, 0.5, 0.5
PROSE_SHARE = 0.6  # A text is prose if this share of its characters is in sentences that end on a stop.
BULLETS = [ord(mark) for mark in "・･•※"]
STOPS = [ord(stop) for stop in "。．.！!？?」』…♪"]

# The power of its length that multiplies a sentence's worth, where characters are scarce and where sentences are.
# An article's scores are already for each character. Those of a text that addresses someone are for the whole sentence.
IN_ARTICLE, IN_ADDRESS = (0.1, 0.3), (-0.5, 0)
LENGTH_ALLOWANCE = 20
RAMBLING = 130  # In characters. Past this, a sentence loses in proportion to its length.


def out_of_context(batch: Batch, start: Ints, talk: Mask) -> Floats:
    """For each sentence read from `start`. `talk` marks those of texts that address someone."""
    pointing, leaning = points_outside(batch, start, PRONOUNS) | explains(batch), leans(batch, start)
    if talk.any():
        pointing |= talk & points_outside(batch, start, DEMONSTRATIVES)
        leaning |= talk & long(batch) & ~names_its_matter(batch)
    return np.where(pointing, POINTING, np.where(leaning, LEANING, 1))


def anywhere(batch: Batch, talk: Mask) -> Floats:
    """An article's questions and requests only coax the reader. In prose, a line that is no sentence is a label."""
    bunsetsu = batch.bunsetsu
    coaxing = ~talk & (question_marks(batch) | requests(bunsetsu)[bunsetsu.by_sentence.last])
    return UNFINISHED ** unfinished(batch) * TO_THE_READER**coaxing * SENDING_ELSEWHERE ** refers_elsewhere(batch)


def unfinished(batch: Batch) -> Mask:
    sentences, documents = batch.sentences, batch.sentences.by_document
    stopped, length = np.isin(batch.text.codes[sentences.end - 1], STOPS), batch.lengths * sentences.content
    prose = documents.sum(length * stopped) >= PROSE_SHARE * documents.sum(length)
    bunsetsu = batch.bunsetsu
    said = batch.tokens.tagged("助動詞", "助詞,終助詞")[bunsetsu.ending[bunsetsu.by_sentence.last]]
    bulleted = np.isin(batch.text.codes[sentences.start], BULLETS) & ~said
    return (bulleted | ~(stopped | said)) & documents.spread(prose) & ~under_telling_heading(batch)


def unnamed(batch: Batch) -> Mask:
    """In a meeting, the sentences with no speaker, and no mark such as —— to set them off from a named line."""
    tokens, documents, named = batch.tokens, batch.sentences.by_document, turns(batch) != NOWHERE
    marked = (tokens.tagged("記号") & ~tokens.tagged("記号,括弧開"))[tokens.by_sentence.first]
    return ~named & ~marked & documents.spread(documents.any(named))


def for_length(batch: Batch, talk: Mask, counted: Mask) -> Floats:
    """`counted` marks the sentences of summaries that are limited by their number more than by their characters."""
    length = batch.lengths - np.minimum(batch.sentences.body - batch.sentences.start, batch.lengths)
    power = np.where(talk, np.take(IN_ADDRESS, counted), np.take(IN_ARTICLE, counted))
    rambling = np.where(talk | counted, np.maximum(length / RAMBLING, 1), 1)
    return (length + float(LENGTH_ALLOWANCE)) ** power / rambling
