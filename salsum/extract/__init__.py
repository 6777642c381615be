"""Whole sentences under a budget, in reading order and in the original's own characters."""

from collections.abc import Iterator
from itertools import pairwise

from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.errors import BadUsage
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
    if query or select == "cover":
        batch = with_dynamic(batch, models)
    selector = SELECTORS[select](batch, steered(batch, scores, query) if query and query.strip() else scores)
    spans = pairwise(batch.sentences.by_document.offsets.tolist())
    for span, room, count in zip(spans, budget.room(batch).tolist(), budget.count(batch).tolist(), strict=True):
        draft = Draft(selector.candidates, range(*span), max(room, 1), count)
        selector.fill(draft)
        yield draft
