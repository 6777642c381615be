"""The dependents that must stay for as long as their head does: §6.2's rules, and those that keep a summary true."""

from functools import cached_property

import numpy as np

from salsum.document.bunsetsu import MARKERS
from salsum.document.groups import NOWHERE, Ints, Mask, at
from salsum.phrases.clauses import Clauses
from salsum.phrases.frames import CASES, Frames
from salsum.phrases.moods import in_mood

OBLIGATORY = 0.35  # A case is obligatory for a predicate that has it this often.
LEANING = 0.6  # A noun needs its modifier if it has one this often.

LIGHT_PREDICATES = "する なる ある いる ない できる 思う 感じる 見える 言う いう 呼ぶ みる 見る 考える おく よる"
HEDGES = """
    疑い 容疑 嫌疑 疑惑 見込み 見通し 可能性 可能 恐れ おそれ 虞 予定 方針 意向 計画 見方 模様 予想 予測 推定 推測 説 噂 うわさ
    おそらく 恐らく たぶん 多分 きっと どうやら もし もしも 仮に たとえ ほぼ ほとんど 殆ど おおむね 概ね およそ 約 必ずしも 一部
    原則 基本 通常 一般 多く 主に 事実 実質 一時 暫定 当初 かつて 将来 未遂 偽 架空 仮 自称 いわゆる 一見 危うく 最悪 平均
"""
LIMITS = "だけ のみ しか 以上 以下 未満 以内 以外 以降 以前 まで 限る 除く 限定 ごと あたり 当たり より 比べる 比較 比 とって にとって"
EXTREMES = "最も もっとも 一番 最大 最小 最高 最低 最多 最少 最古 最初 最後 最長 初 初めて 唯一 ぶり 位 番目 目 連続 すべて 全て 全員"
# A source that is no mere reporter: without it, a claim or a guess would read as a fact.
CLAIMS = """
    説 一説 伝承 伝説 寺伝 社伝 伝 主張 供述 証言 噂 うわさ 話 説明 関係 筋 予報 予測 予想 試算 推計 見方 仮説 訴状 起訴 調べ 側
"""
POINTERS = "この その あの これ それ これら それら そこ ここ こうした そうした こんな そんな 同 同じ"
EMPHATIC = "とても 大変 たいへん 本当に 非常 かなり ぜひ 是非 どうか どうぞ やはり 実は 全く まったく 全然 もちろん 特に 正直 結局"


class Rules:
    """Each rule marks dependents."""

    def __init__(self, clauses: Clauses, frames: Frames) -> None:
        self.clauses, self.frames, self.syntax = clauses, frames, clauses.syntax
        self.bunsetsu, self.tokens = clauses.bunsetsu, clauses.tokens

    @cached_property
    def essential(self) -> Mask:
        """What holds even when nothing else fits the cap."""
        rules = (self.fixed_phrases, self.conditions, self.hedges, self.scopes, self.partners)
        return np.any([rule() for rule in rules], axis=0) & ~self.syntax.root

    @cached_property
    def required(self) -> Mask:
        rules = (self.obligatory_cases, self.adjacent_cases, self.noun_endings, self.restrictions, self.antecedents)
        return self.essential | (np.any([rule() for rule in rules], axis=0) & ~self.syntax.root)

    @cached_property
    def case(self) -> Ints:
        """The case particle, also under は or も, as an index into MARKERS."""
        tokens = self.tokens
        cases = tokens.look_up({particle: MARKERS.index(particle) for particle in CASES.values()})
        return at(cases, self.bunsetsu.last_of((cases > 0) & tokens.tagged("助詞,格助詞", "助詞,副助詞")))

    @cached_property
    def detachable(self) -> Mask:
        """Outside its head's scope: a connective, an emphasis, a source, a clause of its own."""
        syntax, clauses = self.syntax, self.clauses
        remark = syntax.word_tagged("接続詞", "感動詞", "フィラー") | syntax.word_in(EMPHATIC)
        return remark | (self.bunsetsu.connective > 0) | clauses.source | clauses.coordinate

    def obligatory_cases(self) -> Mask:
        """R1: the subject, the object, and any case that this predicate usually has."""
        syntax = self.syntax
        rows = np.flatnonzero((self.case > 0) & ~syntax.root & ~syntax.adnominal & ~(syntax.time & syntax.number))
        usual = np.zeros(len(syntax.row), bool)
        usual[rows] = self.frames.takes(syntax.head[rows], self.case[rows]) >= OBLIGATORY
        return (
            syntax.subject
            | self.bunsetsu.marked("を")
            | usual
            | (syntax.ends_in("について に関して") & syntax.adjacent)
        )

    def adjacent_cases(self) -> Mask:
        """R2: the modifier of a noun that says little alone, and whatever points at a noun."""
        syntax = self.syntax
        nouns = np.flatnonzero(syntax.governs(syntax.adnominal))
        leaning = np.zeros(len(syntax.row), bool)
        leaning[nouns] = self.frames.modified(nouns) >= LEANING
        return (self.completing & syntax.above(leaning)) | (syntax.adnominal & syntax.word_in(POINTERS))

    @cached_property
    def completing(self) -> Mask:
        """The modifier that says which or whose: the nearest, but any other before an adjective."""
        syntax = self.syntax
        adjective = syntax.word_tagged("形容詞", "名詞,形容動詞語幹", "名詞,接尾,形容動詞語幹") & ~syntax.governs(
            ~syntax.root
        )
        telling = syntax.adnominal & ~adjective
        return syntax.nearest(telling) | (syntax.nearest(syntax.adnominal) & ~syntax.above(syntax.governs(telling)))

    def noun_endings(self) -> Mask:
        """R2': a noun that is the main predicate keeps its modifier, as a verb would its case."""
        return self.completing & self.syntax.above(self.bunsetsu.nominal & self.clauses.asserted)

    def fixed_phrases(self) -> Mask:
        """What is one word or one construction, though the parse has it in two."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        titled = syntax.above(self.tokens.among("「『")[bunsetsu.parts.first])
        compound = syntax.bare & syntax.adjacent & ~bunsetsu.comma & ~titled
        formal = syntax.word_tagged("名詞,非自立", "名詞,接尾", "助詞", "助動詞", "動詞,非自立") & (
            bunsetsu.word == bunsetsu.parts.first
        )
        formal |= self.tokens.tagged("助詞", "助動詞", "名詞,接尾", "名詞,非自立")[bunsetsu.parts.first]
        light = syntax.word_in(LIGHT_PREDICATES) | ~(bunsetsu.predicate | syntax.root) | clauses.source
        complement = syntax.adjacent & ~bunsetsu.comma & ~syntax.adnominal & ~self.detachable & ~self.listed
        serial = syntax.verb & clauses.continuative
        content = syntax.adnominal & (syntax.ends_in("という っていう") | (syntax.has("と") & bunsetsu.marked("の")))
        return (
            compound
            | (syntax.above(formal) & (syntax.adjacent | syntax.adnominal))
            | (complement & ~syntax.bare & (syntax.above(light) | serial))
            | (content & bunsetsu.predicate)
            | clauses.reported
            | (syntax.has("か かどうか") & bunsetsu.predicate)
            | (bunsetsu.marked("を") & syntax.above(~syntax.root))
            | (bunsetsu.marked("が", "を") & syntax.word_in("こと 事 の"))
        )

    @cached_property
    def listed(self) -> Mask:
        """A noun in a list, before its last."""
        syntax = self.syntax
        joined = syntax.ends_tagged("助詞,並立助詞", "接続詞") & self.bunsetsu.nominal
        return (joined | (syntax.bare & self.bunsetsu.comma)) & syntax.above(
            self.bunsetsu.nominal & ~self.bunsetsu.predicate
        )

    def partners(self) -> Mask:
        """AとB, AからBまで and AたりBたり say something else with one half gone. AやB does not."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        ranged = bunsetsu.marked("から") & (syntax.number | syntax.above(syntax.has("まで") | syntax.number))
        counted = syntax.under(self.listed & syntax.above(syntax.above(syntax.number) | syntax.number))
        either = syntax.has("たり だり か または あるいは もしくは")
        return (self.listed & (~bunsetsu.marked("や") | counted)) | ranged | either

    def conditions(self) -> Mask:
        """A condition stays, and stays whole."""
        return self.syntax.under(self.clauses.conditional)

    def hedges(self) -> Mask:
        """疑い, おそらく and 以上 stay with what they weaken, and a hedge keeps what it is about."""
        syntax, clauses = self.syntax, self.clauses
        hedge = syntax.word_in(HEDGES) | (syntax.has(HEDGES) & syntax.time)
        claimed = clauses.source & syntax.governs(syntax.has(CLAIMS))
        limit = syntax.has(LIMITS) & ~clauses.coordinate & ~syntax.ends_in("により")
        denied = in_mood(syntax.moods, "否定") & ~clauses.coordinate
        return hedge | claimed | limit | denied | (self.completing & syntax.above(hedge | limit))

    def scopes(self) -> Mask:
        """Under a negation, fewer words claim more: 駅では売らない is not 売らない."""
        syntax = self.syntax
        denies = in_mood(syntax.moods, "否定", "禁止", "二重否定")
        return syntax.under(syntax.above(denies) & ~self.detachable)

    def restrictions(self) -> Mask:
        """What narrows a general statement, a record, a figure or a demand, and the inside of brackets."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        general = (
            syntax.subject & bunsetsu.marked("は") & ~syntax.named & ~syntax.above(syntax.past[self.clauses.governor])
        )
        figure = syntax.number & ~syntax.time & ~syntax.adnominal
        measured = syntax.subject & syntax.above(figure | syntax.governs(figure & ~syntax.subject))
        extreme = syntax.has(EXTREMES)
        demand = in_mood(syntax.moods, "依頼", "命令", "願望", "当為")
        scope = syntax.above(extreme | syntax.governs(extreme & ~syntax.adnominal) | demand) & ~self.detachable
        narrowing = syntax.adnominal & syntax.above(general | measured | syntax.governs(extreme))
        return narrowing | scope | syntax.bracketed

    def antecedents(self) -> Mask:
        """A clause that gives the next one its subject or object, or what its それ points to."""
        syntax, clauses = self.syntax, self.clauses
        clause = (clauses.continuative | clauses.finite) & ~clauses.source
        has_subject, has_object = syntax.governs(syntax.subject), syntax.governs(self.bunsetsu.marked("を"))
        heads = np.flatnonzero(syntax.governs(clause) & syntax.verb & ~has_object)
        wants_object = np.zeros(len(syntax.row), bool)
        wants_object[heads] = self.frames.takes(heads, "を") >= 0.5
        pointer = syntax.has(POINTERS)
        pointing = syntax.last_dependent(pointer | syntax.governs(pointer & syntax.adnominal))
        holds_subject = has_subject | syntax.governs(clause & has_subject)
        return (
            (syntax.nearest(clause & holds_subject) & ~syntax.above(has_subject))
            | (syntax.nearest(clause) & syntax.above(wants_object) & has_object)
            | (syntax.nearest(clause) & (at(pointing, syntax.head, NOWHERE) > syntax.row))
        )
