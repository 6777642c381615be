"""§6.2: the best phrases first, each with all that it needs, for as long as there is room."""

from collections.abc import Iterable
from typing import NamedTuple

from salsum.document.groups import NOWHERE
from salsum.phrases.units import Units

# These limits keep time linear.
PATIENCE = 100  # Phrases in a row that do not fit, before the rest are given up.
LARGEST_STEP = 100  # Units.


class Step(NamedTuple):
    """A unit with all that it brings."""

    units: list[int]
    end: int  # The unit that the sentence then ends on.
    cost: int


class Selection:
    """One document's summary in the making."""

    def __init__(self, units: Units, room: int, count: int) -> None:
        self.units, self.room, self.count = units, room, count
        self.kept: set[int] = set()
        self.ends: dict[int, int] = {}  # By sentence.

    def step(self, unit: int) -> Step | None:
        """What keeping a unit takes: its heads up to where the sentence can end, and what those need."""
        units, kept = self.units, self.kept
        if unit in kept or (units.length[unit] > self.room and not units.ends[unit]):
            return None
        sentence = units.sentence[unit]
        old = end = self.ends.get(sentence, NOWHERE)
        if old == NOWHERE and (len(self.ends) >= self.count or (self.ends and units.terse[unit])):
            return None
        if units.link[unit] and (old == NOWHERE or sentence - 1 not in self.ends):
            return None
        new: list[int] = []
        cost = 0
        while unit not in kept:
            if unit == NOWHERE or len(new) > LARGEST_STEP:
                return None
            if unit in units.needs:
                cost += self.require(unit, new)
            elif unit not in new:
                new.append(unit)
                cost += units.length[unit]
            if unit > end and units.ends[unit] and (closing := units.closing(unit)):
                cost += closing.cost
                if end == NOWHERE:
                    end = unit
                    break
                # The sentence now ends here, so the clause that ended it must be joined up.
                unit, end = end, unit
                cost -= self.closing_cost(unit)
            if (unit := units.parent[unit]) == end != NOWHERE:
                break
        return Step(new, end, cost) if cost <= self.room and len(new) <= LARGEST_STEP else None

    def require(self, unit: int, new: list[int]) -> int:
        """Add the unit and what it needs to `new`, and say how long they are."""
        wanted, length = [unit], 0
        for unit in wanted:
            if unit not in self.kept and unit not in new and len(new) <= LARGEST_STEP:
                new.append(unit)
                length += self.units.length[unit]
                wanted += self.units.needs.get(unit, ())
        return length

    def closing_cost(self, end: int) -> int:
        closing = self.units.closing(end)
        assert closing
        return closing.cost

    def take(self, step: Step) -> None:
        self.kept.update(step.units)
        self.ends[self.units.sentence[step.end]] = step.end
        self.room -= step.cost
        if self.units.terse[step.end]:  # A headline stands alone.
            self.count = 1

    def take_in_order(self, ranked: Iterable[int]) -> None:
        """The paper's generation. It stops short of the budget, where the paper goes past it."""
        misses = 0
        for unit in ranked:
            if step := self.step(unit):
                self.take(step)
                misses = 0
            elif unit not in self.kept and (misses := misses + 1) > PATIENCE and self.kept:
                return
