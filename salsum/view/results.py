"""A record's summary and keywords. They may be missing, and they may have been edited by hand."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from salsum.columns.groups import Mask, covered
from salsum.compression.abisys.scores import SEVEN_SCORES
from salsum.document.batch import Batch
from salsum.record.entry import Record
from salsum.record.from_json import layer, require
from salsum.record.layers import Index, Keyword, PhraseLayer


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
