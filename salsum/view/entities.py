"""What a document is about at each sentence: its dynamic salience, by entity and no longer by phrase."""

import numpy as np

from salsum.columns.groups import at
from salsum.document.batch import Batch
from salsum.extract.context import antecedents
from salsum.japanese.entities import entity_names

DEPTH = 10  # The places of a cache that are shown.
LIKELY = 0.5  # An omitted subject is shown only with this chance or more.
LONGEST_NAME = 30


class Entities:
    """The things that a document names. Pronouns and the like, such as これ, こと and 皆様, are none."""

    def __init__(self, batch: Batch) -> None:
        entity = [name and clipped(name) for name in entity_names(batch)]
        caches = batch.caches.by_sentence.split(batch.caches.cache)
        self.named = [set(filter(None, own)) for own in batch.bunsetsu.by_sentence.split(entity)]
        self.ranks = [ranked([entity[phrase] for phrase in cache[:DEPTH]]) for cache in caches]
        subjects = at(np.array(entity, object), antecedents(batch, LIKELY), None).tolist()
        self.omitted = [None if name in named else name for name, named in zip(subjects, self.named, strict=True)]


def ranked(cache: list[str | None]) -> dict[str, int]:
    """Each entity's best place, best first."""
    ranks: dict[str, int] = {}
    for rank, name in enumerate(cache, 1):
        if name:
            ranks.setdefault(name, rank)
    return ranks


def clipped(name: str) -> str:
    """A name is repeated beside every sentence that it stays salient after."""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
