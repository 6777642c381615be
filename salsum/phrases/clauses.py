"""How a clause is linked to the next, and where a sentence may end early and still say what it said."""

from functools import cached_property

import numpy as np

from salsum.document.cues import Cues
from salsum.document.groups import NOWHERE, Ints, Mask, at
from salsum.phrases.moods import BIT, in_mood
from salsum.phrases.syntax import Syntax

LINKS = Cues(
    {
        "condition": "ば, たら, なら, ならば, 場合, 限り, かぎり, 次第, 条件, 前提, て も, で も, て は, とき, 以上 は",
        "source": "に よる と, に よる ば, に 拠る ば, に よる ます と",
        # What follows these is true, so it can be said without them.
        "factive": "が わかる た, が 分かる た, が 判明 する た, が 明らか に なる た, が 分かる ます た, が わかる ます た",
    }
)
# Verbs that serve as particles: を受けて is no statement.
PARTICLE_VERBS = """
    よる 対する 関する 通じる 通す おく 伴う ともなう 基づく もとづく 受ける 加える 含める 含む 比べる 比較 はじめる 始める つく
    向ける めぐる 巡る 除く 従う したがう 応じる 経る 続く あたる 当たる 際する 踏まえる かける わたる 渡る 限る 問う かかわる
    関わる 拘る 先立つ 沿う 合わせる あわせる つれる 代わる 反する 介す 介する もつ とる 言う いう 見る みる
"""
# A clause before one of these may share its doubt: 値上げし、増収となる見込みだ.
UNSETTLED = """
    予定 見込み 見通し 方針 計画 可能 可能性 疑い 恐れ おそれ 必要 はず つもり 模様 考え 意向 構え こと もの よう ため から わけ の ん
    できる 出来る られる やすい にくい
"""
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
    def source(self) -> Mask:
        """Xによると."""
        return self.says["source"]

    @cached_property
    def conditional(self) -> Mask:
        syntax, bunsetsu = self.syntax, self.bunsetsu
        inflected = bunsetsu.has(self.tokens.inflected("仮定")) | (self.conjunction & syntax.ends_in("と"))
        timeless = syntax.word_in("時 際") & ~syntax.number & ~syntax.above(syntax.past)
        worded = self.says["condition"] & (bunsetsu.predicate | ~bunsetsu.marked("が", "を", "も"))
        return (inflected | timeless | worded) & ~self.source & ~syntax.root & ~in_mood(syntax.moods, "当為")

    @cached_property
    def coordinate(self) -> Mask:
        """A statement that stands beside its head rather than inside it."""
        syntax = self.syntax
        particle = syntax.word_in(PARTICLE_VERBS) & ~syntax.governs(syntax.subject)
        particle |= syntax.word_in("する") & syntax.governs(self.bunsetsu.marked("と", "に"))
        listed = self.continuative & self.bunsetsu.comma & ~particle
        return (listed | self.finite) & syntax.governs(~syntax.root) & ~self.conditional

    @cached_property
    def presupposed(self) -> Mask:
        """The clause of …したことがわかった, or of …した事件で."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        known = syntax.root & self.says["factive"] & (syntax.moods == 0) & syntax.ends_in("た")
        known |= syntax.above(known) & syntax.word_in("明らか")
        fact = syntax.word_in("こと 事") & bunsetsu.marked("が") & syntax.above(known)
        event = syntax.word_in(EVENTS) & bunsetsu.marked("で") & bunsetsu.comma & (bunsetsu.parts.sizes == 3)
        event &= syntax.above(syntax.root)
        told = syntax.adjacent & syntax.verb & self.tokens.inflected("基本形")[bunsetsu.ending]
        return told & (syntax.above(fact) | (syntax.above(event) & syntax.past & syntax.governs(syntax.subject)))

    @cached_property
    def governor(self) -> Ints:
        """The predicate whose tense each takes: itself, unless it is continuative."""
        governor = np.where(self.continuative & ~self.syntax.root, self.syntax.head, self.syntax.row)
        while (governor != (higher := governor[governor])).any():
            governor = higher
        return governor

    @cached_property
    def asserted(self) -> Mask:
        """The clauses that the writer states as true by themselves. Each could end the sentence."""
        syntax = self.syntax
        plain = (syntax.moods & ~BIT["断定"] == 0) & self.bunsetsu.predicate & ~syntax.has(UNSETTLED)
        plain |= (syntax.moods == 0) & syntax.verb & syntax.past & ~syntax.has("できる 出来る の ん")
        # Whether a clause before と述べた is part of what was said, a parser cannot be trusted to know.
        plain &= ~syntax.governs(self.reported) & ~syntax.governs(syntax.word_in(UNSETTLED) & syntax.adjacent)
        free = self.coordinate & ~syntax.bracketed & ~syntax.above(syntax.governs(self.reported))
        free &= (self.finite & ~syntax.ends_in("のに ものの")) | (
            plain[self.governor] & syntax.above(plain | self.continuative)
        )
        passable = syntax.root | free | self.presupposed | syntax.governs(self.presupposed)
        return (syntax.root | free | self.presupposed) & ~syntax.under(~passable)

    @cached_property
    def reported(self) -> Mask:
        """Ends a quotation: …と(述べた)."""
        quoting = self.bunsetsu.has(self.tokens.tagged("助詞,格助詞") & self.tokens.among(("と", "って", "として")))
        return quoting & (self.bunsetsu.predicate | self.syntax.has("」 』 か"))

    def earlier(self, required: Mask) -> Ints:
        """For each bunsetsu, the nearest required one whose arc passes over it, or NOWHERE."""
        syntax = self.syntax
        order = np.lexsort((syntax.row, syntax.head))
        latest = np.maximum.accumulate(np.where(required[order], syntax.row, NOWHERE))
        sibling = np.empty(len(order), np.int64)
        sibling[order] = at(order, np.append(NOWHERE, latest)[:-1], NOWHERE)
        found = np.where((at(syntax.head, sibling, NOWHERE) == syntax.head) & ~syntax.root, sibling, NOWHERE)
        above = syntax.head
        while (pending := (found == NOWHERE) & (above != NOWHERE)).any():
            found, above = np.where(pending, at(found, above, NOWHERE), found), at(above, above, NOWHERE)
        return found
