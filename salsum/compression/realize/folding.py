"""Verbs that a headline folds into a particle, since they say only that something took place.

港で起きた火災 becomes 港の火災, and 決勝戦が行われ、 becomes 決勝戦で.
"""

import numpy as np

from salsum.columns.groups import NOWHERE, Mask
from salsum.japanese.clauses import EVENTS
from salsum.japanese.heads import next_marked
from salsum.japanese.predicates import OCCURRING, STAGING
from salsum.japanese.reports import Reports
from salsum.japanese.syntax import Syntax
from salsum.japanese.tense import PASSIVE


def events(syntax: Syntax) -> Mask:
    """The nouns that name something that takes place, as the subject or object right under such a verb."""
    event = syntax.word_tagged("名詞,サ変接続") | syntax.word_in(f"{EVENTS} 地震 火災 式 会 戦 大会 選手権")
    argument = syntax.bunsetsu.marked("を", "が") & ~syntax.bunsetsu.predicate
    return event & argument & syntax.above(syntax.word_in(OCCURRING))


class Folding:
    def __init__(self, reports: Reports, inflected_only: Mask) -> None:
        syntax, clauses, bunsetsu = reports.syntax, reports.clauses, reports.bunsetsu
        plain = syntax.word_in(OCCURRING) & ~syntax.word_in("する 果たす") & inflected_only & (syntax.moods == 0)
        plain &= syntax.verb & ~syntax.bracketed & (bunsetsu.word == bunsetsu.parts.first)
        argument = syntax.subject | bunsetsu.marked("を", "の")
        named = syntax.above(syntax.tokens.noun[bunsetsu.word] & ~syntax.time)
        modifying = plain & syntax.adnominal & named & ~syntax.governs(argument)
        modifying &= np.where(syntax.word_in("ある"), syntax.governs(bunsetsu.marked("に") & ~syntax.time), syntax.past)
        held = syntax.past[clauses.governor] | syntax.bare[clauses.governor]
        occasion = events(syntax) | (syntax.subject & bunsetsu.marked("が") & syntax.above(syntax.word_in(STAGING)))
        occasion &= syntax.subject | syntax.word_in("会見 会議 会")
        occasion &= syntax.nearest(argument) & syntax.above(plain & clauses.continuative & ~syntax.root & held)
        # In 改正が行われ、施行された, it is the next clause's subject too.
        occasion &= ~syntax.above(
            syntax.above(((syntax.voice == PASSIVE) | reports.buzz) & ~syntax.governs(syntax.subject))
        )
        self.verbs = modifying | syntax.governs(occasion)
        place = bunsetsu.marked("で") | (bunsetsu.marked("に") & syntax.above(syntax.word_in("ある")))
        place &= syntax.tokens.noun[bunsetsu.word] & ~syntax.time & ~bunsetsu.predicate
        following = syntax.above(syntax.last_dependent(occasion))
        place = syntax.nearest(place) & syntax.above(self.verbs) & ((following == NOWHERE) | (following > syntax.row))
        # の would be taken to modify a clause that comes between it and its noun.
        place &= next_marked(syntax.under(occasion) & bunsetsu.predicate) > following
        self.particles = {"で": occasion, "の": place}
        # The phrase that takes the verb's place. A verb without one is left out, and so are its other phrases.
        self.standing_in = occasion | (place & syntax.above(modifying))
        self.barred = syntax.above(self.verbs) & ~(occasion | place | syntax.subject | clauses.linking)
        self.barred |= modifying & ~syntax.governs(place)
        self.barred |= syntax.time & syntax.bare & syntax.above(occasion)
