"""How a clause is linked to the next, and where a sentence may end early and still say what it said."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Ints, Mask, at
from salsum.columns.trees import topmost
from salsum.japanese.connectives import connectives
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.leaning import LINKS as SIGNPOSTS
from salsum.japanese.moods import BIT, in_mood
from salsum.japanese.nouns import SELF_REFERENCES
from salsum.japanese.predicates import JUDGEMENTS, PARTICLE_VERBS, SAYING, THINKING
from salsum.japanese.syntax import Syntax

LINKS = Cues(
    {
        "condition": "ば, たら, なら, ならば, 場合, 限り, かぎり, 次第, 条件, 前提, て も, で も, て は, とき, 以上 は",
        "source": "に よる と, に よる ば, に 拠る ば, に よる ます と",
        "resolve": any_of("て, で", "まいる ます, 参る ます, いく ます")
        + ", "
        + any_of("こと と", "する た, する ます た, いたす ます た"),
        # A clause with こと before one of these is a fact, and can be said without it. One with と is only a claim.
        "factive": """
            わかる た, 分かる た, 判る た, わかる ます た, 分かる ます た, 判明 する た, 明らか に なる た,
            明らか と なる た, 明らか に する た, 発表 する た, 発表 する れる た, 公表 する た, 報じる た
        """,
    }
)
# A clause before one of these may share its doubt: 値上げし、増収となる見込みだ.
UNSETTLED = """
    予定 見込み 見通し 方針 計画 可能 疑い 恐れ おそれ 必要 はず つもり 模様 考え 意向 構え こと もの よう ため
    から わけ の ん できる 出来る られる やすい にくい
"""
SEQUELS = "ため 結果 後 際 上 他 ほか 場合 中 うち"  # After この or その, they make a connective.
EMPHATIC = """
    とても 大変 たいへん 本当に 非常 かなり ぜひ 是非 どうか どうぞ やはり 実は 全く まったく 全然 もちろん 特に 正直
    結局
"""
HEEDING = "聞く 伺う 見極める 注視 勘案 考慮 認識 受けとめる 受け止める"  # They say how an act is approached.
EVENTS = "事件 事故 問題"  # …が流出した問題で、 takes the leak for a fact.


class Clauses:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax, self.bunsetsu, self.tokens = syntax, syntax.bunsetsu, syntax.tokens
        self.says = syntax.saying(LINKS)
        self.conjunction = syntax.ends_tagged("助詞,接続助詞")

    @cached_property
    def continuative(self) -> Mask:
        """Ends as 書き, 書いて, 高く or 書かず: its tense and mood are those of what follows."""
        inflected = self.tokens.inflected("連用")[self.bunsetsu.ending]
        return self.bunsetsu.predicate & (inflected | (self.conjunction & self.syntax.ends_in("て で")))

    @cached_property
    def finite(self) -> Mask:
        """Ends as 書いたが or 書くので: it has a tense and mood of its own."""
        return self.conjunction & self.syntax.ends_in("が けど けれど けれども けども ので から し のに ものの")

    @cached_property
    def concessive(self) -> Mask:
        """What the sentence sets aside or overturns: 提案されたが(否決された)."""
        return self.finite & ~self.syntax.ends_in("し ので から")

    @cached_property
    def source(self) -> Mask:
        """Xによると."""
        return self.says["source"]

    @cached_property
    def conditional(self) -> Mask:
        syntax, bunsetsu = self.syntax, self.bunsetsu
        inflected = bunsetsu.has(self.tokens.inflected("仮定")) | (self.conjunction & syntax.ends_in("と"))
        timeless = syntax.word_in("時 際") & ~syntax.number & ~syntax.above(syntax.past)
        worded = self.says["condition"] & (bunsetsu.predicate | ~bunsetsu.marked("が", "を", "も", "で"))
        other = self.reported | self.source | syntax.root | in_mood(syntax.moods, "当為")
        return (inflected | timeless | worded) & ~other

    @cached_property
    def linking(self) -> Mask:
        return (self.continuative | self.finite) & ~self.source

    @cached_property
    def particle(self) -> Mask:
        """A verb that serves as a particle."""
        syntax = self.syntax
        taking = syntax.word_in("する") & syntax.governs(self.bunsetsu.marked("と", "に"))
        return taking | (syntax.word_in(PARTICLE_VERBS) & ~syntax.governs(syntax.subject))

    @cached_property
    def coordinate(self) -> Mask:
        """A statement that stands beside its head rather than inside it."""
        listed = self.continuative & self.bunsetsu.comma & ~self.particle
        return (listed | self.finite) & self.syntax.governs(~self.syntax.root) & ~self.conditional

    @cached_property
    def link(self) -> Mask:
        """Opens the sentence and ties it to the one before: しかし, その結果."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        place = bunsetsu.by_sentence.position
        word = (syntax.word_tagged("接続詞") | (connectives(bunsetsu) > 0)) & (place == 0)
        word &= ~bunsetsu.has(self.tokens.noun)
        pointed = bunsetsu.by_sentence.previous(syntax.word_in("この その"), False) & (place == 1)
        phrase = (pointed & syntax.word_in(SEQUELS)) | ((place == 0) & syntax.word_in("これ それ その後"))
        signpost = SIGNPOSTS.cover(self.tokens)[bunsetsu.ending] | syntax.word_in("したがう 従う")
        word |= (place == 0) & bunsetsu.comma & signpost
        return (word | (phrase & bunsetsu.comma & ~bunsetsu.marked("は", "が", "を", "も"))) & ~syntax.root

    @cached_property
    def detachable(self) -> Mask:
        """Outside its head's scope: a connective, an emphasis, a source, a clause of its own."""
        syntax, alone = self.syntax, self.bunsetsu.word == self.bunsetsu.parts.first
        remark = (syntax.opens_tagged("接続詞", "感動詞", "フィラー") & alone) | syntax.word_in(EMPHATIC)
        return remark | self.link | self.source | self.coordinate | (self.grounded & self.bunsetsu.comma)

    @cached_property
    def presupposed(self) -> Mask:
        """The clause of …したことがわかった, or of …した事件で."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        known = syntax.root & self.says["factive"] & (syntax.moods == 0) & syntax.ends_in("た")
        known |= syntax.above(known) & syntax.word_in("明らか")
        fact = syntax.word_in("こと 事") & bunsetsu.marked("が", "を") & syntax.above(known)
        told = syntax.adjacent & syntax.verb & self.tokens.inflected("基本形")[bunsetsu.ending]
        # 提案するものである and 設けたところでございます say no more than their verbs.
        explaining = (
            syntax.root & syntax.word_in("もの ところ わけ") & (syntax.moods & ~BIT["断定"] == 0) & ~syntax.past
        )
        explaining &= bunsetsu.predicate & ~syntax.verb & ~syntax.governs(syntax.adnominal & ~syntax.adjacent)
        explained = syntax.above(explaining & ~syntax.governs(syntax.subject & ~self.self_referring)) & (
            syntax.moods == 0
        )
        return told & (
            syntax.above(fact) | explained | (syntax.above(self.setting) & syntax.past & syntax.governs(syntax.subject))
        )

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
    def governor(self) -> Ints:
        """The predicate whose tense each takes: itself, unless it is continuative."""
        return topmost(
            np.where((self.continuative | self.instancing) & ~self.syntax.root, self.syntax.head, self.syntax.row)
        )

    @cached_property
    def tensed(self) -> Mask:
        """Whether a continuative's tense is known. In 料金を払い、控えもある, the act is past and the state is not."""
        syntax, governor = self.syntax, self.governor
        state = ~syntax.verb | syntax.word_in("ある いる なる") | syntax.lasting
        return syntax.past[governor] | state | ~state[governor] | syntax.lasting[governor]

    @cached_property
    def grounded(self) -> Mask:
        """The ため of a cause and the ところ of what came first. Each takes the clause before it for a fact."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        clause = syntax.adjacent & bunsetsu.predicate & syntax.adnominal & ~syntax.bracketed
        # Before a ため of purpose, the verb is an act in its plain form.
        fact = syntax.past | syntax.lasting | ~syntax.verb | syntax.governs(bunsetsu.marked("が") & syntax.subject)
        cause = syntax.word_in("ため 為") & syntax.governs(clause & fact)
        sequel = syntax.word_in("ところ 結果") & syntax.governs(clause & syntax.past) & bunsetsu.comma
        return (cause | sequel) & (bunsetsu.ending == bunsetsu.word) & ~syntax.root

    @cached_property
    def instancing(self) -> Mask:
        """Ends as 働きかけるなど or 設けるとともに: one act among several, in the tense of what follows."""
        syntax, bunsetsu, tokens = self.syntax, self.bunsetsu, self.tokens
        after_verb = at(tokens.tagged("動詞") & tokens.inflected("基本形"), bunsetsu.ending - 1)
        return syntax.ends_in("など とともに と共に") & after_verb & bunsetsu.comma & ~syntax.root

    @cached_property
    def resolving(self) -> Mask:
        """Ends as 進めてまいります or 図ることとした: the acts that lead up to it are promised or decided as well."""
        return (self.says["resolve"] & (self.syntax.moods & ~BIT["意志"] == 0)) | self.decided

    @cached_property
    def decided(self) -> Mask:
        """The verb of 図ることとした, whether or not the parse has that in one bunsetsu."""
        syntax = self.syntax
        final = self.says["resolve"] & (syntax.moods == 0) & syntax.past
        apart = syntax.adjacent & syntax.above(syntax.word_in("こと") & syntax.adjacent & syntax.above(final))
        return syntax.verb & (syntax.moods == 0) & (apart | (final & syntax.has("こと")))

    @cached_property
    def opining(self) -> Mask:
        """The writer's own 思う. What stands before it is the writer's claim, whether or not it is part of the thought."""
        syntax = self.syntax
        return syntax.word_in(THINKING) & (syntax.moods == 0) & (syntax.has("ます") | ~(syntax.past | syntax.lasting))

    @cached_property
    def judging(self) -> Mask:
        """A predicate such as 満足だ or 困る."""
        return self.syntax.word_in(JUDGEMENTS) & (self.bunsetsu.predicate | self.syntax.root)

    @cached_property
    def personal(self) -> Mask:
        """The predicates whose unsaid subject is the writer or the reader."""
        asking = in_mood(self.syntax.moods, "依頼", "願望")
        return (
            (self.resolving | asking)[self.governor]
            | self.opining
            | (self.judging & self.syntax.root & self.syntax.addressed[self.bunsetsu.by_sentence.owner])
        )

    @cached_property
    def motive(self) -> Mask:
        """A fact that gives the ground for a verdict or a demand: 部屋が広くて(よかった), 道が暗く、(直してほしい)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        about = syntax.governs(syntax.subject) & self.continuative & ~self.conditional & ~self.particle
        praised = syntax.above(self.judging & (syntax.moods & ~BIT["断定"] == 0) & ~syntax.governs(self.conditional))
        state = syntax.word_tagged("形容詞") | syntax.lasting | in_mood(syntax.moods, "否定")
        asking = in_mood(syntax.moods, "依頼", "願望", "当為") & syntax.verb & ~syntax.word_in("する なる")
        apart = bunsetsu.comma | self.conjunction
        return about & (
            (praised & (apart | ~syntax.governs(bunsetsu.marked("を")))) | (state & apart & syntax.above(asking))
        )

    @cached_property
    def asserted(self) -> Mask:
        """The clauses that the writer states as true by themselves. Each could end the sentence."""
        syntax = self.syntax
        plain = (syntax.moods & ~BIT["断定"] == 0) & self.bunsetsu.predicate & ~syntax.has(UNSETTLED)
        plain |= (syntax.moods == 0) & syntax.verb & syntax.past & ~syntax.has("できる 出来る の ん")
        # Whether a clause before と述べた is part of what was said, a parser cannot be trusted to know.
        quoting = syntax.governs(self.reported) & ~self.opining
        plain &= ~quoting & ~syntax.governs(syntax.word_in(UNSETTLED) & syntax.adjacent & ~self.grounded)
        measure = syntax.verb & syntax.governs(self.bunsetsu.marked("を")) & ~syntax.governs(self.bunsetsu.marked("が"))
        measure &= self.resolving[self.governor] & ~syntax.has("ながら つつ") & ~syntax.word_in(HEEDING)
        free = (self.coordinate | self.instancing) & ~syntax.bracketed & ~syntax.above(quoting)
        free &= np.where(self.finite, ~self.concessive, (plain[self.governor] & self.tensed) | measure)
        free &= self.finite | measure | syntax.above(plain | self.continuative)
        free |= syntax.above(self.grounded) & syntax.adjacent & ~syntax.under(syntax.above(quoting))
        free |= self.motive & ~syntax.bracketed
        passable = syntax.root | free | self.presupposed | syntax.governs(self.presupposed) | self.grounded
        passable |= syntax.governs(syntax.governs(self.presupposed)) & syntax.word_in("明らか")
        passable |= (
            self.reported
            & syntax.above(self.opining)
            & (syntax.moods & ~BIT["断定"] == 0)
            & ~syntax.governs(self.conditional)
        )
        passable |= (self.continuative | self.instancing) & self.resolving[self.governor]
        passable |= self.decided | syntax.governs(self.decided & syntax.adnominal)
        return (syntax.root | free | self.presupposed) & ~syntax.under(~passable)

    @cached_property
    def reported(self) -> Mask:
        """Ends a quotation: …と(述べた)."""
        syntax, tokens = self.syntax, self.tokens
        quoting = self.bunsetsu.has(tokens.tagged("助詞,格助詞") & tokens.among(("と", "って", "として")))
        quoting |= syntax.ends_in("と") & syntax.above(syntax.word_in(SAYING)) & ~self.source
        quoting &= syntax.adjacent | ~syntax.above(
            syntax.word_in("なる ある いる")
        )  # まとめると、…となった quotes nothing.
        return quoting & (self.bunsetsu.predicate | syntax.has("」 』 か"))
