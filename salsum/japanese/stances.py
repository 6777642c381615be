"""What a predicate says: its telling word, and whether that is denied or only wished for."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.japanese.clauses import Clauses
from salsum.japanese.moods import in_mood
from salsum.japanese.polarity import denials
from salsum.japanese.scales import EASY, HARD, MANNERS, NEGATING_PREFIXES, SCALES, VERDICTS, WANTING, words_of

# They only frame the clause before them: 狭いと思う.
FRAMING_VERBS = "思う おもう 思える 感じる かんじる 考える 言う いう 言える いえる"
# They only say that what their subject names takes place.
TAKING_PLACE = "みる 見る 見受ける 続く 継続 発生 生じる 起きる 起こる"
MUCH = "多い 大きい 目立つ ある 進む"  # These do the same after a word of change: 減少が大きい.
TRENDS = "傾向 基調"  # These do it as the end of a compound: 減少傾向.
LASTING = "続く 続ける 維持 保つ"  # What lasts is the point, whatever it is: 赤字が続く, 好調を保つ.
WISHING = ("依頼", "願望", "当為", "禁止")
SCALED, PRAISE = words_of(SCALES), " ".join(SCALES[name].high for name in (*VERDICTS, "manner"))


class Stances:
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
        tokens, parts = self.tokens, self.bunsetsu.parts
        # The tokenizer takes the いい of といいですね for 言い.
        misread = tokens.among(("いう",)) & parts.following(tokens.among(("です", "な", "ね", "の")), False)
        misread &= tokens.inflected("連用形")
        return (tokens.among(PRAISE.split()) | misread) & parts.previous(self.supposing, False)

    @cached_property
    def auxiliary(self) -> Mask:
        """The verbs and adjectives that only qualify the word before them."""
        tokens = self.tokens
        after_word = self.bunsetsu.parts.previous(tokens.tagged("動詞", "形容詞", "助詞,接続助詞"), False)
        quoting = self.bunsetsu.parts.running(tokens.among(("と",)) & self.supposing) > 0
        framing = tokens.among(FRAMING_VERBS.split()) & quoting
        return self.hoping | framing | (tokens.among(f"{HARD} {EASY} すぎる 過ぎる ほしい 欲しい".split()) & after_word)

    @cached_property
    def trailing_verdict(self) -> Mask:
        """In 空いていて助かる and 丁寧で助かる, the second word only passes a verdict on the first."""
        tokens, parts = self.tokens, self.bunsetsu.parts
        link = tokens.among(("て", "で")) | (tokens.among(("だ",)) & tokens.inflected("連用形"))
        return parts.previous(link, False) & tokens.among(words_of(VERDICTS).split())

    @cached_property
    def own_word(self) -> Ints:
        """The token that says most in each bunsetsu. That of 効かなくなった is 効く."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        telling = tokens.content & ~self.auxiliary & ~tokens.tagged("名詞,接尾")
        telling &= ~(tokens.among(TRENDS.split()) & (bunsetsu.parts.position > 0))
        word = bunsetsu.last_of(telling & ~self.trailing_verdict)
        light = bunsetsu.parts.first_where(~tokens.tagged("記号", "接頭詞") & ~tokens.aside)
        return np.where(word != NOWHERE, word, np.where(light != NOWHERE, light, bunsetsu.word))

    def owns(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.own_word]

    @cached_property
    def complement(self) -> Mask:
        """A phrase that says more than its verb: いっぱいに(なる), 早く(閉まる), 無料で(使える), 回復が(みられる)."""
        syntax, bunsetsu, tokens = self.syntax, self.bunsetsu, self.tokens
        adverbial = tokens.inflected("連用テ")[bunsetsu.ending] | bunsetsu.marked("に", "と")
        light = syntax.word_in("推移") | (syntax.word_in("なる する") & ~bunsetsu.has(tokens.content))
        manner = self.owns(words_of(MANNERS)) & ~bunsetsu.comma & ~syntax.governs(syntax.subject)
        manner &= (adverbial | bunsetsu.marked("で")) & syntax.above(syntax.verb & ~bunsetsu.has(denials(bunsetsu)))
        takes_place = syntax.above(self.owns(TAKING_PLACE)) | (self.owns(SCALED) & syntax.above(self.owns(MUCH)))
        event = syntax.subject & tokens.tagged("名詞,サ変接続")[self.own_word] & takes_place
        trend = syntax.has(TRENDS) & bunsetsu.marked("に") & syntax.above(self.owns("ある"))
        state = (bunsetsu.marked("が") | (bunsetsu.marked("を") & self.owns(SCALED))) & syntax.adjacent
        state &= syntax.above(self.owns(LASTING) & ~in_mood(syntax.moods, *WISHING))
        return syntax.nearest(manner | event | trend | state | (adverbial & syntax.adjacent & syntax.above(light)))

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
    def hope(self) -> Ints:
        """The bunsetsu of praise that makes each clause a wish, or NOWHERE: あると(助かる), 安い方が(いい)."""
        syntax, praise = self.syntax, self.says(PRAISE)
        supposed = self.supposing[self.bunsetsu.ending] & ~self.denying & syntax.above(praise)
        preferred = syntax.above(syntax.word_in("方 ほう") & syntax.above(praise)) & self.bunsetsu.predicate
        return np.select([supposed, preferred], [syntax.head, syntax.above(syntax.head)], NOWHERE)

    @cached_property
    def wished(self) -> Mask:
        """What the writer wants is not so yet: 増やしてほしい, 屋根があると助かる, 屋根があれば."""
        syntax = self.syntax
        unfinished = syntax.ends_in("ば") & ~self.denying & (syntax.root | syntax.above(self.says(FRAMING_VERBS)))
        hoped = self.bunsetsu.has(self.hoping) | (self.hope != NOWHERE) | unfinished
        return in_mood(syntax.moods, *WISHING) | hoped | self.says(WANTING)
