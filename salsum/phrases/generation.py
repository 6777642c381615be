"""§6.2: the best phrases first, each with all that it needs, for as long as there is room."""

from collections.abc import Iterable
from heapq import heapify, heappop, heappush
from typing import NamedTuple

import numpy as np

from salsum.document.groups import NOWHERE, Floats
from salsum.phrases.units import Units

PATIENCE = 100  # Phrases in a row that do not fit, before the rest are given up.
NEIGHBOURS = 20  # Units on each side whose price a pick may have changed. The limit keeps time linear.
LONGEST_CHAIN = 60
REPEATED_WORD = 0.5  # What is left of a word's worth each time it is said.
THRIFT = 1.0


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
        units, kept, new = self.units, self.kept, list[int]()
        old = end = self.ends.get(units.sentence[unit], NOWHERE)
        if unit in kept or (old == NOWHERE and len(self.ends) >= self.count):
            return None
        for _ in range(LONGEST_CHAIN):
            if unit == NOWHERE:
                return None
            self.require(unit, new)
            if unit > end and units.ends[unit] and units.closing(unit):
                # The sentence now ends here, so the clause that ended it must be joined up.
                unit, end = end, unit
                if unit == NOWHERE:
                    break
            unit = units.parent[unit]
            if unit in kept or unit == end != NOWHERE:
                break
        else:
            return None
        cost = sum(map(units.length.__getitem__, new)) + (self.closing(end) - self.closing(old) if end != old else 0)
        return Step(new, end, cost) if cost <= self.room else None

    def require(self, unit: int, new: list[int]) -> None:
        wanted = [unit]
        for unit in wanted:
            if unit not in self.kept and unit not in new:
                new.append(unit)
                wanted += self.units.needs.get(unit, ())

    def closing(self, end: int) -> int:
        closing = self.units.closing(end) if end != NOWHERE else None
        return closing[1] if closing else 0

    def take(self, step: Step) -> None:
        self.kept.update(step.units)
        self.ends[self.units.sentence[step.end]] = step.end
        self.room -= step.cost

    def in_order(self, ranked: Iterable[int]) -> None:
        """The paper's generation. It stops short of the budget, where the paper goes past it."""
        misses = 0
        for unit in ranked:
            if step := self.step(unit):
                self.take(step)
                misses = 0
            elif unit not in self.kept and (misses := misses + 1) > PATIENCE and self.kept:
                return


class Coverage:
    """The default generation: best is what says the most that is new, for the room that it takes."""

    def __init__(self, units: Units, worth: Floats) -> None:
        """`worth` is that of each mention of a content word."""
        words, self.units = units.batch.words, units
        unit = units.of_token[words.mentions]
        order = np.flatnonzero(unit != NOWHERE)
        order = order[unit[order].argsort(kind="stable")]
        offsets = unit[order].searchsorted(np.arange(len(units.anchor) + 1)).tolist()
        mentions = list(zip(words.of_mention[order].tolist(), worth[order].tolist(), strict=True))
        self.mentions = [mentions[start:end] for start, end in zip(offsets, offsets[1:], strict=False)]
        self.unsaid = [1.0] * len(words)
        self.offsets: list[int] = units.by_sentence.offsets.tolist()

    def merit(self, step: Step) -> float:
        unsaid, mentions = self.unsaid, self.mentions
        gain = sum([unsaid[word] * worth for unit in step.units for word, worth in mentions[unit]])
        return gain / max(step.cost, 1) ** THRIFT

    def fill(self, selection: Selection, sentences: Iterable[int]) -> None:
        own = [unit for sentence in sentences for unit in range(self.offsets[sentence], self.offsets[sentence + 1])]
        queue = [(-self.merit(step), unit) for unit in own if (step := selection.step(unit))]
        heapify(queue)
        while queue:
            _, unit = heappop(queue)
            if not (step := selection.step(unit)):
                continue
            entry = -self.merit(step), unit
            if queue and entry > queue[0]:
                heappush(queue, entry)
                continue
            selection.take(step)
            for new in step.units:
                for word, _ in self.mentions[new]:
                    self.unsaid[word] *= REPEATED_WORD
            if len(step.units) > 1 or step.end == unit or True:
                sentence = self.units.sentence[unit]
                first, last = self.offsets[sentence], self.offsets[sentence + 1]
                for other in range(max(first, unit - NEIGHBOURS), min(last, unit + NEIGHBOURS)):
                    if step := selection.step(other):
                        heappush(queue, (-self.merit(step), other))
