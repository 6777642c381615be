"""How a clause is linked to the next, and a sentence to the one before."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, covered
from salsum.columns.trees import topmost
from salsum.japanese.connectives import connectives
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.leaning import LINKS
from salsum.japanese.moods import BIT, in_mood
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import PARTICLE_VERBS, SAYING
from salsum.japanese.syntax import Syntax

PROMISES = any_of("て, で", "まいる ます, 参る ます, いく ます")
DECISIONS = any_of("こと と", "する た, する ます た, いたす ます た")
ENDINGS = Cues(
    {
        "condition": "ば, たら, なら, ならば, 場合, 限り, かぎり, 次第, 条件, 前提, て も, で も, て は, とき, 以上 は",
        "source": "に よる と, に よる ば, に 拠る ば, に よる ます と",
        "attempt": "う と する と, う と する て も, う と する た",
        "resolve": f"{PROMISES}, {DECISIONS}",
        # A clause with こと before one of these is a fact, and can be said without it. One with と is only a claim.
        "factive": """
            わかる た, 分かる た, 判る た, わかる ます た, 分かる ます た, 判明 する た, 明らか に なる た,
            明らか と なる た, 明らか に する た, 発表 する た, 発表 する れる た, 公表 する た, 報じる た
        """,
    }
)
CONCESSIONS = "が けど けれど けれども けども のに ものの"
SEQUELS = "ため 結果 後 際 上 他 ほか 場合 中 うち"  # After この or その, they make a connective.
RECALLING = "既報 答弁 申し上げる 申す お答え 説明 指摘 お話 繰り返し 既述"
SPECIFIC = 4  # A noun of so many characters says which thing it is.
LONGEST_PREFACE = 5  # In bunsetsu, from the start of its sentence.
EMPHATIC = """
    とても 大変 たいへん 本当に 非常 かなり ぜひ 是非 どうか どうぞ やはり 実は 全く まったく 全然 もちろん 特に 正直
    結局
"""


class Links:
    def __init__(self, syntax: Syntax) -> None:
        self.syntax, self.bunsetsu, self.tokens = syntax, syntax.bunsetsu, syntax.tokens
        self.says = syntax.saying(ENDINGS)
        self.conjunction = syntax.ends_tagged("助詞,接続助詞")

    @cached_property
    def continuative(self) -> Mask:
        """Ends as 書き, 書いて, 高く or 書かず: its tense and mood are those of what follows."""
        inflected = self.tokens.inflected("連用")[self.bunsetsu.ending]
        return self.bunsetsu.predicate & (inflected | (self.conjunction & self.syntax.ends_in("て で")))

    @cached_property
    def finite(self) -> Mask:
        """Ends as 書いたが or 書くので: it has a tense and mood of its own."""
        return self.conjunction & self.syntax.ends_in(f"{CONCESSIONS} ので から し")

    @cached_property
    def concessive(self) -> Mask:
        """What the sentence sets aside or overturns: 提案されたが(否決された)."""
        return self.finite & self.syntax.ends_in(CONCESSIONS)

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
        taking = syntax.word_in("する いたす") & syntax.governs(self.bunsetsu.marked("と", "に"))
        return taking | (syntax.word_in(PARTICLE_VERBS) & ~syntax.governs(syntax.subject))

    @cached_property
    def coordinate(self) -> Mask:
        """A statement that stands beside its head rather than inside it."""
        listed = self.continuative & self.bunsetsu.comma & ~self.particle
        return (listed | self.finite) & self.syntax.governs(~self.syntax.root) & ~self.conditional

    @cached_property
    def link(self) -> Mask:
        """Ties the sentence to what came before: しかし, その結果."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        place = bunsetsu.by_sentence.position
        word = (syntax.word_tagged("接続詞") | (connectives(bunsetsu) > 0)) & (place == 0)
        word &= ~bunsetsu.has(self.tokens.noun) & (bunsetsu.comma | ~syntax.word_in("ただ"))
        pointed = bunsetsu.by_sentence.previous(syntax.word_in("この その"), False) & (place == 1)
        phrase = (pointed & syntax.word_in(SEQUELS)) | ((place == 0) & syntax.word_in("これ それ その後"))
        phrase |= (place == 0) & syntax.has("この") & syntax.has("よう")
        signpost = LINKS.cover(self.tokens)[bunsetsu.ending] | syntax.word_in("したがう 従う あと")
        besides = syntax.word_in("他 ほか") & syntax.has("に") & bunsetsu.marked("も", "は")
        then = syntax.word_in("する") & syntax.ends_in("と")
        signpost |= syntax.word_in("結果 一方 反面 他方") & (bunsetsu.word == bunsetsu.parts.first) & syntax.bare
        word |= (place == 0) & ((bunsetsu.comma & signpost) | besides | then)
        phrase &= bunsetsu.comma & ~bunsetsu.marked("は", "が", "を", "も")
        return (word | phrase | self.preface | self.sequel) & ~syntax.root

    @cached_property
    def sequel(self) -> Mask:
        """All of a phrase that only takes up what was said: こうした現状を受け、."""
        syntax, bunsetsu, sentences = self.syntax, self.bunsetsu, self.bunsetsu.by_sentence
        pointer = syntax.word_in("こうした そうした この その これ これら こういう そういう")
        taking = syntax.word_in("受ける 踏まえる 通じる 加える もとより") | syntax.has("を通じて")
        taking |= syntax.word_in("こと 経緯 観点") & bunsetsu.marked("から")
        taking |= syntax.word_in("状況 中") & syntax.has("で において におきまして")
        start = sentences.latest(pointer)
        near = (start != NOWHERE) & (syntax.row - start < LONGEST_PREFACE)
        ends = taking & bunsetsu.comma & near & (sentences.latest(bunsetsu.predicate & ~taking) <= start)
        # A phrase before the pointer would keep the verb without its object.
        earlier = syntax.row < syntax.above(start)
        ends &= ~syntax.governs(earlier & ~syntax.time & ~syntax.word_tagged("接続詞"))
        rows = np.flatnonzero(ends)
        return covered(start[rows], rows + 1, len(start)) | syntax.under(ends) | self.likening

    @cached_property
    def likening(self) -> Mask:
        """The こうした of こうした|避難訓練を続ける, whose noun says enough. In a subject or a denial, it limits."""
        syntax, bunsetsu, sentences = self.syntax, self.bunsetsu, self.bunsetsu.by_sentence
        like = syntax.word_in("こうした そうした これら") | (syntax.has("この その") & syntax.has("よう"))
        like &= syntax.adnominal
        long = bunsetsu.parts.sum(self.tokens.length * self.tokens.noun) >= SPECIFIC
        specific = (long | syntax.governs(syntax.adnominal & ~like)) & ~syntax.number & ~syntax.under(syntax.subject)
        return like & syntax.above(specific) & ~sentences.spread(sentences.any(denied(bunsetsu)))

    @cached_property
    def preface(self) -> Mask:
        """All of a clause that only recalls what was said: 先ほど申し上げたとおり、, 繰り返しになりますが、."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        saying = syntax.word_in(RECALLING) & ~syntax.governs(bunsetsu.marked("を", "と") & ~syntax.word_in(RECALLING))
        said = saying | syntax.governs(saying & syntax.adjacent)
        aside = self.concessive | syntax.has("とおり 通り") | (syntax.has("よう") & syntax.past)
        rows = said & aside & bunsetsu.comma & ~syntax.root
        # A clause that the parser has hung under it may say more.
        size = bunsetsu.by_sentence.running(~syntax.root)
        return syntax.under(rows & (size <= LONGEST_PREFACE) & ~syntax.governs(syntax.subject & bunsetsu.marked("は")))

    @cached_property
    def detachable(self) -> Mask:
        """Outside its head's scope: a connective, an emphasis, a source, a clause of its own."""
        syntax, alone = self.syntax, self.bunsetsu.word == self.bunsetsu.parts.first
        remark = (syntax.opens_tagged("接続詞", "感動詞", "フィラー") & alone) | syntax.word_in(EMPHATIC)
        return remark | self.link | self.source | self.coordinate | (self.grounded & self.bunsetsu.comma)

    @cached_property
    def governor(self) -> Ints:
        """The predicate whose tense each takes: itself, unless it is continuative."""
        return topmost(
            np.where((self.continuative | self.instancing) & ~self.syntax.root, self.syntax.head, self.syntax.row)
        )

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
        after_verb = bunsetsu.parts.previous(tokens.tagged("動詞") & tokens.inflected("基本形"), False)[bunsetsu.ending]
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
    def resumed(self) -> Mask:
        """Ends a quotation that a pointer takes up: 必要である、(このように考える)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        pointer = syntax.word_in("こう そう") | (syntax.has("この その こういう そういう") & syntax.has("よう ふう"))
        final = bunsetsu.predicate & (syntax.adnominal | syntax.ends_in("と か")) & bunsetsu.comma
        return final & bunsetsu.by_sentence.following(pointer & ~syntax.adnominal, False)

    @cached_property
    def reported(self) -> Mask:
        """Ends a quotation: …と(述べた)."""
        syntax, tokens = self.syntax, self.tokens
        quoting = self.bunsetsu.has(tokens.tagged("助詞,格助詞") & tokens.among(("と", "って", "として")))
        quoting &= ~self.says["attempt"]
        quoting |= syntax.ends_in("と") & syntax.above(syntax.word_in(f"{SAYING} 明らか")) & ~self.source
        # まとめると、…となった quotes nothing.
        quoting &= syntax.adjacent | ~syntax.above(syntax.word_in("なる ある いる"))
        return quoting & (self.bunsetsu.predicate | syntax.has("」 』 か"))
