"""The parts of a compound noun that can go while the rest still names the same thing."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Mask
from salsum.columns.keys import number_alike
from salsum.japanese.hedges import EXTREMES, GUESSES, HEDGES, LIMITS, PRETENCES
from salsum.japanese.nouns import TITLES
from salsum.japanese.syntax import Syntax

CLASSIFIERS = "用 製 型 系 的 式 回 年 年度 法人 大手"  # Each ends a part that only says what kind: 家庭用|ゲーム.
OFFICES = "大統領 首相 監督 会長 議員 教授 候補 容疑 被告"  # Like a title, these follow a name.
COUNTERS = "人 名 頭 匹 羽 件 台 本 社 店 校"  # After a noun they count it, and do not name it as 号 does.
# A compound with one of these is likely to be a name, though it is made of common nouns.
NAMING_WORDS = "法 罪 違反 容疑 条例 銀行 大学 高校 協会 財団 会 連盟 党 駅 線 賞 機構 新聞 鉄道 航空 不全"


class Compounds:
    """Each mask marks tokens."""

    def __init__(self, syntax: Syntax) -> None:
        self.syntax, self.tokens, self.parts = syntax, syntax.tokens, syntax.bunsetsu.parts
        self.before, self.after = self.parts.previous, self.parts.following
        self.word = self.parts.spread(syntax.bunsetsu.word)
        self.row = np.arange(len(self.tokens))
        self.proper = self.tokens.tagged("名詞,固有名詞")
        self.common = self.tokens.tagged("名詞,一般", "名詞,サ変接続", "名詞,接尾,一般")
        self.whole_word = self.tokens.tagged("名詞,一般", "名詞,サ変接続") & (self.tokens.length > 1)
        last = self.tokens.vocabulary.last_characters[self.tokens.lemma]
        self.foreign = (last < ord("一")) | (last > ord("鿿"))  # Not written in kanji.

    @cached_property
    def titles(self) -> Mask:
        """The last token of what describes the name after it: 会社員・|山田太郎, 映画|『町』, 東京・|上野公園."""
        tokens, before, after = self.tokens, self.before, self.after
        describing = (self.common | tokens.tagged("名詞,固有名詞,地域", "名詞,接尾,地域")) & ~tokens.among(
            TITLES.split()
        )
        quote = tokens.among("「『")
        name = (self.proper & ~tokens.tagged("名詞,固有名詞,地域,国")) | quote | (tokens.noun & self.foreign)
        dot = (
            tokens.among("・")
            & before(describing & ~self.foreign, False)
            & after(name & ~tokens.tagged("名詞,数"), False)
        )
        dot &= self.parts.spread(self.parts.count(dot) == 1)  # More make a list: 宮城・埼玉・千葉.
        surname = tokens.tagged("名詞,固有名詞,人名,姓") & after(tokens.tagged("名詞,固有名詞,人名,名"), False)
        loanword = (
            self.foreign & tokens.tagged("名詞,固有名詞,人名", "名詞,固有名詞,組織") & before(~self.foreign, False)
        )
        return dot | (self.common & ~tokens.among(TITLES.split()) & after(quote | surname | loanword, False))

    @cached_property
    def given_names(self) -> Mask:
        """The dots of a foreigner's name that a title follows: ジョン・|スミス氏."""
        tokens, loanword = self.tokens, self.tokens.noun & self.foreign & ~self.tokens.tagged("名詞,数")
        dot = tokens.among("・=") & self.before(loanword, False) & self.after(loanword, False)
        title = tokens.among(f"{TITLES} {OFFICES}".split()) & self.before(loanword, False)
        listing = self.parts.any(tokens.among(("両", "ら")))
        return dot & (self.row < self.parts.spread(np.where(listing, NOWHERE, self.parts.first_where(title))))

    @cached_property
    def regions(self) -> Mask:
        """The end of a place's name before that of a place within it: 青葉県|若葉市."""
        tokens = self.tokens
        return (
            tokens.tagged("名詞,接尾,地域", "名詞,固有名詞,地域,国")
            & ~self.after(tokens.tagged("名詞,固有名詞,地域,国"), False)
            & self.after(tokens.tagged("名詞,固有名詞,地域"), False)
        )

    @cached_property
    def qualifiers(self) -> Mask:
        """A common noun or a country before the rest of a compound of common nouns: 電気|料金, 日本|プロ野球."""
        syntax, tokens, parts, bunsetsu = self.syntax, self.tokens, self.parts, self.syntax.bunsetsu
        country = tokens.tagged("名詞,固有名詞,地域,国")
        name = (
            bunsetsu.has(self.proper & ~country) | syntax.has(NAMING_WORDS) | syntax.above(syntax.word_in("容疑 疑い"))
        )
        free = ~parts.spread(name | syntax.verb | bunsetsu.marked("に", "と"))
        free &= self.row >= parts.spread(bunsetsu.last_of(self.proper | tokens.tagged("名詞,数")))
        # A word in katakana may be a name that the dictionary lacks.
        qualifier = (self.whole_word & ~self.foreign) | (country & (self.row + 1 < self.word))
        return qualifier & self.after(self.whole_word, False) & free

    @cached_property
    def terms(self) -> Mask:
        """The tokens that the text puts before the same next one again, as it does the parts of a term: 電気|自動車."""
        documents, lemma = self.syntax.batch.tokens_by_document, self.tokens.lemma.astype(np.int64)
        rows = np.flatnonzero(self.common | self.proper)
        first = number_alike(documents.owner[rows].astype(np.int64) << 32 | lemma[rows]).astype(np.int64)
        pair = number_alike(first << 32 | self.after(lemma)[rows])
        recurring = np.zeros(len(lemma), bool)
        recurring[rows] = np.bincount(pair)[pair] > 1
        return recurring

    @cached_property
    def openings(self) -> Mask:
        """The last token of each part that can go, provided that the parts before it go too."""
        tokens, parts = self.tokens, self.parts
        kind = (
            tokens.among(CLASSIFIERS.split()) & (parts.position > 0) & self.after(self.whole_word | self.proper, False)
        )
        weighty = tokens.among(f"{GUESSES} {HEDGES} {PRETENCES} {LIMITS} {EXTREMES}".split())
        weighty |= tokens.tagged("接頭詞,名詞接続")
        bunsetsu = self.syntax.bunsetsu
        joined = bunsetsu.by_sentence.previous(bunsetsu.has(parts.closes & tokens.among("-")), False)  # As in U-|20.
        free = (self.row < self.word) & ~tokens.quoted & ~tokens.aside & ~parts.spread(joined)
        narrowing = (self.regions | kind | self.qualifiers) & (parts.running(weighty) == 0)
        return free & (self.titles | self.given_names | narrowing)

    @cached_property
    def details(self) -> Mask:
        """What can go from the end: ニホンザル(23頭), 青葉県(若葉市)で, 選手権(大会)."""
        tokens, parts, syntax = self.tokens, self.parts, self.syntax
        numeral = tokens.tagged("名詞,数") | tokens.among(",")
        kind = self.common & ~tokens.among(("計", "合計", "総勢"))
        count = parts.last_where(tokens.tagged("名詞,数") & self.before(kind, False) & ~tokens.aside)
        inside = (self.row >= parts.spread(count)) & (self.row < self.word)
        counted = (count != NOWHERE) & syntax.word_in(COUNTERS) & ~parts.any(inside & ~numeral)
        region = parts.last_where(self.regions & ~tokens.aside)
        located = (region != NOWHERE) & syntax.word_tagged("名詞,接尾,地域") & syntax.bunsetsu.marked("で", "の")
        suffixed = self.before(tokens.among(("選手権", "杯", "五輪")), False)[syntax.bunsetsu.word] & syntax.word_in(
            "大会"
        )
        start = np.select([counted, located, suffixed], [count, region + 1, syntax.bunsetsu.word], len(tokens))
        return (self.row >= parts.spread(start)) & (self.row <= self.word) & ~tokens.quoted
