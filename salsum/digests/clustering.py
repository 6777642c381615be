"""Claims that say the same make a point, and points about the same thing make a theme."""

from collections.abc import Callable

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, at
from salsum.columns.keys import number_alike
from salsum.columns.linkage import average_linkage
from salsum.columns.vectors import cosines
from salsum.digests.profiles import Profiles, likeness, opposite

# The likeness from which claims are linked, from which their clusters merge, and from which a claim joins one.
LINKED, MERGED, JOINED = 0.55, 0.47, 0.48
THEME_LINKED, THEME_JOINED = 0.29, 0.48
PULL = 0.01  # A cluster attracts by this power of its size, since a common point is the likelier reading.
LARGEST_PULL = 200
# The limits keep time linear. Only the commonest kinds of claim are linked, and the others join the largest clusters.
MOST_LINKED, MOST_TARGETS, BLOCK = 2000, 500, 500

Likeness = Callable[[Profiles, Profiles], Floats]


def points_of(kinds: Profiles, count: Ints) -> Ints:
    """The point of each kind of claim."""
    point = linked(kinds, count, likeness, LINKED)
    point = linked(kinds.merged(point, count), sizes(point, count), likeness, MERGED)[point]
    return without_opposites(kinds, count, joined(kinds, count, point, likeness, JOINED))


def themes_of(points: Profiles, count: Ints) -> Ints:
    """The theme of each point."""
    theme = linked(points, np.sqrt(count), relatedness, THEME_LINKED)
    return joined(points, count, theme, relatedness, THEME_JOINED)


def relatedness(some: Profiles, others: Profiles) -> Floats:
    return cosines(some.about, others.about)


def sizes(cluster: Ints, count: Ints) -> Ints:
    return np.bincount(cluster, count).astype(np.int64)


def heaviest(weight: Floats | Ints, most: int) -> Ints:
    return (-weight).argsort(kind="stable")[:most]


def linked(items: Profiles, weight: Floats | Ints, alike: Likeness, threshold: float) -> Ints:
    core, cluster = heaviest(weight, MOST_LINKED), np.arange(len(items)) + MOST_LINKED
    cluster[core] = average_linkage(alike(items[core], items[core]), weight[core], threshold)
    return number_alike(cluster)


def joined(items: Profiles, count: Ints, cluster: Ints, alike: Likeness, threshold: float) -> Ints:
    """Each item goes to the large cluster that it is most like, if it is like any."""
    size = sizes(cluster, count)
    targets = heaviest(size, min(MOST_TARGETS, int((size > 1).sum())))
    pull = np.minimum(size[targets], LARGEST_PULL) ** PULL
    best, score = nearest(items, items.merged(cluster, count)[targets], lambda *both: alike(*both) * pull)
    return number_alike(np.where(score >= threshold, at(targets, best), cluster))


def nearest(items: Profiles, targets: Profiles, alike: Likeness) -> tuple[Ints, Floats]:
    """The target that each item is most like, and how like."""
    best, score = np.full(len(items), NOWHERE), np.zeros(len(items))
    for start in range(0, len(items) if len(targets) else 0, BLOCK):
        block = slice(start, start + BLOCK)
        scores = alike(items[block], targets)
        best[block], score[block] = scores.argmax(axis=1), scores.max(axis=1)
    return best, score


def without_opposites(kinds: Profiles, count: Ints, point: Ints) -> Ints:
    """Two opposites may each be like a third claim. The rarer one then leaves, with those that say the same."""
    order, point = np.lexsort((-count, point)), point.copy()
    stances = np.stack(
        [point, kinds.axis, kinds.side, kinds.thing_axis * kinds.thing_side, kinds.polarity * 100], axis=1
    )
    _, first, stance = np.unique(stances[order].astype(np.int64), axis=0, return_index=True, return_inverse=True)
    leaves, leaders = np.zeros(len(first), bool), np.sort(first)
    members = Groups.of_starts(np.diff(point[order[leaders]], prepend=NOWHERE) > 0)
    for rows in map(np.array, filter(lambda own: len(own) > 1, members.split(leaders))):
        own = kinds[order[rows[:MOST_LINKED]]]
        clashes, stays = np.tril(opposite(own, own)), np.ones(len(own), bool)
        for row in np.flatnonzero(clashes.any(axis=1)):
            stays[row] = not (clashes[row] & stays).any()
        leaves[stance[rows[: len(own)][~stays]]] = True
    point[order] = np.where(leaves[stance], len(point) + stance, point[order])
    return number_alike(point)
