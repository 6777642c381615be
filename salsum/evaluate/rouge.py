"""ROUGE (Lin 2004), counted as the rouge-score package counts it. That package has no ROUGE-SU4."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np

from salsum.columns.groups import Groups, Ints, ints, ranges
from salsum.errors import BadData
from salsum.evaluate.counts import Counts, ratio
from salsum.evaluate.units import Units

# Takes the units, and the number of the summary and of the reference in each pair of texts.
Matcher = Callable[[Units, Ints, Ints], Counts]

# A common subsequence takes time in the product of the two lengths, and ROUGE-Lsum finds one a pair of sentences.
MOST_CELLS, MOST_SENTENCE_PAIRS = 10**9, 10**6


def best_match(matcher: Matcher, units: Units, references: Groups) -> Counts:
    """Each summary's counts against its reference with the highest F. The texts are summaries, then references."""
    counts = matcher(units, references.owner, len(references) + np.arange(len(references.owner)))
    best = references.best(ratio(*counts.fraction("f")))
    return Counts(*(column[best] for column in counts))


def shared_grams(distances: Sequence[int], units: Units, summaries: Ints, references: Ints) -> Counts:
    """Grams are pairs of units at these distances. Distance 0 stands for a unit alone."""
    base = int(units.number.max(initial=0)) + 2

    def bag(texts: Ints) -> tuple[Ints, Ints]:
        pairs = Groups.of_sizes(units.by_text.sizes[texts])
        number = units.number[ranges(units.by_text.first[texts], pairs.sizes)]
        alone = (pairs.owner * base + number) * base
        keys = [(alone + np.roll(number + 1, -d))[pairs.remaining >= d] if d else alone for d in distances]
        return np.unique(np.concatenate(keys), return_counts=True)

    def total(keys: Ints, times: Ints) -> Ints:
        return np.bincount(keys // base**2, times, len(summaries)).astype(np.int64)

    (found, times_found), (wanted, times_wanted) = bag(summaries), bag(references)
    shared, here, there = np.intersect1d(found, wanted, assume_unique=True, return_indices=True)
    hits = total(shared, np.minimum(times_found[here], times_wanted[there]))
    return Counts(hits, total(found, times_found), total(wanted, times_wanted))


def subsequence(units: Units, summaries: Ints, references: Ints) -> Counts:
    """ROUGE-L: the longest common subsequence of the whole texts."""
    found, wanted = lengths(units, summaries, references)
    texts = units.by_text.split(units.number)
    pairs = zip(summaries.tolist(), references.tolist(), strict=True)
    return Counts(ints(Sought(texts[theirs]).longest(texts[ours]) for ours, theirs in pairs), found, wanted)


def sentence_subsequences(units: Units, summaries: Ints, references: Ints) -> Counts:
    """ROUGE-Lsum: what each reference sentence has in common with any sentence of the summary."""
    found, wanted = lengths(units, summaries, references)
    texts = units.sentences_by_text.split(units.by_sentence.split(units.number))
    pairs = zip(summaries.tolist(), references.tolist(), strict=True)
    return Counts(ints(union_hits(texts[ours], texts[theirs]) for ours, theirs in pairs), found, wanted)


def lengths(units: Units, summaries: Ints, references: Ints) -> tuple[Ints, Ints]:
    found, wanted = units.by_text.sizes[summaries], units.by_text.sizes[references]
    sentence_pairs = units.sentences_by_text.sizes[summaries] * units.sentences_by_text.sizes[references]
    if (found * wanted).max() > MOST_CELLS or sentence_pairs.max() > MOST_SENTENCE_PAIRS:
        raise BadData("the summary and reference are too long for ROUGE-L; give --metric rouge1,rouge2")
    return found, wanted


def union_hits(summary: list[list[int]], reference: list[list[int]]) -> int:
    """A unit is credited no more often than the summary has it."""
    matched: list[int] = []
    for sentence in reference:
        places = set(chain.from_iterable(map(Sought(sentence).places, summary)))
        matched += map(sentence.__getitem__, places)
    return (Counter(matched) & Counter(chain.from_iterable(summary))).total()


class Sought:
    """A sequence to find in others. The table of common subsequences is held one integer a column.

    A column has a bit for each place in this sequence, which is 0 where the length rises.
    """

    def __init__(self, sequence: list[int]) -> None:
        self.size = len(sequence)
        self.where: dict[int, int] = {}
        for place, unit in enumerate(sequence):
            self.where[unit] = self.where.get(unit, 0) | 1 << place

    def columns(self, matches: list[int]) -> list[int]:
        column = -1
        return [column := (column + (taken := column & match)) | (column - taken) for match in matches]

    def longest(self, other: list[int]) -> int:
        columns = self.columns(list(filter(None, map(self.where.get, other))))
        return (~columns[-1]).bit_count() if columns else 0

    def places(self, other: list[int]) -> list[int]:
        """Where one longest common subsequence lies. Of several, it is the one that rouge-score takes."""
        matches = [self.where.get(unit, 0) for unit in other]
        places, end = [], self.size
        for match, column in zip(reversed(matches), reversed(self.columns(matches)), strict=True):
            if not (end := ((match | ~column) & (1 << end) - 1).bit_length()):
                break
            if match >> end - 1 & 1:
                end -= 1
                places.append(end)
        return places
