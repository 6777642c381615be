"""The salience paper's supervised sentence ranker (§3): table 2's features, under a Ranking SVM for each rate."""

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Ints, Mask
from salsum.columns.memory import cached
from salsum.document.batch import Batch
from salsum.japanese.connectives import BITS, connectives
from salsum.models.files import Model, Models
from salsum.models.linear import Weighted
from salsum.score.equations import WORD_METHODS, importance

BASELINE = ("POSITION", "LENGTH", "PROP_NOUN", *(f"CONN:{word}" for word in BITS))
IMPORTANCES = {"TFIDF": "tfidf", "STATIC": "static-idf", "DYNAMIC": "dynamic-idf"}


class Table2:
    def __init__(self, batch: Batch, models: Models) -> None:
        self.batch, self.models = batch, models

    def column(self, name: str) -> Column:
        batch, documents = self.batch, self.batch.sentences.by_document
        match name.split(":"):
            case ["POSITION"]:
                return documents.position / documents.spread(np.maximum(documents.sizes - 1, 1))
            case ["LENGTH"]:
                return batch.bunsetsu.by_sentence.sizes
            case ["CONN", word]:
                return self.connectives & BITS[word] > 0
            case ["CASE_MARKER", particle]:
                return self.has_particle(particle)
            case ["PROP_NOUN"]:
                return batch.tokens.by_sentence.any(batch.tokens.tagged("名詞,固有名詞"))
        # Importances grow with the text, so each is taken as a share of the document's highest.
        values = importance(batch, WORD_METHODS[IMPORTANCES[name]](batch, self.models))
        return documents.relative(values)

    @cached
    def connectives(self) -> Ints:
        return self.batch.bunsetsu.by_sentence.union(connectives(self.batch.bunsetsu))

    @cached
    def particles(self) -> Ints:
        return np.flatnonzero(self.batch.tokens.tagged("助詞"))

    @property
    def case_markers(self) -> list[str]:
        """A feature for each particle that the batch has."""
        tokens = self.batch.tokens
        return sorted(
            f"CASE_MARKER:{tokens.vocabulary.lemmas[lemma]}" for lemma in np.unique(tokens.lemma[self.particles])
        )

    def has_particle(self, particle: str) -> Mask:
        tokens = self.batch.tokens
        same = tokens.lemma[self.particles] == tokens.vocabulary.index.get(particle, NOWHERE)
        return np.bincount(tokens.by_sentence.owner[self.particles[same]], minlength=len(tokens.by_sentence)) > 0


def rank_sentences(batch: Batch, models: Models, model: Model, rate: Floats) -> Floats:
    """Each document is scored by the SVM whose rate is nearest to its own. A part is named by its percentage."""
    percentages = np.array([int(part) for part in model.parts])
    nearest = batch.sentences.by_document.spread(np.abs(rate[:, None] * 100 - percentages).argmin(axis=1))
    scores, table = np.zeros(len(batch.sentences)), Table2(batch, models)
    for i in np.unique(nearest):
        scores[nearest == i] = model.part(model.parts[i], Weighted).predict(table.column)[nearest == i]
    return scores
