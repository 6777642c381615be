"""One summary of many documents: each point once, with the documents that make it, the commonest first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from math import hypot

import numpy as np
from msgspec import Struct

from salsum.document.batch import Batch
from salsum.document.layers import Point
from salsum.extract import drafts
from salsum.extract.budget import DEFAULT_RATE, Budget
from salsum.extract.context import opening_token
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.score.acts import doing, speech_acts
from salsum.score.equations import idf_table

ALIKE = 0.5  # The cosine from which two sentences make one point.
RIVALS = 30  # Points that a sentence is compared with for each of its words. The limit keeps time linear.
ROOM = 600  # Without a budget, the least room for points that only one document makes.


class Claim(Struct, array_like=True):
    """A sentence of one document's own summary."""

    text: str
    stance: int  # A demand differs from a report, and a denial from a statement, in the same words.
    words: dict[str, float]  # Of unit length.
    score: float


class Voice(Struct, array_like=True):
    """What one document says."""

    id: str | int | float
    length: int
    claims: list[Claim]


def voices(batch: Batch, query: str | None = None, models: Models = DEFAULT_MODELS) -> list[Voice]:
    """Each document is summarized alone, so salience never runs across their borders."""
    words, bunsetsu, tokens, documents = batch.words, batch.bunsetsu, batch.tokens, batch.sentences.by_document
    denies = bunsetsu.has(tokens.among(("ない", "ん", "ず", "ぬ")) & tokens.tagged("助動詞", "形容詞"))
    demands = doing(speech_acts(batch), "demand")
    stance = np.where(demands, 2, denies[bunsetsu.by_sentence.last]).tolist()
    spellings, idf = words.spellings(), idf_table(models).idf(words).tolist()
    spoken = np.flatnonzero(words.mentions >= words.by_sentence.spread(opening_token(batch)))
    said = words.by_sentence.keeping(spoken).split(words.of_mention[spoken])
    lengths, heard = documents.sum(batch.lengths).tolist(), []
    for document, length, draft in zip(
        batch.documents, lengths, drafts(batch, Budget(), None, query, models), strict=True
    ):
        claims = []
        for place, sentence in enumerate(draft.picked):
            norm = hypot(*(idf[word] for word in set(said[sentence]))) or 1
            unit = {spellings[word]: idf[word] / norm for word in said[sentence]}
            claims.append(Claim(draft.candidates.alone(sentence), stance[sentence], unit, 1 / (place + 1)))
        heard.append(Voice(document.id, int(length), claims))
    return heard


def digest(group: Sequence[Voice], budget: Budget = Budget()) -> list[Point]:
    clusters = sorted(cluster(group), key=lambda found: (-len(found[1]), -found[0].score, min(found[1])))
    points = [Point(claim.text, len(members), [group[i].id for i in sorted(members)]) for claim, members in clusters]
    return list(within(points, sum(voice.length for voice in group), budget))


def cluster(group: Sequence[Voice]) -> list[tuple[Claim, set[int]]]:
    """The most typical claims lead, and each other one joins the leader that it is most like."""
    claims = [(claim, member) for member, voice in enumerate(group) for claim in voice.claims]
    common = Counter(word for claim, _ in claims for word in claim.words)
    claims.sort(key=lambda pair: -sum(common[word] * x for word, x in pair[0].words.items()) * pair[0].score ** 0.25)
    clusters: list[tuple[Claim, set[int]]] = []
    leaders: defaultdict[tuple[int, str], list[tuple[int, float]]] = defaultdict(list)
    placed: dict[tuple[int, frozenset[str] | str], int] = {}
    for claim, member in claims:
        key = claim.stance, frozenset(claim.words) or claim.text
        if key not in placed:
            cosines: defaultdict[int, float] = defaultdict(float)
            for word, weight in claim.words.items():
                for leader, theirs in leaders[claim.stance, word][:RIVALS]:
                    cosines[leader] += weight * theirs
            placed[key] = max(cosines, key=cosines.__getitem__, default=0)
            if cosines[placed[key]] < ALIKE:
                placed[key] = len(clusters)
                clusters.append((claim, set()))
                for word, weight in claim.words.items():
                    leaders[claim.stance, word].append((placed[key], weight))
        clusters[placed[key]][1].add(member)
    return clusters


def within(points: list[Point], length: int, budget: Budget) -> Iterable[Point]:
    """The first point always stays. So does, when no budget is given, every point that documents share."""
    unset = budget == Budget()
    room = max(length * DEFAULT_RATE, ROOM) if unset else int(budget.room_in(np.array([length]))[0])
    for place, point in enumerate(points[: budget.count_of(np.array([len(points)]))[0]]):
        if len(point.text) <= room or place == 0 or (unset and point.count > 1):
            room -= len(point.text)
            yield point
