"""What a headline is put together from: the core of each bunsetsu, and the parts of it that can go."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask
from salsum.columns.trees import topmost
from salsum.compression.realize.desk import Desk
from salsum.japanese.compounds import Compounds

# The kinds of piece, in the order in which a bunsetsu has them. An opening needs the next opening, if there is one.
OPENING, DETAIL, FILLER, PARTICLE, CORE = range(5)


class Pieces:
    """Those of some sentences, in post-order: each comes after all that depend on it."""

    def __init__(self, desk: Desk, sentences: Mask) -> None:
        self.syntax = syntax = desk.syntax
        tokens, parts, compounds = syntax.tokens, syntax.bunsetsu.parts, Compounds(syntax)
        self.compounds = compounds
        row, openings = np.arange(len(tokens)), compounds.openings
        opening = (row <= parts.spread(parts.last_where(openings))) & ~compounds.details
        # Where the last part is a detail, the part before it is the core.
        opening &= parts.running(openings) - openings < parts.spread(parts.count(openings) - self.closing(compounds))
        kind = np.select([opening, compounds.details, desk.fillers, desk.optional_particles], range(CORE), CORE)
        nth = np.where(opening, parts.running(openings) - openings, parts.spread(parts.sizes) + kind)
        self.tokens = np.flatnonzero(tokens.by_sentence.spread(sentences))
        key = parts.owner[self.tokens] << 32 | nth[self.tokens]
        _, first, self.of_token = np.unique(key, return_index=True, return_inverse=True)
        self.phrase, self.kind = parts.owner[self.tokens[first]], kind[self.tokens[first]]
        self.by_phrase = Groups.of_owners(self.phrase, len(parts))
        self.width = self.sum(desk.widths).astype(np.int64)
        self.size = self.sizes(self.sum(compounds.titles & openings) > 0)

    @staticmethod
    def closing(compounds: Compounds) -> Mask:
        """The bunsetsu whose last opening is followed by nothing but a detail."""
        return compounds.parts.any(compounds.openings & compounds.after(compounds.details, False))

    def sum(self, of_tokens: Floats | Ints | Mask) -> Floats:
        return np.bincount(self.of_token, of_tokens[self.tokens], len(self.phrase)).astype(np.float64)

    def sizes(self, title: Mask) -> Ints:
        """The pieces that go if each one goes. In Aの長男・B, A goes with the title 長男."""
        syntax, row, own = self.syntax, np.arange(len(self.phrase)), self.by_phrase
        first_dependent, dependents = syntax.row.copy(), np.flatnonzero(~syntax.root)[::-1]
        first_dependent[syntax.head[dependents]] = dependents
        subtree = own.first[topmost(first_dependent)][self.phrase]
        titled = (own.latest(title) != NOWHERE) & (self.kind == OPENING)
        first = np.select([titled | (self.kind == CORE), self.kind == OPENING], [subtree, own.spread(own.first)], row)
        return row - first + 1
