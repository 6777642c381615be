"""Bunsetsu boundaries: one decision for each token, from the two tokens on either side of it."""

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.tokens import Tokens
from salsum.models.linear import Linear

REACH = 2


class Windows:
    """The tokens that count for grammar, with blanks around each sentence. "tag-1" is the previous one's tag."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.rows = np.flatnonzero(~tokens.aside)
        self.by_sentence = tokens.by_sentence.keeping(self.rows)
        self.slots = np.arange(len(self.rows)) + REACH * self.by_sentence.owner
        self.size = len(self.rows) + REACH * len(self.by_sentence)
        last = tokens.vocabulary.last_characters
        self.padded = {
            "word": self.pad((tokens.key + tokens.form) * ~tokens.tagged("名詞,数") + 1),
            "tag": self.pad(tokens.tag_and_form + 1),
            "last": self.pad(last.take(tokens.lemma)),
            "shape": self.pad(script(last).take(tokens.lemma) * 4 + np.minimum(tokens.length, 3)),
        }

    def pad(self, values: Column) -> Ints:
        padded = np.zeros(self.size + 2 * REACH, np.uint32)
        padded[REACH:][self.slots] = values[self.rows]
        return padded

    def column(self, name: str) -> Ints:
        return self.padded[name[:-2]][REACH + int(name[-2:]) :][: self.size]

    def bunsetsu(self, opens: Mask) -> Bunsetsu:
        """Chunks that start at the marked rows, as yet without heads."""
        starts = np.zeros(len(self.tokens), bool)
        starts[self.rows[opens & (self.by_sentence.position > 0)]] = True
        starts[self.tokens.by_sentence.first] = True
        parts = Groups.of_starts(starts)
        return Bunsetsu(self.tokens, parts, np.full(len(parts), NOWHERE))


def script(codes: Ints) -> Ints:
    """Tells digits, Latin, punctuation, hiragana, katakana and kanji apart."""
    return np.searchsorted([0x30, 0x3A, 0x2000, 0x3041, 0x30A0, 0x3100], codes, "right")


def chunk(tokens: Tokens, model: Linear) -> Bunsetsu:
    windows = Windows(tokens)
    return windows.bunsetsu(model.score(windows.column)[windows.slots] > 0)
