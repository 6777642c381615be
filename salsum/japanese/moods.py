"""The 15 moods of §4.2.2, read from auxiliaries, final particles and set expressions."""

from salsum.columns.groups import Ints, Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.polarity import SET_PHRASES, denied
from salsum.japanese.requests import requests
from salsum.japanese.tense import past_marks

MOODS = (
    *("断定", "兆候", "確信", "当為", "伝聞", "疑問", "意志", "願望"),
    *("命令", "推量", "勧誘", "否定", "二重否定", "依頼", "禁止"),
)
BIT = {mood: 1 << i for i, mood in enumerate(MOODS)}


# The expressions that have a negative in them are in polarity.py, and those of 依頼 in requests.py.
AFFIRMATIVE = {
    "兆候": "らしい, みたい だ, みたい です, よう だ, よう です, 模様 だ, 模様 です, つつ ある",
    "確信": "はず だ, はず です, に 決まる て いる",
    "当為": "べし, 必要 が ある, " + any_of("ほう が, 方 が", "いい, よい, 良い"),
    "伝聞": """
        と の こと, と いう 。, と する れる, と いう れる, と 言う れる, と 伝える られる, と 伝わる,
        と 聞く, と 報じる
    """,
    "意志": "つもり, 所存, て まいる, て 参る, で まいる, う と 思う, う と する, う と 考える",
    "願望": "たい, ほしい, 欲しい, ます よう に, と 願う, を 願う, を 望む, ば 幸い",
    "推量": """
        だ う, です う, ある う, かも しれる, と 思う れる, と 考える られる, と みる られる, と 見る られる, まい
    """,
    "勧誘": "ます う",
    "禁止": "て は だめ, て は ダメ",
}
EXPRESSIONS = Cues(
    {
        mood: ", ".join(table[mood] for table in (AFFIRMATIVE, SET_PHRASES) if mood in table)
        for mood in AFFIRMATIVE | SET_PHRASES
    }
)
# The wording of a mood may contain that of a weaker one: いただけますか is no question, and だろう no intention.
OVERRULES = {
    "禁止": ("当為", "命令"),
    "依頼": ("勧誘", "命令", "疑問", "推量"),
    "勧誘": ("意志", "疑問"),
    "推量": ("意志",),
}


def by_form(bunsetsu: Bunsetsu) -> dict[str, Mask]:
    """The moods that a lemma alone does not tell: 降りそうだ from 降るそうだ, or 行くな from 静かな."""
    tokens, ending = bunsetsu.tokens, bunsetsu.ending
    auxiliary, final = tokens.tagged("助動詞"), tokens.tagged("助詞,終助詞", "助詞,副助詞／")
    after_verb = tokens.by_sentence.previous(tokens.tagged("動詞") & tokens.inflected("基本形"), False)
    closes = (bunsetsu.by_sentence.remaining == 0) | bunsetsu.has(tokens.tagged("記号,括弧閉", "助詞,格助詞,引用"))
    asks = bunsetsu.has(tokens.among(("か", "かしら")) & final) & (bunsetsu.predicate | closes)
    return {
        "兆候": bunsetsu.has(tokens.tagged("名詞,接尾,助動詞語幹")),
        "伝聞": bunsetsu.has(tokens.tagged("名詞,特殊,助動詞語幹")),
        "疑問": asks | bunsetsu.has(tokens.among(("?",))),
        "意志": bunsetsu.has(tokens.among(("う",)) & auxiliary),
        "命令": bunsetsu.has(tokens.inflected("命令")) & closes,
        "否定": denied(bunsetsu),
        "依頼": requests(bunsetsu),
        "禁止": (tokens.among(("な",)) & final & after_verb)[ending],
    }


def moods_of(bunsetsu: Bunsetsu) -> Ints:
    """Each bunsetsu's moods, as a sum of BIT. An expression belongs to the bunsetsu in which it ends."""
    tokens = bunsetsu.tokens
    found, has = EXPRESSIONS.find(tokens) * ~tokens.aside, by_form(bunsetsu)
    # なくてはならない obliges, though it ends on the same words as the prohibition してはならない.
    found[found & EXPRESSIONS.bit["当為"] > 0] &= ~EXPRESSIONS.bit["禁止"]
    for mood, bit in EXPRESSIONS.bit.items():
        has[mood] = has.get(mood, False) | bunsetsu.has(found & bit > 0)
    has["勧誘"] &= ~bunsetsu.has(tokens.among(("ある",)))  # ありませんか asks.
    for mood, weaker in OVERRULES.items():
        for other in weaker:
            has[other] = has[other] & ~has[mood]
    moods = sum(has[mood] * BIT[mood] for mood in has)
    return moods + (has_copula(bunsetsu) & (moods == 0)) * BIT["断定"]


def has_copula(bunsetsu: Bunsetsu) -> Mask:
    """だ, だった, である or です."""
    tokens = bunsetsu.tokens
    plain = tokens.among(("だ",)) & tokens.inflected("基本形", "連用タ接続") & ~past_marks(bunsetsu)
    return bunsetsu.has(plain | (tokens.among(("ある",)) & tokens.tagged("助動詞")) | tokens.among(("です",)))


def in_mood(moods: Ints, *names: str) -> Mask:
    return moods & sum(BIT[name] for name in names) > 0
