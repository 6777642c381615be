"""Whole sentences under a budget, in reading order and in the original's own characters."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.errors import BadUsage
from salsum.extract.appraisal import Wishes
from salsum.extract.draft import Draft, Extract
from salsum.extract.query import about, steered
from salsum.extract.selectors import SELECTORS
from salsum.models.files import Models
from salsum.salience import with_dynamic

__all__ = ["METHODS", "Draft", "Extract", "about", "drafts"]

METHODS = tuple(SELECTORS)


def drafts(
    batch: Batch, budget: Budget, select: str | None, query: str | None, models: Models, restore: bool = False
) -> Iterator[Draft]:
    if select not in (None, *SELECTORS):
        raise BadUsage(f"unknown selection {select!r}; use one of {', '.join(SELECTORS)}")
    scores, select = batch.scoring, select or ("cover" if batch.scoring.method == "default" else "top")
    documents = batch.sentences.by_document
    relevance: Floats = np.zeros(len(batch.sentences))
    if query or restore or select == "cover":
        batch = with_dynamic(batch, models)
    if query and query.strip():
        relevance = about(batch, query)
        scores = steered(batch, scores, relevance)
    focused = documents.any(relevance > 0)
    wishes = Wishes(np.maximum(budget.room(batch), 1), budget.count(batch), restore, focused, models)
    selector, spans = SELECTORS[select](batch, scores, wishes), pairwise(documents.offsets.tolist())
    for span, room, count in zip(spans, wishes.room.tolist(), wishes.most.tolist(), strict=True):
        draft = Draft(selector.candidates, range(*span), room, count)
        selector.fill(draft)
        yield draft
