"""§6.2: the best phrases first, each with all that it needs, for as long as there is room."""

from collections.abc import Iterable
from typing import NamedTuple

from salsum.columns.groups import NOWHERE
from salsum.compression.realize.closing import Closing
from salsum.compression.search.units import Units

# These limits keep time linear.
MOST_MISSES = 100  # After this many phrases in a row did not fit, the rest are given up.
LARGEST_STEP = 100  # The most units that one step may bring.


class Step(NamedTuple):
    """A unit with all that it brings."""

    units: list[int]
    end: int  # The unit that the sentence then ends on.
    cost: int

    def dangles(self, units: Units) -> bool:
        """Whether it has a word that points to an earlier sentence."""
        return any(map(units.points_back.__getitem__, self.units))


class Selection:
    """One document's summary in the making."""

    def __init__(self, units: Units, room: int, count: int) -> None:
        self.units, self.room, self.count = units, room, count
        self.kept: set[int] = set()
        self.ends: dict[int, int] = {}  # By sentence.

    def step(self, unit: int) -> Step | None:
        """What keeping a unit takes: its heads up to where the sentence can end, and all that those need."""
        units, kept = self.units, self.kept
        if not self.may_take(unit):
            return None
        end = self.ends.get(units.sentence[unit], NOWHERE)
        new: list[int] = []
        cost = 0
        while unit not in kept:
            if unit == NOWHERE or len(new) > LARGEST_STEP:
                return None
            cost += self.require(unit, new)
            if unit > end and units.ends[unit] and (closing := units.closing(unit)):
                cost += closing.cost
                if end == NOWHERE:
                    end = unit
                    break
                # The sentence now ends later. Its old end loses its final form, and its heads are kept in turn.
                cost -= self.closing_of(end).cost
                unit, end = end, unit
            unit = units.parent[unit]
            if unit == end and end != NOWHERE:
                break
        return Step(new, end, cost) if cost <= self.room and len(new) <= LARGEST_STEP else None

    def may_take(self, unit: int) -> bool:
        """The checks that need no walk up the tree."""
        units = self.units
        if unit in self.kept or (units.length[unit] > self.room and not units.ends[unit]):
            return False
        sentence = units.sentence[unit]
        if units.link[unit]:  # A connective needs both of the sentences that it joins.
            return sentence in self.ends and sentence - 1 in self.ends
        return sentence in self.ends or len(self.ends) < self.count

    def require(self, unit: int, new: list[int]) -> int:
        """Add the unit and what it needs to `new`, and return their length."""
        wanted, length = [unit], 0
        for unit in wanted:
            if unit not in self.kept and unit not in new and len(new) <= LARGEST_STEP:
                new.append(unit)
                length += self.units.length[unit]
                wanted += self.units.needs.get(unit, ())
        return length

    def closing_of(self, end: int) -> Closing:
        """A unit only ever ends a sentence if it can be closed."""
        closing = self.units.closing(end)
        assert closing
        return closing

    def take(self, step: Step) -> None:
        self.kept.update(step.units)
        self.ends[self.units.sentence[step.end]] = step.end
        self.room -= step.cost

    def take_in_order(self, ranked: Iterable[int]) -> None:
        """The paper's generation. It stops short of the budget, where the paper goes past it."""
        misses = 0
        for unit in ranked:
            if step := self.step(unit):
                self.take(step)
                misses = 0
            elif unit not in self.kept and (misses := misses + 1) > MOST_MISSES and self.kept:
                return
