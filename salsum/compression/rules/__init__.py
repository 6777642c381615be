"""All the rules together: which bunsetsu must stay with its head."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import next_sibling, previous_sibling, topmost, upcoming
from salsum.compression.rules.faithfulness import Faithfulness
from salsum.compression.rules.frames import Frames
from salsum.compression.rules.grammar import VAGUE, VAGUE_IN_SPEECH, Grammar
from salsum.japanese.clauses import Clauses
from salsum.japanese.predicates import VISITING

FULL_CLAUSE = 4  # A clause of fewer content words than this says little.
LEAST_CLAUSE = 3  # Or than this, if it has a subject.
DOUBTFUL = 0.25  # A runner-up that lost by less than this is the right head about one time in three.


class Rules:
    def __init__(self, frames: Frames) -> None:
        self.syntax, self.clauses = frames.syntax, Clauses(frames.syntax)
        self.runners_up = self.syntax.batch.bunsetsu.close_calls
        self.grammar = Grammar(self.clauses, frames)
        self.faithfulness = Faithfulness(self.grammar)

    @cached_property
    def rival(self) -> Ints:
        """Each bunsetsu's other likely head, or NOWHERE. For 従来とは in 従来とは異質な街, it is 異質な."""
        syntax, bunsetsu = self.syntax, self.syntax.bunsetsu
        lone = syntax.adnominal & bunsetsu.predicate & ~syntax.governs(~syntax.root)
        compared = (self.grammar.case > 0) & ~(
            syntax.subject | syntax.adnominal | bunsetsu.marked("を") | bunsetsu.comma
        )
        passed = np.where(compared & bunsetsu.by_sentence.following(lone, False), syntax.row + 1, NOWHERE)
        # If a verb has two objects, the first belongs to an earlier verb. 以来 may date any clause that it passes.
        doubled = bunsetsu.marked("を") & ~syntax.nearest(bunsetsu.marked("を"))
        verb = np.append(upcoming(bunsetsu.predicate), NOWHERE)[syntax.row + 1]
        passed = np.where(
            (doubled | syntax.word_in("以来 以降 以後")) & (verb < syntax.head) & ~syntax.root, verb, passed
        )
        return np.where(self.runners_up.margin < DOUBTFUL, self.runners_up.head, passed)

    @cached_property
    def sure(self) -> Mask:
        """Whether each surely stands beside its head, and not inside a clause that modifies or is quoted."""
        other = ~at(self.clauses.asserted, self.runners_up.head)
        return ~self.syntax.under((self.runners_up.head != NOWHERE) & other & self.clauses.coordinate)

    @cached_property
    def required(self) -> Mask:
        return self.despite_doubt((self.grammar.required | self.faithfulness.required) & ~self.syntax.root)

    def despite_doubt(self, required: Mask) -> Mask:
        """An argument with two likely heads keeps both, and the way from the one to the other."""
        syntax, bunsetsu, clauses = self.syntax, self.syntax.bunsetsu, self.clauses
        lower, higher = np.minimum(self.rival, syntax.head), np.maximum(self.rival, syntax.head)
        # A topic serves every clause that follows it, whichever it is attached to.
        shared = bunsetsu.marked("は") & at(clauses.coordinate, lower)
        argument = bunsetsu.marked("は", "が", "を", "に", "も") | clauses.reported | clauses.conditional
        # A farther rival can only claim an argument that it lacks. A nearer one can claim any dependent.
        claimed = (argument & ~at(syntax.governs(bunsetsu.marked("が")), self.rival)) | (self.rival < syntax.head)
        doubtful = required & (self.rival != NOWHERE) & claimed & ~shared & ~clauses.coordinate
        return required | syntax.between(lower[doubtful], higher[doubtful])

    @cached_property
    def clarifying(self) -> Mask:
        """What a full sentence keeps. Without it that would be true, but vague or open to a wrong reading."""
        syntax, grammar, clauses, bunsetsu = self.syntax, self.grammar, self.clauses, self.syntax.bunsetsu
        general = syntax.above(syntax.verb & ~syntax.past[clauses.governor]) & ~clauses.detachable
        case = syntax.ends_tagged("助詞,格助詞") & ~syntax.adnominal & (~syntax.time | bunsetsu.marked("から"))
        manner = syntax.adjacent & (syntax.ends_tagged("助詞,副詞化") | (clauses.continuative & ~bunsetsu.comma))
        # An undated event would take the year of the line before it.
        year = syntax.number & syntax.has("年")
        dated = (
            (year | syntax.governs(year | syntax.governs(year))) & ~bunsetsu.predicate & syntax.above(clauses.asserted)
        )
        # 本数も多い adds to the clause before it.
        added = syntax.nearest(clauses.linking) & syntax.above(syntax.governs(syntax.subject & bunsetsu.marked("も")))
        often = np.where(bunsetsu.by_sentence.spread(syntax.addressed), VAGUE_IN_SPEECH, VAGUE)
        vague = grammar.completing & (syntax.above(grammar.modified >= often) | (syntax.named & ~bunsetsu.predicate))
        vague |= syntax.adnominal & ~bunsetsu.predicate & bunsetsu.has(syntax.tokens.tagged("助詞,格助詞"))
        clarifying = vague | (case & general) | (manner & ~clauses.detachable) | dated | added | self.grammar.themes
        clarifying |= syntax.ends_in("に対し に対して")
        clarifying |= self.faithfulness.to_the_end(syntax.subject & bunsetsu.marked("は"))
        return (clarifying | grammar.company((clarifying | self.required) & ~syntax.subject)) & ~syntax.root

    @cached_property
    def separable(self) -> Mask:
        """What ends a clause that a reader takes in by itself."""
        syntax, clauses = self.syntax, self.clauses
        set_off = self.syntax.bunsetsu.comma & syntax.governs(~syntax.root) & (syntax.bunsetsu.predicate | syntax.bare)
        set_off &= ~syntax.time | syntax.word_in("ため 為")
        clause = clauses.coordinate | clauses.grounded | clauses.instancing | clauses.asserted | set_off
        return clause & ~syntax.root & ~syntax.adnominal & ~self.grammar.listed

    @cached_property
    def unbroken(self) -> Mask:
        """What stays where only whole clauses may go."""
        syntax, bunsetsu, clauses, separable = self.syntax, self.syntax.bunsetsu, self.clauses, self.separable
        inner = ~separable & ~syntax.root
        # 計画的に動く必要がある says too little without the clause before it.
        top = topmost(np.where(separable | syntax.root, syntax.row, syntax.head))
        words = np.bincount(top, syntax.bunsetsu.parts.count(syntax.tokens.content), len(top))
        formal = bunsetsu.predicate | bunsetsu.marked("も") | syntax.word_in("必要 こと 事")
        about = syntax.governs(syntax.subject & ~formal)
        thin = ~about & (words < np.where(syntax.governs(syntax.bunsetsu.marked("を")), 1, 2) * FULL_CLAUSE)
        thin |= (words < LEAST_CLAUSE) & syntax.past  # 脚がつった does not say where or why.
        ground = syntax.above(thin & clauses.asserted) & (~clauses.concessive | syntax.above(words <= 1))
        # 子どもが起きてしまう is only what came of the clause before it.
        cause = clauses.continuative & clauses.conjunction & about
        ground = syntax.nearest(separable) & (ground | (cause & syntax.above(syntax.has("しまう なる"))))
        # No clause goes from between a kept clause, or a topic, and the end.
        kept = (self.required | self.clarifying) & ((separable & ~clauses.conditional) | syntax.bunsetsu.marked("は"))
        # 博物館は初めて訪れましたが、 names what the rest is about.
        topic = syntax.subject & bunsetsu.marked("は") & ~syntax.time & ~syntax.word_tagged("名詞,代名詞")
        scene = clauses.concessive & syntax.word_in(VISITING) & bunsetsu.by_sentence.running(topic).astype(bool)
        # とても美味しく、 takes its subject from the clause before it.
        quality = (kept | ground) & separable & ~syntax.governs(syntax.subject) & (words < LEAST_CLAUSE) & ~syntax.verb
        ground |= separable & at(quality, next_sibling(syntax.head, separable))
        return inner | ground | scene | (separable & (previous_sibling(syntax.head, kept) != NOWHERE))

    @cached_property
    def head(self) -> Ints:
        """The head that each needs. Of two likely heads it is the nearer, which brings the farther one along."""
        doubtful = (self.rival != NOWHERE) & ~self.required & ~self.clauses.asserted & ~self.syntax.bracketed
        return np.where(doubtful, np.minimum(self.rival, self.syntax.head), self.syntax.head)
