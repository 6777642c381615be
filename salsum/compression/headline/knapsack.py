"""The best pruning of many trees at once, each within a number of characters.

A tree's rows are in post-order, so a row's subtree is the run of rows that ends on it. Reading from the root
backwards, each row is either taken, or skipped along with that run. This makes the search exact and linear.
"""

from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints, Mask

NEVER = 1e6  # As a loss, it rules a choice out.


class Trees(NamedTuple):
    rows: Groups
    size: Ints  # The rows in each one's subtree, itself included.
    width: Ints
    gain: Floats  # For taking it.
    loss: Floats  # For skipping it though its head is taken.


def prune(trees: Trees, room: int) -> tuple[Floats, Mask]:
    """Each tree's best total, which is about -NEVER or less if no pruning fits, and the rows that are taken."""
    rows, widths = trees.rows, np.arange(room + 1)
    # best[r, w] is the total of the tree's rows up to r within w characters. The spare last row stands for no rows.
    best, taking = np.zeros((len(trees.size) + 1, room + 1), np.float32), np.zeros((len(trees.size), room + 1), bool)
    for place in range(rows.sizes.max(initial=0)):
        row = rows.first[rows.sizes > place] + place
        before, left = row - 1 if place else np.full(len(row), -1), widths - trees.width[row, None]
        taken = np.where(left >= 0, best[before[:, None], np.maximum(left, 0)] + trees.gain[row, None], -NEVER)
        skipped = best[np.where(trees.size[row] > place, -1, row - trees.size[row])] - trees.loss[row, None]
        best[row], taking[row] = np.maximum(taken, skipped), taken > skipped
    kept, row, first, spare = np.zeros(len(trees.size), bool), rows.last, rows.first, np.full(len(rows), room)
    while len(row):
        kept[row] = take = taking[row, spare]
        row, spare = row - np.where(take, 1, trees.size[row]), spare - take * trees.width[row]
        row, spare, first = (column[(row >= first) & (spare >= 0)] for column in (row, spare, first))
    return best[rows.last, room].astype(np.float64), kept
