"""Finds set expressions, written as sequences of lemmas, in a whole batch at once."""

from collections.abc import Mapping
from zlib import crc32

import numpy as np

from salsum.document.groups import Ints
from salsum.document.tokens import Tokens

RADIX, MODULUS = 0x9E3779B97F4A7C15, 1 << 64


class Cues:
    """Named classes of expressions: `{"request": "て ほしい, て くださる"}`. A set of classes is a number of bits."""

    def __init__(self, classes: Mapping[str, str]) -> None:
        self.bit = {name: 1 << i for i, name in enumerate(classes)}
        expressions = [(name, written.split()) for name in classes for written in classes[name].split(",")]
        self.longest = max(len(lemmas) for _, lemmas in expressions)
        self.last_lemmas = {lemmas[-1] for _, lemmas in expressions}
        table: dict[int, int] = {}
        for name, lemmas in expressions:
            key = sum(crc32(lemma.encode()) * RADIX**i for i, lemma in enumerate(lemmas)) % MODULUS
            table[key] = table.get(key, 0) | self.bit[name]
        self.keys = np.array(sorted(table), np.uint64)
        self.bits = np.array([table[key] for key in sorted(table)])

    def find(self, tokens: Tokens) -> Ints:
        """For each token, the classes of the expressions that end on it."""
        rows = np.flatnonzero(tokens.among(self.last_lemmas))
        room = rows - tokens.by_sentence.first[tokens.by_sentence.keeping(rows).owner]
        key, found = np.zeros(len(rows), np.uint64), np.zeros(len(tokens), np.int64)
        for back in range(self.longest):
            key = key * np.uint64(RADIX) + tokens.key.take(rows - back, mode="clip")
            place = self.keys.searchsorted(key)
            hits = np.flatnonzero((self.keys.take(place, mode="clip") == key) & (room >= back))
            found[rows[hits]] |= self.bits[place[hits]]
        return found
