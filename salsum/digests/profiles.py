"""Claims as numbers, and how alike two of them are."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from itertools import chain

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask, at, ints, ranges
from salsum.columns.keys import numbering
from salsum.columns.vectors import cosines, pooled, unit
from salsum.digests.answers import Claim
from salsum.digests.meanings import Meanings, split_compounds
from salsum.japanese.scales import DEGREES, SCALES, VERDICTS
from salsum.models.lexicon import Lexicon

# What a claim is about is its thing, with these shares of the other words.
MODIFIER, CONTEXT, PREDICATE = 0.8, 0.4, 0.4
MOST_WORDS = 5  # Of a thing, and of a context.
# A word also takes on the meaning of those that it occurs with in the pile, the more so the commoner it is there.
COMPANY, HALF_TRUSTED = 1.9, 5
LONGEST_SHIFT = 0.6  # Or in a large pile, all the words of one trade would come to mean the same.
CENTRING, MANY_THINGS = 0.8, 30  # This share of what a pile's things have in common is left out, if it has many.
# The likeness of two predicates.
BY_VECTOR, BY_POLARITY = 0.8, 0.15
AS_VERDICT = 0.5  # 悪い is this much like any other complaint.
AS_FAILURE = 0.6  # 効かない, 抜ける and ない all say that something fails.
AS_DEGREE = 0.6  # 増える and 伸びる both say that there is more.
CLEAR_POLARITY = 0.4  # Two polarities whose product reaches this are in full agreement, or full opposition.
DISAPPOINTMENT = 0.3  # What a denial or a wish takes from a word's polarity.
# The likeness of two claims is that of their things to this power, times a share that their predicates decide.
SHARPNESS, LEAST_SHARE = 1.15, 0.35
OPPOSED = -0.6

AXES = {name: axis for axis, name in enumerate(SCALES)}
BETTER = np.array([scale.better for scale in SCALES.values()])


@dataclass(frozen=True)
class Profiles:
    about: Floats  # Unit vectors.
    thing_axis: Ints  # The axis and side of the thing's head word: 増税 is the opposite of 減税.
    thing_side: Ints
    saying: Floats  # The predicate's vector.
    axis: Ints  # NOWHERE if there is no predicate.
    side: Ints  # The side of the axis that is so. A denial or a wish turns it round.
    polarity: Floats

    def __len__(self) -> int:
        return len(self.axis)

    def __getitem__(self, rows: Ints | slice) -> "Profiles":
        return Profiles(*(getattr(self, field.name)[rows] for field in fields(self)))

    def merged(self, cluster: Ints, weight: Ints) -> "Profiles":
        """A profile for each cluster: what its members are about on average, and what its heaviest says."""
        order = np.lexsort((-weight, cluster))
        leaders = order[np.diff(cluster[order], prepend=NOWHERE) > 0]
        about = pooled(self.about, np.arange(len(self)), weight, cluster, len(leaders))
        return replace(self[leaders], about=unit(about))

    def on(self, *scales: str) -> Mask:
        return np.isin(self.axis, [AXES[name] for name in scales])

    @property
    def failing(self) -> Mask:
        unlisted = self.axis >= len(SCALES)
        fails_by_itself = unlisted & (self.thing_side == 0) & (self.polarity < -DISAPPOINTMENT)  # Such as エンストする.
        return ((self.on("amount", "function") | unlisted) & (self.side < 0)) | fails_by_itself


def profiles(
    claims: Sequence[Claim], lexicon: Lexicon, answer: Ints | None = None, common: Floats | None = None
) -> Profiles:
    """`answer` says which claims were made together. Without it, each profile depends on its own claim alone."""
    compounds, words = numbering(), numbering()
    things, contexts = (
        [[compounds[word] for word in getattr(claim, part)[:MOST_WORDS]] for claim in claims]
        for part in ("thing", "context")
    )
    parts = [[words[word] for word in own] for own in split_compounds(list(compounds), lexicon)]
    # The predicate ない is ある, denied.
    predicate = ints(words["ある" if claim.predicate in ("ない", "無い") else claim.predicate] for claim in claims)
    meanings = Meanings(list(words), lexicon)
    thing, context = Mentions(things, parts), Mentions(contexts, parts)
    common = common_part(meanings, thing) if common is None else common
    vectors = without(meanings.vectors, common)
    if answer is not None:
        vectors = in_company(vectors, meanings.weight, [thing, context], answer)
    said = np.array([bool(claim.predicate) for claim in claims], bool)
    turned = np.array([claim.negated != claim.wished for claim in claims], bool)
    axis, side = np.where(said, meanings.axis[predicate], NOWHERE), meanings.side[predicate] * np.where(turned, -1, 1)
    about = thing.sum(vectors, meanings.weight[thing.word] * np.where(thing.place > 0, MODIFIER, 1))
    about += CONTEXT * context.sum(vectors, meanings.weight[context.word])
    # That a thing is plentiful, works or is good says nothing of what kind of thing it is.
    telling = (
        np.where(
            thing.by_claim.sizes == 0,
            1,
            PREDICATE * ~np.isin(axis, [AXES[name] for name in ("amount", "function", "quality")]),
        )
        * said
    )
    about += vectors[predicate] * telling[:, None].astype(np.float32)
    thing_axis, thing_side = (at(column, thing.head, 0) for column in (meanings.axis, meanings.side))
    polarity = polarity_of(axis, side, meanings.polarity[predicate], turned) * said
    return Profiles(unit(about), thing_axis, thing_side, meanings.vectors[predicate], axis, side, polarity)


class Mentions:
    """The words in one part of each claim."""

    def __init__(self, compounds: list[list[int]], parts: list[list[int]]) -> None:
        in_claim, in_compound = (Groups.of_sizes(ints(map(len, lists))) for lists in (compounds, parts))
        compound, word = (ints(chain.from_iterable(lists)) for lists in (compounds, parts))
        words = Groups.of_sizes(in_compound.sizes[compound])
        self.word = word[ranges(in_compound.first[compound], words.sizes)]
        self.place, self.by_claim = words.spread(in_claim.position), words.within(in_claim)
        self.head = at(self.word, self.by_claim.last_where(self.place == 0), NOWHERE)

    def sum(self, vectors: Floats, weights: Floats) -> Floats:
        return unit(pooled(vectors, self.word, weights, self.by_claim.owner, len(self.by_claim)))


def common_part(meanings: Meanings, things: Mentions) -> Floats:
    """What the things of a pile have in common. In one about cars, every part of a car is like every other."""
    count = np.bincount(things.word, minlength=len(meanings.weight))
    weight = np.sqrt(count) * meanings.weight
    mean = np.einsum("i,ij->j", weight, meanings.vectors)
    # A word's own share is no sign of what the others have in common.
    shared = max(float(np.square(mean).sum() - np.square(weight).sum()), 0) / max(float(np.square(mean).sum()), 1e-9)
    return unit(mean[None])[0] * np.float32(np.sqrt(CENTRING * shared * min(np.count_nonzero(count) / MANY_THINGS, 1)))


def without(vectors: Floats, common: Floats) -> Floats:
    return unit(vectors - np.einsum("ij,j->i", vectors, common)[:, None] * common)


def in_company(vectors: Floats, weight: Floats, mentions: list[Mentions], answer: Ints) -> Floats:
    """The words' vectors, each moved towards the words that share an answer with it."""
    size = len(vectors)
    owner, word = np.divmod(
        np.unique(np.concatenate([answer[own.by_claim.owner] * size + own.word for own in mentions])), size
    )
    answers = pooled(vectors, word, weight[word], owner, answer.max(initial=0) + 1)
    # Each answer has one vote, which its words share.
    others = np.bincount(owner, weight[word])[owner] - weight[word]
    vote = np.where(others > 1e-6, 1 / np.sqrt(np.maximum(others * weight[word], 1e-6)), 0)
    own_share = np.bincount(word, vote * weight[word], size)[:, None]
    company, count = (
        pooled(answers, owner, vote, word, size) - own_share * vectors,
        np.bincount(word, minlength=size)[:, None],
    )
    usual = company.sum(axis=0) / max(len(word), 1)
    shift = COMPANY * (company - count * usual) / (count + HALF_TRUSTED)
    length = np.linalg.norm(shift, axis=1, keepdims=True)
    return unit(vectors + shift * (LONGEST_SHIFT / np.maximum(length, LONGEST_SHIFT)))


def polarity_of(axis: Ints, side: Ints, of_word: Floats, turned: Mask) -> Floats:
    """From -1 for a complaint to 1 for praise. A scale's own direction, where it has one, overrules the lexicon."""
    better = np.append(BETTER, 0)[np.minimum(axis, len(BETTER))]
    disappointed = np.where(of_word > -DISAPPOINTMENT, np.minimum(-of_word, 0) - DISAPPOINTMENT, -of_word)
    return np.where(better != 0, better * side, np.where(turned, disappointed, of_word)).astype(np.float32)


def opposite(some: Profiles, others: Profiles) -> Mask:
    """Whether the claims are at opposite ends of an axis, or one is clearly praise and the other a complaint."""
    same_axis, sides_differ = some.axis[:, None] == others.axis, some.side[:, None] != others.side
    things = (some.thing_axis[:, None] == others.thing_axis) & (some.thing_side[:, None] != others.thing_side)
    return things | np.where(same_axis, sides_differ, some.polarity[:, None] * others.polarity < -CLEAR_POLARITY)


def likeness(some: Profiles, others: Profiles) -> Floats:
    """From 1 for the same claim down to 0, or OPPOSED."""
    things = np.maximum(cosines(some.about, others.about), 0) ** np.float32(SHARPNESS)
    alike = things * (LEAST_SHARE + (1 - LEAST_SHARE) * predicate_likeness(some, others))
    return np.where(opposite(some, others), np.float32(OPPOSED), alike)


def predicate_likeness(some: Profiles, others: Profiles) -> Floats:
    agreement = np.clip(some.polarity[:, None] * others.polarity / CLEAR_POLARITY, -1, 1)
    # Near vectors may be opposites that no list has, so they count in full only where the polarities agree.
    alike = (
        BY_VECTOR * np.maximum(cosines(some.saying, others.saying), 0) * (1 + agreement) / 2 + BY_POLARITY * agreement
    )
    verdict = some.on(*VERDICTS)[:, None] | others.on(*VERDICTS)
    alike = np.maximum(alike, np.float32(AS_VERDICT) * agreement * verdict)
    alike = np.maximum(alike, np.float32(AS_FAILURE) * (some.failing[:, None] & others.failing))
    same_way = some.on(*DEGREES)[:, None] & others.on(*DEGREES) & (some.side[:, None] == others.side)
    alike = np.maximum(alike, np.float32(AS_DEGREE) * (same_way & (agreement >= 0)))
    both_said = (some.axis != NOWHERE)[:, None] & (others.axis != NOWHERE)
    return np.where(some.axis[:, None] == others.axis, 1, alike * both_said)
