"""Finds set expressions, written as sequences of ipadic's lemmas, in a whole batch at once."""

from collections.abc import Iterator, Mapping
from itertools import count, product

import numpy as np

from salsum.columns.groups import Ints, Mask, ranges
from salsum.columns.memory import cached
from salsum.document.tokens import Tokens

ROOT = 0  # A search starts at this node, and has failed if it comes back to it.


class Cues:
    """Named classes of expressions, such as `{"wish": "て ほしい, たい"}`. A set of classes is a sum of their bits.

    Commas part the expressions, and spaces their lemmas: ません is written ます ん, and でしょう is です う.
    """

    def __init__(self, classes: Mapping[str, str]) -> None:
        self.bit = {name: 1 << i for i, name in enumerate(classes)}
        self.expressions = [(name, written.split()) for name in classes for written in classes[name].split(",")]

    @cached
    def symbols(self) -> dict[str, int]:
        """A number from 1 for each lemma of the expressions."""
        distinct = dict.fromkeys(lemma for _, lemmas in self.expressions for lemma in lemmas)
        return dict(zip(distinct, count(1)))

    @cached
    def trie(self) -> tuple[Ints, Ints]:
        """The expressions read backwards: the node that each node and symbol lead to, and each node's classes."""
        edges: dict[tuple[int, int], int] = {}
        ends = []
        for _, lemmas in self.expressions:
            node = ROOT
            for lemma in reversed(lemmas):
                node = edges.setdefault((node, self.symbols[lemma]), len(edges) + 1)
            ends.append(node)
        steps = np.full((len(edges) + 1, len(self.symbols) + 1), ROOT, np.min_scalar_type(len(edges)))
        steps[tuple(zip(*edges, strict=True))] = list(edges.values())
        classes = np.zeros(len(steps), np.int64)
        np.bitwise_or.at(classes, ends, [self.bit[name] for name, _ in self.expressions])
        return steps, classes

    def matches(self, tokens: Tokens) -> Iterator[tuple[Ints, Ints, Ints]]:
        """The first token, the last token and the classes of the matches of each length, the shortest first."""
        (steps, classes), symbol = self.trie, tokens.vocabulary.table(self.symbols)
        last = first = (steps[ROOT] != ROOT).take(symbol).take(tokens.lemma).nonzero()[0]
        node, goes_on = np.full(len(last), ROOT), ~tokens.by_sentence.opens
        while len(last):
            node = steps[node, symbol.take(tokens.lemma.take(first))]
            bits = classes.take(node)
            if len(whole := bits.astype(bool).nonzero()[0]):
                yield first.take(whole), last.take(whole), bits.take(whole)
            (alive,) = np.logical_and(node, goes_on.take(first)).nonzero()
            last, first, node = last.take(alive), first.take(alive) - 1, node.take(alive)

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
