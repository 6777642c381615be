"""How a headline ends: on a noun, on へ for a plan, on か for a suspicion, or else on a plain verb."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.compression.realize.closing import Closer, Closing
from salsum.compression.realize.folding import events
from salsum.japanese.inflection import final_forms
from salsum.japanese.reports import HOLDING, PLANS, Reports
from salsum.japanese.tense import PASSIVE

# What may follow a verbal noun or a noun without adding to it: 逮捕(していたと), 満員(でした).
INFLECTIONS = "する いたす 致す た て いる おる ます しまう と が ので だ です ある"
HONORIFICS = "さん 様 さま 氏 陛下 殿下 先生"  # After such a subject, される may be respectful and not passive.


class Finals:
    """Each mask marks bunsetsu, apart from `after_word` and `adding`, which mark tokens."""

    def __init__(self, reports: Reports) -> None:
        self.reports, self.clauses, self.syntax = reports, reports.clauses, reports.syntax
        self.tokens, self.bunsetsu, self.closer = self.syntax.tokens, self.syntax.bunsetsu, Closer(reports.clauses)
        self.after_word = np.arange(len(self.tokens)) > self.bunsetsu.parts.spread(self.bunsetsu.word)
        self.adding = self.after_word & ~self.tokens.among(INFLECTIONS.split()) & ~self.tokens.tagged("記号")
        self.inflected_only = ~self.bunsetsu.has(self.adding & ~self.tokens.among(("れる",)))
        self.frame_start = self.bunsetsu.parts.first_where(reports.inner_frames)

    @cached_property
    def turned(self) -> Mask:
        """The passives that can be made active by marking their subject with を: 少年が逮捕された, 少年を逮捕."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        agent = syntax.has("に から により によって より") & ~syntax.time & ~syntax.adnominal
        sharing = self.clauses.linking | self.clauses.conditional | (syntax.subject & ~syntax.nearest(syntax.subject))
        respected = syntax.has(HONORIFICS) | (
            bunsetsu.has(self.tokens.tagged("名詞,固有名詞,人名")) & ~syntax.has("容疑 被告")
        )
        subject = (
            syntax.subject
            & ~bunsetsu.predicate
            & ~syntax.has("と")
            & ~respected
            & ~syntax.above(syntax.opens_tagged("接頭詞"))
        )
        alone = syntax.governs(subject) & ~syntax.governs(agent | sharing | bunsetsu.marked("を", "も"))
        return (syntax.voice == PASSIVE) & alone & ~bunsetsu.by_sentence.spread(syntax.addressed)

    @cached_property
    def verbal_noun(self) -> Mask:
        """The verbs that their noun alone can stand for."""
        syntax, tokens, parts = self.syntax, self.tokens, self.bunsetsu.parts
        adding = self.adding & ~(tokens.among(("れる",)) & parts.spread(self.turned)) & ~self.reports.inner_frames
        whole = parts.running(tokens.length)[self.bunsetsu.word] > 1
        noun = syntax.word_tagged("名詞") & syntax.verb & syntax.has("する いたす 致す") & whole
        return noun & ~self.bunsetsu.has(adding) & ~syntax.has("」 』")

    @cached_property
    def copular(self) -> Mask:
        """A noun with a copula that adds nothing to it. A past tense adds that it may no longer hold."""
        bunsetsu = self.bunsetsu
        noun = bunsetsu.nominal & bunsetsu.predicate & self.tokens.noun[bunsetsu.word]
        return noun & ~bunsetsu.has(self.adding) & ~self.syntax.past

    @cached_property
    def broken_off(self) -> Mask:
        """A headline may end on に or も, but not on を or の, nor trail off in mid-clause."""
        trailing = (self.clauses.continuative | self.clauses.concessive) & ~self.verbal_noun
        trailing &= ~self.bunsetsu.nominal | self.clauses.concessive
        return trailing | (self.bunsetsu.marked("を", "の", "が", "は", "や", "と") & ~self.bunsetsu.predicate)

    @cached_property
    def outcome(self) -> Mask:
        """The noun before なる."""
        noun = self.tokens.noun[self.bunsetsu.word]
        return noun & self.bunsetsu.marked("に", "と") & self.syntax.above(self.syntax.word_in("なる"))

    @cached_property
    def implying(self) -> Mask:
        """The nouns whose verb goes without saying: 火災(が起きた), 方針(を固めた), 五万円に(なった)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        done = self.reports.plain & syntax.past[self.clauses.governor] & (syntax.voice <= PASSIVE)
        done &= self.inflected_only & (bunsetsu.word == bunsetsu.parts.first)
        plan = syntax.word_in(f"{PLANS} 意向 考え") & bunsetsu.marked("を") & syntax.above(syntax.word_in(HOLDING))
        noun = bunsetsu.nominal & ~bunsetsu.predicate & syntax.adjacent
        # In 女性が名前を変える改名, the subject would be taken for that of 変える.
        noun &= plan | ~(
            syntax.governs(bunsetsu.predicate)
            & bunsetsu.marked("を")
            & syntax.above(syntax.governs(bunsetsu.marked("が")))
        )
        return (events(syntax) | plan | self.outcome) & noun & syntax.above(done)

    @cached_property
    def to_come(self) -> Mask:
        syntax, clauses = self.syntax, self.clauses
        dated = syntax.governs(syntax.time & syntax.number) & syntax.root & ~syntax.past & ~syntax.lasting
        return self.reports.planned | dated | ((clauses.resolving & ~syntax.past) | clauses.decided)[clauses.governor]

    @cached_property
    def last_word(self) -> Ints:
        """The last token of each bunsetsu, with its closing bracket or question mark."""
        marks = self.tokens.tagged("記号,括弧閉") | self.tokens.among("?")
        return np.maximum(self.bunsetsu.ending, self.bunsetsu.last_of(marks))

    def close(self, phrase: int) -> Closing | None:
        """The ending of a line whose last word is this predicate."""
        suspected = bool(self.reports.suspected[phrase])
        if self.verbal_noun[phrase]:
            return Closing(
                int(self.bunsetsu.word[phrase]) + 1, "か" if suspected else "へ" * bool(self.to_come[phrase])
            )
        if suspected:
            return Closing(int(self.bunsetsu.ending[phrase]) + 1, "か")
        if self.copular[phrase]:
            return self.name(phrase)
        closing = self.final_form(phrase)
        return closing if not closing or closing.text or self.tokens.quoted[closing.token - 1] else self.plain(closing)

    def final_form(self, phrase: int) -> Closing | None:
        ending = int(self.bunsetsu.ending[phrase])
        if self.frame_start[phrase] != NOWHERE:
            return Closing(int(self.frame_start[phrase]), "")
        if self.syntax.root[phrase]:
            return Closing(int(self.last_word[phrase]) + 1, "")
        if self.clauses.linking[phrase] or self.clauses.instancing[phrase]:
            return self.closer.final(phrase, ending, polite=False)
        return Closing(ending + (self.closer.surface(ending) not in ("と", "という", "な")), "")

    def plain(self, closing: Closing) -> Closing:
        """The same ending without ます."""
        tokens, surface = self.tokens, self.closer.surface
        past = surface(closing.token - 1) == "た"
        verb = closing.token - 2 - past
        if verb < 0 or surface(verb + 1) != ("まし" if past else "ます") or tokens.by_sentence.remaining[verb] == 0:
            return closing
        lemma = self.closer.lemma(verb)
        forms = None if lemma in ("ござる", "まいる") else final_forms(lemma, surface(verb), adjective=False)
        return Closing(verb, forms.of(past, polite=False)) if forms else closing

    def name(self, phrase: int) -> Closing:
        return Closing(int(self.closer.noun_end[phrase]) + 1, "")

    def imply(self, phrase: int) -> Closing:
        return self.name(phrase)._replace(text="に" if self.outcome[phrase] else "")
