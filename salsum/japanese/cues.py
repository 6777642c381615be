"""Finds set expressions, written as sequences of ipadic's lemmas, in a whole batch at once."""

from collections.abc import Iterator, Mapping
from itertools import product
from zlib import crc32

import numpy as np

from salsum.columns.groups import Ints, Mask, ranges
from salsum.document.tokens import Tokens

RADIX, MODULUS = 0x9E3779B97F4A7C15, 1 << 64


class Cues:
    """Named classes of expressions, such as `{"wish": "て ほしい, たい"}`. A set of classes is a sum of their bits.

    Commas part the expressions, and spaces their lemmas: ません is written ます ん, and でしょう is です う.
    """

    def __init__(self, classes: Mapping[str, str]) -> None:
        self.bit = {name: 1 << i for i, name in enumerate(classes)}
        self.expressions = [(name, written.split()) for name in classes for written in classes[name].split(",")]
        self.last_lemmas = {lemmas[-1] for _, lemmas in self.expressions}
        # The search runs backwards. Every ending of an expression is listed, so that it can stop early.
        table: dict[int, int] = {}
        for name, lemmas in self.expressions:
            key = 0
            for lemma in reversed(lemmas):
                key = (key * RADIX + crc32(lemma.encode())) % MODULUS
                table.setdefault(key, 0)
            table[key] |= self.bit[name]
        self.keys = np.array(sorted(table), np.uint64)
        self.bits = np.array([table[key] for key in sorted(table)])

    def matches(self, tokens: Tokens) -> Iterator[tuple[Ints, Ints, Ints]]:
        """The first token, the last token and the classes of the matches of each length, the shortest first."""
        last = first = np.flatnonzero(tokens.among(self.last_lemmas))
        key = np.zeros(len(last), np.uint64)
        while len(last):
            key = key * np.uint64(RADIX) + tokens.key.take(first)
            place = self.keys.searchsorted(key)
            known = self.keys.take(place, mode="clip") == key
            bits = self.bits.take(place, mode="clip") * known
            whole = bits.nonzero()[0]
            yield first[whole], last[whole], bits[whole]
            known &= tokens.by_sentence.position.take(first) > 0
            last, first, key = last[known], first[known] - 1, key[known]

    def find(self, tokens: Tokens) -> Ints:
        """For each token, the classes of the expressions that end on it."""
        found = np.zeros(len(tokens), np.int64)
        for _, last, bits in self.matches(tokens):
            found[last] |= bits
        return found

    def cover(self, tokens: Tokens) -> Mask:
        """The tokens that are part of any of the expressions."""
        covered = np.zeros(len(tokens), bool)
        for first, last, _ in self.matches(tokens):
            covered[ranges(first, last - first + 1)] = True
        return covered


def any_of(*parts: str) -> str:
    """Every expression that has one alternative of each part in turn: any_of("ば, と", "なる ない") has two."""
    alternatives = (part.split(",") for part in parts)
    return ", ".join(" ".join(" ".join(choice).split()) for choice in product(*alternatives))
