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


class Prunings:
    """The best pruning of each tree, for each number of characters up to `room`."""

    def __init__(self, trees: Trees, room: int) -> None:
        self.trees, rows, widths = trees, trees.rows, np.arange(room + 1)
        # best[r, w] is the total of a tree's rows up to r within w characters. The spare last row stands for no rows.
        best = np.zeros((len(trees.size) + 1, room + 1), np.float32)
        self.taking = np.zeros(best.shape, bool)
        for place in range(rows.sizes.max(initial=0)):
            row = rows.first[rows.sizes > place] + place
            before, left = row - 1 if place else np.full(len(row), -1), widths - trees.width[row, None]
            taken = np.where(left >= 0, best[before[:, None], np.maximum(left, 0)] + trees.gain[row, None], -NEVER)
            skipped = best[np.where(trees.size[row] > place, -1, row - trees.size[row])] - trees.loss[row, None]
            best[row], self.taking[row] = np.maximum(taken, skipped), taken > skipped
        self.totals: Floats = best[rows.last].astype(np.float64)  # About -NEVER or less where no pruning fits.

    def kept(self, room: int) -> Mask:
        """The rows that are taken."""
        trees, kept = self.trees, np.zeros(len(self.trees.size), bool)
        row, first, spare = trees.rows.last, trees.rows.first, np.full(len(trees.rows), room)
        while len(row):
            kept[row] = take = self.taking[row, spare]
            row, spare = row - np.where(take, 1, trees.size[row]), spare - take * trees.width[row]
            going = (row >= first) & (spare >= 0)
            row, spare, first = row[going], spare[going], first[going]
        return kept
