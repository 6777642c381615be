"""The default generation: best is what says the most that is new, for the room that it takes."""

from heapq import nlargest
from itertools import pairwise

import numpy as np

from salsum.columns.greedy import LazyGreedy
from salsum.columns.groups import NOWHERE, Floats
from salsum.compression.search.generation import Selection, Step
from salsum.compression.search.units import Units

REPEATED_WORD = 0.1, 0.7  # What is left of its worth each time a minor, or a central, word is said.
COST_EXPONENT = 0.95  # A step's merit is its gain divided by this power of its length.
NEIGHBOURS = 40  # Units on each side whose price a pick may have changed. The limit keeps time linear.
NEAR_ENOUGH = 0.95  # A step with this share of the next one's merit is taken at once, which halves the time.
ONE_SENTENCE = 70  # With less room than this, a summary is likely to be one sentence.
TRIALS = 4  # The first picks of each kind that are tried for such a summary.
SHORTEST_OPENING = 12  # With less room left than this, no part of a further sentence is begun.
FEWEST_WORDS = 4  # Nor is one that has fewer content words than this.


class Coverage:
    def __init__(self, units: Units, worth: Floats, bonus: Floats, chances: Floats) -> None:
        """`worth` is that of each mention of a content word. `bonus` is each bunsetsu's, whatever has been said."""
        words, self.units = units.batch.words, units
        unit = units.of_token[words.mentions]
        order = np.flatnonzero(unit != NOWHERE)
        order = order[unit[order].argsort(kind="stable")]
        offsets = unit[order].searchsorted(np.arange(len(units.anchor) + 1)).tolist()
        mentions = list(zip(words.of_mention[order].tolist(), worth[order].tolist(), strict=True))
        self.mentions = [mentions[start:end] for start, end in pairwise(offsets)]
        self.bonus: list[float] = np.bincount(units.of_phrase + 1, bonus, len(offsets))[1:].tolist()
        self.lasting: list[float] = np.interp(chances, (0, 1), REPEATED_WORD).tolist()
        self.points_back: list[bool] = units.by_sentence.any(np.array(units.points_back, bool)).tolist()
        self.offsets: list[int] = units.by_sentence.offsets.tolist()

    def fill(self, selection: Selection, sentences: list[int]) -> Selection:
        """Where there is room for one sentence only, the first pick would decide, so several are tried."""
        own = [unit for sentence in sentences for unit in range(self.offsets[sentence], self.offsets[sentence + 1])]
        if selection.kept or (len(sentences) > 1 and selection.room >= ONE_SENTENCE):
            self.grow(selection, own, [])
            return selection
        endings = [unit for unit in own if self.units.ends[unit]]
        starts = {unit for some in (endings, own) for unit in nlargest(TRIALS, some, key=self.richness)}
        best, most, rest = selection, -1.0, own if len(sentences) > 1 else []
        for start in sorted(starts, reverse=True):
            trial = Selection(self.units, selection.room, selection.count)
            if (gain := self.grow(trial, [start], rest)) > most and trial.kept:
                best, most = trial, gain
        return best

    def richness(self, unit: int) -> float:
        return self.gain([unit], {})

    def gain(self, units: list[int], unsaid: dict[int, float]) -> float:
        gain, left = 0.0, unsaid.get
        for unit in units:
            gain += self.bonus[unit]
            for word, worth in self.mentions[unit]:
                gain += left(word, 1.0) * worth
        return gain

    def say(self, units: list[int], unsaid: dict[int, float]) -> None:
        for word, _ in (mention for unit in units for mention in self.mentions[unit]):
            unsaid[word] = unsaid.get(word, 1.0) * self.lasting[word]

    def grow(self, selection: Selection, offered: list[int], later: list[int]) -> float:
        """Take steps greedily, and return their total gain. The `later` units join after the first step."""
        unsaid: dict[int, float] = {}
        self.say(sorted(selection.kept), unsaid)
        steps: dict[int, Step] = {}

        def merit(unit: int, choosy: bool = True) -> float | None:
            if not (step := selection.step(unit)) or (choosy and self.unwelcome(step, selection)):
                return None
            steps[unit] = step
            return self.gain(step.units, unsaid) / max(step.cost, 1) ** COST_EXPONENT

        def offer(units: list[int]) -> None:
            for unit in units:
                if (bound := merit(unit, choosy=False)) is not None:
                    search.offer(unit, bound)

        search, total = LazyGreedy(merit), 0.0
        search.tolerance = NEAR_ENOUGH
        offer(offered)
        for step in map(steps.__getitem__, search):
            offered, later = self.cheapened(step, selection) + later, []
            selection.take(step)
            total += self.gain(step.units, unsaid)
            self.say(step.units, unsaid)
            offer(offered)
        return total

    def unwelcome(self, step: Step, selection: Selection) -> bool:
        """Whether its これ would point to the wrong line, or it begins a sentence that only fills up."""
        sentence = self.units.sentence[step.end]
        if self.points_back[sentence] and sentence - 1 not in selection.ends and step.dangles(self.units):
            return True
        if sentence in selection.ends:
            return False
        partial = len(step.units) < self.offsets[sentence + 1] - self.offsets[sentence]
        scant = selection.room < SHORTEST_OPENING or sum(len(self.mentions[unit]) for unit in step.units) < FEWEST_WORDS
        return partial and scant and bool(selection.ends)

    def cheapened(self, step: Step, selection: Selection) -> list[int]:
        """The units that cost less once this step is taken, and those of the next sentence that waited for this one."""
        sentence, parent, unit = self.units.sentence[step.end], self.units.parent, step.units[0]
        first, after = self.offsets[sentence : sentence + 2]
        near = range(max(first, unit - NEIGHBOURS), min(after, unit + NEIGHBOURS))
        if selection.ends.get(sentence) == step.end:
            return [unit for unit in near if parent[unit] in step.units]
        if sentence + 1 < len(self.points_back) and self.points_back[sentence + 1]:
            return [*near, *range(after, self.offsets[sentence + 2])]
        return [*near, after] if sentence + 1 in selection.ends else list(near)
