"""News puts its event inside a frame: …ことがわかった, …と発表した, …する方針だ. This finds the event."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Mask
from salsum.japanese.clauses import Clauses
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.moods import BIT
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import PUBLISHING

# Verbs that make a fact known. One that only voices an opinion, such as 述べる or 主張, is not among them.
EMERGING = "判明 わかる 分かる 判る 発覚"
ANNOUNCING = f"発表 公表 {PUBLISHING} 伝える お知らせ 告知 {EMERGING}"
BUZZ = "話題 注目 波紋 物議 反響"  # With a verb after them, these say only that people talk about it.
DECIDING = "決める 決定 決まる"
PLANS = "方針 予定 計画 見通し 見込み 見込"
HOLDING = "固める 示す 明らか"  # 方針を固めた says no more than 方針.
# The parse may have these frames in the bunsetsu of the event itself.
INNER_FRAMES = Cues(
    {
        "arranged": any_of("こと に なる, こと と なる, こと に する, こと が 決まる", "た, ます た, て いる"),
        "known": any_of("こと が", "わかる, 分かる, 判る", ", た, ます た") + ", こと が 明らか に, こと が 明らか と",
    }
)
SUSPICIONS = "可能 性 疑い"


class Reports:
    """Each mask marks predicates."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.syntax, self.bunsetsu = clauses, clauses.syntax, clauses.bunsetsu
        self.plain = clauses.flat

    def completed_by(self, words: str) -> Mask:
        """A verb that makes one predicate with such a word before it: 明らかに|なった."""
        syntax = self.syntax
        return syntax.governs(syntax.word_in(words) & syntax.adjacent & self.bunsetsu.marked("に", "と", "を"))

    def content_of(self, nouns: str, frames: Mask) -> Mask:
        """The clauses that spell out one of these nouns, where it depends on one of the frames."""
        syntax = self.syntax
        frames = frames | (syntax.above(frames) & syntax.adjacent & syntax.word_in(f"明らか {BUZZ}"))
        noun = syntax.word_in(nouns) & self.bunsetsu.marked("が", "を", "に", "と", "の") & syntax.above(frames)
        return self.spelling_out(noun)

    def spelling_out(self, noun: Mask) -> Mask:
        syntax = self.syntax
        return syntax.adjacent & syntax.adnominal & self.bunsetsu.predicate & syntax.above(noun) & ~syntax.bracketed

    @cached_property
    def inner_thing(self) -> Mask:
        """The tokens こと that follow a plain verb within its bunsetsu."""
        tokens, parts = self.syntax.tokens, self.bunsetsu.parts
        return tokens.among(("こと",)) & parts.previous(tokens.inflected("基本形"), False)

    @cached_property
    def nominalized(self) -> Mask:
        """A verb that the parse has in one bunsetsu with its ことが or ことを."""
        return self.bunsetsu.has(self.inner_thing) & self.bunsetsu.marked("が", "を")

    @cached_property
    def buzz(self) -> Mask:
        """…が話題になっている."""
        return self.completed_by(BUZZ) | (self.syntax.word_in(BUZZ) & (self.syntax.root | self.syntax.verb))

    @cached_property
    def announcing(self) -> Mask:
        syntax = self.syntax
        done = syntax.past[self.clauses.governor] | syntax.lasting[self.clauses.governor] | syntax.bare
        reported = syntax.moods & ~BIT["伝聞"] == 0
        return (syntax.word_in(f"{ANNOUNCING} 明らか") | self.completed_by("明らか")) & done & reported

    @cached_property
    def told(self) -> Mask:
        """What is made known as a fact, also at second hand: …したことがわかったと発表した."""
        syntax, clauses = self.syntax, self.clauses
        quoted = clauses.reported & syntax.ends_in("と") & self.bunsetsu.predicate & ~syntax.has("」 』")
        # In 使っていると、…修正版を発表した, what is announced is the object.
        quoted &= ~(self.bunsetsu.comma & syntax.above(syntax.governs(self.bunsetsu.marked("を"))))
        # The parse may have the こと in the frame's own bunsetsu: 休刊する|ことが明らかになった.
        joined = syntax.tokens.among(("こと", "事"))[self.bunsetsu.parts.first] & syntax.has(f"{EMERGING} 明らか 新た")
        told = np.zeros(len(syntax.row), bool)
        for _ in range(2):
            stated = clauses.asserted | told
            told = self.content_of("こと 事", stated & (self.announcing | (self.buzz & self.plain)))
            told |= self.spelling_out(joined & (stated | syntax.above(stated & self.announcing)) & self.plain)
            told |= self.nominalized & syntax.above(stated & self.announcing)
            told |= quoted & syntax.above(stated & self.announcing) & ~syntax.bracketed
        return told

    @cached_property
    def stated(self) -> Mask:
        """What the writer asserts or tells. The が of …したが、話題になっている concedes nothing."""
        talked_of = self.clauses.finite & self.syntax.above(self.buzz & self.syntax.root) & ~self.syntax.bracketed
        beside = (
            self.clauses.coordinate
            & self.clauses.continuative
            & self.syntax.above(self.told & self.syntax.past & self.plain)
        )
        return self.clauses.asserted | self.told | beside | talked_of

    @cached_property
    def decided(self) -> Mask:
        """…することを決めた."""
        syntax = self.syntax
        deciding = self.stated & self.plain & syntax.past[self.clauses.governor] & syntax.word_in(f"{DECIDING} なる")
        return self.content_of("こと 事", deciding) & syntax.verb & ~syntax.past

    @cached_property
    def planned(self) -> Mask:
        """An act that is decided or announced, and still to come."""
        syntax, frames = self.syntax, self.stated & self.plain
        planned = self.decided | self.spelling_out(syntax.word_in(PLANS) & frames & (~syntax.past | syntax.verb))
        planned |= self.content_of(PLANS, frames & (syntax.word_in(f"{DECIDING} {HOLDING} なる") | self.announcing))
        to_come = self.bunsetsu.parts.previous(syntax.tokens.tagged("動詞"), False) & syntax.tokens.among(("こと",))
        arranged = syntax.saying(INNER_FRAMES)["arranged"] & self.bunsetsu.has(self.inner_frames & to_come)
        planned = (planned | self.told) & ~syntax.past & ~syntax.lasting
        return (planned | (self.stated & arranged)) & syntax.verb & (syntax.moods == 0)

    @cached_property
    def inner_frames(self) -> Mask:
        """The tokens of a frame that follows a plain verb within its bunsetsu: 入団する(ことになった)."""
        parts = self.bunsetsu.parts
        framed = INNER_FRAMES.cover(self.syntax.tokens) & parts.spread(
            parts.any(self.inner_thing) & (self.syntax.moods == 0)
        )
        return framed | ((parts.running(self.inner_thing) > 0) & parts.spread(self.nominalized & self.told))

    @cached_property
    def suspected(self) -> Mask:
        """What may have happened: …した可能性がある."""
        syntax = self.syntax
        suspected = self.content_of(SUSPICIONS, self.stated & self.plain & syntax.word_in("ある 高い 強い 強まる"))
        return suspected & syntax.past & ~denied(self.bunsetsu)
