"""How much a summary may hold. Characters are code points, and line breaks are free."""

import re
from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.document.batch import Batch
from salsum.errors import BadUsage

DEFAULT_RATE, DEFAULT_ROOM = 0.1, 150
PLENTY = 1 << 40
PARTS = ("speaker", "section", "topic", "exchange")  # What may be given a budget of its own.
SENTENCES = re.compile(r"(?P<count>0*[1-9]\d*)|(?P<share>\d+(?:\.\d+)?)[%％]")


@dataclass(frozen=True)
class Budget:
    """Every limit that is given holds. With none: a tenth of the text, but room for 150 characters."""

    rate: float | None = None
    chars: int | None = None
    sentences: int | str | None = None  # A count, or a share such as "30%".

    def __post_init__(self) -> None:
        if self.rate is not None and not 0 < self.rate <= 1:
            raise BadUsage(f"rate must be above 0 and at most 1, such as 0.1 for 10%, not {self.rate:g}")
        if self.chars is not None and self.chars < 1:
            raise BadUsage(f"chars must be at least 1, not {self.chars}")
        if self.sentences is not None:
            given = SENTENCES.fullmatch(str(self.sentences))
            if not given or not 0 < float(given["share"] or 1) <= 100:
                raise BadUsage(f"sentences must be a count such as 3 or a share such as 30%, not {self.sentences}")

    def room(self, batch: Batch) -> Ints:
        """The characters that each document's summary may have."""
        return self.room_in(batch.sentences.by_document.sum(batch.lengths))

    def room_in(self, length: Column) -> Ints:
        if self == Budget():
            return np.maximum(length * DEFAULT_RATE, DEFAULT_ROOM).astype(np.int64)
        room = length * self.rate + 1e-6 if self.rate else np.full(len(length), PLENTY)
        return np.minimum(room, self.cap).astype(np.int64)

    @property
    def cap(self) -> int:
        """What even the best sentence may not exceed."""
        return min(self.chars or PLENTY, PLENTY)

    def count(self, batch: Batch) -> Ints:
        """The sentences that each document's summary may have."""
        return self.count_of(batch.sentences.by_document.sizes)

    def count_of(self, sizes: Ints) -> Ints:
        given = SENTENCES.fullmatch(str(self.sentences))
        if not given:
            return sizes
        if given["count"]:
            return np.minimum(sizes, min(int(given["count"]), PLENTY))
        return np.maximum(sizes * float(given["share"]) / 100 + 0.5, 1).astype(np.int64)

    def effective_rate(self, batch: Batch) -> Floats:
        documents = batch.sentences.by_document
        by_length = self.room(batch) / np.maximum(documents.sum(batch.lengths), 1)
        return np.minimum(by_length, self.count(batch) / np.maximum(documents.sizes, 1))
