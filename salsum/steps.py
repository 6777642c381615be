"""Every step, as the commands and the Python API run it. Each works on a batch of documents.

>>> batch = steps.rank(steps.parse([steps.Document(text)]))
>>> steps.extract(steps.score(batch, "dynamic-idf"), steps.Budget(sentences=3))[0].summary

A step's package is imported when the step is first run, so that a command starts up with only what it uses.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from salsum.columns.groups import Floats, Mask
from salsum.document.batch import CACHE_SIZE, Batch
from salsum.document.budget import Budget
from salsum.document.document import Document, group_of
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.record.contracts import EXTRACTING, SUMMARY, Contract, compressing
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch, same
from salsum.record.layers import Digest, Keyword, Point
from salsum.record.to_json import Layers, layers_of, with_layers

if TYPE_CHECKING:
    from salsum.compression import Compression
    from salsum.digests import Answer, Codebook, Mentioned
    from salsum.extract import Extract
    from salsum.japanese.synonyms import Synonyms
    from salsum.view import View

__all__ = ["Batch", "Budget", "Document", "Models", "compress", "extract", "keywords", "parse", "rank", "score"]

TERMS_IN_LABEL = 2  # They name a topic or an exchange that has no heading.


def methods(package: str) -> Sequence[str]:
    """The names of the methods that a step's package offers."""
    return tuple(import_module(f"salsum.{package}").METHODS)


def prepare(batch: Batch, contract: Contract, budget: Budget, models: Models) -> Batch:
    """The batch with the layers that a step needs. Those that it lacks are worked out with the defaults."""
    if "salience" in contract.needs and not batch.dynamic:
        batch = rank(batch, models=models)
    if "scores" in contract.needs and not batch.scores:
        batch = score(batch, "default", models, budget.effective_rate(batch))
    return batch


def parse(documents: Sequence[Document], split: str = "auto", models: Models = DEFAULT_MODELS) -> Batch:
    """Analyse documents together. What each gets does not depend on the others. `split` is "auto" or "lines"."""
    from salsum.parse import parse

    return parse(documents, split, models)


def with_dictionary(documents: Sequence[Document], dictionary: Iterable[str]) -> list[Document]:
    """The documents with their `listed_words`: those of a user's list that they have. `parse` keeps each whole."""
    from salsum.parse import with_dictionary

    return with_dictionary(documents, dictionary)


def parse_as_annotated(documents: Sequence[Document]) -> Batch:
    """A treebank's documents, with its own bunsetsu and dependencies."""
    from salsum.parse import parse_as_annotated

    return parse_as_annotated(documents)


def check_annotation(document: Document) -> None:
    """Refuse a document that has no treebank annotation, or one that does not fit its text."""
    from salsum.parse import annotation

    annotation(document)


def rank(
    batch: Batch,
    static: bool = False,
    dynamic: bool = True,
    cache: int | None = CACHE_SIZE,
    models: Models = DEFAULT_MODELS,
) -> Batch:
    """Add salience, and with the dynamic one the omitted subjects. A `cache` of None keeps every phrase."""
    from salsum.salience import rank_static, with_dynamic

    batch = replace(batch, static=rank_static(batch, models)) if static else batch
    return with_dynamic(replace(batch, dynamic=None, omitted=None), models, cache) if dynamic else batch


def score(batch: Batch, method: str = "default", models: Models = DEFAULT_MODELS, rate: float | Floats = 0.1) -> Batch:
    """Add scores. `rate`, for all or for each document, chooses among the SVMs of the paper's ranker."""
    from salsum.score import score

    return score(batch, method, models, rate)


def extract(
    batch: Batch,
    budget: Budget = Budget(),
    select: str | None = None,
    query: str | None = None,
    models: Models = DEFAULT_MODELS,
    restore: bool = False,
) -> list["Extract"]:
    """Each document's summary. `select` defaults to cover for the default scorer, and to top for other scores."""
    from salsum.extract import drafts

    batch = prepare(batch, EXTRACTING, budget, models)
    extracts = [draft.written() for draft in drafts(batch, budget, select, query, models, restore)]
    alone = [extract.summary if len(extract.selected) == 1 else "" for extract in extracts]
    return [
        extract._replace(summary=summary) if summary else extract
        for extract, summary in zip(extracts, capped(alone, budget, models), strict=True)
    ]


def matches(batch: Batch, query: str, models: Models) -> Mask:
    """The sentences that are about the query."""
    from salsum.extract import about
    from salsum.salience import with_dynamic

    return about(with_dynamic(batch, models), query) > 0


def per_part(batch: Batch, per: str | None, step: Callable[[Batch], Layers], models: Models) -> Layers:
    """A step's layers. With `per` it runs on each part, and salience and any scores are those of the whole text."""
    if per is None:
        return step(batch)
    from salsum.structure import Parts

    parts = Parts(batch if batch.dynamic else rank(batch, models=models), per)
    names = parts.names()
    terms = keywords(parts.batch, TERMS_IN_LABEL, models=models) if None in names else []
    labels = ["・".join(k.term for k in terms[i]) if name is None else name for i, name in enumerate(names)]
    # Blank texts have no parts, and a step takes no batch without documents.
    return parts.joined(labels, step(parts.batch if labels else batch))


def capped(sentences: list[str], budget: Budget, models: Models) -> list[str]:
    """The sentences, with phrases deleted from those that alone are over the hard cap."""
    over = [sentence for sentence in sentences if len(sentence) > budget.cap]
    if not over:
        return sentences
    batch = parse([Document(sentence) for sentence in over], "lines", models)
    shortened = iter(compress(batch, Budget(chars=budget.cap), models=models))
    return [next(shortened).summary.replace("\n", "") if len(line) > budget.cap else line for line in sentences]


def compress(
    batch: Batch,
    budget: Budget = Budget(),
    genre: str | None = None,
    method: str = "default",
    models: Models = DEFAULT_MODELS,
    synonyms: "Synonyms | None" = None,
    headline: bool = False,
) -> list["Compression"]:
    """Each document's summary, made by deleting phrases. Where `genre` is None, a document's own applies."""
    from salsum.compression import compress

    batch = prepare(batch, compressing(method), budget, models)
    return compress(batch, budget, genre, method, models, synonyms, headline)


def check_compression(budget: Budget, genre: str | None, method: str, headline: bool, models: Models) -> None:
    """Refuse options that compression cannot follow, before any input is read."""
    from salsum.compression import Genres, headline_budget

    Genres(models).check(genre)
    if headline:
        headline_budget(budget, method)


def keywords(
    batch: Batch,
    top: int = 10,
    method: str = "default",
    models: Models = DEFAULT_MODELS,
    dictionary: Iterable[str] = (),
    stop: Iterable[str] = (),
) -> list[list[Keyword]]:
    """Each document's best terms. Those in `dictionary` stay whole, and those in `stop` are left out."""
    from salsum.terms import WordList, keywords

    return keywords(batch, top, method, models, WordList(dictionary), WordList(stop))


def terms(batch: Batch, dictionary: Iterable[str], stop: Iterable[str]) -> list["Mentioned"]:
    """The first half of the keywords of groups: every term of each document."""
    from salsum.digests import Mentioned
    from salsum.terms import Terms, WordList, folded

    found, stopped = Terms(batch, WordList(dictionary)), WordList(stop).terms
    written = found.by_document.split(list(map(found.written, range(len(found)))))
    pairs = zip(batch.documents, written, strict=True)
    return [
        Mentioned(group_of(document), [term for term in own if folded(term) not in stopped]) for document, own in pairs
    ]


def group_keywords(documents: Sequence["Mentioned"], top: int) -> dict[str, list[Keyword]]:
    from salsum.digests import distinctive_terms

    return distinctive_terms(documents, top)


def answers(batch: Batch, query: str | None = None, models: Models = DEFAULT_MODELS) -> list["Answer"]:
    """The first half of a digest: what each document claims."""
    from salsum.digests import answers, is_long

    if is_long(batch).any():
        batch = prepare(batch, EXTRACTING, Budget(), models)
    return answers(batch, matches(batch, query, models) if query and query.strip() else None)


def codebook(points: Sequence[Point], models: Models = DEFAULT_MODELS) -> "Codebook":
    """An earlier digest's points, ready to count other answers by."""
    from salsum.digests import Codebook

    return Codebook(points, models)


def digests(
    pile: Sequence["Answer"],
    budget: Budget = Budget(),
    codebook: "Codebook | None" = None,
    models: Models = DEFAULT_MODELS,
) -> list[tuple[Digest, list[int]]]:
    """Each group's digest, with the places of its answers in the pile."""
    from salsum.digests import digests

    found = digests(pile, budget, codebook, models)
    for digest, _ in found:
        texts = capped([point.text for point in digest.points], budget, models)
        for point, text in zip(digest.points, texts, strict=True):
            point.text = text
        digest.summary = "\n".join(filter(None, texts))
    return found


def view(records: list[Record], models: Models = DEFAULT_MODELS) -> list["View"]:
    """What to show of each record. One that has no salience, summary or keywords gets the default ones."""
    from salsum.salience import with_dynamic
    from salsum.view import views

    batch, layers = with_dynamic(decode_batch(records), models), {}
    # A summary that came without scores gets none, since they would not be its reasons.
    if not same(any(name in record for name in SUMMARY) for record in records):
        batch = prepare(batch, EXTRACTING, Budget(), models)
        layers = layers_of(extract(batch, models=models))
    if not same("keywords" in record for record in records):
        layers["keywords"] = keywords(batch, models=models)
    return views(batch, with_layers(records, layers))
