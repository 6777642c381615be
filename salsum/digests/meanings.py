"""What the words of a pile mean: a vector for each, its polarity, and its side of a pair of opposites."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, ints
from salsum.columns.keys import number_alike
from salsum.columns.vectors import pooled, unit
from salsum.japanese.claims import POLITE_PREFIXES
from salsum.japanese.scales import OPPOSITE_CHARACTERS, SCALES
from salsum.models.lexicon import UNIT, Lexicon

# A word's vector has two more parts, which bring it nearer to its synonyms and to the words that share its kanji.
SYNONYM_WEIGHT, KANJI_WEIGHT = 0.4, 0.33
UNKNOWN_RANK, COMMONEST_RANK = 5000, 100  # A word weighs by the logarithm of its rank in frequency.
ONE_LETTER = 0.6  # A factor for a word such as the 力 of 制動力, which is mostly a suffix.
LONGEST_COMPOUND = 3  # The most parts that are looked up as one word.
FIRST_KANJI = "一"


class Meanings:
    def __init__(self, words: Sequence[str], lexicon: Lexicon) -> None:
        keys = lexicon.spelled(words)
        row, self.polarity = lexicon.row(keys), lexicon.polarity(keys)
        self.weight = np.log(np.where(row == NOWHERE, UNKNOWN_RANK, row) / COMMONEST_RANK + 2)
        self.weight *= np.array([ONE_LETTER if len(word) == 1 else 1 for word in words])
        dimensions = lexicon.vectors.rows.shape[1]
        senses, groups = lexicon.senses(keys)
        synonyms = signatures(groups, senses, dimensions)
        kanji = [[ord(letter) for letter in word if letter >= FIRST_KANJI] for word in words]
        shared_kanji = signatures(
            ints(code for own in kanji for code in own), Groups.of_sizes(ints(map(len, kanji))), dimensions
        )
        learned = np.where((row != NOWHERE)[:, None], lexicon.vectors.rows[row] / UNIT, signature(keys, dimensions))
        self.vectors = unit(learned + SYNONYM_WEIGHT * synonyms + KANJI_WEIGHT * shared_kanji)
        # A rare word has the row of its nearest common word.
        self.nearest = number_alike(np.where(row == NOWHERE, keys.astype(np.int64) + len(lexicon.vectors.rows), row))
        self.axis, self.side = oppositions(words, keys, lexicon)


def signature(keys: Ints, dimensions: int) -> Floats:
    """A unit vector for each key, which is nearly at right angles to that of any other."""
    mixed = (
        keys.astype(np.uint64)[:, None] * np.uint64(dimensions) + np.arange(dimensions, dtype=np.uint64)
    ) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ (mixed >> np.uint64(31))) * np.uint64(0xBF58476D1CE4E5B9)
    return np.where(mixed >> np.uint64(63), 1, -1).astype(np.float32) / np.float32(dimensions**0.5)


def signatures(keys: Ints, owners: Groups, dimensions: int) -> Floats:
    """For each owner, the direction of its keys' signatures together."""
    distinct, rows = np.unique(keys, return_inverse=True)
    return unit(pooled(signature(distinct, dimensions), rows, np.ones(len(rows)), owners.owner, len(owners)))


def oppositions(words: Sequence[str], keys: Ints, lexicon: Lexicon) -> tuple[Ints, Ints]:
    """Each word's axis, and its side of it: 1 or -1. The first axes are SCALES. A word on none is its own axis."""
    listed = {
        key: (axis, side)
        for axis, scale in enumerate(SCALES.values())
        for side, end in ((1, scale.high), (-1, scale.low))
        for key in lexicon.spelled(end.split()).tolist()
    }
    places, present = [], set(words)
    for word, key in zip(words, keys.tolist(), strict=True):
        higher = next((other for other in higher_counterparts(word) if other in present), None)
        own = (key, 1) if higher is None else (int(lexicon.spelled([higher])[0]), -1)
        places.append(listed.get(key, own))
    axis, side = np.array(places, np.int64).reshape(-1, 2).T
    return axis, side


@cache
def higher_characters() -> dict[str, list[str]]:
    table = defaultdict(list)
    for high, low in map(tuple, OPPOSITE_CHARACTERS.split()):
        table[low].append(high)
    return table


def higher_counterparts(word: str) -> Iterator[str]:
    """The words that it would be the opposite of: 増税 for 減税."""
    table = higher_characters()
    return (word.replace(letter, other) for letter in word for other in table.get(letter, ()))


def split_compounds(compounds: Sequence[str], lexicon: Lexicon) -> list[list[str]]:
    """The longest known words in each compound, from the left: 無料 駐車 場 has 無料 and 駐車場."""
    parts = [compound.split(" ") for compound in compounds]
    runs = list(
        {
            "".join(own[i : i + n])
            for own in parts
            for n in range(2, LONGEST_COMPOUND + 1)
            for i in range(len(own) - n + 1)
        }
    )
    known = {run for run, row in zip(runs, lexicon.row(lexicon.spelled(runs)).tolist(), strict=True) if row != NOWHERE}

    def words(own: list[str]) -> Iterator[str]:
        while own:
            size = next((n for n in range(min(len(own), LONGEST_COMPOUND), 1, -1) if "".join(own[:n]) in known), 1)
            if size > 1 or own[0] not in POLITE_PREFIXES:
                yield "".join(own[:size])
            own = own[size:]

    return [list(words(own)) for own in parts]
