"""All the rules together: what must stay with its head, and where a sentence may end."""

from functools import cached_property

import numpy as np

from salsum.document.groups import NOWHERE, Ints, Mask, at
from salsum.extract.context import fragments
from salsum.phrases.clauses import Clauses
from salsum.phrases.doubts import RunnersUp
from salsum.phrases.faithfulness import GUESSES, LIMITS, Faithfulness
from salsum.phrases.frames import Frames
from salsum.phrases.grammar import THEMES, VAGUE, Grammar
from salsum.phrases.moods import BIT
from salsum.phrases.tree import sibling, upcoming
from salsum.score.acts import doing

# A runner-up this close is the right head about one time in three, and this far behind, one time in ten.
DOUBTFUL, SURE = 0.25, 0.6


class Rules:
    def __init__(self, frames: Frames, runners_up: RunnersUp) -> None:
        self.syntax, self.runners_up, self.clauses = frames.syntax, runners_up, Clauses(frames.syntax)
        self.grammar = Grammar(self.clauses, frames)
        self.faithfulness = Faithfulness(self.grammar)

    @cached_property
    def rival(self) -> Ints:
        """Each bunsetsu's other likely head, or NOWHERE. In 従来とは異質な街, the lone predicate is one."""
        syntax, bunsetsu = self.syntax, self.syntax.bunsetsu
        lone = syntax.adnominal & bunsetsu.predicate & ~syntax.governs(~syntax.root)
        compared = (self.grammar.case > 0) & ~(
            syntax.subject | syntax.adnominal | bunsetsu.marked("を") | bunsetsu.comma
        )
        passed = np.where(compared & bunsetsu.by_sentence.following(lone, False), syntax.row + 1, NOWHERE)
        # Of two objects the first has lost its verb, and 以来 may date any clause that it passes.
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
        return ~self.syntax.under((self.runners_up.margin < SURE) & other & self.clauses.coordinate)

    @cached_property
    def required(self) -> Mask:
        """An argument with two likely heads keeps both, and the way from the one to the other."""
        syntax, bunsetsu, clauses = self.syntax, self.syntax.bunsetsu, self.clauses
        required = (self.grammar.required | self.faithfulness.required) & ~syntax.root
        lower, higher = np.minimum(self.rival, syntax.head), np.maximum(self.rival, syntax.head)
        # A topic serves every clause that follows it, whichever it is attached to.
        shared = bunsetsu.marked("は") & at(clauses.coordinate, lower)
        argument = bunsetsu.marked("は", "が", "を", "に", "も") | clauses.reported | clauses.conditional
        # A farther rival would lose an argument. A nearer one would lose any dependent to the head.
        claimed = (argument & ~at(syntax.governs(bunsetsu.marked("が")), self.rival)) | (self.rival < syntax.head)
        doubtful = required & (self.rival != NOWHERE) & claimed & ~shared & ~clauses.coordinate
        return required | syntax.between(lower[doubtful], higher[doubtful])

    @cached_property
    def prudent(self) -> Mask:
        """What stays unless in a headline. Without it a sentence is true, but vague or open to a wrong reading."""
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
        vague = grammar.completing & (syntax.above(grammar.modified >= VAGUE) | (syntax.named & ~bunsetsu.predicate))
        vague |= syntax.adnominal & ~bunsetsu.predicate & bunsetsu.has(syntax.tokens.tagged("助詞,格助詞"))
        prudent = vague | (case & general) | (manner & ~clauses.detachable) | dated | added | syntax.has(THEMES)
        prudent |= self.faithfulness.to_the_end(syntax.subject & bunsetsu.marked("は"))
        return (prudent | grammar.company((prudent | self.required) & ~syntax.subject)) & ~syntax.root

    @cached_property
    def head(self) -> Ints:
        """What each must not be kept without. Of two likely heads it is the nearer, which brings the other along."""
        doubtful = (self.rival != NOWHERE) & ~self.required & ~self.clauses.asserted & ~self.syntax.bracketed
        return np.where(doubtful, np.minimum(self.rival, self.syntax.head), self.syntax.head)


class Sentence:
    """The form that a summary should have. Where `terse`, it is written as a headline is."""

    has_context = True  # Its speaker, and the sentence that it points to.

    def __init__(self, rules: Rules, terse: Mask) -> None:
        self.rules, self.syntax, self.clauses, self.terse = rules, rules.syntax, rules.clauses, terse
        self.bunsetsu = rules.syntax.bunsetsu

    @cached_property
    def required(self) -> Mask:
        required = self.rules.required
        return np.where(self.terse, required & ~self.understood, required | self.rules.prudent) | self.syntax.bracketed

    @property
    def points_back(self) -> Mask:
        """The sentences whose opening これ or その cannot go. A demand is made even so."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        pointer = syntax.word_in("この その これ それ これら それら こうした そうした") & ~syntax.under(
            self.clauses.link
        )
        pointer &= ~syntax.above(syntax.word_in("論文 研究 稿 報告 記事 章 節 頃 ごろ 度 たび ほど"))
        later = syntax.batch.sentences.by_document.position > 0
        return pointer[sentences.first] & later & ~doing(syntax.acts, "demand") & self.has_context

    @cached_property
    def understood(self) -> Mask:
        """The subjects that a headline may leave unsaid: of a transitive verb that no other subject could claim."""
        syntax, clauses = self.syntax, self.clauses
        transitive = syntax.governs(self.bunsetsu.marked("を") | (clauses.reported & syntax.adjacent))
        clause = clauses.linking | clauses.conditional
        holds_subject = syntax.governs(syntax.subject | (clause & syntax.governs(syntax.subject)))
        contested = syntax.governs((clause & holds_subject) | (syntax.subject & ~syntax.nearest(syntax.subject)))
        plain = clauses.asserted & transitive & ~contested & (syntax.moods == 0) & (syntax.voice == 0)
        plain &= ~clauses.presupposed & syntax.past[clauses.governor]  # Of a rule, the subject says to whom it applies.
        return syntax.subject & syntax.above(plain) & ~syntax.has(LIMITS) & ~syntax.word_in("こと 事")

    @cached_property
    def earlier(self) -> Ints:
        """For each bunsetsu, the nearest required one whose arc passes over it, or NOWHERE."""
        syntax = self.syntax
        found, above = sibling(syntax.head, self.required, -1), syntax.head
        while (pending := (found == NOWHERE) & (above != NOWHERE)).any():
            found, above = np.where(pending, at(found, above, NOWHERE), found), at(above, above, NOWHERE)
        # A headline may leave out who made a fact known, or the topic of a clause with a subject of its own.
        apart = self.terse & (syntax.governs(syntax.subject) | self.clauses.setting) & at(syntax.subject, found)
        return np.where(apart, at(found, found, NOWHERE), found)

    @cached_property
    def closable(self) -> Mask:
        """Where the sentence may end. What is required before that point must be able to go with the clause."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        movable = syntax.subject | clauses.linking | clauses.conditional | clauses.source | syntax.time
        movable |= bunsetsu.marked("は") | syntax.word_tagged("副詞")
        passing = bunsetsu.with_heads(self.earlier)
        stranded, subjects = (at(passing.path_total(marked), self.earlier) > 0 for marked in (~movable, syntax.subject))
        announced = clauses.presupposed & syntax.above(bunsetsu.marked("を"))
        own_subject = syntax.governs(syntax.subject) | (clauses.presupposed & ~announced)
        cut = clauses.asserted & ~(subjects & own_subject) & (self.terse | ~announced)
        cut |= self.terse & (clauses.happening | clauses.setting)
        return np.where(syntax.root, self.complete, cut & ~stranded & self.rules.sure)

    @property
    def complete(self) -> Mask:
        """The roots of what are sentences: not headings, nor lines that break off on a particle."""
        syntax = self.syntax
        broken = syntax.ends_tagged("助詞") & ~syntax.ends_tagged("助詞,終助詞", "助詞,副助詞", "助詞,接続助詞")
        return ~broken & ~self.bunsetsu.by_sentence.spread(fragments(syntax.batch))


class Ellipsis(Sentence):
    """Where no sentence fits, one may lack its context, an understood subject, or part of a quotation."""

    has_context = False

    @cached_property
    def required(self) -> Mask:
        return self.rules.required & ~self.understood

    @property
    def complete(self) -> Mask:
        return ~self.syntax.ends_tagged("助詞,格助詞", "助詞,連体化", "助詞,並立助詞", "助詞,副詞化")


class NounPhrase(Sentence):
    """The last resort."""

    has_context = False

    @cached_property
    def required(self) -> Mask:
        return self.rules.required | self.syntax.bracketed

    @cached_property
    def earlier(self) -> Ints:
        return np.full(len(self.bunsetsu), NOWHERE)

    @cached_property
    def closable(self) -> Mask:
        """A whole noun, unless its clause would then be taken for a fact though it is quoted, supposed or denied."""
        syntax, clauses, bunsetsu = self.syntax, self.clauses, self.bunsetsu
        whole = bunsetsu.nominal & syntax.tokens.noun[bunsetsu.word] & ~self.rules.grammar.compound
        modifier = syntax.adnominal | syntax.bare | self.rules.grammar.listed
        # A case that no verb within the phrase takes would dangle.
        rows = np.flatnonzero(~modifier & ~syntax.root & ~syntax.above(bunsetsu.predicate))
        whole &= ~syntax.between(syntax.head[rows], upcoming(bunsetsu.predicate)[rows])
        guess, coloured = syntax.word_in(GUESSES), syntax.moods & ~BIT["断定"] > 0
        unsure = syntax.under(clauses.reported | clauses.conditional | guess | coloured) & ~guess
        return whole & ~syntax.bracketed & ~syntax.time & ~coloured & ~(unsure & syntax.governs(bunsetsu.predicate))
