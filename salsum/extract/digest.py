"""One summary of many documents: each point once, with the documents that make it, the commonest first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import hypot, log, sqrt

import numpy as np
from msgspec import Struct

from salsum.document.batch import Batch
from salsum.document.layers import Point
from salsum.extract import drafts, with_scores
from salsum.extract.budget import DEFAULT_RATE, Budget
from salsum.extract.draft import Draft
from salsum.extract.query import steered
from salsum.extract.selectors import standing
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.salience import with_dynamic
from salsum.score.acts import doing, hints, speech_acts
from salsum.score.equations import idf_table

MINOR = 0.4  # A sentence that scores under this share of its document's best makes no point.
ALIKE = 0.5  # The cosine from which two sentences make one point.
PRIVATE = 0.5  # A factor for a word that only one sentence of the group has: it is likely a matter of phrasing.
RIVALS = 20  # Points that a sentence is compared with for each of its words. The limit keeps time linear.
ROOM = 600  # Without a budget, the least room for points that only one document makes.


class Claim(Struct, array_like=True):
    """A sentence of one document's own summary."""

    text: str
    score: float
    stance: int  # A demand differs from a report, and a denial from a statement, in the same words.
    words: dict[str, float]  # With their idf.
    adjectives: frozenset[str]


class Voice(Struct, array_like=True):
    """What one document says."""

    id: str | int | float
    length: int
    claims: list[Claim]


def voices(batch: Batch, query: str | None = None, models: Models = DEFAULT_MODELS) -> list[Voice]:
    """Each document is summarized alone, so salience never runs across their borders."""
    batch = with_dynamic(with_scores(batch, Budget(), models), models)
    assert batch.scores
    words, tokens, documents = batch.words, batch.tokens, batch.sentences.by_document
    scores = standing(batch, steered(batch, batch.scores, query) if query else batch.scores).tolist()
    stance = np.where(doing(speech_acts(batch), "demand"), 2, hints(batch)["denial"]).tolist()
    spellings, idf = words.spellings(), idf_table(models).idf(words).tolist()
    adjective = (words.sum(tokens.tagged("形容詞", "名詞,形容動詞語幹")[words.mentions]) > 0).tolist()
    spoken = np.flatnonzero(~tokens.label[words.mentions])
    said = words.by_sentence.keeping(spoken).split(words.of_mention[spoken])

    def claims(draft: Draft) -> Iterator[Claim]:
        for place, pick in enumerate(draft.picked):
            if place == 0 or scores[pick] >= MINOR:
                weights = {spellings[word]: idf[word] for word in said[pick]}
                adjectives = frozenset(spellings[word] for word in said[pick] if adjective[word])
                yield Claim(draft.candidates.alone(pick), scores[pick], stance[pick], weights, adjectives)

    own = zip(batch.documents, documents.sum(batch.lengths), drafts(batch, Budget(), None, query, models), strict=True)
    return [Voice(document.id, int(length), list(claims(draft))) for document, length, draft in own]


def digest(group: Sequence[Voice], budget: Budget = Budget()) -> list[Point]:
    clusters = sorted(cluster(group), key=lambda found: (-len(found[1]), -found[0].score, min(found[1])))
    points = [Point(claim.text, len(members), [group[i].id for i in sorted(members)]) for claim, members in clusters]
    return list(within(points, sum(voice.length for voice in group), budget))


def cluster(group: Sequence[Voice]) -> list[tuple[Claim, set[int]]]:
    """Each point with its documents. The most typical claims lead, and the others join the leader most like them."""
    claims = [(claim, member) for member, voice in enumerate(group) for claim in voice.claims]
    leaders = Leaders(Counter(word for claim, _ in claims for word in claim.words))
    members: defaultdict[int, set[int]] = defaultdict(set)
    for claim, member in sorted(claims, key=lambda pair: -leaders.typicality(pair[0])):
        members[leaders.place(claim)].add(member)
    return list(zip(leaders.claims, members.values(), strict=True))


class Leaders:
    """The claims that stand for points, indexed by their words."""

    def __init__(self, frequency: Counter[str]) -> None:
        self.frequency = frequency
        self.claims: list[Claim] = []
        self.having: defaultdict[tuple[int, str], list[tuple[int, float]]] = defaultdict(list)
        self.placed: dict[tuple[int, frozenset[str] | str], int] = {}

    def typicality(self, claim: Claim) -> float:
        return claim.score * sum(log(self.frequency[word]) for word in claim.words) / sqrt(len(claim.words) + 1)

    def vector(self, claim: Claim) -> dict[str, float]:
        weights = {word: idf * (PRIVATE if self.frequency[word] == 1 else 1) for word, idf in claim.words.items()}
        length = hypot(*weights.values()) or 1
        return {word: weight / length for word, weight in weights.items()}

    def place(self, claim: Claim) -> int:
        """The number of the claim's point, which is a new one if no leader says the same."""
        key = claim.stance, frozenset(claim.words) or claim.text
        if key not in self.placed:
            vector, cosines = self.vector(claim), defaultdict[int, float](float)
            for word, weight in vector.items():
                for leader, theirs in self.having[claim.stance, word][:RIVALS]:
                    cosines[leader] += weight * theirs
            alike = [leader for leader in cosines if cosines[leader] >= ALIKE and agree(claim, self.claims[leader])]
            self.placed[key] = max(alike, key=cosines.__getitem__, default=len(self.claims))
            if not alike:
                self.claims.append(claim)
                for word, weight in vector.items():
                    self.having[claim.stance, word].append((self.placed[key], weight))
        return self.placed[key]


def agree(one: Claim, other: Claim) -> bool:
    """One shared word is only a shared subject, and 配送が早い is not 配送が遅い however much else they share."""
    opposed = one.adjectives and other.adjectives and one.adjectives.isdisjoint(other.adjectives)
    return not opposed and len(one.words.keys() & other.words.keys()) >= min(2, len(one.words), len(other.words))


def within(points: list[Point], length: int, budget: Budget) -> Iterable[Point]:
    """The first point always stays. So does, when no budget is given, every point that documents share."""
    unset = budget == Budget()
    room = max(length * DEFAULT_RATE, ROOM) if unset else int(budget.room_in(np.array([length]))[0])
    for place, point in enumerate(points[: budget.count_of(np.array([len(points)]))[0]]):
        if len(point.text) <= room or place == 0 or (unset and point.count > 1):
            room -= len(point.text)
            yield point
