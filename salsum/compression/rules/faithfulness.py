"""The dependents without which a phrase would say something else. Each rule marks those that stay with their head."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Mask, at
from salsum.columns.trees import upcoming
from salsum.compression.rules.grammar import Grammar
from salsum.japanese.connectives import connectives
from salsum.japanese.demonstratives import POINTERS
from salsum.japanese.heads import next_clause, next_marked
from salsum.japanese.hedges import BOUNDS, EXTREMES, GUESSES, HEDGES, LIMITS, MAYBES, PRESS, PRETENCES
from salsum.japanese.leaning import PRONOUNS
from salsum.japanese.moods import in_mood
from salsum.japanese.nouns import MEANS
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import NAMING, SAYING, STATES
from salsum.japanese.tense import PASSIVE

TRANSITIVE = 0.5  # A verb that has an object at least this often is taken to need one.


class Faithfulness:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar, self.clauses = grammar, grammar.clauses
        self.syntax, self.bunsetsu = grammar.syntax, grammar.bunsetsu

    @cached_property
    def required(self) -> Mask:
        rules = (
            *(self.conditions, self.hedges, self.sources, self.scopes, self.settings, self.generalities),
            *(self.figures, self.demands, self.antecedents, self.referents, self.verdicts, self.subjects, self.rivals),
            self.bearers,
        )
        return np.any([rule() for rule in rules], axis=0)

    def conditions(self) -> Mask:
        """A condition stays, and stays whole."""
        syntax, clauses = self.syntax, self.clauses
        # 押すと消えた tells what happened, and supposes nothing.
        event = syntax.past & syntax.verb & (syntax.moods == 0) & clauses.asserted & ~clauses.judging
        happened = event[clauses.governor] & syntax.governs(syntax.subject) & ~syntax.word_in(STATES)
        conditional = clauses.conditional & ~(
            syntax.ends_in("と た") & syntax.above(happened) & ~syntax.word_in(STATES)
        )
        general = ~syntax.past[self.clauses.governor[syntax.head]] & syntax.above(self.clauses.continuative)
        general &= ~syntax.ends_in("も")  # 押しても concedes, and limits no later clause.
        apart = syntax.under(self.clauses.grounded & syntax.above(conditional))
        return (syntax.under(conditional) & ~apart) | self.to_the_end(conditional & general)

    def hedges(self) -> Mask:
        """おそらく and だけ stay with what they weaken, and 疑い keeps what it is about."""
        syntax, clauses = self.syntax, self.clauses
        guess = syntax.word_in(f"{GUESSES} 性")
        hedge = (
            syntax.word_in(HEDGES) | (syntax.has(HEDGES) & (syntax.time | syntax.adjectival)) | syntax.has(PRETENCES)
        )
        hedge |= guess & (syntax.adnominal | syntax.bare)
        event = syntax.above(syntax.past[clauses.governor] & syntax.verb)
        limit = (syntax.has(LIMITS) | (syntax.has(BOUNDS) & ~event) | self.negated) & ~clauses.coordinate
        # After 支店のうち、, a name says by itself which is meant.
        limit &= ~(syntax.word_in("うち") & self.bunsetsu.by_sentence.following(syntax.named & ~syntax.number, False))
        # The parser may have given おそらく to an adjective, though it weakens the whole clause.
        adverbs = np.flatnonzero(syntax.word_in(MAYBES) & ~syntax.root)
        reach = syntax.between(adverbs, syntax.clause[syntax.head[adverbs]])
        return hedge | limit | reach | (self.grammar.completing & syntax.above(guess | hedge | limit))

    def sources(self) -> Mask:
        """Xによると stays, unless X is the press."""
        syntax, tokens, source = self.syntax, self.syntax.tokens, self.clauses.source
        within = self.bunsetsu.parts.spread(syntax.under(source))
        lemmas = map(tokens.vocabulary.lemmas.__getitem__, np.unique(tokens.lemma[within]).tolist())
        press = np.flatnonzero(self.bunsetsu.has(within & tokens.among(filter(PRESS.search, lemmas))))
        claim = source & ~syntax.between(press, np.full(len(press), len(source)))
        return syntax.under(claim) | self.to_the_end(claim)

    def to_the_end(self, marked: Mask) -> Mask:
        """The path from each sentence's first marked bunsetsu to the root, since it may hold for every later clause."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        confined = syntax.bracketed | (syntax.under(self.clauses.concessive) & ~self.bunsetsu.comma)
        # In 継続は危険と判断し、, the topic belongs to what is judged.
        judged = syntax.word_in(SAYING) & syntax.governs(syntax.adjectival & self.bunsetsu.marked("と"))
        confined |= syntax.above(judged) & ~self.bunsetsu.comma
        first = sentences.first_where(marked & ~confined)
        return syntax.between(first, sentences.last)

    @cached_property
    def negated(self) -> Mask:
        return denied(self.bunsetsu) | in_mood(self.syntax.moods, "禁止", "二重否定")

    def scopes(self) -> Mask:
        """Under a negation, fewer words claim more: 駅では売らない is not 売らない."""
        syntax = self.syntax
        # A clause that comes before the subject is not denied: 使い始めて電源が入らない.
        subject = at(syntax.last_dependent(syntax.subject & self.bunsetsu.marked("が")), syntax.head, NOWHERE)
        outside = self.clauses.detachable | (self.clauses.linking & (syntax.row < subject))
        return syntax.under(syntax.above(self.negated) & ~outside)

    def settings(self) -> Mask:
        """昨年は and 先行研究では say that it holds there, and perhaps only there."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        topical, sentences = bunsetsu.marked("は") & ~self.clauses.detachable & ~syntax.root, bunsetsu.by_sentence
        rows = np.flatnonzero(topical)
        # In 冬は雪なので、休む, 冬は also holds for the main predicate, which has no topic of its own.
        has_own = sentences.spread(syntax.governs(topical | (syntax.subject & syntax.named))[sentences.last])
        return syntax.between(rows, syntax.clause[syntax.head[rows]]) | self.to_the_end(topical & ~has_own)

    def generalities(self) -> Mask:
        """A rule or a definition holds only of what it describes, and only by the means that it names."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        timeless, naming = ~syntax.above(syntax.past[self.clauses.governor]), syntax.above(syntax.word_in(NAMING))
        described = (bunsetsu.marked("は") & timeless) | (bunsetsu.marked("は", "を") & naming)
        described |= syntax.root & bunsetsu.nominal & ~syntax.governs(syntax.subject)
        means = (
            timeless
            & ~self.clauses.grounded
            & ~syntax.above(self.clauses.personal)
            & (syntax.ends_in("により によって ため") | (bunsetsu.marked("で") & syntax.word_in(MEANS)))
        )
        return means | syntax.under(syntax.adnominal & syntax.above(described & ~syntax.named))

    def figures(self) -> Mask:
        """A figure keeps what was measured, and a record (最大, 初) what it is a record among."""
        syntax = self.syntax
        figure, extreme = syntax.number & ~syntax.time & ~syntax.adnominal, syntax.has(EXTREMES)
        measured = syntax.subject & syntax.above(figure | syntax.governs(figure & ~syntax.subject))
        scope = syntax.above(extreme | syntax.governs(extreme & ~syntax.adnominal)) & ~self.clauses.detachable
        narrowing = syntax.above(measured | syntax.governs(extreme)) | syntax.governs(extreme)
        # 三掛ける一〇の七乗 is one figure.
        arithmetic = (
            syntax.adnominal
            & (syntax.number | syntax.governs(syntax.number))
            & syntax.above(syntax.number & ~syntax.named)
        )
        return scope | self.fields | (syntax.adnominal & narrowing) | (arithmetic & syntax.adjacent & ~syntax.time)

    @cached_property
    def fields(self) -> Mask:
        """What stands before a record and says among what it holds: 県内で|初めて, 東北勢として、|初の."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        role = syntax.has("として") | (self.clauses.particle & syntax.word_in("する"))
        field = bunsetsu.nominal & ~bunsetsu.comma & (~syntax.time | syntax.has("以来 以降 以後"))
        rows = np.flatnonzero(
            (role | field) & ~syntax.subject & bunsetsu.by_sentence.following(syntax.has(EXTREMES), False)
        )
        # The parser may have given the two to different heads.
        return syntax.between(rows, np.maximum(syntax.head[rows], syntax.head[rows + 1]))

    def demands(self) -> Mask:
        """What is asked for, wished or obligatory is said in full."""
        syntax = self.syntax
        return syntax.under(
            syntax.above(in_mood(syntax.moods, "依頼", "命令", "願望", "当為")) & ~self.clauses.detachable
        )

    def antecedents(self) -> Mask:
        """A clause stays if the next one takes its object from it."""
        syntax, clause = self.syntax, self.clauses.linking | self.clauses.grounded
        has_object = syntax.governs(self.bunsetsu.marked("を"))
        has_subject = syntax.governs(self.bunsetsu.marked("が") & syntax.subject)
        heads = np.flatnonzero(syntax.governs(clause) & syntax.verb & ~has_object)
        wants_object = np.zeros(len(syntax.row), bool)
        wants_object[heads] = self.grammar.frames.takes(heads, "を") >= TRANSITIVE
        # In 回線が整っていて、使用できた, the object is the first clause's subject.
        giving = has_object | (has_subject & syntax.above(~has_subject & (syntax.voice == 0)))
        # 汚してしまったのですが、 concedes nothing. It tells what the deed in the next clause is done about.
        occasion = self.clauses.concessive & syntax.past & syntax.has("しまう") & syntax.has("の ん")
        return (syntax.nearest(clause) & syntax.above(wants_object) & giving) | occasion

    def referents(self) -> Mask:
        """What a later それ points to stays, and so do the people of whom a later 二人が are some."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        clause = self.clauses.linking | self.clauses.grounded
        pointer = syntax.has(f"{POINTERS} {PRONOUNS} 逆 うち") | (connectives(self.bunsetsu) > 0)
        pointer |= (
            self.bunsetsu.marked("が", "は")
            & ~syntax.time
            & syntax.opens_tagged("名詞,数")
            & ~syntax.governs(syntax.adnominal)
        )
        next_pointer, next_clause = next_marked(pointer), next_marked(clause)
        pointed_at = clause & (next_pointer <= syntax.head) & (next_pointer <= next_clause)
        return pointed_at | (self.grammar.listed & sentences.following(syntax.has(POINTERS), False))

    def verdicts(self) -> Mask:
        """A verdict with no subject keeps the clause that says what it is about: 店が閉まっていて(残念だ)."""
        syntax, clauses = self.syntax, self.clauses
        ground = syntax.nearest((clauses.linking & ~clauses.concessive) | clauses.grounded)
        return ground & syntax.above(clauses.judging & ~syntax.governs(syntax.subject))

    def subjects(self) -> Mask:
        """A clause with no subject keeps the clause that supplies it, or a reader would assume another one."""
        syntax, bunsetsu, clauses, sentences = self.syntax, self.bunsetsu, self.clauses, self.bunsetsu.by_sentence
        # The subject of 使い放題なのが嬉しい is itself a clause that lacks one.
        clausal = bunsetsu.predicate | syntax.word_in("こと 事")
        deferring = clausal & ~syntax.governs(syntax.subject | syntax.governs(syntax.subject))
        deferring |= syntax.word_in("方 人") & bunsetsu.marked("は", "も")  # 好きな方は楽しめる does not say what.
        has_subject = syntax.governs(syntax.subject & ~deferring)
        holding = has_subject | syntax.governs(clauses.linking & has_subject)
        # A writer who goes on to name something else, in a wish or after a concession, has changed the subject.
        thing = next_marked(syntax.subject | bunsetsu.marked("を") | (clauses.resolving & syntax.root))
        turning = syntax.above(clauses.personal) | (clauses.concessive & sentences.spread(syntax.addressed))
        left = turning & (thing <= next_clause(bunsetsu)) & (bunsetsu.predicate | clauses.grounded) & ~syntax.root
        giving = syntax.nearest(clauses.linking & holding) & ~syntax.above(has_subject) & ~left
        # The parser may also have attached the main predicate's subject to an earlier predicate.
        unheralded = (syntax.batch.sentences.by_document.position == 0) | (syntax.voice[sentences.last] == PASSIVE)
        outer = bunsetsu.marked("は") | bunsetsu.comma | ~syntax.under(syntax.adnominal) | sentences.spread(unheralded)
        first = sentences.first_where(syntax.subject & ~deferring & outer & ~syntax.bracketed & ~syntax.under(left))
        lacking = (first != NOWHERE) & ~(holding | clauses.resolving)[sentences.last]
        return giving | syntax.between(first[lacking], sentences.last[lacking])

    def bearers(self) -> Mask:
        """A quality with no subject keeps the last clause that could be one: 備えることが(何より重要と考える)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        quality = (syntax.adjectival | syntax.word_tagged("形容詞")) & (bunsetsu.predicate | bunsetsu.marked("と"))
        quality &= ~syntax.adnominal & ~syntax.governs(syntax.subject)
        quality &= bunsetsu.marked("と") | self.clauses.linking & bunsetsu.comma | syntax.root
        subject = bunsetsu.by_sentence.latest(syntax.subject)
        rows = np.flatnonzero(quality & at(syntax.word_in("こと 事") | bunsetsu.predicate, subject))
        # If the subject passes over the quality, it keeps that in turn.
        return syntax.between(subject[rows], rows) | syntax.between(rows, syntax.head[subject[rows]])

    def rivals(self) -> Mask:
        """A predicate between two subjects stays, since it may be the first one's true predicate."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        stating = syntax.verb | (bunsetsu.marked("で") & bunsetsu.comma) | self.clauses.linking
        stating |= syntax.bare & bunsetsu.comma & syntax.word_tagged("名詞,サ変接続")
        stating |= bunsetsu.marked("で") & bunsetsu.by_sentence.previous(syntax.subject & bunsetsu.predicate, False)
        stating &= ~self.clauses.particle & ~syntax.subject
        # A topic does not reach into a clause that modifies a noun.
        rival = np.where(bunsetsu.marked("は"), upcoming(stating & ~syntax.adnominal), upcoming(stating))
        other = np.append(upcoming(syntax.subject & syntax.named), len(rival))[rival]
        twofold = ~syntax.nearest(syntax.subject) | bunsetsu.predicate | (other < syntax.head)
        # The same holds for a phrase such as 表には whose head is no verb, and so cannot take its case.
        oblique = bunsetsu.marked("は") & (self.grammar.case > 0) & ~syntax.above(syntax.verb)
        oblique |= bunsetsu.marked("は") & syntax.has("に対して に対しまして 対す 対する")
        # In 頻度は極めて低いものの、, the adjective has no other subject.
        adjective = (syntax.word_tagged("形容詞") | syntax.adjectival) & ~syntax.governs(syntax.subject)
        twofold |= ~bunsetsu.comma & np.append(adjective, False)[rival] & (rival <= syntax.row + 2)
        doubtful = ((syntax.subject & twofold) | oblique) & (rival < syntax.head)
        return syntax.between(rival[doubtful], syntax.head[doubtful])
