"""Bunsetsu boundaries: one decision for each token, from the two tokens on either side of it."""

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask, at
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.tokens import Tokens
from salsum.models.linear import Linear

REACH = 2
SCRIPTS = np.array([0x30, 0x3A, 0x2000, 0x3041, 0x30A0, 0x3100])  # Where each but the first starts.


class Windows:
    """The tokens that count for grammar, with blanks around each sentence. "tag-1" is the previous one's tag."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        (self.rows,) = (~tokens.aside).nonzero()
        self.by_sentence = tokens.by_sentence.keeping(self.rows)
        self.slots = np.arange(len(self.rows)) + self.by_sentence.spread(REACH * np.arange(len(self.by_sentence)))
        self.size = len(self.rows) + REACH * len(self.by_sentence)
        self.source = np.full(self.size + 2 * REACH, NOWHERE)  # The token in each slot.
        self.source[REACH:][self.slots] = self.rows
        last = tokens.vocabulary.last_characters.astype(np.uint32)
        self.padded = {
            "word": self.pad((tokens.key + tokens.form.astype(np.uint32)) * ~tokens.tagged("名詞,数") + 1),
            "tag": self.pad(tokens.tag_and_form + 1),
            "last": self.pad(last.take(tokens.lemma)),
            "shape": self.pad(script(last).take(tokens.lemma) * 4 + np.minimum(tokens.length, 3)),
        }

    def pad(self, values: Column) -> Ints:
        return at(values.astype(np.uint32, copy=False), self.source)

    def column(self, name: str) -> Ints:
        return self.padded[name[:-2]][REACH + int(name[-2:]) :][: self.size]

    def bunsetsu(self, opens: Mask) -> Bunsetsu:
        """Chunks that start at the marked rows, as yet without heads."""
        starts = np.zeros(len(self.tokens), bool)
        starts[self.rows[opens & ~self.by_sentence.opens]] = True
        starts[self.tokens.by_sentence.first] = True
        parts = Groups.of_starts(starts)
        return Bunsetsu(self.tokens, parts, np.full(len(parts), NOWHERE))


def script(codes: Ints) -> Ints:
    """Tells digits, Latin, punctuation, hiragana, katakana and kanji apart."""
    return SCRIPTS.searchsorted(codes, "right")


def chunk(tokens: Tokens, model: Linear) -> Bunsetsu:
    windows = Windows(tokens)
    return windows.bunsetsu(model.score(windows.column)[windows.slots] > 0)
