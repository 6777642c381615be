"""Average-linkage clustering of weighted items, by the nearest-neighbour chain algorithm."""

import numpy as np

from salsum.columns.groups import Floats, Ints
from salsum.columns.keys import number_alike


def average_linkage(likeness: Floats, weight: Floats | Ints, threshold: float) -> Ints:
    """Each item's cluster, numbered from 0. Clusters merge while their mean likeness reaches the threshold."""
    likeness, weight, cluster = likeness.astype(np.float32), weight.astype(np.float32), np.arange(len(weight))
    np.fill_diagonal(likeness, -np.inf)
    open_items, chain = dict.fromkeys(range(len(weight))), list[int]()
    while open_items:
        chain = chain or [next(iter(open_items))]
        last = chain[-1]
        nearest = int(likeness[last].argmax())
        if not likeness[last, nearest] >= threshold:
            chain.pop()
        elif len(chain) > 1 and likeness[last, chain[-2]] >= likeness[last, nearest]:
            # The two are each other's nearest, so no later merge could come between them.
            *chain, other, _ = chain
            share = weight[last] / (weight[last] + weight[other])
            likeness[other] = likeness[:, other] = likeness[last] * share + likeness[other] * (1 - share)
            weight[other] += weight[last]
            cluster[cluster == last] = other
        else:
            chain.append(nearest)
            continue
        likeness[:, last] = -np.inf
        del open_items[last]
    return number_alike(cluster)
