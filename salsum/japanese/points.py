"""What a clause does for its writer: it demands, tells of harm or a fault, names a measure, or only fills in."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.japanese.acts import doing, worded_acts
from salsum.japanese.claims import Claims
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.discourse import announcements
from salsum.japanese.moods import in_mood
from salsum.japanese.pointers import pointing_out
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import JUDGEMENTS, THINKING
from salsum.japanese.scales import SCALES

HARMS = """
    発火 発煙 出火 火災 火事 全焼 半焼 焼損 炎上 燃える 焦げる 爆発 破裂 感電 やけど 火傷 けが ケガ 怪我 負傷 重傷 軽傷
    骨折 出血 死亡 入院 搬送 中毒 衝突 追突 横転 転倒 転落 浸水 水浸し 盗難
"""
FAULTS = " ".join(
    [
        *(scale.low if scale.better > 0 else scale.high for scale in SCALES.values() if scale.better),
        *(SCALES[name].low for name in ("amount", "size", "speed", "age", "light")),
        SCALES["distance"].high,
    ]
)
# Anyone can promise these.
PLEDGES = "努める 取り組む 推進 進める 図る 構築 目指す 対応 尽くす 邁進 努力 展開 つなげる 貢献 寄与 認識"
MEASURES = """
    導入 設置 配置 新設 創設 開設 開始 開催 実施 策定 改定 改正 拡充 拡大 増設 増やす 補助 助成 支給 配布 廃止 見直す
    設ける 作成 着手 調査 働きかける 要請 整備 引き上げる 引き下げる
"""
VISITING = "利用 宿泊 泊まる 行く 来る 訪れる 訪問 伺う 向かう 立ち寄る 寄る 予約 購入 買う 選ぶ"  # How a reviewer sets the scene.
NOVELTIES = "来年度 今年度 本年度 年度 来年 来月 新た 今回"
ANNOUNCEMENTS = Cues({"subject": any_of("質問, お尋ね, 指摘, 件", "だ ある, だ ござる, です")})


class Points:
    """Columns over a batch's bunsetsu, which have a meaning where one ends a clause."""

    def __init__(self, claims: Claims, clause: Ints) -> None:
        """`clause` gives for each bunsetsu the one that ends its clause."""
        self.claims, self.syntax, self.bunsetsu, self.clause = claims, claims.syntax, claims.bunsetsu, clause

    @cached_property
    def conceded(self) -> Mask:
        return self.syntax.under(self.claims.clauses.concessive)

    def count(self, marked: Ints | Mask) -> Ints:
        """The total over each clause, apart from what it concedes."""
        return np.bincount(self.clause, marked * ~self.conceded, len(self.clause)).astype(np.int64)

    def near(self, marked: Mask) -> Mask:
        """Whether the predicate is marked, or one of its own phrases."""
        return marked | self.syntax.governs(marked & (self.syntax.above(self.clause) == self.clause))

    @cached_property
    def substance(self) -> Ints:
        """The words of each clause that are no judgement."""
        tokens = self.syntax.tokens
        words = tokens.content & ~tokens.among(f"{JUDGEMENTS} {THINKING}".split()) & ~tokens.aside
        return self.count(self.bunsetsu.parts.count(words & ~tokens.tagged("名詞,副詞可能")))

    @cached_property
    def dangling(self) -> Mask:
        return self.count(pointing_out(self.claims.clauses)) > 0

    @cached_property
    def kinds(self) -> dict[str, Mask]:
        """Where several hold, the first counts."""
        syntax, claims, clauses, sentences = self.syntax, self.claims, self.claims.clauses, self.bunsetsu.by_sentence
        acts, judging = sentences.spread(syntax.acts), self.near(syntax.has(JUDGEMENTS))
        inner = claims.stating & (syntax.above(claims.frame) | syntax.above(claims.verdict))
        negated, wished = (own | syntax.governs(own & inner) for own in (claims.negated, claims.wished))
        has_thing = self.substance > 1
        official = syntax.verb & (doing(acts, "decision") | in_mood(syntax.moods[clauses.governor], "意志"))
        dated = self.count(syntax.has(NOVELTIES) | syntax.number) > 0
        negated &= ~syntax.word_in(THINKING)
        faulty = (
            self.count(
                syntax.has(FAULTS)
                | (denied(self.bunsetsu) & clauses.linking)
                | doing(worded_acts(self.bunsetsu), "grievance")
            )
            > 0
        )
        announcing = syntax.saying(ANNOUNCEMENTS)["subject"] | sentences.spread(announcements(syntax.batch))
        own_act = syntax.past & syntax.word_in(VISITING)
        return {
            "announcement": syntax.root & (announcing | (doing(acts, "courtesy") & ~wished)),
            "verdict": (judging & ~has_thing) | (self.substance == 0),
            "afterthought": syntax.root
            & syntax.ends_in("し から")
            & (sentences.spread(sentences.first) > 0)
            & ~negated,
            "harm": self.near(syntax.has(HARMS)) & syntax.past[clauses.governor] & ~negated,
            "demand": (wished & ~syntax.has("たい")) | (syntax.root & doing(acts, "demand")),
            "measure": syntax.verb
            & (official | dated)
            & (claims.says(MEASURES) | (dated & (self.count(syntax.has(MEASURES)) > 0))),
            "pledge": claims.says(PLEDGES) & ~negated,
            "fault": (negated | faulty) & (has_thing | (claims.thing != NOWHERE)),
            "setting": at(syntax.word_in("ところ"), syntax.head)
            | (claims.aside & ~official & ~judging & ~syntax.root)
            | own_act,
        }
