"""How well each sentence reads in a summary, as factors for its worth.

`talk` marks the sentences of texts that address someone. `counted` marks those of texts whose summary is limited by its
number of sentences more than by its characters.
"""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask
from salsum.document.batch import Batch
from salsum.japanese.acts import doing, speech_acts, spoken, under_telling_heading
from salsum.japanese.demonstratives import leans
from salsum.japanese.discourse import invitations, question_marks
from salsum.japanese.leaning import (
    PRONOUNS,
    bare_quotations,
    continues,
    explains,
    points_outside,
    refers_elsewhere,
)
from salsum.japanese.requests import requests
from salsum.japanese.utterances import turns

# Factors for a sentence whose predecessor is left out. An article's この制度 can be guessed from its other lines, so
# it only leans. A 彼 points at nothing.
LEANING, POINTING = 0.8, 0.35
APPENDED = 0.1  # For a paper that is appended to a meeting. Once picked, it keeps the speakers before it out.
UNFINISHED, TO_THE_READER, SENDING_ELSEWHERE = 0.2, 0.5, 0.5
# A text is prose if this share of its characters is in sentences that end on a stop, or this many sentences do.
PROSE_SHARE, PROSE_SENTENCES = 0.4, 5
BULLETS = "・･•※■□◆●▼〃"
TURN_MARKS, LABEL_MARKS = "—―─━－-QＱ", "○◯【"  # The latter are also bullets, unless polite speech follows.
STOPS = "。．.！!？?」』…♪"

# The power of its length that multiplies a sentence's worth, where characters are scarce and where sentences are.
# An article's scores are already for each character. Those of a text that addresses someone are for the whole sentence.
IN_ARTICLE, IN_ADDRESS = (0.1, 0.1), (-0.5, 0)
LENGTH_ALLOWANCE = 20
RAMBLING = 130  # In characters. Past this, a sentence loses in proportion to its length.


def out_of_context(batch: Batch, start: Ints) -> Floats:
    """For each sentence read from `start`. It is a quick estimate, for the texts that no model reads."""
    pointing = points_outside(batch, start, PRONOUNS) | explains(batch) | continues(batch, start)
    return np.where(pointing | bare_quotations(batch), POINTING, np.where(leans(batch, start), LEANING, 1))


def anywhere(batch: Batch, talk: Mask) -> Floats:
    """An article's questions and requests only coax the reader. In prose, a line that is no sentence is a label."""
    bunsetsu = batch.bunsetsu
    coaxing = ~talk & (question_marks(batch) | invitations(batch) | requests(bunsetsu)[bunsetsu.by_sentence.last])
    appended = talk & unnamed(batch) & (batch.sentences.by_document.running(spoken(batch)) > 0)
    factor = UNFINISHED ** unfinished(batch) * TO_THE_READER**coaxing * APPENDED**appended
    return factor * SENDING_ELSEWHERE ** refers_elsewhere(batch)


def unfinished(batch: Batch) -> Mask:
    sentences, documents = batch.sentences, batch.sentences.by_document
    stopped, length = batch.text.has_at(sentences.end - 1, STOPS), batch.lengths * sentences.content
    prose = documents.sum(length * stopped) >= PROSE_SHARE * documents.sum(length)
    prose |= documents.count(stopped & sentences.content) >= PROSE_SENTENCES
    bunsetsu = batch.bunsetsu
    said = batch.tokens.tagged("助動詞", "助詞,終助詞")[bunsetsu.ending[bunsetsu.by_sentence.last]]
    bulleted = batch.text.has_at(sentences.start, BULLETS)
    return (
        (bulleted | ~(stopped | said))
        & documents.spread(prose | documents.any(spoken(batch)))
        & ~under_telling_heading(batch)
    )


def unnamed(batch: Batch) -> Mask:
    """In a meeting, the sentences with no speaker, and no mark such as —— to set them off from a named line."""
    documents, named = batch.sentences.by_document, turns(batch) != NOWHERE
    marked = batch.text.has_at(batch.sentences.start, TURN_MARKS)
    marked |= batch.text.has_at(batch.sentences.start, LABEL_MARKS) & doing(speech_acts(batch), "polite")
    return ~named & ~marked & documents.spread(documents.any(named))


def for_length(batch: Batch, talk: Mask, counted: Mask) -> Floats:
    length = batch.lengths - np.minimum(batch.sentences.body - batch.sentences.start, batch.lengths)
    power = np.where(talk, np.take(IN_ADDRESS, counted), np.take(IN_ARTICLE, counted))
    rambling = np.where(talk | counted, np.maximum(length / RAMBLING, 1), 1)
    return (length + float(LENGTH_ALLOWANCE)) ** power / rambling
