"""What one document is about at each sentence: its dynamic salience, by entity and no longer by phrase."""

from heapq import nlargest

import numpy as np

from salsum.columns.groups import at
from salsum.document.batch import Batch
from salsum.extract.context import antecedents
from salsum.japanese.entities import entity_names
from salsum.view.shapes import Lane

DEPTH = 10  # The places of a cache that are shown.
FEWEST_LANES, MOST_LANES = 4, 10  # The page has a colour for each.
LONGEST_NAME = 30


class Entities:
    """The things that a document names. Pronouns and the like, such as これ, こと and 皆様, are none."""

    def __init__(self, batch: Batch) -> None:
        entity = [name and clipped(name) for name in entity_names(batch)]
        caches = batch.caches.by_sentence.split(batch.caches.cache)
        self.named = [set(filter(None, own)) for own in batch.bunsetsu.by_sentence.split(entity)]
        self.ranks = [ranked([entity[phrase] for phrase in cache[:DEPTH]]) for cache in caches]
        subjects = at(np.array(entity, object), antecedents(batch), None).tolist()
        self.omitted = [None if name in named else name for name, named in zip(subjects, self.named, strict=True)]

    def lanes(self) -> list[Lane]:
        """The entities that lead the cache most, in the order of their rise."""
        lanes = {name: Lane(name, {}, [], []) for ranks in self.ranks for name in ranks}
        for sentence, ranks in enumerate(self.ranks):
            for name, rank in ranks.items():
                lanes[name].ranks[sentence] = rank
            for name in self.named[sentence] & lanes.keys():
                lanes[name].named.append(sentence)
            if (omitted := self.omitted[sentence]) in lanes:
                lanes[omitted].omitted.append(sentence)
        rows = min(MOST_LANES, FEWEST_LANES + len(self.ranks) // 2)
        return sorted(nlargest(rows, lanes.values(), key=prominence), key=peak)


def prominence(lane: Lane) -> float:
    """Equation 2 with its terms squared, so that leading for a while counts for more than lingering."""
    return sum(1 / rank**2 for rank in lane.ranks.values())


def peak(lane: Lane) -> int:
    """The sentence after which the entity first stands highest."""
    return min(lane.ranks, key=lane.ranks.__getitem__)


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
