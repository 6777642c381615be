"""Lazy greedy search (Minoux's accelerated greedy algorithm), for gains that mostly fall as items are taken."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heapify, heappop, heappush


class LazyGreedy:
    """Yields the items best first, once. The caller takes each one, which may change the gains of the rest.

    An item waits with the gain that it had when last seen. Only when it comes to the top is its gain worked out
    again, and if it is still the best, no other item needs to be looked at. A gain of None rules an item out.
    """

    def __init__(self, gain: Callable[[int], float | None], bounds: Iterable[tuple[int, float]] = ()) -> None:
        self.gain, self.bounds = gain, dict(bounds)
        self.queue = [(-bound, item) for item, bound in self.bounds.items()]
        heapify(self.queue)
        self.tolerance = 1.0  # An item is taken if its gain reaches this share of the next one's. Less is faster.
        self.floor = 0.0  # The search ends when no item can gain this much.

    def offer(self, item: int, bound: float) -> None:
        """Add an item, or give one a new upper bound for its gain."""
        self.bounds[item] = bound
        heappush(self.queue, (-bound, item))

    def __iter__(self) -> Iterator[int]:
        # A gain often refers to its search. Were the search to keep it, the two would keep a whole batch alive.
        queue, gain_of = self.queue, vars(self).pop("gain")
        while queue and -queue[0][0] >= self.floor:
            negated, item = heappop(queue)
            outdated = self.bounds[item] != -negated
            if outdated or (gain := gain_of(item)) is None or gain < self.floor:
                continue
            if queue and gain < -queue[0][0] * self.tolerance:
                self.offer(item, gain)
            else:
                self.bounds[item] = gain
                yield item
