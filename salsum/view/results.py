"""A record's summary and keywords. They may be missing, and they may have been edited by hand."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from salsum.document.batch import Batch
from salsum.document.decoding import decode_batch, layer, require, same
from salsum.document.document import Record
from salsum.document.encoding import SUMMARY, layers_of, new_layers, with_layers
from salsum.document.groups import Mask, covered
from salsum.document.layers import Index, Keyword
from salsum.extract import Budget, with_scores
from salsum.models.files import Models
from salsum.phrases.layer import PhraseLayer
from salsum.phrases.scores import SEVEN_SCORES
from salsum.salience import with_dynamic
from salsum.steps import extract
from salsum.terms import keywords

DIGEST = "a digest has no parse to show; view its documents with sal-parse, without --group-by or --together"


def completed(records: list[Record], models: Models) -> list[Record]:
    """The records with the default salience, summary and keywords where they have none."""
    require(all("bunsetsu" in record or "points" not in record for record in records), DIGEST)
    given = decode_batch(records)
    batch, layers = with_dynamic(given, models), {}
    # A summary that came without scores gets none: they would not be its reasons.
    if not same(any(name in record for name in SUMMARY) for record in records):
        batch = with_scores(batch, Budget(), models)
        layers = layers_of(extract(batch, models=models))
    if not same("keywords" in record for record in records):
        layers["keywords"] = keywords(batch, models=models)
    return with_layers(records, new_layers(given, batch) | layers)


@dataclass(frozen=True)
class Results:
    picked: Mask  # For each sentence.
    kept: Mask | None  # For each character, if the summary is a compression.
    phrases: PhraseLayer | None
    lines: list[str]
    terms: list[str]

    @classmethod
    def of(cls, record: Record, batch: Batch) -> "Results":
        """`batch` holds that record alone."""

        def field(name: str, shape: Any, missing: Any) -> Any:
            return next(iter(layer([record], name, shape)), missing)

        sentences, size = batch.sentences, len(batch.text.whole)
        selected = np.array(field("selected", list[Index], []), np.int64)
        require(selected < len(sentences), f"selected: an index is out of range for {len(sentences)} sentences")
        picked, kept = np.isin(np.arange(len(sentences)), selected), None
        if "kept" in record:
            start, end = np.array(field("kept", list[tuple[Index, Index]], []), np.int64).reshape(-1, 2).T
            require((start <= end) & (end <= size), "kept: a span is reversed or out of the text's range")
            kept = covered(start, end, size)
            characters = np.flatnonzero(kept)
            # A speaker's name may be kept for the sake of a later sentence.
            picked |= characters.searchsorted(sentences.body) < characters.searchsorted(sentences.end)
        if phrases := field("phrases", PhraseLayer, None):
            sizes = {len(getattr(phrases, name)) for name in ("total", *SEVEN_SCORES)}
            require(sizes == {len(batch.bunsetsu)}, "phrases: there must be one score a bunsetsu")
        lines = [line for line in field("summary", str, "").split("\n") if line.strip()]
        return cls(picked, kept, phrases, lines, [keyword.term for keyword in field("keywords", list[Keyword], [])])
