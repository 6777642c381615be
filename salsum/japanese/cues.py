"""Finds set expressions, written as sequences of lemmas, in a whole batch at once."""

from collections.abc import Mapping
from zlib import crc32

import numpy as np

from salsum.columns.groups import Ints
from salsum.document.tokens import Tokens

RADIX, MODULUS = 0x9E3779B97F4A7C15, 1 << 64


class Cues:
    """Named classes of expressions: `{"request": "て ほしい, て くださる"}`. A set of classes is a number of bits."""

    def __init__(self, classes: Mapping[str, str]) -> None:
        self.bit = {name: 1 << i for i, name in enumerate(classes)}
        expressions = [(name, written.split()) for name in classes for written in classes[name].split(",")]
        self.last_lemmas = {lemmas[-1] for _, lemmas in expressions}
        # Every ending of an expression is listed, with no class unless it is one itself, so a search can stop early.
        table: dict[int, int] = {}
        for name, lemmas in expressions:
            key = 0
            for lemma in reversed(lemmas):
                key = (key * RADIX + crc32(lemma.encode())) % MODULUS
                table.setdefault(key, 0)
            table[key] |= self.bit[name]
        self.keys = np.array(sorted(table), np.uint64)
        self.bits = np.array([table[key] for key in sorted(table)])

    def find(self, tokens: Tokens) -> Ints:
        """For each token, the classes of the expressions that end on it."""
        ends = starts = np.flatnonzero(tokens.among(self.last_lemmas))
        key, found = np.zeros(len(ends), np.uint64), np.zeros(len(tokens), np.int64)
        while len(ends):
            key = key * np.uint64(RADIX) + tokens.key.take(starts)
            place = self.keys.searchsorted(key)
            known = self.keys.take(place, mode="clip") == key
            found[ends[known]] |= self.bits[place[known]]
            known &= tokens.by_sentence.position.take(starts) > 0
            ends, starts, key = ends[known], starts[known] - 1, key[known]
        return found
