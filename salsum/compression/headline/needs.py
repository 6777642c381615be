"""What a headline loses by leaving a bunsetsu out. It never leaves out what makes it true."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask
from salsum.compression.headline.knapsack import NEVER
from salsum.compression.rules import Rules
from salsum.compression.rules.forms import understood
from salsum.japanese.demonstratives import POINTERS
from salsum.japanese.hedges import HEARSAY
from salsum.japanese.reports import Reports

# In words that a person's headline would have.
SUBJECT, CASE, MODIFIER, LEANING_MODIFIER = 0.35, 0.4, 0.3, 0.5


class Needs:
    def __init__(self, reports: Reports, rules: Rules) -> None:
        self.reports, self.rules, self.clauses = reports, rules, rules.clauses
        self.syntax, self.bunsetsu = rules.syntax, rules.syntax.bunsetsu

    @cached_property
    def hearsay(self) -> Mask:
        """A source that is only someone's word: 被告の話によると. Any other is no part of the news."""
        syntax, source = self.syntax, self.clauses.source
        word = syntax.has(HEARSAY) & syntax.under(source)
        return source & (word | syntax.governs(word | syntax.governs(word)))

    @cached_property
    def essential(self) -> Mask:
        syntax, grammar, faithfulness = self.syntax, self.rules.grammar, self.rules.faithfulness
        rules = (
            *(grammar.fixed_phrases, grammar.partners, grammar.questions, faithfulness.conditions, faithfulness.hedges),
            *(faithfulness.scopes, faithfulness.figures, faithfulness.subjects, faithfulness.rivals),
        )
        essential = np.any([rule() for rule in rules], axis=0) | syntax.bracketed | self.bunsetsu.marked("を")
        essential |= syntax.subject & ~understood(self.clauses, self.reports.stated)
        essential |= grammar.completing & syntax.above(syntax.word_in("こと 事 もの 物 ため") | self.clauses.setting)
        return (essential & ~self.clauses.source) | syntax.under(self.hearsay)

    @cached_property
    def loss(self) -> Floats:
        """For each bunsetsu whose head is kept."""
        syntax, grammar = self.syntax, self.rules.grammar
        modifier = grammar.completing * syntax.above(grammar.modified) * MODIFIER
        leaning = (grammar.adjacent_cases() | grammar.noun_endings()) & ~syntax.has(POINTERS)
        cases = grammar.obligatory_cases()
        choices = [self.essential, syntax.subject, cases | grammar.company(cases), leaning]
        return np.select(choices, [NEVER, SUBJECT, CASE, LEANING_MODIFIER], modifier)

    def outside(self, phrase: Ints, top: Ints) -> tuple[Mask, Floats]:
        """For phrases whose head comes after the predicate `top`: whether each may join it, and the loss if not."""
        syntax, clauses, bunsetsu = self.syntax, self.clauses, self.bunsetsu
        holding = syntax.governs(syntax.subject | (clauses.linking & syntax.governs(syntax.subject)))
        beside = (clauses.asserted & ~self.reports.told & ~clauses.presupposed)[top]
        doer = syntax.subject & ~bunsetsu.predicate & ~syntax.word_in("こと 事")
        subject = doer[phrase] & (~holding[top] | (beside & bunsetsu.marked("は")[phrase]))
        sibling = beside & (syntax.head[phrase] == syntax.head[top])
        clause = sibling & clauses.coordinate[phrase]
        limiting = (clauses.conditional | self.hearsay | self.rules.faithfulness.hedges())[phrase]
        place = beside & (bunsetsu.marked("で") & bunsetsu.nominal & ~syntax.time)[phrase]
        # An object that the parser has given to a later verb may be this one's.
        stranded = bunsetsu.marked("を")[phrase] & ~syntax.governs(bunsetsu.marked("を"))[top]
        gives_subject = clause & holding[phrase] & ~holding[top]
        active = (syntax.governs(bunsetsu.marked("を")) & (syntax.voice == 0))[top]
        needed = limiting | stranded | gives_subject | (subject & ~holding[top] & ~active)
        return subject | clause | limiting | place, np.select([needed, subject], [NEVER, SUBJECT], 0)
