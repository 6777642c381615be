"""Digests: from a pile of answers to the table that an analyst would make.

An answer makes claims. Claims that say the same are a point, and points about the same thing are a theme.
"""

from collections import defaultdict
from collections.abc import Sequence

from salsum.digests.answers import Answer, answers, is_long
from salsum.digests.codebook import Codebook
from salsum.digests.coding import discover
from salsum.digests.contrast import Mentioned, distinctive_terms
from salsum.digests.counting import counted
from salsum.document.budget import Budget
from salsum.models.files import Models
from salsum.models.lexicon import Lexicon
from salsum.record.layers import Digest

__all__ = ["Answer", "Codebook", "Mentioned", "answers", "digests", "distinctive_terms", "is_long"]


def digests(
    pile: Sequence[Answer], budget: Budget, codebook: Codebook | None, models: Models
) -> list[tuple[Digest, list[int]]]:
    """Each group's digest, with the places of its answers in the pile.

    The whole pile is coded at once, so one problem has one label in every group.
    """
    coding = codebook.apply(pile) if codebook else discover(pile, Lexicon(models["lexicon"]))
    groups: defaultdict[str, list[int]] = defaultdict(list)
    for place, answer in enumerate(pile):
        groups[answer.group].append(place)
    return [(counted(pile, members, coding, budget, keep_all=bool(codebook)), members) for members in groups.values()]
