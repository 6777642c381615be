"""Chances that rivals share."""

import numpy as np

from salsum.columns.groups import Floats, Groups


def shares(scores: Floats, groups: Groups) -> Floats:
    """The softmax within each group."""
    odds = np.exp(scores - groups.spread(groups.max(scores)))
    return odds / groups.spread(groups.sum(odds))
