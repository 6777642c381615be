"""What a word cannot do without, learned from treebanks: a predicate's cases, and a noun's modifier."""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.document.bunsetsu import MARKERS
from salsum.japanese.syntax import Syntax
from salsum.models.files import Model
from salsum.models.linear import Linear, chance


def case_columns(syntax: Syntax, predicate: Ints, case: Ints) -> dict[str, Column]:
    """`case` is an index into MARKERS."""
    word = syntax.bunsetsu.word[predicate]
    return {
        "case": case,
        "word": syntax.tokens.key[word],
        "tag": syntax.tokens.tag[word],
        "voice": syntax.voice[predicate],
        "verb": syntax.verb[predicate],
    }


def noun_columns(syntax: Syntax, noun: Ints) -> dict[str, Column]:
    tokens, bunsetsu = syntax.tokens, syntax.bunsetsu
    word = bunsetsu.word[noun]
    return {
        "word": tokens.key[word],
        "tag": tokens.tag[word],
        "character": tokens.vocabulary.last_characters[tokens.lemma[word]],
        "size": np.minimum(word - bunsetsu.parts.first[noun], 2),
        "named": syntax.named[noun],
        "predicate": (bunsetsu.predicate | syntax.root)[noun],
    }


class Frames:
    def __init__(self, syntax: Syntax, model: Model) -> None:
        self.syntax, self.model = syntax, model

    def takes(self, predicate: Ints, case: Ints | str) -> Floats:
        """The chance that each predicate has an argument in that case, said or unsaid."""
        cases = np.full(len(predicate), MARKERS.index(case)) if isinstance(case, str) else case
        return chance(self.model.part("cases", Linear).predict(case_columns(self.syntax, predicate, cases).__getitem__))

    def modified(self, noun: Ints) -> Floats:
        """The chance that each noun has a modifier: high for 理由 or 一部, and low for 東京."""
        return chance(self.model.part("nouns", Linear).predict(noun_columns(self.syntax, noun).__getitem__))
