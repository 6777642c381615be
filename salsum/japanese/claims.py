"""What a text claims, clause by clause: a thing, and what is said of it (駐車場 + 狭い)."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import topmost
from salsum.japanese.clauses import Clauses
from salsum.japanese.moods import in_mood
from salsum.japanese.polarity import denials
from salsum.japanese.scales import EASY, HARD, MANNERS, NEGATING_PREFIXES, SCALES, VERDICTS, WANTING, words_of

# They only frame the clause before them: 狭いと思う, 抜ける感じがする, 止まることがある.
FRAMING_VERBS = "思う おもう 思える 感じる かんじる 考える 言う いう 言える いえる"
FRAMING_NOUNS = "こと 事 気 感じ 印象 点 ため 為 よう せい おかげ 方 ほう 状態 状況 現象 症状 傾向 とき 時"
HAPPENING = "ある ない する なる 多い 発生 起きる 続く"
# After a clause, these make it the circumstance of the next: 走っていたところ.
CIRCUMSTANCES = "ところ 際 とき 時 後 あと 前 場合 直後 たび 度 最中 途中 中"
# They name nothing that an answer could be about.
VAGUE_NOUNS = "場所 所 ところ とこ 箇所 面 点 関係 等 類 系 的 さ さん 一 少し 多少 今回 今 全体 場合"
SCALED, PRAISE = words_of(SCALES), " ".join(SCALES[name].high for name in VERDICTS)


class Predicates:
    """What each bunsetsu would say if it were a claim's predicate."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.syntax = clauses, clauses.syntax
        self.bunsetsu, self.tokens = clauses.bunsetsu, clauses.tokens

    @cached_property
    def supposing(self) -> Mask:
        """The tokens that end a condition: と, ば, たら and なら."""
        tokens = self.tokens
        after_predicate = tokens.by_sentence.previous(tokens.tagged("動詞", "形容詞", "助動詞"), False)
        return (tokens.among(("と", "ば")) & after_predicate) | (tokens.tagged("助動詞") & tokens.inflected("仮定"))

    @cached_property
    def hoping(self) -> Mask:
        """The tokens that make a wish of the condition before them: the いい of あるといい."""
        return self.tokens.among(PRAISE.split()) & self.bunsetsu.parts.previous(self.supposing, False)

    @cached_property
    def auxiliary(self) -> Mask:
        """The verbs and adjectives that only qualify the word before them."""
        tokens = self.tokens
        after_word = self.bunsetsu.parts.previous(tokens.tagged("動詞", "形容詞", "助詞,接続助詞"), False)
        return self.hoping | (tokens.among(f"{HARD} {EASY} すぎる 過ぎる ほしい 欲しい".split()) & after_word)

    @cached_property
    def own_word(self) -> Ints:
        """The token that says most in each bunsetsu. That of 効かなくなった is 効く."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        telling = tokens.content & ~self.auxiliary & ~tokens.tagged("名詞,接尾")
        # In 空いていて助かる, the second word only passes a verdict on the first.
        after_link = bunsetsu.parts.running(tokens.tagged("助詞,接続助詞")) > 0
        word = bunsetsu.last_of(telling & ~(after_link & tokens.among(words_of(VERDICTS).split())))
        light = bunsetsu.parts.first_where(~tokens.tagged("記号", "接頭詞") & ~tokens.aside)
        return np.where(word != NOWHERE, word, np.where(light != NOWHERE, light, bunsetsu.word))

    def owns(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.own_word]

    @cached_property
    def complement(self) -> Mask:
        """An adverb that says more than its verb: いっぱいに(なる), 早く(閉まる), 無料で(使える)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        adverbial = self.tokens.inflected("連用テ")[bunsetsu.ending] | bunsetsu.marked("に", "と", "で")
        light = syntax.word_in("推移") | (syntax.word_in("なる する") & ~bunsetsu.has(self.tokens.content))
        manner = self.owns(words_of(MANNERS)) & ~bunsetsu.comma & ~syntax.governs(syntax.subject)
        manner &= syntax.above(syntax.verb & ~bunsetsu.has(denials(bunsetsu)))
        return syntax.nearest(adverbial & (manner | (syntax.adjacent & syntax.above(light) & ~bunsetsu.marked("で"))))

    @cached_property
    def word(self) -> Ints:
        complement = self.syntax.last_dependent(self.complement)
        return np.where(complement == NOWHERE, self.own_word, self.own_word[complement])

    def says(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.word]

    @cached_property
    def qualifying(self) -> Mask:
        """An adjective, or another word that is on a scale."""
        adjective = self.tokens.tagged("形容詞", "名詞,形容動詞語幹")[self.word]
        return adjective | self.says(SCALED)

    @cached_property
    def denying(self) -> Mask:
        """分からない, 分かりにくい and 非対応 all deny their word. 少なくない denies 少ない."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        prefix = tokens.among(NEGATING_PREFIXES.split()) & tokens.tagged("接頭詞")
        hard = tokens.among(HARD.split()) & self.auxiliary
        odd = bunsetsu.parts.count((denials(bunsetsu) | hard | prefix) & ~tokens.aside) % 2 == 1
        return odd ^ self.syntax.governs(self.complement & odd)

    @cached_property
    def wished(self) -> Mask:
        """What the writer wants is not so yet: 増やしてほしい, 屋根があると助かる, 屋根があれば."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        supposed = self.supposing[bunsetsu.ending] & ~self.denying
        unfinished = syntax.ends_in("ば") & (syntax.root | syntax.above(self.says(FRAMING_VERBS)))
        hoped = bunsetsu.has(self.hoping) | (supposed & (syntax.above(self.says(PRAISE)) | unfinished))
        preferred = syntax.above(syntax.word_in("方 ほう") & syntax.above(self.says(PRAISE)))
        return in_mood(syntax.moods, "依頼", "願望", "当為", "禁止") | hoped | preferred | self.says(WANTING)


class Claims(Predicates):
    """Columns over a batch's bunsetsu. A claim is known by the bunsetsu of its predicate."""

    @cached_property
    def verdict(self) -> Mask:
        return self.says(words_of(VERDICTS))

    @cached_property
    def hollow(self) -> Mask:
        """A noun such as こと, which stands for the clause before it."""
        syntax = self.syntax
        after_clause = syntax.governs(self.bunsetsu.predicate & syntax.adjacent)
        last = syntax.root | syntax.above(self.verdict)
        return after_clause & (syntax.word_in(FRAMING_NOUNS) | (syntax.word_in("ところ") & last))

    @cached_property
    def frame(self) -> Mask:
        """A predicate that adds nothing to the clause before it."""
        syntax = self.syntax
        of_clause = syntax.governs(self.bunsetsu.predicate | self.clauses.reported | self.hollow)
        happens = self.says(HAPPENING) & syntax.governs(self.hollow)
        return self.hollow | (self.says(FRAMING_VERBS) & of_clause) | happens

    @cached_property
    def negated(self) -> Mask:
        """A denied frame denies its clause: 良いとはいえない, 止まることはない."""
        syntax = self.syntax
        denied_frame = syntax.above(self.frame & self.denying)
        return self.denying ^ (denied_frame | syntax.above(self.hollow & denied_frame))

    @cached_property
    def describing(self) -> Mask:
        """In 閉まっている店が多い and 狭い道がある, the modifier says what the matter is."""
        syntax = self.syntax
        common = self.says("多い ある") & ~self.negated & ~self.wished
        return (
            self.qualifying & syntax.adnominal & syntax.adjacent & syntax.above(syntax.subject & syntax.above(common))
        )

    @cached_property
    def neighbour(self) -> Ints:
        """The subject just before an adjective is its own, wherever the parser put it: 駐車場が少なく狭い."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        before = sentences.previous(sentences.latest(~syntax.word_tagged("副詞")), NOWHERE)
        runs_on = (self.clauses.continuative | self.bunsetsu.marked("で")) & self.qualifying & ~self.complement
        # In 売上が大きく落ちた it is only an adverb.
        adverb = self.tokens.inflected("連用テ")[self.bunsetsu.ending] & ~self.bunsetsu.comma
        runs_on &= ~(adverb & sentences.following(syntax.verb & ~self.verdict, False))
        return np.where(runs_on & at(syntax.subject, before), before, NOWHERE)

    @cached_property
    def stating(self) -> Mask:
        """The predicates that make a claim: not a circumstance, a modifier, or part of a subject."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        circumstance = clauses.conditional | syntax.has("ながら つつ") | syntax.above(syntax.word_in(CIRCUMSTANCES))
        adverb = clauses.continuative & syntax.adjacent & ~bunsetsu.comma & ~syntax.governs(syntax.subject)
        linked = clauses.linking & ~clauses.particle & ~adverb & ~circumstance
        # In 駅から遠いのが残念 and 車がないと不便, the clause says what the verdict is about.
        bare_verdict = self.verdict & ~syntax.governs(syntax.subject & ~bunsetsu.predicate & ~self.hollow)
        judged = syntax.above(bare_verdict) & ~syntax.adnominal
        # A list of short sentences often has no full stops: 本数が少ない、駅が遠い.
        spaced = (bunsetsu.by_sentence.following(bunsetsu.start) > bunsetsu.end) | syntax.has("　")
        listed = (syntax.adnominal | syntax.bare) & syntax.governs(syntax.subject) & (bunsetsu.comma | spaced)
        clause = (bunsetsu.predicate | clauses.reported) & (linked | judged | syntax.above(self.frame))
        found = syntax.root | clause | (listed & (bunsetsu.predicate | self.qualifying)) | (self.neighbour != NOWHERE)
        described = syntax.governs(syntax.governs(self.describing))
        return (found & ~self.frame & ~self.complement & ~described) | self.describing

    @cached_property
    def predicating(self) -> Mask:
        """Whether each says something, and does not only name a thing."""
        syntax = self.syntax
        return self.qualifying | syntax.verb | syntax.governs(syntax.subject) | self.negated

    @cached_property
    def clause(self) -> Ints:
        """For each bunsetsu, the nearest claim or frame from itself up."""
        return topmost(np.where(self.stating | self.frame | self.syntax.root, self.syntax.row, self.syntax.head))

    @cached_property
    def thing(self) -> Ints:
        """The bunsetsu that each predicate is said of, or NOWHERE: its subject, or else its object or partner."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        phrase = ~self.stating & ~self.frame & ~self.complement & ~self.clauses.conditional
        phrase &= bunsetsu.has(self.tokens.content) | syntax.governs(syntax.adnominal)
        noun = phrase & bunsetsu.nominal & ~syntax.time
        thing = np.where(self.describing, syntax.head, self.neighbour)
        for dependents in (
            phrase & syntax.subject & bunsetsu.marked("が"),
            phrase & bunsetsu.marked("を"),
            phrase & syntax.subject,
            noun & syntax.bare,
            noun & syntax.above(self.qualifying | self.negated | self.wished),
        ):
            thing = np.where(thing == NOWHERE, syntax.last_dependent(dependents), thing)
        # In 駐車場が狭いと思う, the parser may have given the subject to 思う.
        lent = at(np.where(self.frame, thing, NOWHERE), syntax.head, NOWHERE)
        thing = np.where((thing == NOWHERE) & (lent < syntax.row), lent, thing)
        # An answer may be a bare noun phrase, or have both parts in one compound: 交通手段, 駐車場不足.
        compound = at(self.tokens.noun, self.word - 1) & (self.word > bunsetsu.parts.first) & (thing == NOWHERE)
        return np.where(~self.predicating | (compound & self.qualifying), syntax.row, thing)

    @cached_property
    def pairs(self) -> tuple[Ints, Ints]:
        """The predicate and the thing of every claim, in reading order. 店や宿が少ない makes two claims."""
        syntax, sentences, rows = self.syntax, self.bunsetsu.by_sentence, np.flatnonzero(self.stating)
        # A predicate with no thing of its own is said of the one before it: 駐車場が遠く、狭い.
        thing = at(self.thing, sentences.latest(self.stating & (self.thing != NOWHERE)), NOWHERE)[rows]
        joined = syntax.ends_tagged("助詞,並立助詞") | (syntax.bare & self.bunsetsu.comma & ~syntax.time)
        conjunct = joined & self.bunsetsu.nominal & ~self.stating & syntax.above(self.bunsetsu.nominal)
        last_of_list = topmost(np.where(conjunct, syntax.head, syntax.row))
        claimant = np.full(len(syntax.row) + 1, NOWHERE)
        claimant[thing[::-1]] = rows[::-1]
        others = np.flatnonzero(conjunct & (claimant[last_of_list] != NOWHERE))
        predicate, thing = np.append(rows, claimant[last_of_list[others]]), np.append(thing, others)
        order = np.lexsort((thing, predicate))
        return predicate[order], thing[order]

    @cached_property
    def aside(self) -> Mask:
        """What is seldom an answer's point: a concession, a setting (年末なので), or a verdict on another clause."""
        taken = np.isin(self.thing, self.neighbour) & (self.neighbour == NOWHERE)
        # 特にないが、… only says that there is little to say.
        empty = (self.verdict | self.says("ない 無い ある")) & (self.thing == NOWHERE)
        named = ~self.predicating & ~self.syntax.root
        return self.clauses.concessive | empty | named | (self.verdict & taken)

    @cached_property
    def narrating(self) -> Mask:
        """What the writer did: 車を借りた."""
        syntax = self.syntax
        return syntax.verb & ~at(syntax.subject, self.thing) & ~self.negated & ~self.wished & ~self.qualifying
