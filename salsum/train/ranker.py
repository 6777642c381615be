"""Learn the salience paper's sentence ranker: a Ranking SVM for each rate (§3)."""

from collections.abc import Sequence

import numpy as np

from salsum.document.batch import Batch
from salsum.evaluate.oracle import Overlap
from salsum.models.files import Model, Models
from salsum.models.forest import matrix
from salsum.models.linear import Weighted
from salsum.score.ranker import BASELINE, IMPORTANCES, Table2
from salsum.train.learners import preferences, ranking_svm

__all__ = ["IMPORTANCES", "train_ranker"]

PERCENTAGES = (10, 30, 50)
MOST_PAIRS = 300_000


def train_ranker(batch: Batch, models: Models, importances: Sequence[str] = tuple(IMPORTANCES)) -> Model:
    table = Table2(batch, models)
    names = [*BASELINE, *table.case_markers, *importances]
    examples = matrix(names, table.column).astype(np.float64)
    scale, parts = np.maximum(examples.max(axis=0, initial=0), 1), {}
    overlap = Overlap(batch)
    for percentage in PERCENTAGES:
        better, worse = preferences(batch.sentences.by_document, overlap.important(percentage))
        # Pairs grow with the square of a text's length. Drawn by document, they let short texts count too.
        owner = batch.sentences.by_document.owner[better]
        drawn = np.random.default_rng(0).random(len(owner)) * np.bincount(owner)[owner] < MOST_PAIRS / len(batch)
        weights = ranking_svm(examples / scale, better[drawn], worse[drawn], cost=0.1)
        parts[str(percentage)] = Weighted(np.array(names), weights / scale)
    return Model.of("sentences", parts)
