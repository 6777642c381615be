"""A loop that takes one row of every group at each step, so that its length is that of the largest group."""

from collections.abc import Iterator
from itertools import pairwise, starmap

import numpy as np

from salsum.columns.groups import Groups, Ints
from salsum.columns.memory import cached


class Lockstep:
    """Each group has a lane. With the largest groups in the first lanes, those that go on are always a prefix."""

    def __init__(self, groups: Groups) -> None:
        self.order = (-groups.sizes).argsort(kind="stable")  # The group in each lane.
        self.lane = self.order.argsort()
        longer = (-groups.sizes.take(self.order)).searchsorted(-np.arange(int(groups.sizes.max(initial=0))))
        self.by_step = Groups.of_sizes(longer)
        self.first = groups.first.take(self.order)

    @cached
    def rows(self) -> Ints:
        """Every group's first row, then every second row, and so on. The methods take a size for each of these."""
        return self.first.take(self.by_step.position) + self.by_step.owner

    def spans(self, sizes: Ints) -> Iterator[slice]:
        """Where each step's items lie, if those of all rows are laid end to end."""
        return starmap(slice, pairwise(Groups.of_sizes(sizes).within(self.by_step).offsets.tolist()))

    def before(self, sizes: Ints) -> Ints:
        """How many items come before each row's in its step."""
        return self.by_step.running(sizes) - sizes
