"""What a clause does for its writer: it demands, tells of harm or a fault, names a measure, or only fills in."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.japanese.acts import doing, worded_acts
from salsum.japanese.claims import Claims
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.discourse import announcements
from salsum.japanese.moods import in_mood
from salsum.japanese.particles import THEMES
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import JUDGEMENTS, THINKING, VISITING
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
STOCK = "必要 十分 効率 効果 実効 施策 取り組み 取組 積極 着実 全力 連携 適切 重要 さまざま 様々"
MEASURES = """
    導入 設置 配置 新設 創設 開設 開始 開催 実施 策定 改定 改正 拡充 拡大 増設 増やす 補助 助成 支給 配布 廃止 見直す
    設ける 配備 備蓄 締結 公開 作成 着手 調査 働きかける 要請 整備 引き上げる 引き下げる
"""
WELCOME = "嬉しい うれしい ありがたい 有り難い 助かる"  # After a condition, these make it a wish.
NOVELTIES = "来年度 今年度 本年度 年度 来年 来月 新た 今回"
CONCRETE = 7  # A promise of so many words says what will be done, whatever its verb.
WORDING = Cues(
    {
        "subject": any_of("質問, お尋ね, 指摘, 件", "だ ある, だ ござる, です"),
        "suggestion": any_of("て も, で も, ば", "いい, よい, 良い") + ", よろしい か",
    }
)


class Points:
    """Columns over a batch's bunsetsu, which have a meaning where one ends a clause. Each kind is a method."""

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
        """The words of each clause that are no judgement and no stock phrase."""
        tokens = self.syntax.tokens
        words = tokens.content & ~tokens.among(f"{JUDGEMENTS} {THINKING} {STOCK}".split()) & ~tokens.aside
        return self.count(self.bunsetsu.parts.count(words & ~tokens.tagged("名詞,副詞可能", "名詞,接尾")))

    def stated(self, predicates: Mask) -> Mask:
        """These predicates, and those that only frame or judge one of them: 足りない(と思う)."""
        claims = self.claims
        framed = claims.stating & self.syntax.above(claims.frame | claims.verdict)
        return predicates | self.syntax.governs(predicates & framed)

    @cached_property
    def negated(self) -> Mask:
        return self.stated(self.claims.negated) & ~(self.claims.negated & self.syntax.word_in(THINKING))

    @cached_property
    def official(self) -> Mask:
        """An act that is promised or decided."""
        syntax, governor = self.syntax, self.claims.clauses.governor
        return syntax.verb & (self.doing("decision") | in_mood(syntax.moods[governor], "意志"))

    @cached_property
    def replying(self) -> Mask:
        """In a text that promises something."""
        documents = self.syntax.batch.bunsetsu_by_document
        return documents.spread(documents.any(self.claims.clauses.resolving))

    def doing(self, act: str) -> Mask:
        return self.bunsetsu.by_sentence.spread(doing(self.syntax.acts, act))

    def unnamed(self) -> Mask:
        """In a later sentence with no thing for a subject or an object: 夜は使えません."""
        syntax, bunsetsu, sentences = self.syntax, self.bunsetsu, self.bunsetsu.by_sentence
        argument = syntax.subject | bunsetsu.marked("を", "も") | syntax.has(THEMES)
        thing = argument & ~bunsetsu.predicate & ~syntax.time & ~syntax.word_tagged("名詞,非自立", "名詞,代名詞")
        thing &= ~syntax.above(syntax.has("ながら つつ"))
        thing |= syntax.root & syntax.word_tagged("名詞,一般") & ~self.claims.clauses.judging  # 快適な宿でした
        return (
            sentences.spread(~sentences.any(thing) & (syntax.batch.sentences.by_document.position > 0)) & ~self.replying
        )

    def consequence(self) -> Mask:
        """A fault with no thing of its own, right after another: 音が大きすぎます。(夜は使えません。)"""
        sentences, fault = self.bunsetsu.by_sentence, self.fault() & self.claims.clauses.asserted
        following = self.syntax.batch.sentences.by_document.previous(sentences.any(fault), False)
        return fault & self.unnamed() & sentences.spread(following)

    def announcement(self) -> Mask:
        """It only names the subject or is polite."""
        syntax = self.syntax
        naming = syntax.saying(WORDING)["subject"] | self.bunsetsu.by_sentence.spread(announcements(syntax.batch))
        return syntax.root & (naming | (self.doing("courtesy") & ~(self.demand() & (self.substance > 1))))

    def verdict(self) -> Mask:
        """It judges, and says little or nothing of what."""
        syntax = self.syntax
        about = syntax.governs(syntax.subject | self.claims.clauses.linking | self.claims.clauses.conditional)
        bare = self.claims.clauses.judging & ~about & ~syntax.governs(syntax.adnominal)
        return bare | (self.near(syntax.has(JUDGEMENTS)) & (self.substance <= 1)) | (self.substance == 0)

    def afterthought(self) -> Mask:
        """A later sentence that trails off on し, or has no predicate."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        later = sentences.spread(syntax.batch.sentences.by_document.position > 0)
        nameless = ~sentences.spread(sentences.any(self.claims.predicating))
        return syntax.root & later & ((syntax.ends_in("し から") & ~self.negated) | nameless)

    def harm(self) -> Mask:
        syntax = self.syntax
        return self.near(syntax.has(HARMS)) & syntax.past[self.claims.clauses.governor] & ~self.negated

    def demand(self) -> Mask:
        """また来たい is the writer's own plan, and the 必要がある of a reply is its premise."""
        syntax = self.syntax
        duty = in_mood(syntax.moods, "当為") & self.claims.clauses.continuative
        wished = self.stated((self.claims.wished & ~syntax.has("たい") & ~duty) | syntax.saying(WORDING)["suggestion"])
        clauses = self.claims.clauses
        favour = clauses.conditional & syntax.has("いただける 頂ける もらえる くれる")
        wished |= (
            self.stated(syntax.governs(favour) | (syntax.governs(clauses.conditional) & syntax.word_in(WELCOME)))
            & ~syntax.past
        )
        premise = self.replying & self.near(syntax.word_in("必要"))
        return (wished | (syntax.root & self.doing("demand"))) & ~premise

    def measure(self) -> Mask:
        syntax = self.syntax
        dated = self.count(syntax.has(NOVELTIES)) > 0
        named = self.claims.says(MEASURES) | (dated & (self.count(syntax.has(MEASURES)) > 0))
        return syntax.verb & named & (self.official | dated | syntax.has("おる いたす"))

    def commitment(self) -> Mask:
        """A promise that names no measure but says much. 今後とも only goes on, and まいりました looks back."""
        continuing = self.bunsetsu.by_sentence.any(
            self.syntax.has("引き続き") | (self.syntax.has("今後") & self.syntax.has("とも も"))
        )
        promised = self.official & ~(self.syntax.has("まいる") & self.syntax.past)[self.claims.clauses.governor]
        return promised & (self.substance >= CONCRETE) & ~self.bunsetsu.by_sentence.spread(continuing)

    def pledge(self) -> Mask:
        return self.claims.says(PLEDGES) & ~self.negated

    def fault(self) -> Mask:
        """A thing, and what is wrong with it. In a reply that promises something, that is only background."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        wrong = (
            syntax.has(f"{FAULTS} すぎる 過ぎる")
            | doing(worded_acts(bunsetsu), "grievance")
            | (denied(bunsetsu) & self.claims.clauses.linking)
        )
        # A cause with a subject of its own names the thing that is at fault.
        cause = syntax.above(self.claims.clauses.grounded & syntax.word_in("ため")) & syntax.governs(syntax.subject)
        wrong |= cause & syntax.verb & bunsetsu.by_sentence.spread(bunsetsu.by_sentence.any(wrong | syntax.has("ない")))
        return (
            (self.negated | (self.count(wrong) > 0))
            & ~self.replying
            & ((self.substance > 1) | (self.claims.thing != NOWHERE))
        )

    def setting(self) -> Mask:
        """What the writer did, or what led up to the point."""
        syntax, claims = self.syntax, self.claims
        leading_up = claims.aside & ~syntax.root & ~self.official & ~claims.clauses.judging
        return leading_up | syntax.above(syntax.word_in("ところ")) | (syntax.past & syntax.word_in(VISITING))
