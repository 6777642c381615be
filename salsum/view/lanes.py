"""The rows of a document's map: which entities get one, and where each is salient."""

from heapq import nlargest
from math import sqrt

from salsum.view.entities import Entities
from salsum.view.shapes import Lane, Piece, Topic

FEWEST_LANES, MOST_LANES = 4, 10  # The page has a colour for each.
LEFT_TO_CACHE = 3  # Rows that neither key terms nor topics take.
LONG_TOPIC = 8  # Sentences.
TELLING_NAME = 4  # In characters.


def every_lane(entities: Entities, sentences: range) -> list[Lane]:
    """One for each entity that is in the cache after any of the sentences, which are counted from the first."""
    lanes: dict[str, Lane] = {}
    for number, sentence in enumerate(sentences):
        for name, rank in entities.ranks[sentence].items():
            if name not in lanes:
                lanes[name] = Lane(name, {}, [], [])
            lanes[name].ranks[number] = rank
    for number, sentence in enumerate(sentences):
        for name in entities.named[sentence] & lanes.keys():
            lanes[name].named.append(number)
        if (omitted := entities.omitted[sentence]) in lanes:
            lanes[omitted].omitted.append(number)
    return list(lanes.values())


def lanes(
    entities: Entities, sentences: range, pieces: list[list[Piece]], terms: list[str], topics: list[Topic]
) -> list[Lane]:
    """The rows, in the order of their rise. `pieces` has those of each sentence.

    Key terms come first, for up to half of the rows, and then the names of the longest topics that have no row yet.
    What a long text is about, such as 復興, is mostly named in compounds and before の, so that it seldom leads the
    cache by itself. The entities that do lead it most get the rest.
    """
    rows, found = min(MOST_LANES, FEWEST_LANES + len(sentences) // 2), every_lane(entities, sentences)
    chosen: list[Lane] = []

    def choose(term: str, uses: set[int]) -> None:
        compounds = [lane for lane in found if term in lane.name and not uses.isdisjoint(lane.named)]
        if compounds and len(uses) > 1:
            chosen.append(merged(term, uses, compounds))
            taken = {term, *chosen[-1].compounds}
            found[:] = [lane for lane in found if lane.name not in taken]

    marked = [(number, piece.text) for number, own in enumerate(pieces) for piece in own if piece.term]
    for term in terms[:MOST_LANES]:
        if len(chosen) < rows // 2:
            choose(term, {number for number, text in marked if term in text})
    for topic in sorted(topics, key=lambda topic: -topic.size):
        has_row = any(lane.name in name for lane in chosen for name in topic.names)
        for term in topic.names if topic.size >= LONG_TOPIC and not has_row else ():
            if len(chosen) < rows - LEFT_TO_CACHE and len(term) > 1:
                choose(term, naming(term, entities, sentences))
    return sorted(chosen + nlargest(rows - len(chosen), found, key=prominence), key=peak)


def naming(term: str, entities: Entities, sentences: range) -> set[int]:
    """The sentences that have the term in the name of an entity."""
    return {number for number, own in enumerate(sentences) if any(term in name for name in entities.named[own])}


def merged(term: str, uses: set[int], lanes: list[Lane]) -> Lane:
    """A key term's row, from the sentences that use it and the rows of the compounds that it is in."""
    ranks: dict[int, int] = {}
    for sentence, rank in sorted(place for lane in lanes for place in lane.ranks.items()):
        ranks.setdefault(sentence, rank)
    named = uses.union(*(lane.named for lane in lanes))
    omitted = {sentence for lane in lanes for sentence in lane.omitted} - named
    return Lane(term, ranks, sorted(named), sorted(omitted), [lane.name for lane in lanes])


def prominence(lane: Lane) -> float:
    """Equation 2 with its terms squared, so that leading counts for more than lingering.

    A name counts for more if the text comes back to it, and if it is long enough to tell something, as 国 is not.
    """
    mentions, length = len(lane.named) + len(lane.omitted), min(len(lane.name), TELLING_NAME)
    return sum(1 / rank**2 for rank in lane.ranks.values()) * sqrt(mentions) * length


def peak(lane: Lane) -> int:
    """The sentence after which the entity first stands highest."""
    return min(lane.ranks, key=lane.ranks.__getitem__)
