"""Whose turn a sentence is in, and whether it says anything."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.document.batch import Batch


def turns(batch: Batch) -> Ints:
    """For each sentence, the one that names its speaker, or NOWHERE."""
    sentences = batch.sentences
    return np.where(sentences.spoken, sentences.by_document.latest(sentences.body > sentences.start), NOWHERE)


def fragments(batch: Batch) -> Mask:
    """Headings, lines that say nothing, and whatever is not content."""
    bunsetsu, tokens = batch.bunsetsu, batch.tokens
    said = tokens.by_sentence.count(tokens.content & ~tokens.label & ~tokens.tagged("名詞,数", "名詞,接尾,助数詞"))
    bare = (said == 0) | ((said == 1) & ~bunsetsu.by_sentence.any(bunsetsu.predicate))
    return batch.sentences.heading | bare | ~batch.sentences.content
