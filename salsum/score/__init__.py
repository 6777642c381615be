"""The importance of words and sentences. Methods only score; salsum.extract selects."""

from dataclasses import replace

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch, Scores
from salsum.errors import BadUsage
from salsum.models.files import DEFAULT_MODELS, Models, shipped
from salsum.salience import with_dynamic
from salsum.score.baselines import lead, lexrank, random
from salsum.score.equations import WORD_METHODS, dynamic, importance
from salsum.score.learned import learned
from salsum.score.ranker import rank_sentences
from salsum.score.reader import Judgement, judged

__all__ = ["METHODS", "WORD_METHODS", "Judgement", "dynamic", "judged", "score", "standing", "word_chances"]

SENTENCE_METHODS = {"lead": lead, "lexrank": lexrank, "random": random}
METHODS = ("default", "ranker", *WORD_METHODS, *SENTENCE_METHODS)


def score(batch: Batch, method: str = "default", models: Models = DEFAULT_MODELS, rate: float | Floats = 0.1) -> Batch:
    """Add scores. `rate`, for all or for each document, chooses among the SVMs of the paper's ranker."""
    if method == "default" or method.startswith("dynamic"):
        batch = with_dynamic(batch, models)
    return replace(batch, scores=scores_by(batch, method, models, rate))


def scores_by(batch: Batch, method: str, models: Models, rate: float | Floats) -> Scores:
    if method in WORD_METHODS:
        weights = WORD_METHODS[method](batch, models)
        return Scores(method, importance(batch, weights), batch.words.max(weights))
    if method in SENTENCE_METHODS:
        return Scores(method, SENTENCE_METHODS[method](batch, models), None)
    if method not in METHODS:
        raise BadUsage(f"unknown method {method!r}; use one of {', '.join(METHODS)}")
    model = models["sentences"]
    if "trees" in model.parts:
        if method == "default":
            return learned(batch, models, model)
        model = shipped("sentences-paper")
    return Scores("ranker", rank_sentences(batch, models, model, np.broadcast_to(rate, len(batch))), None)


def standing(batch: Batch, scores: Scores) -> Floats:
    """Any scores, on a scale from 0 to 1, the document's best."""
    documents = batch.sentences.by_document
    raised = scores.sentences + documents.spread(np.maximum(documents.max(-scores.sentences), 0))
    return documents.relative(raised + 1e-9)


def word_chances(batch: Batch, models: Models) -> Floats:
    """The default sentence scorer's chance for each word, whoever made the batch's scores."""
    scores = batch.scores
    if not scores or scores.method != "default" or scores.words is None:
        scores = learned(with_dynamic(batch, models), models, shipped("sentences"))
    assert scores.words is not None
    return scores.words
