"""Why a summary is what it is: the text with its marks, each pick's reasons, and what is salient where."""

from itertools import pairwise

import numpy as np

from salsum.document.batch import Batch
from salsum.document.decoding import decode_batch
from salsum.document.document import Record
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.view.entities import Entities
from salsum.view.marks import pieces
from salsum.view.reasons import Reasons
from salsum.view.results import Results, completed
from salsum.view.shapes import Pick, Sentence, View

__all__ = ["View", "views"]

SALIENT = 3  # The entities that are named beside a sentence.


def views(records: list[Record], models: Models = DEFAULT_MODELS) -> list[View]:
    return list(map(view, completed(records, models)))


def view(record: Record) -> View:
    batch = decode_batch([record])
    results, entities = Results.of(record, batch), Entities(batch)
    lines, reasons = matched(batch, results), Reasons(batch, entities, results.picked)
    sentences = marked(batch, results, lines, entities)
    picks = [
        Pick(number, lines.get(number) or remainder(sentence), reasons.of(number))
        for number, sentence in enumerate(sentences)
        if sentence.picked
    ]
    method = (batch.scores.method or "your own") if batch.scores else None
    unmatched = [] if lines else results.lines
    return View(batch.documents[0].title, method, sentences, picks, unmatched, results.terms, entities.lanes())


def marked(batch: Batch, results: Results, lines: dict[int, str], entities: Entities) -> list[Sentence]:
    sentences = batch.sentences
    opens = sentences.paragraph != sentences.by_document.previous(sentences.paragraph, sentences.paragraph)
    scores = batch.scores.sentences.tolist() if batch.scores else [None] * len(sentences)
    salient = [list(ranks)[:SALIENT] for ranks in entities.ranks]
    flags = (opens.tolist(), sentences.heading.tolist(), results.picked.tolist())
    return list(map(Sentence, pieces(batch, results, lines), *flags, scores, salient, entities.omitted))


def remainder(sentence: Sentence) -> str:
    return "".join(piece.text for piece in sentence.pieces if not piece.deleted)


def matched(batch: Batch, results: Results) -> dict[int, str]:
    """The summary's line for each pick, or nothing if one of the two was edited without the other."""
    picks = np.flatnonzero(results.picked).tolist()
    lines = dict(zip(picks, results.lines, strict=False))
    agree = len(picks) == len(results.lines) and all(alike(lines[pick], batch.lines[pick]) for pick in picks)
    return lines if agree else {}


def alike(line: str, sentence: str) -> bool:
    """A line may gain a speaker's name or an ending, and lose phrases, so half of the shorter must be shared."""
    line = line.removesuffix("…")
    ours, theirs = set(pairwise(line)), set(pairwise(sentence))
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))
