"""Why a summary is what it is: the text with its marks, each pick's reasons, and what is salient where."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from salsum.document.batch import Batch
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch
from salsum.view.entities import Entities
from salsum.view.marks import pieces
from salsum.view.reasons import Reasons, phrase_reasons
from salsum.view.results import Results
from salsum.view.shapes import Pick, Sentence, View

__all__ = ["View", "view"]

SALIENT = 3  # The entities that are named beside a sentence.


def view(record: Record) -> View:
    batch = decode_batch([record])
    results, entities = Results.of(record, batch), Entities(batch)
    method = (batch.scores.method or "your own") if batch.scores else None
    if results.phrases and results.phrases.method != "default":  # ABISYS does not look at sentence scores.
        batch, method = replace(batch, scores=None), results.phrases.method
    lines, reasons = matched(batch, results), Reasons(batch, entities, results)
    sentences = marked(batch, results, lines, entities)
    picks = [
        Pick(pick, lines.get(pick) or sentence.remainder, reasons.of(pick) + phrase_reasons(batch, results, pick))
        for pick, sentence in enumerate(sentences)
        if sentence.picked
    ]
    unmatched = [] if lines else results.lines
    return View(batch.documents[0].title, method, sentences, picks, unmatched, results.terms, entities.lanes())


def marked(batch: Batch, results: Results, lines: dict[int, str], entities: Entities) -> list[Sentence]:
    sentences = batch.sentences
    opens = sentences.paragraph != sentences.by_document.previous(sentences.paragraph, sentences.paragraph)
    scores = batch.scores.sentences.tolist() if batch.scores else [None] * len(sentences)
    salient = [list(ranks)[:SALIENT] for ranks in entities.ranks]
    flags = (opens.tolist(), sentences.heading.tolist(), results.picked.tolist())
    return list(map(Sentence, pieces(batch, results, lines), *flags, scores, salient, entities.omitted))


def matched(batch: Batch, results: Results) -> dict[int, str]:
    """The summary's line for each pick, or nothing if one of the two was edited without the other."""
    picks = np.flatnonzero(results.picked).tolist()
    lines = dict(zip(picks, results.lines, strict=False))
    whole = set(batch.lines) if results.kept is None else set()  # A line that is one of these was not reworded.
    agree = (line in batch.lines[i] if line in whole else alike(line, batch.lines[i]) for i, line in lines.items())
    return lines if len(picks) == len(results.lines) and all(agree) else {}


def alike(line: str, sentence: str) -> bool:
    """A line may gain a speaker's name or an ending, and lose phrases, so half of the shorter must be shared."""
    line = line.removesuffix("…")
    ours, theirs = set(pairwise(line)), set(pairwise(sentence))
    return 2 * len(ours & theirs) >= min(len(ours), len(theirs))
