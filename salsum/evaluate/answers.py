"""A batch of one system's records. Each field is read when a metric first asks, so only those need be there."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from salsum.columns.groups import Groups
from salsum.document.batch import Batch
from salsum.document.document import MAX_CHARACTERS, Document
from salsum.evaluate.oracle import Overlap
from salsum.evaluate.units import plain
from salsum.parse.texts import Texts
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch, layer, require, sized
from salsum.record.to_json import without

NO_REFERENCE = "no reference; add the field, or give a file of them with --references"


@dataclass(frozen=True)
class Answers:
    records: Sequence[Record]

    def field(self, name: str, shape: Any, remedy: str) -> list[Any]:
        require(all(name in record for record in self.records), f"no {name}; {remedy}")
        return layer(self.records, name, shape)

    @cached_property
    def summaries(self) -> list[str]:
        return self.field("summary", str, "run sal-extract first, or add the field")

    @cached_property
    def references(self) -> list[list[str]]:
        """Each document's, in plain form. It may have none."""
        given = layer(self.records, "reference", str | list[str] | None) or [None] * len(self.records)
        return [list(map(plain, Document("", reference=reference).references)) for reference in given]

    @cached_property
    def references_by_document(self) -> Groups:
        require(all(self.references), NO_REFERENCE)
        return sized(self.references)

    @cached_property
    def texts(self) -> Texts:
        """The summaries, and after them the references."""
        texts = [*map(plain, self.summaries), *chain.from_iterable(self.references)]
        require(max(map(len, texts)) <= MAX_CHARACTERS, f"a text is over the limit of {MAX_CHARACTERS:,} characters")
        return Texts(texts)

    @cached_property
    def batch(self) -> Batch:
        """Without the salience, which can be most of a record and which few metrics read."""
        return decode_batch(without(self.records, ["salience"]))

    @cached_property
    def ranked(self) -> Batch:
        return decode_batch(self.records)

    @cached_property
    def overlap(self) -> Overlap:
        documents = self.batch.documents
        require(all(document.references or document.reference_sentences for document in documents), NO_REFERENCE)
        return Overlap(self.batch)
