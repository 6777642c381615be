"""The Python API. Each function takes a text, or an iterable of texts, which is several times faster for each."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, TypedDict, TypeVar, Unpack, overload

from msgspec import structs

from salsum import steps
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.document.document import BATCH_CHARACTERS, BATCH_DOCUMENTS, EVERYTHING, Document
from salsum.errors import BadData, BadUsage
from salsum.formats.read.points import read_points
from salsum.models.files import Models
from salsum.record.layers import Digest, Keyword, Part
from salsum.record.to_json import Layers
from salsum.tasks import Compressing, Extracting, FindingKeywords

__all__ = ["BadData", "BadUsage", "Document", "compress", "digest", "keywords", "summarize"]

Result = TypeVar("Result")
Source = str | Document
ModelNames = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | Models


class Options(TypedDict, total=False):
    method: str
    title: str | None
    dictionary: Iterable[str]
    model: ModelNames
    per: str | None


class BudgetOptions(Options, total=False):
    rate: float | None
    chars: int | None
    sentences: int | str | None


class SummaryOptions(BudgetOptions, total=False):
    query: str | None
    restore: bool


class CompressionOptions(BudgetOptions, total=False):
    genre: str | None
    headline: bool


class DigestOptions(TypedDict, total=False):
    points: Digest | str | os.PathLike[str] | None
    rate: float | None
    chars: int | None
    sentences: int | str | None
    query: str | None
    dictionary: Iterable[str]
    model: ModelNames


class KeywordOptions(Options, total=False):
    top: int
    stop: Iterable[str]


# A str is itself an iterable of str, which is why each first overload overlaps the second.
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
    restore: bool = False,
    method: str = "default",
    title: str | None = None,
    dictionary: Iterable[str] = (),
    model: ModelNames = (),
    per: str | None = None,
) -> str | list[str]:
    """Whole sentences, one a line. The options are those of sal-score and sal-extract."""
    budget, models = Budget(rate, chars, sentences), models_of(model)

    def step(batch: Batch) -> list[str]:
        scored = steps.score(batch, method, models, budget.effective_rate(batch))
        layers = Extracting(budget, models, None, query, per, restore)(scored)
        if 0 in layers.get("matches", ()):
            warnings.warn(f"the query {query} matches nothing in a text; summarized without it", stacklevel=1)
        return results_of(layers, "summary")

    return each(text, title, dictionary, models, step)


@overload
def compress(text: Source, **options: Unpack[CompressionOptions]) -> str: ...  # type: ignore[overload-overlap]
@overload
def compress(text: Iterable[Source], **options: Unpack[CompressionOptions]) -> list[str]: ...
def compress(
    text: Source | Iterable[Source],
    *,
    rate: float | None = None,
    chars: int | None = None,
    sentences: int | str | None = None,
    genre: str | None = None,
    headline: bool = False,
    method: str = "default",
    title: str | None = None,
    dictionary: Iterable[str] = (),
    model: ModelNames = (),
    per: str | None = None,
) -> str | list[str]:
    """A summary made by deleting phrases. The options are those of sal-compress."""
    task = Compressing(Budget(rate, chars, sentences), models_of(model), genre, method, headline, per)
    return each(text, title, dictionary, task.models, lambda batch: results_of(task(batch), "summary"))


@overload
def keywords(  # type: ignore[overload-overlap]
    text: Iterable[Source],
    *,
    per: Literal["group"],
    top: int = 10,
    dictionary: Iterable[str] = (),
    stop: Iterable[str] = (),
    model: ModelNames = (),
) -> dict[str, list[Keyword]]: ...
@overload
def keywords(text: Source, **options: Unpack[KeywordOptions]) -> list[Keyword]: ...  # type: ignore[overload-overlap]
@overload
def keywords(text: Iterable[Source], **options: Unpack[KeywordOptions]) -> list[list[Keyword]]: ...
def keywords(
    text: Source | Iterable[Source],
    *,
    top: int = 10,
    stop: Iterable[str] = (),
    method: str = "default",
    title: str | None = None,
    dictionary: Iterable[str] = (),
    model: ModelNames = (),
    per: str | None = None,
) -> list[Keyword] | list[list[Keyword]] | dict[str, list[Keyword]]:
    """Key terms, best first, each with its `term` and `score`. The options are those of sal-keywords.

    With `per="group"`, it gives the terms that set each `Document.group` apart, by the group's name.
    """
    task = FindingKeywords(top, method, models_of(model), listed_terms(dictionary), listed_terms(stop), per)
    if per == "group":
        batches = parsed(
            numbered([text] if isinstance(text, Source) else text, keep_groups=True), task.dictionary, task.models
        )
        return steps.group_keywords(
            [own for batch in batches for own in steps.terms(batch, task.dictionary, task.stop)], top
        )
    return each(text, title, task.dictionary, task.models, lambda batch: results_of(task(batch), "keywords"))


@overload
def digest(answers: Iterable[Source], *, per: None = None, **options: Unpack[DigestOptions]) -> Digest: ...
@overload
def digest(
    answers: Iterable[Source], *, per: Literal["group"], **options: Unpack[DigestOptions]
) -> dict[str, Digest]: ...
def digest(
    answers: Iterable[Source],
    *,
    per: Literal["group"] | None = None,
    points: Digest | str | os.PathLike[str] | None = None,
    rate: float | None = None,
    chars: int | None = None,
    sentences: int | str | None = None,
    query: str | None = None,
    dictionary: Iterable[str] = (),
    model: ModelNames = (),
) -> Digest | dict[str, Digest]:
    """The themes and points of many answers, or with `per="group"` those of each `Document.group`.

    `points` is an earlier digest, or its file, to count by. An answer with no id is numbered from 1.
    """
    if per not in (None, "group"):
        raise BadUsage(f"per takes group; not {per!r}")
    budget, models = Budget(rate, chars, sentences), models_of(model)
    earlier = points.points if isinstance(points, Digest) else read_points(Path(points)) if points else []
    batches = parsed(numbered(answers, keep_groups=bool(per)), listed_terms(dictionary), models)
    pile = [answer for batch in batches for answer in steps.answers(batch, query, models)]
    found = steps.digests(pile, budget, steps.codebook(earlier, models) if earlier else None, models) if pile else []
    digests = {str(own.id): own for own, _ in found}
    return digests if per else digests.get(EVERYTHING, Digest(points=[]))


def numbered(answers: Iterable[Source], keep_groups: bool) -> Iterator[Document]:
    if isinstance(answers, Source):
        raise TypeError("give an iterable of texts, not one text")
    for number, document in enumerate((document_of(answer, None) for answer in answers), 1):
        own_id, group = number if document.id == "" else document.id, document.group if keep_groups else None
        yield structs.replace(document, id=own_id, group=group)


class Outline(str):
    """A summary that was made with `per`. It joins those of its `parts`."""

    parts: list[Part]


class KeywordOutline(list[Keyword]):
    """The keywords that were found with `per`. They are those of its `parts`, each once."""

    parts: list[Part]


def results_of(layers: Layers, field: str) -> list[Any]:
    if "parts" not in layers:
        return list(layers[field])
    outlines = [(Outline if field == "summary" else KeywordOutline)(whole) for whole in layers[field]]
    for outline, parts in zip(outlines, layers["parts"], strict=True):
        outline.parts = [Part(**part) for part in parts]
    return outlines


def listed_terms(terms: Iterable[str]) -> tuple[str, ...]:
    return (terms,) if isinstance(terms, str) else tuple(terms)


def models_of(names: ModelNames) -> Models:
    return names if isinstance(names, Models) else Models([names] if isinstance(names, str | os.PathLike) else names)


def each(
    text: Source | Iterable[Source],
    title: str | None,
    dictionary: Iterable[str],
    models: Models,
    step: Callable[[Batch], list[Result]],
) -> Result | list[Result]:
    """The step's result for a text, or a list of them for an iterable."""
    documents = (document_of(source, title) for source in ([text] if isinstance(text, Source) else text))
    results = [result for batch in parsed(documents, listed_terms(dictionary), models) for result in step(batch)]
    return results[0] if isinstance(text, Source) else results


def parsed(documents: Iterable[Document], words: tuple[str, ...], models: Models) -> Iterator[Batch]:
    for batch in batched(documents):
        yield steps.parse(steps.with_dictionary(batch, words) if words else batch, models=models)


def document_of(source: Source, title: str | None) -> Document:
    if not isinstance(source, Source):
        raise TypeError(f"a text must be a str or a Document, not {type(source).__name__}")
    return Document(source, title=title) if isinstance(source, str) else source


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
