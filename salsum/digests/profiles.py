"""Claims as numbers, and how alike two of them are."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask, at, ints
from salsum.columns.keys import numbering, with_flags
from salsum.columns.vectors import cosines, pooled, unit
from salsum.digests.answers import Claim
from salsum.digests.meanings import Meanings, split_compounds
from salsum.digests.usage import Mentions, in_company, with_neighbours, without_common_part
from salsum.japanese.scales import SCALES, VERDICTS
from salsum.models.lexicon import Lexicon

# What a claim is about is its thing, with these shares of the other words.
CONTEXT, PREDICATE = 0.6, 0.6
MOST_WORDS = 5  # Of a thing, and of a context.
# The likeness of two predicates.
AS_VERDICT = 0.46  # 悪い is this much like any other complaint.
# Ends of different scales that say much the same. "other-" is any other predicate that is denied, such as 開かない.
KINDRED = {
    "function- loss-": 0.9,
    "function- strength- other-": 0.7,
    "loss- amount- level- strength-": 0.7,
    "amount+ level+ length+ strength+ success+": 0.5,
    "amount- level- success-": 0.5,
    "amount- function- loss- other-": 0.4,
}
CLEAR_POLARITY = 0.4  # Two polarities whose product reaches this are in full agreement, or full opposition.
DISAPPOINTMENT = 0.3  # What a denial or a wish takes from a word's polarity.
# The likeness of two claims is that of their things to this power, times a share that their predicates decide.
SHARPNESS, LEAST_SHARE = 1.45, 0.22
SAME_QUALITY = 0.3  # Things count as this much nearer if the same is said of them, unless that is as general as 悪い.
GENERAL = ("amount", "function", "loss", "quality")
OPPOSED = -0.6

AXES = {name: axis for axis, name in enumerate(SCALES)}
ENDS = [name + sign for name in (*SCALES, "other") for sign in "+-"]
BETTER = np.array([scale.better for scale in SCALES.values()])


@dataclass(frozen=True)
class Profiles:
    about: Floats  # Unit vectors.
    thing_axis: Ints  # The axis and side of the thing's head word: 増税 is the opposite of 減税.
    thing_side: Ints
    predicate: Ints  # A row of `vectors`.
    axis: Ints  # NOWHERE if there is no predicate.
    side: Ints  # The side of the axis that is so. A denial or a wish turns it round.
    polarity: Floats
    vectors: Floats  # Of all the words. Every other field has a row for each claim.

    def __len__(self) -> int:
        return len(self.axis)

    def __getitem__(self, rows: Ints | slice) -> "Profiles":
        return replace(self, **{field.name: getattr(self, field.name)[rows] for field in fields(self)[:-1]})

    def merged(self, cluster: Ints, weight: Ints) -> "Profiles":
        """A profile for each cluster: what its members are about on average, and what its heaviest says."""
        order = np.lexsort((-weight, cluster))
        leaders = order[np.diff(cluster[order], prepend=NOWHERE) > 0]
        about = pooled(self.about, np.arange(len(self)), weight, cluster, len(leaders))
        return replace(self[leaders], about=unit(about))

    @property
    def end(self) -> Ints:
        """An index into ENDS. A complaint with no thing, such as エンストする, tells of a failure."""
        other = self.axis >= len(SCALES)
        low = (self.side < 0) | (other & (self.thing_side == 0) & (self.polarity < -DISAPPOINTMENT))
        return with_flags(np.where(other, len(SCALES), self.axis), low)

    def on(self, *scales: str) -> Mask:
        return np.isin(self.axis, [AXES[name] for name in scales])


def profiles(claims: Sequence[Claim], lexicon: Lexicon, as_pile: bool = False) -> Profiles:
    """`as_pile` lets the claims shape the meanings of their words. Otherwise each depends on itself alone."""
    compounds, words = numbering(), numbering()
    things = [[compounds[word] for word in claim.thing[:MOST_WORDS]] for claim in claims]
    contexts = [[compounds[word] for word in claim.context[:MOST_WORDS]] for claim in claims]
    parts = [[words[word] for word in own] for own in split_compounds(list(compounds), lexicon)]
    # The predicate ない is ある, denied.
    predicate = ints(words["ある" if claim.predicate in ("ない", "無い") else claim.predicate] for claim in claims)
    meanings, thing, context = Meanings(list(words), lexicon), Mentions(things, parts), Mentions(contexts, parts)
    vectors, weight = meanings.vectors, meanings.weight
    if as_pile:
        vectors = in_company(without_common_part(vectors, weight, thing), weight, thing, context)
        vectors = with_neighbours(vectors, meanings.nearest)
    said = np.array([bool(claim.predicate) for claim in claims], bool)
    turned = np.array([claim.negated != claim.wished for claim in claims], bool)
    axis, side = np.where(said, meanings.axis[predicate], NOWHERE), meanings.side[predicate] * np.where(turned, -1, 1)
    about = thing.sum(vectors, weight)
    about += CONTEXT * context.sum(vectors, weight)
    # A word on a scale, such as 狭い, says little of what kind of thing it is. Any other verb does.
    telling = np.where(thing.by_claim.sizes == 0, 1, PREDICATE * (axis >= len(SCALES))) * said
    about += vectors[predicate] * telling[:, None].astype(np.float32)
    thing_axis, thing_side = (at(column, thing.head, 0) for column in (meanings.axis, meanings.side))
    polarity = polarity_of(axis, side, meanings.polarity[predicate], turned) * said
    return Profiles(unit(about), thing_axis, thing_side, predicate, axis, side, polarity, meanings.vectors)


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
    same_quality = (some.axis[:, None] == others.axis) & (others.axis != NOWHERE) & ~others.on(*GENERAL)
    things += np.float32(SAME_QUALITY) * (1 - things) * same_quality
    alike = things * (LEAST_SHARE + (1 - LEAST_SHARE) * predicate_likeness(some, others))
    return np.where(opposite(some, others), np.float32(OPPOSED), alike)


def predicate_likeness(some: Profiles, others: Profiles) -> Floats:
    agreement = np.clip(some.polarity[:, None] * others.polarity / CLEAR_POLARITY, -1, 1)
    # Near vectors may be opposites that no list has, so they count in full only where the polarities agree.
    near = np.maximum(cosines(some.vectors[some.predicate], others.vectors[others.predicate]), 0)
    alike = near * (1 + agreement) / 2 * ~(some.on(*SCALES)[:, None] & others.on(*SCALES))
    verdict = some.on(*VERDICTS)[:, None] | others.on(*VERDICTS)
    alike = np.maximum(alike, np.float32(AS_VERDICT) * agreement * verdict)
    alike = np.maximum(alike, kinship()[some.end][:, others.end])
    both_said = (some.axis != NOWHERE)[:, None] & (others.axis != NOWHERE)
    return np.where(some.axis[:, None] == others.axis, 1, alike * both_said)


@cache
def kinship() -> Floats:
    """KINDRED, as a matrix over ENDS."""
    matrix = np.zeros((len(ENDS), len(ENDS)), np.float32)
    for ends, alike in sorted(KINDRED.items(), key=lambda entry: entry[1]):
        rows = list(map(ENDS.index, ends.split()))
        matrix[np.ix_(rows, rows)] = alike
    return matrix
