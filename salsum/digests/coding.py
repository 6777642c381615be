"""A pile's answers, coded: which point each claim makes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints, ints
from salsum.columns.keys import numbering
from salsum.digests.answers import Answer, Claim
from salsum.digests.clustering import points_of, sizes, themes_of
from salsum.digests.naming import Code, named
from salsum.digests.profiles import Profiles, profiles
from salsum.models.lexicon import Lexicon

TELLING_POLARITY = 0.85  # What the writer did is a claim only if its verb is this much praise or complaint.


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
        heaviest = max(weights, default=0)
        return [claim for claim, own in zip(claims, weights, strict=True) if own == heaviest]

    chosen = [main(answer.claims) for answer in answers]
    return [claim for own in chosen for claim in own], Groups.of_sizes(ints(map(len, chosen)))


def discover(answers: Sequence[Answer], lexicon: Lexicon) -> Coding:
    """Find the pile's own points and themes."""
    claims, by_answer = main_claims(answers, lexicon)
    each = profiles(claims, lexicon, as_pile=True)
    kind = kinds_of(claims, each)
    count = np.bincount(kind)
    kinds = each.merged(kind, np.ones(len(kind), np.int64))
    point_of_kind = points_of(kinds, count)
    points, point = kinds.merged(point_of_kind, count), point_of_kind[kind]
    closeness = np.einsum("ij,ij->i", each.about, points.about[point])
    typicality = closeness * np.where(each.axis == points.axis[point], 1, 0.5)
    theme = themes_of(points, sizes(point_of_kind, count))
    codes, code = named(claims, point, theme, typicality)
    return Coding(codes, claims, by_answer, code[point], typicality)


def kinds_of(claims: list[Claim], each: Profiles) -> Ints:
    """Claims are of a kind if they put the same thing on the same side of an axis. Each kind is clustered once."""
    numbers, stances = numbering(), zip(claims, each.axis.tolist(), each.side.tolist(), strict=True)
    return ints(
        numbers[f"{claim.thing[:2] or claim.context[:1]} {axis} {side} {'' if claim.thing else claim.predicate}"]
        for claim, axis, side in stances
    )
