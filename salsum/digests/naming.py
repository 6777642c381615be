"""What points and themes are called: the wording that most of their claims have, if it says enough."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from salsum.columns.groups import Floats, Ints
from salsum.columns.keys import numbering
from salsum.digests.answers import Claim

SHORT_LABEL = 12  # Characters. A longer label has to be that much commoner to be chosen.
# A wording that does not say what it is about yields to one that does, if that has this share of its votes,
# and if this share of the point's claims are about the same.
FULLER_WORDING, REPRESENTATIVE = 0.15, 0.12
MOST_WORDINGS = 30
RIVAL_NOUN = 0.3  # A second noun is part of a theme's name if it is this common beside the first.
# A noun says too little alone if a pile has it this often, and with a modifier in this share of its uses.
ENOUGH_USES, MOSTLY_MODIFIED = 10, 0.7


@dataclass(frozen=True)
class Code:
    """A point, as it is known in every group."""

    label: str
    theme: str
    wordings: list[str]


def named(claims: list[Claim], point: Ints, theme: Ints, typicality: Floats) -> tuple[list[Code], Ints]:
    """The codes, and that of each point. Points that would have the same label are one."""
    relational = relational_nouns(claims)
    of_point: defaultdict[int, list[tuple[Claim, float]]] = defaultdict(list)
    of_theme: defaultdict[int, list[Claim]] = defaultdict(list)
    for claim, own, fit in zip(claims, point.tolist(), typicality.tolist(), strict=True):
        of_point[own].append((claim, fit))
        of_theme[theme[own]].append(claim)
    theme_labels = {own: theme_label(claims, relational) for own, claims in of_theme.items()}
    codes: dict[str, Code] = {}
    numbers, code = numbering(), np.zeros(len(theme), np.int64)
    for own in (-np.bincount(point, minlength=len(theme))).argsort(kind="stable").tolist():
        listed = wordings(of_point[own], relational)
        codes.setdefault(listed[0], Code(listed[0], theme_labels[theme[own]], listed))
        code[own] = numbers[listed[0]]
    return list(codes.values()), code


def wordings(members: list[tuple[Claim, float]], relational: set[str]) -> list[str]:
    """A point's labels, the best first. Each claim comes with how typical it is."""
    votes: defaultdict[str, float] = defaultdict(float)
    for claim, fit in members:
        votes[claim.label] += fit * min(SHORT_LABEL / max(len(claim.label), 1), 1)
    ranked, by_label = sorted(votes, key=lambda label: -votes[label]), {claim.label: claim for claim, _ in members}
    first, nouns = by_label[ranked[0]], Counter(noun for claim, _ in members for noun in set(claim.nouns))

    def is_fuller(claim: Claim) -> bool:
        if not claim.name or claim.name in relational or votes[claim.label] < FULLER_WORDING * votes[first.label]:
            return False
        if first.name:
            return claim.name.endswith(first.name)
        telling = (noun for noun in claim.nouns if noun in claim.name and noun not in relational)
        return any(nouns[noun] >= REPRESENTATIVE * len(members) for noun in telling)

    if not first.name or first.name in relational:
        ranked.sort(key=lambda label: not is_fuller(by_label[label]))
    return ranked[:MOST_WORDINGS]


def relational_nouns(claims: list[Claim]) -> set[str]:
    """Those that the pile seldom has alone, such as the 動き of 客の動き and the 影響 of 物価高の影響."""
    heads = [(claim.nouns[0], claim.name) for claim in claims if claim.nouns and claim.name.endswith(claim.nouns[0])]
    uses, modified = Counter(noun for noun, _ in heads), Counter(noun for noun, name in heads if name != noun)
    return {noun for noun, count in uses.items() if count >= ENOUGH_USES and modified[noun] >= MOSTLY_MODIFIED * count}


def theme_label(claims: list[Claim], relational: set[str]) -> str:
    """The noun that most of its claims are about, or the two commonest. Without nouns, it is their commonest label."""
    nouns = Counter(noun for claim in claims for noun in claim.nouns)
    if nouns.total() * 2 <= len(claims):
        return Counter(claim.label for claim in claims).most_common(1)[0][0]
    names = {noun: with_modifier(noun, claims) if noun in relational else noun for noun in nouns}
    nouns = Counter({noun: count for noun, count in nouns.items() if names[noun] not in relational}) or nouns
    [(first, count)] = nouns.most_common(1)
    unnamed = (noun for claim in claims if first not in claim.nouns for noun in claim.nouns if noun in nouns)
    others = Counter(noun for noun in unnamed if names[noun] not in names[first] and names[first] not in names[noun])
    seconds = [noun for noun, own in others.most_common(1) if count * 2 <= len(claims) and own >= count * RIVAL_NOUN]
    return "・".join(names[noun] for noun in (first, *seconds))


def with_modifier(noun: str, claims: list[Claim]) -> str:
    """The commonest longer name that ends in the noun, if it can stand for the others."""
    names = Counter(claim.name for claim in claims if claim.name.endswith(noun) and claim.name != noun)
    return next((name for name, count in names.most_common(1) if count > max(REPRESENTATIVE * names.total(), 1)), noun)
