"""What a sentence needs from those before it: a subject or a speaker."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, at
from salsum.document.batch import Batch
from salsum.japanese.subjects import subjectless


def in_focus(batch: Batch) -> Ints:
    """The most salient bunsetsu as each sentence begins, or NOWHERE."""
    caches = batch.caches.by_sentence
    top = at(batch.caches.cache, np.where(caches.sizes > 0, caches.first, NOWHERE), NOWHERE)
    return batch.sentences.by_document.previous(top, NOWHERE)


def omitted_subject(batch: Batch) -> Ints:
    """The word that each sentence leaves unsaid as its subject, or NOWHERE."""
    words = batch.words
    word_of_token = np.full(len(batch.tokens), NOWHERE)
    word_of_token[words.mentions] = words.of_mention
    antecedent = at(word_of_token[batch.bunsetsu.word], in_focus(batch), NOWHERE)
    return np.where(subjectless(batch.bunsetsu), antecedent, NOWHERE)
