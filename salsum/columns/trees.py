"""Walks over trees. A column of heads gives each row's parent, which lies further on, or NOWHERE for a root."""

import numpy as np
from numpy.typing import NDArray

from salsum.columns.groups import NOWHERE, Column, Ints, Mask, Value, at


def path_total(head: Ints, values: Column) -> Ints:
    """The sum of `values` over each row and all its ancestors."""
    # NOWHERE finds an extra last row, which adds nothing and leads nowhere.
    total, above = np.append(values.astype(np.int64), 0), np.append(head, NOWHERE)
    # Each round doubles the distance that has been added up, so a deep tree takes few rounds.
    while above.max() != NOWHERE:
        total, above = total + total[above], above[above]
    return total[:-1]


def topmost(up: Ints) -> Ints:
    """Where each row arrives by following `up`, in which the last row of a chain points to itself."""
    while (up != (higher := up[up])).any():
        up = higher
    return up


def upcoming(marked: Mask) -> Ints:
    """For each row, the first marked row from itself on. Past the last of them, it is the number of rows."""
    own = np.where(marked, np.arange(len(marked)), len(marked))
    return np.minimum.accumulate(own[::-1])[::-1]


def next_sibling(head: Ints, marked: Mask) -> Ints:
    """The nearest marked row after each one that has the same head, or NOWHERE."""
    return next_in_order(head.argsort(kind="stable"), head, marked)


def previous_sibling(head: Ints, marked: Mask) -> Ints:
    """The nearest marked row before each one that has the same head, or NOWHERE."""
    return next_in_order(head.argsort(kind="stable")[::-1], head, marked)


def next_in_order(order: Ints, head: Ints, marked: Mask) -> Ints:
    """`order` keeps siblings together, so the next marked row in it is a sibling if there is any."""
    next_place = np.append(upcoming(marked[order]), len(order))[1:]
    found = np.empty(len(head), np.int64)
    found[order] = np.append(order, NOWHERE)[next_place]
    is_sibling = (at(head, found, NOWHERE) == head) & (head != NOWHERE)
    return np.where(is_sibling, found, NOWHERE)


class Tree:
    """Questions about every row's head and dependents at once."""

    def __init__(self, head: Ints) -> None:
        self.head, self.row = head, np.arange(len(head))
        self.root, self.adjacent = head == NOWHERE, head == self.row + 1

    def above(self, values: NDArray[Value]) -> NDArray[Value]:
        """For each row, the value of its head."""
        return at(values, self.head)

    def governs(self, dependents: Mask) -> Mask:
        """Whether each row has one of these as a dependent."""
        return self.last_dependent(dependents) != NOWHERE

    def last_dependent(self, dependents: Mask) -> Ints:
        rows, last = np.flatnonzero(dependents & ~self.root), np.full(len(self.row), NOWHERE)
        last[self.head[rows]] = rows
        return last

    def nearest(self, dependents: Mask) -> Mask:
        """Those of the dependents that are the last of them under their head."""
        return dependents & (self.above(self.last_dependent(dependents)) == self.row) & ~self.root

    def under(self, marked: Mask) -> Mask:
        """The marked rows and all their descendants."""
        return path_total(self.head, marked) > 0

    def between(self, rows: Ints, tops: Ints) -> Mask:
        """The rows on the path from each of `rows` up to its top, without the top itself."""
        marked = np.zeros(len(self.row), bool)
        while len(rows := rows[below := (rows < tops) & (rows != NOWHERE)]):
            marked[rows] = True
            rows, tops = self.head[rows], tops[below]
        return marked
