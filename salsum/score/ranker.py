"""The salience paper's supervised sentence ranker (§3): table 2's features, under a Ranking SVM for each rate."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.document.batch import Batch
from salsum.japanese.connectives import BITS
from salsum.models.files import Model, Models
from salsum.models.linear import Weighted
from salsum.score.equations import WORD_METHODS, importance

PARTICLES = """
    は が を に も で と の から へ まで より や て ば か など ので のに だけ という として について に関して
    に対して によって により において
""".split()
BASELINE = (
    "POSITION",
    "LENGTH",
    "PROP_NOUN",
    *(f"CONN:{w}" for w in BITS),
    *(f"CASE_MARKER:{p}" for p in PARTICLES),
)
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
                return self.particles >> PARTICLES.index(particle) & 1
            case ["PROP_NOUN"]:
                return batch.tokens.by_sentence.any(batch.tokens.tagged("名詞,固有名詞"))
        # Importances grow with the text, so each is taken as a share of the document's highest.
        values = importance(batch, WORD_METHODS[IMPORTANCES[name]](batch, self.models))
        return documents.relative(values)

    @cached_property
    def connectives(self) -> Ints:
        return self.batch.bunsetsu.by_sentence.union(self.batch.bunsetsu.connective)

    @cached_property
    def particles(self) -> Ints:
        tokens = self.batch.tokens
        bits = tokens.look_up({particle: 1 << i for i, particle in enumerate(PARTICLES)})
        return tokens.by_sentence.union(bits * tokens.tagged("助詞"))


def rank_sentences(batch: Batch, models: Models, model: Model, rate: Floats) -> Floats:
    """Each document is scored by the SVM whose rate is nearest to its own. A part is named by its percentage."""
    percentages = np.array([int(part) for part in model.parts])
    nearest = batch.sentences.by_document.spread(np.abs(rate[:, None] * 100 - percentages).argmin(axis=1))
    scores, table = np.zeros(len(batch.sentences)), Table2(batch, models)
    for i in np.unique(nearest):
        scores[nearest == i] = model.part(model.parts[i], Weighted).predict(table.column)[nearest == i]
    return scores
