"""Where the parser nearly chose another head. A cut along a wrong arc misleads."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Groups, Ints, Mask, at
from salsum.document.bunsetsu import Bunsetsu
from salsum.models.files import Model
from salsum.models.linear import Linear
from salsum.parse.dependencies import Arcs, attach


class RunnersUp(NamedTuple):
    head: Ints  # Each bunsetsu's next best head, or NOWHERE.
    margin: Floats  # By how much it lost, on the scale of the parser's SVM.


def runners_up(bunsetsu: Bunsetsu, sentences: Mask, parser: Model) -> RunnersUp:
    """For the bunsetsu of these sentences. The parser's loop is run again, along the heads that they have."""
    rows = np.flatnonzero(bunsetsu.by_sentence.spread(sentences))
    some, attacher = only(bunsetsu, sentences), parser.part("attacher", Linear)
    found = RunnersUp(np.full(len(bunsetsu), NOWHERE), np.full(len(bunsetsu), np.inf))

    def follow(arcs: Arcs) -> Column:
        error, scores = np.abs(arcs.head - some.head[arcs.dependent]), attacher.predict(arcs.column)
        others = np.where(error > 0, scores, -np.inf)
        own, best = arcs.rivals.best(-error), arcs.rivals.best(others)
        dependent = rows[arcs.dependent[best]]
        found.head[dependent], found.margin[dependent] = rows[arcs.head[best]], scores[own] - others[best]
        return -error

    attach(some, follow)
    return found


def only(bunsetsu: Bunsetsu, sentences: Mask) -> Bunsetsu:
    """The bunsetsu of these sentences, as if there were no others."""
    tokens, phrases = bunsetsu.tokens, bunsetsu.by_sentence.spread(sentences)
    rows = tokens.by_sentence.spread(sentences)
    columns = {name: getattr(tokens, name)[rows] for name in ("start", "end", "tag", "form", "lemma", "label")}
    tokens = replace(tokens, by_sentence=Groups.of_sizes(tokens.by_sentence.sizes[sentences]), **columns)
    head = at(phrases.cumsum() - 1, bunsetsu.head[phrases], NOWHERE)
    return Bunsetsu(tokens, Groups.of_sizes(bunsetsu.parts.sizes[phrases]), head)
