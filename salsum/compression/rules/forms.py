"""The forms that a summary may have, from a full sentence down to a noun phrase, and where each may end."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import next_sibling, path_total, previous_sibling, upcoming
from salsum.compression.rules import Rules
from salsum.japanese.clauses import Clauses
from salsum.japanese.hedges import GUESSES, LIMITS
from salsum.japanese.moods import BIT
from salsum.japanese.predicates import DISPUTING, PARTICLE_VERBS
from salsum.japanese.utterances import fragments

LEAST_CUT = 13  # In characters. A sentence that is cut by clauses keeps a shorter end.


def understood(clauses: Clauses, stated: Mask, events: Mask) -> Mask:
    """The subjects that can be left unsaid: of a stated transitive verb that no other subject could claim."""
    syntax = clauses.syntax
    transitive = syntax.governs(syntax.bunsetsu.marked("を") | (clauses.reported & syntax.adjacent))
    clause = clauses.linking | clauses.conditional | (syntax.bare & syntax.bunsetsu.comma)
    holds_subject = syntax.governs(syntax.subject | (clause & syntax.governs(syntax.subject)))
    contested = syntax.governs((clause & holds_subject) | (syntax.subject & ~syntax.nearest(syntax.subject)))
    plain = stated & transitive & ~contested & (syntax.moods == 0) & (syntax.voice == 0)
    # Of a rule, unlike an event, the subject says to whom it applies.
    plain &= events | syntax.past[clauses.governor] | syntax.bare
    return syntax.subject & syntax.above(plain) & ~syntax.has(LIMITS) & ~syntax.word_in("こと 事")


class Sentence:
    """The form that a summary should have."""

    has_context = True  # Its speaker, and the sentence that it points to.

    def __init__(self, rules: Rules, by_clauses: Mask) -> None:
        """`by_clauses` marks the sentences that are cut only between their clauses."""
        self.rules, self.syntax, self.clauses = rules, rules.syntax, rules.clauses
        self.bunsetsu = rules.syntax.bunsetsu
        self.by_clauses = self.bunsetsu.by_sentence.spread(by_clauses)

    @cached_property
    def required(self) -> Mask:
        required = self.rules.required | self.rules.clarifying
        if self.by_clauses.any():
            required |= self.rules.unbroken & self.by_clauses
        return (required & ~(self.clauses.link | self.clauses.self_referring)) | self.syntax.bracketed

    @property
    def host(self) -> Ints:
        """What a required bunsetsu stays with."""
        return self.syntax.head

    @cached_property
    def head(self) -> Ints:
        """The head that each needs. A clause needs the next, so that no gap opens between them."""
        following = next_sibling(self.syntax.head, self.rules.separable)
        chained = self.by_clauses & self.rules.separable & ~self.required & (following != NOWHERE)
        return np.where(chained, following, self.rules.head)

    @cached_property
    def earlier(self) -> Ints:
        """For each bunsetsu, the nearest required one whose arc passes over it, or NOWHERE."""
        syntax = self.syntax
        found, above = previous_sibling(syntax.head, self.required), syntax.head
        while (pending := (found == NOWHERE) & (above != NOWHERE)).any():
            found, above = np.where(pending, at(found, above, NOWHERE), found), at(above, above, NOWHERE)
        return found

    @cached_property
    def closable(self) -> Mask:
        """Where the sentence may end. What is required before that point must be able to go with the clause."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        movable = (
            syntax.subject | clauses.linking | clauses.grounded | clauses.conditional | clauses.source | syntax.time
        )
        movable |= bunsetsu.marked("は") | syntax.word_tagged("副詞")
        stranded, subjects = (
            at(path_total(self.earlier, marked), self.earlier) > 0 for marked in (~movable, syntax.subject)
        )
        announced = clauses.presupposed & syntax.above(bunsetsu.marked("を"))
        own_subject = syntax.governs(syntax.subject) | (clauses.presupposed & ~announced)
        cut = clauses.asserted & ~(subjects & own_subject) & ~announced
        # A few last words, such as がっかりした, say why the rest was told.
        rest = bunsetsu.by_sentence.spread(bunsetsu.end[bunsetsu.by_sentence.last]) - bunsetsu.end
        cut &= ~self.by_clauses | clauses.presupposed | (rest >= LEAST_CUT)
        return np.where(syntax.root, self.complete, cut & ~stranded & self.rules.sure)

    @property
    def running_on(self) -> Mask:
        """In a text that has stops, a plain verb that runs into a noun may modify it: 買いたいと思う|お惣菜."""
        syntax, sentences, documents = self.syntax, self.bunsetsu.by_sentence, self.syntax.batch.sentences.by_document
        tokens, last = syntax.tokens, syntax.tokens.by_sentence.last
        plain = (tokens.tagged("動詞") & tokens.inflected("基本形"))[last]
        first = tokens.by_sentence.first
        touching = documents.following(np.where(tokens.tagged("名詞", "接頭詞")[first], tokens.start[first], NOWHERE))
        stopped = documents.spread(documents.any(tokens.tagged("記号,句点")[last]))
        return sentences.spread(plain & stopped & (touching == tokens.end[last]))

    @property
    def complete(self) -> Mask:
        """The roots of what are sentences: not headings, nor lines that break off on a particle or in mid-clause."""
        syntax = self.syntax
        broken = syntax.ends_tagged("助詞") & ~syntax.ends_tagged("助詞,終助詞", "助詞,副助詞", "助詞,接続助詞")
        going_on = self.bunsetsu.by_sentence.spread(~syntax.batch.sentences.by_document.closes)
        broken |= self.clauses.linking & going_on & ~self.bunsetsu.has(syntax.tokens.tagged("記号,句点"))
        # A sentence that opens with と goes on from a quotation.
        broken |= self.bunsetsu.by_sentence.spread(syntax.opens_tagged("助詞")[self.bunsetsu.by_sentence.first])
        return ~broken & ~self.running_on & ~self.bunsetsu.by_sentence.spread(fragments(syntax.batch))


class Elliptical(Sentence):
    """Where no sentence fits, one may lack its context, an understood subject, or part of a quotation."""

    has_context = False

    @cached_property
    def required(self) -> Mask:
        return self.rules.required & ~understood(
            self.clauses, self.clauses.asserted & ~self.clauses.presupposed, self.syntax.past
        )

    @property
    def complete(self) -> Mask:
        return ~self.syntax.ends_tagged("助詞,格助詞", "助詞,連体化", "助詞,並立助詞", "助詞,副詞化")


class Tail(Sentence):
    """Where the rules leave nothing of a long spoken sentence, its last clauses may stand as they are."""

    has_context = False

    @cached_property
    def required(self) -> Mask:
        syntax, clauses, sentences = self.syntax, self.clauses, self.bunsetsu.by_sentence
        ending = (
            clauses.finite | clauses.coordinate | clauses.grounded | syntax.word_tagged("接続詞")
        ) & self.bunsetsu.comma
        inner = syntax.under(syntax.above((syntax.adnominal & ~syntax.above(clauses.grounded)) | clauses.reported))
        topical = clauses.particle | syntax.word_in(PARTICLE_VERBS) | self.rules.grammar.themes
        limited = sentences.running((clauses.conditional & self.bunsetsu.comma & ~topical) | clauses.source) > 0
        return ~(ending & ~inner & ~limited & ~syntax.bracketed) & ~syntax.root

    @cached_property
    def head(self) -> Ints:
        return np.where(self.syntax.root, NOWHERE, self.syntax.row + 1)

    @property
    def host(self) -> Ints:
        return self.head

    @cached_property
    def earlier(self) -> Ints:
        return np.full(len(self.bunsetsu), NOWHERE)

    @cached_property
    def closable(self) -> Mask:
        return self.syntax.root & self.complete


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
        doubting = clauses.reported | clauses.conditional | guess | coloured | syntax.word_in(DISPUTING)
        unsure = syntax.under(doubting) & ~guess
        return whole & ~syntax.bracketed & ~syntax.time & ~coloured & ~(unsure & syntax.governs(bunsetsu.predicate))
