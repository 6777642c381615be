"""Sentence scores to compare the others with."""

from zlib import crc32

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch
from salsum.models.files import Models
from salsum.models.idf import idf_table

DAMPING, ROUNDS = 0.85, 40


def lead(batch: Batch, _: Models) -> Floats:
    return 1 / (batch.sentences.by_document.position + 1)


def random(batch: Batch, _: Models) -> Floats:
    """Seeded by the text, so a document always gets the same scores."""
    seeds = (crc32(document.text.encode(errors="replace")) for document in batch.documents)
    counts = batch.sentences.by_document.sizes
    return np.concatenate([np.random.default_rng(seed).random(n) for seed, n in zip(seeds, counts, strict=True)])


class Similarity:
    """The cosines of a document's sentences as tf-idf vectors. Never written out, so time is linear."""

    def __init__(self, batch: Batch, idf: Floats) -> None:
        self.words = words = batch.words
        weight = idf[words.of_mention]
        squares = words.by_sentence.sum(weight**2 * words.count_in_sentence)
        self.unit = weight / words.by_sentence.spread(np.sqrt(np.maximum(squares, 1e-12)))

    def times(self, values: Floats) -> Floats:
        """The matrix of cosines times a value for each sentence."""
        words = self.words
        through = words.sum(self.unit * words.by_sentence.spread(values))
        return words.by_sentence.sum(self.unit * through[words.of_mention])


def lexrank(batch: Batch, models: Models) -> Floats:
    """Erkan and Radev's continuous LexRank (2004): PageRank on the cosines, with no threshold."""
    similarity, documents = Similarity(batch, idf_table(models).idf(batch.words)), batch.sentences.by_document
    degree = np.maximum(similarity.times(np.ones(len(batch.sentences))), 1e-12)
    rank = uniform = 1 / documents.spread(documents.sizes)
    for _ in range(ROUNDS):
        rank = (1 - DAMPING) * uniform + DAMPING * similarity.times(rank / degree)
    return rank
