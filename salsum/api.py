"""The Python API. Each function takes a text, or an iterable of texts, which is several times faster for each."""

import os
from collections.abc import Callable, Iterable, Iterator
from typing import TypedDict, TypeVar, Unpack, overload

from salsum.document.batch import Batch
from salsum.document.document import BATCH_CHARACTERS, MAX_CHARACTERS, Document
from salsum.errors import BadData
from salsum.extract import Budget, extract
from salsum.models.files import Models
from salsum.parse import parse
from salsum.score import score

Result = TypeVar("Result")
Source = str | Document
ModelNames = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | Models

BATCH_DOCUMENTS = 10_000


class SummaryOptions(TypedDict, total=False):
    rate: float | None
    chars: int | None
    sentences: int | str | None
    query: str | None
    method: str
    title: str | None
    model: ModelNames


@overload
def summarize(text: Source, **options: Unpack[SummaryOptions]) -> str: ...  # type: ignore[overload-overlap]
@overload
def summarize(text: Iterable[Source], **options: Unpack[SummaryOptions]) -> list[str]: ...
def summarize(
    text: Source | Iterable[Source],
    *,
    rate: float | None = None,
    chars: int | None = None,
    sentences: int | str | None = None,
    query: str | None = None,
    method: str = "default",
    title: str | None = None,
    model: ModelNames = (),
) -> str | list[str]:
    """Whole sentences, one a line. The options are those of sal-score and sal-extract."""
    budget, models = Budget(rate, chars, sentences), models_of(model)

    def step(batch: Batch) -> list[str]:
        scored = score(batch, method, models, budget.effective_rate(batch))
        return [result.summary for result in extract(scored, budget, query=query, models=models)]

    return each(text, title, models, step)


def models_of(names: ModelNames) -> Models:
    return names if isinstance(names, Models) else Models([names] if isinstance(names, str | os.PathLike) else names)


def each(
    text: Source | Iterable[Source], title: str | None, models: Models, step: Callable[[Batch], list[Result]]
) -> Result | list[Result]:
    """The step's result for a text, or a list of them for an iterable."""
    documents = (document_of(source, title) for source in ([text] if isinstance(text, Source) else text))
    results = [result for batch in batched(documents) for result in step(parse(batch, models=models))]
    return results[0] if isinstance(text, Source) else results


def document_of(source: Source, title: str | None) -> Document:
    if not isinstance(source, Source):
        raise TypeError(f"a text must be a str or a Document, not {type(source).__name__}")
    document = Document(source, title=title) if isinstance(source, str) else source
    if len(document.text) > MAX_CHARACTERS:
        raise BadData(f"the text is over the limit of {MAX_CHARACTERS:,} characters; split it")
    return document


def batched(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, characters = [], 0
    for document in documents:
        batch.append(document)
        characters += len(document.text)
        if characters >= BATCH_CHARACTERS or len(batch) >= BATCH_DOCUMENTS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch
