"""Whole sentences under a budget, in reading order and in the original's own characters."""

from collections.abc import Iterator
from itertools import pairwise

from salsum.document.batch import Batch
from salsum.errors import BadUsage
from salsum.extract.budget import Budget
from salsum.extract.draft import Draft, Extract
from salsum.extract.query import steered
from salsum.extract.selectors import SELECTORS
from salsum.models.files import Models
from salsum.salience import with_dynamic
from salsum.score import score

__all__ = ["SELECTORS", "Budget", "Extract", "drafts", "with_scores"]


def with_scores(batch: Batch, budget: Budget, models: Models) -> Batch:
    """The batch with its own scores, or else the default's."""
    return batch if batch.scores else score(batch, "default", models, budget.effective_rate(batch))


def drafts(batch: Batch, budget: Budget, select: str | None, query: str | None, models: Models) -> Iterator[Draft]:
    if select not in (None, *SELECTORS):
        raise BadUsage(f"unknown selection {select!r}; use one of {', '.join(SELECTORS)}")
    batch = with_scores(batch, budget, models)
    assert batch.scores
    scores, select = batch.scores, select or ("cover" if batch.scores.method == "default" else "top")
    if query or select == "cover":
        batch = with_dynamic(batch, models)
    selector = SELECTORS[select](batch, steered(batch, scores, query) if query and query.strip() else scores)
    spans = pairwise(batch.sentences.by_document.offsets.tolist())
    for span, room, count in zip(spans, budget.room(batch).tolist(), budget.count(batch).tolist(), strict=True):
        draft = Draft(selector.candidates, range(*span), max(room, 1), count)
        selector.fill(draft)
        yield draft
