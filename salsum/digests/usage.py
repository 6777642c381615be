"""How a pile uses its words, which shifts what they mean in it."""

from itertools import chain

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, at, ints, ranges
from salsum.columns.vectors import pooled, unit

# A word also takes on the meaning of those that it occurs with in the pile, the more so the commoner it is there.
COMPANY, HALF_TRUSTED = 3.5, 15
LONGEST_SHIFT = 1.1  # Or in a large pile, all the words of one trade would come to mean the same.
NEIGHBOURS = 2.0  # The weight of what such words mean together, against that of each one alone.
CENTRING, MANY_THINGS = 1.0, 30  # This share of what a pile's things have in common is left out, if it has many.


class Mentions:
    """The words in one part of each claim."""

    def __init__(self, compounds: list[list[int]], parts: list[list[int]]) -> None:
        in_claim, in_compound = (Groups.of_sizes(ints(map(len, lists))) for lists in (compounds, parts))
        compound, word = (ints(chain.from_iterable(lists)) for lists in (compounds, parts))
        words = Groups.of_sizes(in_compound.sizes[compound])
        self.word = word[ranges(in_compound.first[compound], words.sizes)]
        self.by_claim = words.within(in_claim)
        self.head = at(self.word, self.by_claim.last_where(words.spread(in_claim.position == 0)), NOWHERE)

    def sum(self, vectors: Floats, weights: Floats) -> Floats:
        return unit(pooled(vectors, self.word, weights[self.word], self.by_claim.owner, len(self.by_claim)))


def without_common_part(vectors: Floats, weight: Floats, things: Mentions) -> Floats:
    """Leave out what the things of a pile have in common. In one about cars, every part of a car is like any other."""
    count = np.bincount(things.word, minlength=len(weight))
    votes = np.sqrt(count) * weight
    total = np.einsum("i,ij->j", votes, vectors)
    # Unrelated words would add up to this much too, so only the rest is in common.
    unrelated = np.square(votes).sum() / max(np.square(total).sum(), 1e-9)
    share = CENTRING * max(1 - unrelated, 0) * min(int(np.count_nonzero(count)) / MANY_THINGS, 1)
    direction = unit(total[None])[0]
    return unit(vectors - share * np.einsum("ij,j->i", vectors, direction)[:, None] * direction)


def in_company(vectors: Floats, weight: Floats, *mentions: Mentions) -> Floats:
    """The words' vectors, each moved towards the words that share a claim with it."""
    size, claims = len(vectors), len(mentions[0].by_claim)
    claim, word = np.divmod(np.unique(np.concatenate([own.by_claim.owner * size + own.word for own in mentions])), size)
    totals = pooled(vectors, word, weight[word], claim, claims)
    # A long claim has no more say than a short one.
    others = np.bincount(claim, weight[word], claims)[claim] - weight[word]
    vote = (others > 1e-6) / np.sqrt(np.maximum(others * weight[word], 1e-6))
    own_share, count = np.bincount(word, vote * weight[word], size), np.bincount(word, minlength=size)[:, None]
    company = pooled(totals, claim, vote, word, size) - own_share[:, None] * vectors
    usual = company.sum(axis=0) / max(len(word), 1)
    shift = COMPANY * (company - count * usual) / (count + HALF_TRUSTED)
    length = np.linalg.norm(shift, axis=1, keepdims=True)
    return unit(vectors + shift * (LONGEST_SHIFT / np.maximum(length, LONGEST_SHIFT)))


def with_neighbours(vectors: Floats, nearest: Ints) -> Floats:
    """Words that the lexicon does not tell apart, such as ブレーキ and 制動, stay near each other."""
    together = unit(pooled(vectors, np.arange(len(vectors)), np.ones(len(vectors)), nearest, len(vectors)))
    return unit(vectors + NEIGHBOURS * together[nearest])
