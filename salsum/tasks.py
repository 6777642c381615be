"""The last steps, each with all its options as one value. The commands and the API share these, and so agree."""

from typing import TYPE_CHECKING

from msgspec import Struct

from salsum import steps
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.models.files import Models
from salsum.record.contracts import EXTRACTING, Contract, compressing
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch
from salsum.record.to_json import Layers, layers_of, new_layers, with_layers, without

if TYPE_CHECKING:
    from salsum.japanese.synonyms import Synonyms


class Extracting(Struct, frozen=True):
    budget: Budget
    models: Models
    select: str | None = None
    query: str | None = None
    per: str | None = None
    restore: bool = False

    contract = EXTRACTING

    def __call__(self, batch: Batch) -> Layers:
        """With a query, `matches` counts the sentences that are about it."""
        batch = steps.prepare(batch, self.contract, self.budget, self.models)
        layers = steps.per_part(batch, self.per, self.whole, self.models)
        if self.query and self.query.strip():
            about = steps.matches(batch, self.query, self.models)
            layers["matches"] = batch.sentences.by_document.count(about).tolist()
        return layers

    def whole(self, batch: Batch) -> Layers:
        return layers_of(steps.extract(batch, self.budget, self.select, self.query, self.models, self.restore))


class Compressing(Struct, frozen=True):
    budget: Budget
    models: Models
    genre: str | None = None
    method: str = "default"
    headline: bool = False
    per: str | None = None
    synonyms: "Synonyms | None" = None

    def __post_init__(self) -> None:
        steps.check_compression(self.budget, self.genre, self.method, self.headline, self.models)

    @property
    def contract(self) -> Contract:
        return compressing(self.method)

    def __call__(self, batch: Batch) -> Layers:
        batch = steps.prepare(batch, self.contract, self.budget, self.models)
        return steps.per_part(batch, self.per, self.whole, self.models)

    def whole(self, batch: Batch) -> Layers:
        return layers_of(
            steps.compress(batch, self.budget, self.genre, self.method, self.models, self.synonyms, self.headline)
        )


class FindingKeywords(Struct, frozen=True):
    top: int
    method: str
    models: Models
    dictionary: tuple[str, ...] = ()
    stop: tuple[str, ...] = ()
    per: str | None = None

    def __call__(self, batch: Batch) -> Layers:
        return steps.per_part(batch, self.per, self.whole, self.models)

    def whole(self, batch: Batch) -> Layers:
        return {"keywords": steps.keywords(batch, self.top, self.method, self.models, self.dictionary, self.stop)}


def add_summaries(records: list[Record], task: Extracting | Compressing) -> list[Record]:
    """Parsed records with their summaries, and with any salience and scores that had to be worked out."""
    given = decode_batch(records)
    batch = steps.prepare(given, task.contract, task.budget, task.models)
    return with_layers(without(records, task.contract.drops), new_layers(given, batch) | task(batch))
