"""What a text claims, clause by clause: a thing, and what is said of it (駐車場 + 狭い)."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import topmost
from salsum.japanese.clauses import Clauses
from salsum.japanese.moods import in_mood
from salsum.japanese.polarity import denials
from salsum.japanese.scales import EASY, HARD, NEGATING_PREFIXES, SCALES, VERDICT_SCALES, WANTING

# They only frame the clause before them: 狭いと思う, 抜ける感じがする, 止まることがある.
FRAMING_VERBS = "思う おもう 思える 感じる かんじる 考える 言う いう"
FRAMING_NOUNS = "こと 事 気 感じ 印象 点 ため 為 よう 様 せい おかげ 方 ほう 状態 状況 現象 症状 傾向 とき 時"
# After a clause, these make it the circumstance of the next: 走っていたところ.
CIRCUMSTANCES = "ところ 際 とき 時 後 あと 前 場合 直後 たび 度 最中 途中 中"
# They name nothing that an answer could be about.
VAGUE_NOUNS = "場所 所 ところ 箇所 面 点 関係 等 など 類 系 的 さ 一 少し 多少 今回 今 全体 場合"
PRAISE = " ".join(SCALES[name].high for name in VERDICT_SCALES)
BLAME = " ".join(SCALES[name].low for name in VERDICT_SCALES)
SCALED = " ".join(f"{scale.high} {scale.low}" for scale in SCALES.values())


class Claims:
    """Columns over a batch's bunsetsu. A claim is known by the bunsetsu of its predicate."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.syntax, self.bunsetsu, self.tokens = (
            clauses,
            clauses.syntax,
            clauses.bunsetsu,
            clauses.tokens,
        )

    @cached_property
    def complement(self) -> Mask:
        """What a bare なる or する leans on: いっぱいに(なる), 広く(して)."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        adverbial = self.tokens.inflected("連用テ")[bunsetsu.ending] | bunsetsu.marked("に", "と")
        return (
            adverbial & syntax.adjacent & syntax.above(syntax.word_in("なる する") & ~bunsetsu.has(self.tokens.content))
        )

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
        qualifying = self.tokens.among(f"{HARD} {EASY} すぎる 過ぎる ほしい 欲しい".split())
        return self.hoping | (
            qualifying & self.bunsetsu.parts.previous(self.tokens.tagged("動詞", "形容詞", "助詞,接続助詞"), False)
        )

    @cached_property
    def word(self) -> Ints:
        """The token that says most of each predicate. That of 効かなくなった is 効く."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        word = bunsetsu.last_of(tokens.content & ~self.auxiliary & ~tokens.tagged("名詞,接尾"))
        light = bunsetsu.parts.first_where(~tokens.tagged("記号", "接頭詞") & ~tokens.aside)
        word = np.where(word != NOWHERE, word, np.where(light != NOWHERE, light, bunsetsu.word))
        complement = self.syntax.last_dependent(self.complement)
        return np.where(complement == NOWHERE, word, word[complement])

    def says(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.word]

    @cached_property
    def verdict(self) -> Mask:
        return self.says(f"{PRAISE} {BLAME}")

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
        thought = self.says(FRAMING_VERBS) & syntax.governs(
            self.bunsetsu.predicate | self.clauses.reported | self.hollow
        )
        happens = self.says("ある する なる 多い 発生 起きる 続く") & syntax.governs(self.hollow)
        return self.hollow | thought | (happens & ~self.negated)

    @cached_property
    def stating(self) -> Mask:
        """The predicates that make a claim: not a circumstance, a modifier, or part of a subject."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        circumstance = clauses.conditional | syntax.has("ながら つつ") | syntax.above(syntax.word_in(CIRCUMSTANCES))
        adverb = clauses.continuative & syntax.adjacent & ~bunsetsu.comma & ~syntax.governs(syntax.subject)
        linked = clauses.linking & ~clauses.particle & ~adverb & ~circumstance
        # In 駅から遠いのが残念 and 車がないと不便, the clause says what the verdict is about.
        bare_verdict = self.verdict & ~syntax.governs(syntax.subject & ~bunsetsu.predicate & ~self.hollow)
        judged = syntax.above(bare_verdict) & ~adverb & ~syntax.adnominal
        # A list of short sentences often has no full stops: 本数が少ない、駅が遠い.
        listed = syntax.adnominal & syntax.governs(syntax.subject) & (bunsetsu.comma | self.before_space)
        clause = (bunsetsu.predicate | clauses.reported) & (linked | judged | listed | syntax.above(self.frame))
        return (syntax.root | clause) & ~self.frame & ~self.complement

    @cached_property
    def before_space(self) -> Mask:
        bunsetsu = self.bunsetsu
        return (bunsetsu.by_sentence.following(bunsetsu.start) > bunsetsu.end) | bunsetsu.has(
            self.tokens.tagged("記号,空白")
        )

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
        best_first = (
            phrase & syntax.subject & bunsetsu.marked("が"),
            phrase & bunsetsu.marked("を"),
            phrase & syntax.subject,
            noun & syntax.bare,
            noun & syntax.adnominal & syntax.above(self.says(SCALED)),
            noun & ~syntax.adnominal & syntax.above(self.says(SCALED) | self.negated | self.wished),
        )
        thing = np.full(len(bunsetsu), NOWHERE)
        for dependents in best_first:
            thing = np.where(thing == NOWHERE, syntax.last_dependent(dependents), thing)
        # In 駐車場が狭いと思う, the parser may have given the subject to 思う.
        lent = at(np.where(self.frame, thing, NOWHERE), syntax.head, NOWHERE)
        thing = np.where((thing == NOWHERE) & (lent < syntax.row), lent, thing)
        # An answer may be a bare noun phrase, or have both in one compound: 交通手段, 駐車場不足.
        compound = at(self.tokens.noun, self.word - 1) & (self.word > bunsetsu.parts.first) & (thing == NOWHERE)
        return np.where(~self.predicates | compound, syntax.row, thing)

    @cached_property
    def predicates(self) -> Mask:
        """Whether each says something, and does not only name a thing."""
        syntax = self.syntax
        qualifying = syntax.adjectival | self.says(SCALED) | ~self.tokens.tagged("名詞")[self.word]
        return qualifying | syntax.verb | syntax.governs(syntax.subject) | self.negated

    @cached_property
    def shared_thing(self) -> Ints:
        """A predicate with no thing of its own is said of the one before it: 駐車場が遠く、狭い."""
        latest = self.syntax.batch.bunsetsu_by_document.latest(self.stating & (self.thing != NOWHERE))
        same_sentence = at(self.bunsetsu.by_sentence.owner, latest, NOWHERE) == self.bunsetsu.by_sentence.owner
        return np.where(
            self.thing == NOWHERE, at(self.thing, np.where(same_sentence, latest, NOWHERE), NOWHERE), self.thing
        )

    @cached_property
    def aside(self) -> Mask:
        """The claims that are not an answer's point: what it concedes, a bare verdict, or what the writer did."""
        syntax = self.syntax
        own_subject = at(syntax.subject, self.thing)
        act = syntax.verb & ~own_subject & ~self.negated & ~self.wished & ~self.says(SCALED)
        return self.clauses.concessive | (self.verdict & (self.thing == NOWHERE)) | act

    @cached_property
    def negated(self) -> Mask:
        """分からない, 分かりにくい and 非対応 all deny their word. 少なくない denies 少ない."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        prefix = tokens.among(NEGATING_PREFIXES.split()) & tokens.tagged("接頭詞")
        negating = bunsetsu.parts.count((denials(bunsetsu) | tokens.among(HARD.split()) | prefix) & ~tokens.aside)
        negating += self.syntax.governs(self.complement & (negating % 2 == 1))
        return negating % 2 == 1

    @cached_property
    def wished(self) -> Mask:
        """What the writer wants is not so yet: 増やしてほしい, 屋根があると助かる, 屋根があれば."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        praised = syntax.above(self.says(PRAISE))
        hoped = bunsetsu.has(self.hoping) | (self.supposing[bunsetsu.ending] & praised)
        unfinished = syntax.ends_in("ば") & syntax.root & ~self.negated
        return in_mood(syntax.moods, "依頼", "願望", "当為", "禁止") | hoped | unfinished | self.says(WANTING)
