"""Which clauses the writer asserts, so that a sentence may end on one and still say what it said."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Mask
from salsum.japanese.links import Links
from salsum.japanese.moods import BIT, in_mood
from salsum.japanese.nouns import SELF_REFERENCES
from salsum.japanese.predicates import JUDGEMENTS, THINKING

# A clause before one of these may share its doubt: 値上げし、増収となる見込みだ.
UNSETTLED = """
    予定 見込み 見通し 方針 計画 可能 疑い 恐れ おそれ 必要 はず つもり 模様 考え 意向 構え こと もの よう ため
    から わけ の ん できる 出来る られる やすい にくい
"""
HEEDING = "聞く 伺う 見極める 注視 勘案 考慮 認識 受けとめる 受け止める"  # They say how an act is approached.
EVENTS = "事件 事故 問題"  # …が流出した問題で、 takes the leak for a fact.


class Clauses(Links):
    @cached_property
    def flat(self) -> Mask:
        """Said with no doubt, wish or denial."""
        return self.syntax.moods & ~BIT["断定"] == 0

    @cached_property
    def presupposed(self) -> Mask:
        """The clause of …したことがわかった, or of …した事件で."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        known = syntax.root & self.says["factive"] & (syntax.moods == 0) & syntax.ends_in("た")
        known |= syntax.above(known) & syntax.word_in("明らか")
        fact = syntax.word_in("こと 事") & bunsetsu.marked("が", "を") & syntax.above(known)
        told = syntax.adjacent & syntax.verb & self.tokens.inflected("基本形")[bunsetsu.ending]
        # 提案するものである and 設けたところでございます say no more than their verbs.
        explaining = syntax.root & syntax.word_in("もの ところ わけ") & self.flat & ~syntax.past & ~syntax.verb
        doer = bunsetsu.marked("は") & syntax.above(syntax.word_in("ところ"))
        explaining &= ~syntax.governs(
            (syntax.adnominal & ~syntax.adjacent) | (syntax.subject & ~self.self_referring & ~doer)
        )
        explained = syntax.above(explaining & bunsetsu.predicate) & (syntax.moods == 0)
        happened = syntax.above(self.setting) & syntax.past & syntax.governs(syntax.subject)
        return told & (syntax.above(fact) | explained | happened)

    @cached_property
    def self_referring(self) -> Mask:
        """本稿では and 我々は: a summary is of this text and by its writer anyway."""
        syntax = self.syntax
        own = syntax.word_in("本稿 我々 われわれ") | (syntax.has("本") & syntax.word_in(SELF_REFERENCES))
        return own & self.bunsetsu.marked("は")

    @cached_property
    def setting(self) -> Mask:
        """…した事件で、"""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        framing = (bunsetsu.marked("で") & bunsetsu.comma) | syntax.ends_in("について")
        return syntax.word_in(EVENTS) & framing & syntax.above(syntax.past[self.governor])

    @cached_property
    def tensed(self) -> Mask:
        """Whether a continuative's tense is known. In 料金を払い、控えもある, the act is past and the state is not."""
        syntax, governor = self.syntax, self.governor
        state = ~syntax.verb | syntax.word_in("ある いる なる") | syntax.lasting
        # In 乗って、値段が上がるので、困った, the present tense is only relative to the last verb's.
        sentences = self.bunsetsu.by_sentence
        relative = sentences.spread(syntax.past[sentences.last]) & self.finite[governor]
        return syntax.past[governor] | state | (~state[governor] & ~relative) | syntax.lasting[governor]

    @cached_property
    def opining(self) -> Mask:
        """The writer's own 思う. What stands before it is the writer's claim, be it part of the thought or not."""
        syntax = self.syntax
        own = (syntax.moods == 0) & (syntax.has("ます") | ~(syntax.past | syntax.lasting))
        other = syntax.subject & syntax.named & self.bunsetsu.marked("は", "が") & syntax.above(syntax.lasting)
        return syntax.word_in(THINKING) & own & ~syntax.governs(other)

    @cached_property
    def relayed(self) -> Mask:
        """For each sentence, whether it goes on with someone's words, as a plain one does after によりますと."""
        syntax, sentences, documents = self.syntax, self.bunsetsu.by_sentence, self.syntax.batch.sentences.by_document
        citing, polite = sentences.any(self.source & syntax.has("ます")), syntax.has("です ます")[sentences.last]
        quoting = documents.latest(citing & ~polite) > documents.latest(polite)
        return ~citing & (quoting | (sentences.any(self.resumed) & documents.previous(quoting, False)))

    @cached_property
    def judging(self) -> Mask:
        """A predicate such as 満足だ or 困る."""
        return self.syntax.word_in(JUDGEMENTS) & (self.bunsetsu.predicate | self.syntax.root)

    @cached_property
    def personal(self) -> Mask:
        """The predicates whose unsaid subject is the writer or the reader."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        asking = in_mood(syntax.moods, "依頼", "願望")
        feeling = self.judging & syntax.root & sentences.spread(syntax.addressed)
        return (self.resolving | asking)[self.governor] | self.opining | feeling

    @cached_property
    def motive(self) -> Mask:
        """A fact that gives the ground for a verdict or a demand: 部屋が広くて(よかった), 道が暗く、(直してほしい)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        about = syntax.governs(syntax.subject) & self.continuative & ~self.conditional & ~self.particle
        apart = bunsetsu.comma | self.conjunction
        judged = syntax.above(self.judging & self.flat & ~syntax.governs(self.conditional))
        judged &= apart | ~syntax.governs(bunsetsu.marked("を"))
        state = syntax.word_tagged("形容詞") | syntax.lasting | in_mood(syntax.moods, "否定")
        asking = in_mood(syntax.moods, "依頼", "願望", "当為") & syntax.verb & ~syntax.word_in("する なる")
        return about & (judged | (state & apart & syntax.above(asking)))

    @cached_property
    def measure(self) -> Mask:
        """An act that leads up to a promise or a decision, and so is part of it: 監視を導入し、(進めてまいります)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        act = syntax.verb & syntax.governs(bunsetsu.marked("を")) & ~syntax.governs(bunsetsu.marked("が"))
        return act & self.resolving[self.governor] & ~syntax.has("ながら つつ") & ~syntax.word_in(HEEDING)

    @cached_property
    def free(self) -> Mask:
        """The clauses that are true by themselves if the clause that they depend on is."""
        syntax = self.syntax
        plain = self.flat & self.bunsetsu.predicate & ~syntax.has(UNSETTLED)
        plain |= (syntax.moods == 0) & syntax.verb & syntax.past & ~syntax.has("できる 出来る の ん")
        # Whether a clause before と述べた is part of what was said, a parser cannot be trusted to know.
        quoting = syntax.governs(self.reported) & ~self.opining
        plain &= ~quoting & ~syntax.governs(syntax.word_in(UNSETTLED) & syntax.adjacent & ~self.grounded)
        settled = plain[self.governor] & self.tensed & syntax.above(plain | self.continuative)
        beside = (self.coordinate | self.instancing) & ~syntax.above(quoting)
        hearsay = in_mood(syntax.moods, "伝聞")[self.governor]
        beside &= np.where(self.finite, ~self.concessive & ~syntax.above(hearsay), settled | self.measure)
        # With no subject before it, the で of 応募した方で、 is no copula.
        unheralded = self.bunsetsu.by_sentence.running(syntax.subject) == 0
        beside &= ~((syntax.word_in("方 人 者") | syntax.number) & ~syntax.verb & self.continuative & unheralded)
        ground = syntax.above(self.grounded) & syntax.adjacent & ~syntax.under(syntax.above(quoting | hearsay))
        return (beside | ground | self.motive) & ~syntax.bracketed

    @cached_property
    def asserted(self) -> Mask:
        """The clauses that the writer states as true by themselves. Each could end the sentence."""
        syntax = self.syntax
        stating = syntax.root | self.free | self.presupposed
        # These state nothing alone, but cast no doubt on a clause under them.
        framing = syntax.governs(self.presupposed) | self.grounded
        framing |= syntax.governs(syntax.governs(self.presupposed)) & syntax.word_in("明らか")
        framing |= self.reported & syntax.above(self.opining) & self.flat & ~syntax.governs(self.conditional)
        framing |= (self.continuative | self.instancing) & self.resolving[self.governor]
        framing |= self.decided | syntax.governs(self.decided & syntax.adnominal)
        return stating & ~syntax.under(~(stating | framing))
