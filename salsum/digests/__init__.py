"""One summary of many documents: each point once, with the documents that make it, the commonest first."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import hypot, log, sqrt

import numpy as np
from msgspec import Struct

from salsum.columns.groups import Mask
from salsum.document.batch import Batch
from salsum.document.budget import DEFAULT_RATE, Budget
from salsum.extract import Draft, about, drafts
from salsum.japanese.acts import doing, speech_acts
from salsum.japanese.polarity import denied
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.models.idf import idf_table
from salsum.record.layers import Point
from salsum.salience import with_dynamic
from salsum.score import standing

MINOR = 0.4  # A sentence that scores under this share of its document's best makes no point.
ALIKE = 0.5  # The cosine from which two sentences make one point.
PRIVATE = 0.5  # A factor for a word that only one sentence of the group has: it is likely a matter of phrasing.
RIVALS = 20  # Points that a sentence is compared with for each of its words. The limit keeps time linear.
ROOM = 600  # Without a budget, the least room for points that only one document makes.


class Claim(Struct, array_like=True):
    """A sentence of one document's own summary."""

    text: str
    score: float
    queried: bool
    demands: bool
    words: dict[str, float]  # With their idf.
    denied: frozenset[str]
    adjectives: frozenset[str]


class Respondent(Struct, array_like=True):
    """What one document says."""

    id: str | int | float
    length: int
    claims: list[Claim]


def voices(batch: Batch, query: str | None = None, models: Models = DEFAULT_MODELS) -> list[Respondent]:
    """Each document is summarized alone, so salience never runs across their borders."""
    batch = with_dynamic(batch, models)
    words, tokens, documents = batch.words, batch.tokens, batch.sentences.by_document
    scores, demands = standing(batch, batch.scoring).tolist(), doing(speech_acts(batch), "demand").tolist()
    queried = (about(batch, query) > 0).tolist() if query else [False] * len(scores)
    spellings, idf = words.spellings(), idf_table(models).idf(words)[words.of_mention].tolist()
    lemmas = [spellings[word] for word in words.of_mention.tolist()]
    adjective = tokens.tagged("形容詞", "名詞,形容動詞語幹")[words.mentions].tolist()
    negated = batch.bunsetsu.parts.spread(denied(batch.bunsetsu))[words.mentions].tolist()
    meant = np.flatnonzero((~tokens.label & ~conceded(batch))[words.mentions])
    said = words.by_sentence.keeping(meant).split(meant)

    def claims(draft: Draft) -> Iterator[Claim]:
        for place, pick in enumerate(draft.picked):
            if place == 0 or queried[pick] or scores[pick] >= MINOR:
                weights = {lemmas[mention]: idf[mention] for mention in said[pick]}
                kinds = (frozenset(lemmas[m] for m in said[pick] if kind[m]) for kind in (negated, adjective))
                yield Claim(draft.candidates.alone(pick), scores[pick], queried[pick], demands[pick], weights, *kinds)

    own = zip(batch.documents, documents.sum(batch.lengths), drafts(batch, Budget(), None, query, models), strict=True)
    return [Respondent(document.id, int(length), list(claims(draft))) for document, length, draft in own]


def conceded(batch: Batch) -> Mask:
    """The tokens before a sentence's last "but": the point of 配送は早いが箱が潰れていた is the box."""
    tokens, sentences = batch.tokens, batch.tokens.by_sentence
    row = np.arange(len(tokens))
    but = tokens.among(("が", "けど", "けれど", "けれども", "ものの")) & tokens.tagged("助詞,接続助詞")
    return row < sentences.spread(
        sentences.last_where(but & (row < sentences.spread(sentences.last_where(tokens.content))))
    )


def digest(group: Sequence[Respondent], budget: Budget = Budget()) -> list[Point]:
    clusters = sorted(
        cluster(group), key=lambda found: (not found[0].queried, -len(found[1]), -found[0].score, min(found[1]))
    )
    points = [Point(claim.text, len(members), [group[i].id for i in sorted(members)]) for claim, members in clusters]
    return list(within(points, sum(voice.length for voice in group), budget))


def cluster(group: Sequence[Respondent]) -> list[tuple[Claim, set[int]]]:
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
        self.placed: dict[Hashable, int] = {}

    def typicality(self, claim: Claim) -> float:
        return claim.score * sum(log(self.frequency[word]) for word in claim.words) / sqrt(len(claim.words) + 1)

    def vector(self, claim: Claim) -> dict[str, float]:
        weights = {word: idf * (PRIVATE if self.frequency[word] == 1 else 1) for word, idf in claim.words.items()}
        length = hypot(*weights.values()) or 1
        return {word: weight / length for word, weight in weights.items()}

    def place(self, claim: Claim) -> int:
        """The number of the claim's point, which is a new one if no leader says the same."""
        key = claim.demands, claim.denied, frozenset(claim.words) or claim.text
        if key not in self.placed:
            vector, cosines = self.vector(claim), defaultdict[int, float](float)
            for word, weight in vector.items():
                for leader, theirs in self.having[claim.demands, word][:RIVALS]:
                    cosines[leader] += weight * theirs
            alike = [leader for leader in cosines if cosines[leader] >= ALIKE and agree(claim, self.claims[leader])]
            self.placed[key] = max(alike, key=cosines.__getitem__, default=len(self.claims))
            if not alike:
                self.claims.append(claim)
                for word, weight in vector.items():
                    self.having[claim.demands, word].append((self.placed[key], weight))
        return self.placed[key]


def agree(one: Claim, other: Claim) -> bool:
    """One shared word is only a shared subject, and 配送が早い is not 配送が遅い however much else they share."""
    opposed = one.adjectives and other.adjectives and one.adjectives.isdisjoint(other.adjectives)
    shared = one.words.keys() & other.words.keys()
    contradicts = shared & (one.denied ^ other.denied) or bool(one.denied) != bool(other.denied)
    return not (opposed or contradicts) and len(shared) >= min(2, len(one.words), len(other.words))


def within(points: list[Point], length: int, budget: Budget) -> Iterable[Point]:
    """The first point always stays. So does, when no budget is given, every point that documents share."""
    unset = budget == Budget()
    room = max(length * DEFAULT_RATE, ROOM) if unset else int(budget.room_in(np.array([length]))[0])
    for place, point in enumerate(points[: budget.count_of(np.array([len(points)]))[0]]):
        if len(point.text) <= room or place == 0 or (unset and point.count > 1):
            room -= len(point.text)
            yield point
