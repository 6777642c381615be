"""The records' summaries and keywords. They may be missing, and they may have been edited by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from salsum.columns.groups import Ints, Mask, covered
from salsum.compression.abisys.scores import SEVEN_SCORES
from salsum.document.batch import Batch
from salsum.record.entry import Record
from salsum.record.from_json import flat, layer, require, same, sized
from salsum.record.layers import Index, Keyword, Part, PhraseLayer


@dataclass(frozen=True)
class Results:
    picked: Mask  # For each sentence.
    kept: Mask | None  # For each character, if the summaries are compressions.
    abisys: bool  # Whether one of the paper's methods made them.
    # The rest have an entry for each document. `phrases` may be empty.
    phrases: list[PhraseLayer]
    summaries: list[str]
    parts: list[list[Part]]
    terms: list[list[str]]

    @classmethod
    def of(cls, records: Sequence[Record], batch: Batch) -> "Results":
        picked, kept = selection(batch, layer(records, "selected", list[Index]) or [[]] * len(batch)), None
        if spans := layer(records, "kept", list[tuple[Index, Index]]):
            kept = kept_characters(batch, spans)
            picked |= kept_lengths(batch, kept) > 0
        phrases = layer(records, "phrases", PhraseLayer)
        for own, count in zip(phrases, batch.bunsetsu_by_document.sizes.tolist(), strict=False):
            sizes = {len(getattr(own, name)) for name in ("total", *SEVEN_SCORES)}
            require(sizes == {count}, "phrases: there must be one score a bunsetsu")
        keywords = layer(records, "keywords", list[Keyword]) or [[]] * len(batch)
        return cls(
            picked,
            kept,
            bool(same(own.method != "default" for own in phrases)),
            phrases,
            layer(records, "summary", str) or [""] * len(batch),
            layer(records, "parts", list[Part]) or [[]] * len(batch),
            [[keyword.term for keyword in own] for own in keywords],
        )


def selection(batch: Batch, indices: list[list[int]]) -> Mask:
    documents, owners, selected = batch.sentences.by_document, sized(indices), flat(indices)
    limit = owners.spread(documents.sizes)
    require(selected < limit, f"selected: an index is out of range for {documents.sizes[0]} sentences")
    return np.bincount(selected + owners.spread(documents.first), minlength=len(batch.sentences)) > 0


def kept_characters(batch: Batch, spans: list[list[tuple[int, int]]]) -> Mask:
    texts, owners = batch.text.by_document, sized(spans)
    start, end = np.array(list(chain.from_iterable(spans)), np.int64).reshape(-1, 2).T
    require((start <= end) & (end <= owners.spread(texts.sizes)), "kept: a span is reversed or out of the text's range")
    origin = owners.spread(texts.first)
    return covered(start + origin, end + origin, len(batch.text.whole))


def kept_lengths(batch: Batch, kept: Mask) -> Ints:
    """How much of each sentence is kept. A speaker's name does not count, since it may be kept for a later one."""
    characters = np.flatnonzero(kept)
    return characters.searchsorted(batch.sentences.end) - characters.searchsorted(batch.sentences.body)
