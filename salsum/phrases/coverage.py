"""The default generation: best is what says the most that is new, for the room that it takes."""

from heapq import heappop, heappush, nlargest
from itertools import pairwise

import numpy as np

from salsum.document.groups import NOWHERE, Floats
from salsum.phrases.generation import Selection, Step
from salsum.phrases.units import Units

REPEATED_WORD = 0.15, 0.8  # What is left of its worth each time a minor, or a central, word is said.
THRIFT = 0.9  # The power of its length by which a step's gain is divided.
NEIGHBOURS = 40  # Units on each side whose price a pick may have changed. The limit keeps time linear.
NEAR_ENOUGH = 0.9  # A merit that has fallen no further below the next is still taken. It halves the time.
ONE_SENTENCE, TRIALS = 70, 4
SHORTEST_OPENING = 12  # Room that is left under this begins no further sentence.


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
        self.points_back: list[bool] = units.form.points_back.tolist()
        self.offsets: list[int] = units.by_sentence.offsets.tolist()

    def fill(self, selection: Selection, sentences: list[int]) -> Selection:
        """Where there is room for one sentence only, the first pick would decide, so several are tried."""
        own = [unit for sentence in sentences for unit in range(self.offsets[sentence], self.offsets[sentence + 1])]
        if len(sentences) > 1 and selection.room >= ONE_SENTENCE:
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

    def grow(self, selection: Selection, offered: list[int], later: list[int]) -> float:
        """Merits mostly fall as the summary grows, so one is worked out again only when it comes to the top."""
        unsaid: dict[int, float] = {}
        queue: list[tuple[float, int]] = []
        total, waiting = 0.0, {}
        while True:
            for unit in offered:
                if step := selection.step(unit):
                    waiting[unit] = merit = -self.gain(step.units, unsaid) / max(step.cost, 1) ** THRIFT
                    heappush(queue, (merit, unit))
            if not queue:
                return total
            offered, (merit, unit) = [], heappop(queue)
            if waiting[unit] != merit or not (step := selection.step(unit)) or self.unwelcome(step, selection):
                continue
            gain = self.gain(step.units, unsaid)
            waiting[unit] = merit = -gain / max(step.cost, 1) ** THRIFT
            if queue and merit > queue[0][0] * NEAR_ENOUGH:
                heappush(queue, (merit, unit))
                continue
            offered, later = self.cheapened(step, selection) + later, []
            selection.take(step)
            total += gain
            for word, _ in (mention for new in step.units for mention in self.mentions[new]):
                unsaid[word] = unsaid.get(word, 1.0) * self.lasting[word]

    def unwelcome(self, step: Step, selection: Selection) -> bool:
        """Whether it begins a sentence whose これ would point to the wrong line, or one that only fills up."""
        sentence = self.units.sentence[step.end]
        if sentence in selection.ends:
            return False
        if self.points_back[sentence] and sentence - 1 not in selection.ends:
            return True
        partial = len(step.units) < self.offsets[sentence + 1] - self.offsets[sentence]
        return partial and selection.room < SHORTEST_OPENING and bool(selection.ends)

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
