"""The terms that set each group of documents apart from the others."""

from collections import Counter
from collections.abc import Sequence
from math import log

from msgspec import Struct

from salsum.parse import folded
from salsum.record.layers import Keyword


class Mentioned(Struct, array_like=True, gc=False):
    """The terms of one document, each once."""

    group: str
    terms: list[str]


def distinctive_terms(documents: Sequence[Mentioned], top: int) -> dict[str, list[Keyword]]:
    """Each group's terms by Dunning's log-likelihood ratio. A lone group has its commonest."""
    sizes, spelling = Counter(document.group for document in documents), dict[str, str]()
    counts: dict[str, Counter[str]] = {group: Counter() for group in sizes}
    for document in documents:
        counts[document.group].update({spelling.setdefault(folded(term), term): 1 for term in document.terms})
    totals: Counter[str] = Counter()
    for own in counts.values():
        totals.update(own)

    def keywords(group: str) -> list[Keyword]:
        own, size, others = counts[group], sizes[group], len(documents) - sizes[group]
        # A group's own name would set it apart, and tell nothing.
        scores = {
            term: keyness(n, size, totals[term] - n, others) for term, n in own.items() if folded(term) != folded(group)
        }
        best = sorted(filter(scores.__getitem__, scores), key=lambda term: -scores[term])[:top]
        return [Keyword(term, round(scores[term] / scores[best[0]], 4), own[term]) for term in best]

    return {group: keywords(group) for group in sizes}


def keyness(here: int, size: int, elsewhere: int, others: int) -> float:
    """It is 0 unless the term is commoner in the group than outside it."""
    if not others:
        return here
    if here * others <= elsewhere * size:
        return 0
    rate = (here + elsewhere) / (size + others)
    cells = (
        (here, size * rate),
        (size - here, size * (1 - rate)),
        (elsewhere, others * rate),
        (others - elsewhere, others * (1 - rate)),
    )
    return 2 * sum(seen * log(seen / expected) for seen, expected in cells if seen)
