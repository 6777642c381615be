"""The points that a headline could make, each known by the bunsetsu that it ends on."""

from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask
from salsum.compression.realize.closing import Closing
from salsum.compression.realize.desk import Desk
from salsum.compression.rules import Rules
from salsum.compression.rules.forms import NounPhrase
from salsum.japanese.reports import Reports

# What an ending loses, in words that a person's headline would have.
SIDE_CLAUSE = 0.4  # It is not the sentence's main clause, nor what that reports.
FRAME = 0.6  # It only makes the event known.
BUZZ = 1.2  # It only says that people talk about the event.
CAPTION = 0.4  # The sentence itself only names a thing.
NO_CLAIM = 3.2  # It names a thing and says nothing of it.
LONGEST = 60  # The bunsetsu that may come before an ending. The limit keeps time linear.


class Endings(NamedTuple):
    last: Ints
    top: Ints  # The predicate. It comes after `last` where it is left unsaid, as in 火災(が起きた).
    loss: Floats
    claim: Mask
    closings: list[Closing]


def endings(reports: Reports, rules: Rules, desk: Desk, sentences: Mask) -> Endings:
    syntax, bunsetsu = reports.syntax, reports.bunsetsu
    considered = bunsetsu.by_sentence.spread(sentences) & (bunsetsu.by_sentence.position < LONGEST)
    stated = reports.stated & rules.sure & (~syntax.root | desk.final)
    main = ~syntax.under(reports.clauses.asserted & ~syntax.root & ~reports.told)
    main |= syntax.above(reports.buzz) | reports.told
    framing = reports.announcing & syntax.governs(reports.told | syntax.governs(reports.told))
    loss = SIDE_CLAUSE * ~main + FRAME * framing + BUZZ * reports.buzz
    loss += CAPTION * (bunsetsu.nominal & ~syntax.governs(syntax.subject | bunsetsu.marked("を", "に")))
    loss += BUZZ * desk.folding.verbs
    said = (stated & ~desk.folding.verbs) | (reports.planned & desk.verbal_noun) | reports.decided | reports.suspected
    unsaid = desk.implying & syntax.above(stated)
    named = NounPhrase(rules).closable & syntax.governs(syntax.adnominal) & ~syntax.under(reports.clauses.source)
    found = [
        (phrase, top, float(loss[top]) + NO_CLAIM * (not claim), claim, closing)
        for marked, step, claim, close in (
            (said, 0, True, desk.close),
            (unsaid, 1, True, desk.imply),
            (named & ~syntax.root, 0, False, desk.name),
        )
        for phrase in np.flatnonzero(marked & considered).tolist()
        if (closing := close(phrase)) and (top := phrase + step) >= 0
    ]
    found.sort(key=lambda ending: ending[0])
    last, top, losses, claims = (np.array([ending[i] for ending in found], kind) for i, kind in enumerate("qqd?"))
    return Endings(last, top, losses, claims, [ending[-1] for ending in found])
