"""Kinds of noun."""

from salsum.columns.groups import Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse

TIMES = """
    年 月 日 時 分 秒 年度 世紀 時代 頃 ごろ 曜日 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日 末 上旬 中旬 下旬
    未明 朝 夜 際
"""
# The last characters of words for people and bodies, and of those for places.
PEOPLE = "者人員氏長手家師士客民生社府省庁会団ん私々らち彼女男親父母子"
PLACES = "所場地店駅室館園院校内外屋街道港海山"
NAME_TAGS = ("名詞,固有名詞", "名詞,接尾,人名")
PERSON_TAGS = ("名詞,固有名詞,人名", "名詞,接尾,人名")
ADVERBIAL_TAGS = ("名詞,副詞可能", "名詞,接尾,副詞可能")
# The words of a date as news gives it.
DATES = ("日", "午前", "午後", "現地", "utc")
# After で, these name a means: …する方法で.
MEANS = "こと 方法 手法 手段 形 条件"
# After この, these point to the text itself or to the present, and not to an earlier sentence.
SELF_REFERENCES = "論文 研究 稿 報告 記事 章 節 頃 ごろ 度 たび ほど"
# Titles that follow a name.
TITLES = "氏 さん 者 選手"
# Suffixes and prefixes that say something about a term, and are no part of it.
TERM_SUFFIXES = "ら 等 たち 達 ごと 毎 同士 自体 自身 さん 氏 様 くん ちゃん 以外".split()
TERM_PREFIXES = "各 同 本 当 約 両 お ご 御 計 該".split()
NUMERIC_TAGS = ("名詞,数", "名詞,接尾,助数詞", "接頭詞,数接続")
CALENDAR = "月 つ 年 日 時 分 人 年度 頃 ごろ 目 間".split()
ERAS = "令和 平成 昭和 大正 明治".split()
# These are tagged as nouns, but only point or greet.
EMPTY_NOUNS = """
    同社 同氏 同市 同紙 同誌 同町 同区 同国 同校 同省 同署 同店 本市 本稿 当社 弊社 御社 貴社
    皆さん 皆様 お世話 お願い お忙しい お越し お手数 申し訳 件名 tel fax ww www
""".split()
# People in general, and those who are spoken to.
ANYBODY = "人 人々 人びと 人達 方 方々 者 皆 皆様 皆さん 皆さま みなさん みなさま みんな 諸君 各位 自分 自身 一人ひとり"
# Alone, these mean the one that the text is about: 市は補助金を出す.
LOCAL_BODIES = ("市", "町", "村", "区", "県", "府", "都")
SAME_PREFIXES = "同本当"  # As in 同社 and 本市.
POINTING_PREFIXES = "同両"  # A name with one of these needs the text before it: 同大学, 両会派.


@once_a_parse
def times(bunsetsu: Bunsetsu) -> Mask:
    """The noun phrases that say when."""
    tokens = bunsetsu.tokens
    timely = tokens.tagged(*ADVERBIAL_TAGS, "名詞,非自立,副詞可能") | tokens.among(TIMES.split())
    return bunsetsu.nominal & timely[bunsetsu.word]
