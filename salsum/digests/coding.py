"""A pile's answers, coded: which point each claim makes, and what the points and themes are called."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints, ints
from salsum.columns.keys import numbering
from salsum.digests.answers import Answer, Claim
from salsum.digests.clustering import points_of, sizes, themes_of
from salsum.digests.profiles import profiles
from salsum.models.lexicon import Lexicon

TELLING_POLARITY = 0.85  # What the writer did is a claim only if its verb is this much praise or complaint.
SHORT_LABEL = 12  # Characters. A longer label has to be that much commoner to be chosen.
MOST_WORDINGS = 30
RIVAL_NOUN = 0.3  # A second noun is part of a theme's name if it is this common beside the first.


@dataclass(frozen=True)
class Code:
    """A point, as it is known in every group."""

    label: str
    theme: str
    wordings: list[str]


@dataclass(frozen=True)
class Coding:
    codes: list[Code]
    claims: list[Claim]
    by_answer: Groups
    point: Ints  # Of each claim, among the codes. NOWHERE if it fits none.
    typicality: Floats


def main_claims(answers: Sequence[Answer], lexicon: Lexicon) -> tuple[list[Claim], Groups]:
    """What each answer is there to say. Asides and narration count only if it says nothing else."""
    verbs = list({claim.predicate for answer in answers for claim in answer.claims if claim.narrating})
    telling = {
        verb
        for verb, polarity in zip(verbs, lexicon.polarity(lexicon.spelled(verbs)), strict=True)
        if abs(polarity) >= TELLING_POLARITY
    }

    def weight(claim: Claim) -> int:
        if claim.aside:
            return 0
        slight = claim.predicate not in telling if claim.narrating else not (claim.thing or claim.context)
        return 1 if slight else 2

    def main(claims: list[Claim]) -> list[Claim]:
        weights = list(map(weight, claims))
        return [claim for claim, own in zip(claims, weights, strict=True) if own == max(weights)]

    chosen = [main(answer.claims) for answer in answers]
    return [claim for own in chosen for claim in own], Groups.of_sizes(ints(map(len, chosen)))


def discover(answers: Sequence[Answer], lexicon: Lexicon) -> Coding:
    """Find the pile's own points and themes."""
    claims, by_answer = main_claims(answers, lexicon)
    numbers, each = numbering(), profiles(claims, lexicon, as_pile=True)
    stances = zip(claims, each.axis.tolist(), each.side.tolist(), strict=True)
    kind = ints(
        numbers[f"{claim.thing[:2] or claim.context[:1]} {axis} {side} {'' if claim.thing else claim.predicate}"]
        for claim, axis, side in stances
    )
    count = np.bincount(kind)
    kinds = each.merged(kind, np.ones(len(kind), np.int64))
    point_of_kind = points_of(kinds, count)
    points, point = kinds.merged(point_of_kind, count), point_of_kind[kind]
    typicality = np.einsum("ij,ij->i", each.about, points.about[point]) * np.where(
        each.axis == points.axis[point], 1, 0.5
    )
    theme = themes_of(points, sizes(point_of_kind, count))
    codes, code = named(claims, point, theme, typicality)
    return Coding(codes, claims, by_answer, code[point], typicality)


def named(claims: list[Claim], point: Ints, theme: Ints, typicality: Floats) -> tuple[list[Code], Ints]:
    """The codes, and that of each point. Points that would have the same label are one."""
    labels: defaultdict[int, Counter[str]] = defaultdict(Counter)
    members: defaultdict[int, list[Claim]] = defaultdict(list)
    for claim, own, fit in zip(claims, point.tolist(), typicality.tolist(), strict=True):
        labels[own][claim.label] += fit * min(SHORT_LABEL / max(len(claim.label), 1), 1)
        members[theme[own]].append(claim)
    theme_labels = {own: theme_label(claims) for own, claims in members.items()}
    codes: dict[str, Code] = {}
    numbers, code = numbering(), np.zeros(len(theme), np.int64)
    for own in (-np.bincount(point, minlength=len(theme))).argsort(kind="stable").tolist():
        wordings = [label for label, _ in labels[own].most_common(MOST_WORDINGS)]
        codes.setdefault(wordings[0], Code(wordings[0], theme_labels[theme[own]], wordings))
        code[own] = numbers[wordings[0]]
    return list(codes.values()), code


def theme_label(claims: list[Claim]) -> str:
    """The noun that most of its claims are about, or the two commonest. Without nouns, it is their commonest label."""
    nouns = Counter(noun for claim in claims for noun in claim.nouns)
    if nouns.total() * 2 <= len(claims):
        return Counter(claim.label for claim in claims).most_common(1)[0][0]
    [(first, count)] = nouns.most_common(1)
    unnamed = (noun for claim in claims if first not in claim.nouns for noun in claim.nouns)
    others = Counter(noun for noun in unnamed if noun not in first and first not in noun)
    seconds = [noun for noun, own in others.most_common(1) if count * 2 <= len(claims) and own >= count * RIVAL_NOUN]
    return "・".join([first, *seconds])
