"""The steps that the commands and the Python API run. Each works on a batch of documents.

>>> batch = steps.rank(steps.parse([steps.Document(text)]))
>>> steps.extract(steps.score(batch, "dynamic-idf"), steps.Budget(sentences=3))[0].summary
"""

from salsum import extract as extraction
from salsum.document.batch import Batch
from salsum.document.document import Document
from salsum.extract import Budget, Extract
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.parse import parse
from salsum.salience import rank
from salsum.score import score

__all__ = ["Batch", "Budget", "Document", "Extract", "Models", "extract", "parse", "rank", "score"]


def extract(
    batch: Batch,
    budget: Budget = Budget(),
    select: str | None = None,
    query: str | None = None,
    models: Models = DEFAULT_MODELS,
) -> list[Extract]:
    """Each document's summary. `select` defaults to cover for the default scorer, and to top for other scores."""
    extracts = [draft.written() for draft in extraction.drafts(batch, budget, select, query, models)]
    alone = [extract.summary if len(extract.selected) == 1 else "" for extract in extracts]
    return [
        extract._replace(summary=summary) if summary else extract
        for extract, summary in zip(extracts, capped(alone, budget, models), strict=True)
    ]


def capped(sentences: list[str], budget: Budget, models: Models) -> list[str]:
    """The sentences, with phrases deleted from those that alone are over the hard cap."""
    over = [sentence for sentence in sentences if len(sentence) > budget.cap]
    if not over:
        return sentences
    from salsum.phrases import compress

    batch = parse([Document(sentence) for sentence in over], "lines", models)
    shortened = iter(compress(batch, Budget(chars=budget.cap), models=models))
    return [next(shortened).summary.replace("\n", "") if len(line) > budget.cap else line for line in sentences]
