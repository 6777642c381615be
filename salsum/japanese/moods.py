"""The 15 moods of §4.2.2, read from auxiliaries, final particles and set expressions."""

from salsum.columns.groups import Ints, Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.cues import Cues

MOODS = (
    *("断定", "兆候", "確信", "当為", "伝聞", "疑問", "意志", "願望"),
    *("命令", "推量", "勧誘", "否定", "二重否定", "依頼", "禁止"),
)
BIT = {mood: 1 << i for i, mood in enumerate(MOODS)}

# Lemmas as ipadic gives them: ません is ます ん, and でしょう is です う.
EXPRESSIONS = Cues(
    {
        "兆候": "らしい, みたい だ, みたい です, よう だ, よう です, 模様 だ, 模様 です, つつ ある, かねる ない",
        "確信": "違い ない, 違い ある ます ん, ちがい ない, はず だ, はず です, に 決まる て いる, 相違 ない",
        "当為": """
            べし, ば なる ない, ば なる ぬ, ば なる ます ん, ば いける ない, ば いける ます ん, ない て は なる ない,
            ない て は いける ない, ない て は なる ます ん, ない て は いける ます ん, ない と いける ない,
            ない と いける ます ん, 必要 が ある, ほう が いい, ほう が よい, 方 が いい, 方 が よい, 方 が 良い
        """,
        "伝聞": """
            と の こと, と いう 。, という 。, と する れる, と いう れる, と 言う れる, と 伝える られる, と 伝わる,
            と 聞く, と 報じる, んで すって
        """,
        "意志": "つもり, 所存, て まいる, て 参る, で まいる, う と 思う, う と する, う と 考える",
        "願望": "たい, ほしい, 欲しい, ます よう に, と 願う, を 願う, を 望む, ば 幸い",
        "推量": """
            だ う, です う, ある う, かも しれる, かも 知れる, か も しれる, と 思う れる, と 考える られる,
            と みる られる, と 見る られる, まい, で は ない か, だ は ない か
        """,
        "勧誘": "ます う, ます ん か, う で は ない か, う じゃ ない か",
        "二重否定": """
            ない わけ だ は ない, ない わけ で は ない, ない わけ だ は ある ます ん, ない わけ で は ある ます ん,
            ない わけ に は いく ない, ない こと は ない, ない こと も ない, ない は ない, ない も ない,
            ない はず が ない, ない はず は ない, ぬ を 得る ない, ぬ を える ない, ぬ を 得る ます ん,
            ぬ に は いる られる ない
        """,
        "依頼": """
            くださる, 下さる, て くれる ない か, て くれる ます ん か, て くれる ます か, いただく たい, 頂く たい,
            て もらう たい, いただける ます か, いただける ます ん か, いただける ない, 頂ける ます か,
            頂ける ます ん か, もらえる ます ん か, もらえる ます か, もらえる ない か, お願い する, お願い いたす,
            お願い 申し上げる, 願う ます
        """,
        "禁止": """
            て は いける ない, て は いける ます ん, て は なる ない, て は なる ます ん, で は いける ない,
            で は なる ない, で は いける ます ん, ちゃ いける ない, て は だめ, て は ダメ, べし ぬ, べし だ ない,
            べし だ は ない, べし で は ない, べし だ は ある ます ん, ない で くださる, ない で 下さる
        """,
    }
)
# What a mood's wording contains without meaning it: なければならない denies nothing, and だろう asserts nothing.
OVERRULES = {
    "禁止": ("当為", "否定", "命令"),
    "二重否定": ("否定",),
    "当為": ("否定",),
    "確信": ("否定",),
    "依頼": ("否定", "勧誘", "命令", "疑問", "推量"),
    "勧誘": ("否定", "意志", "疑問"),
    "推量": ("意志",),
}


def negations(bunsetsu: Bunsetsu) -> Mask:
    """The tokens that negate."""
    tokens = bunsetsu.tokens
    return tokens.among(("ない", "無い", "ぬ", "ん", "まい")) & tokens.tagged("助動詞", "形容詞")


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
        "否定": bunsetsu.has(negations(bunsetsu)),
        "禁止": (tokens.among(("な",)) & final & after_verb)[ending],
    }


def moods_of(bunsetsu: Bunsetsu) -> Ints:
    """Each bunsetsu's moods, as a sum of BIT. An expression belongs to the bunsetsu in which it ends."""
    tokens = bunsetsu.tokens
    found, has = bunsetsu.parts.union(EXPRESSIONS.find(tokens) * ~tokens.aside), by_form(bunsetsu)
    for mood, bit in EXPRESSIONS.bit.items():
        has[mood] = has.get(mood, False) | (found & bit > 0)
    # なくてはならない obliges, though it ends as してはならない does.
    doubled = bunsetsu.parts.count(negations(bunsetsu)) > 1
    has["禁止"] &= ~(has["当為"] & doubled)
    has["否定"] &= ~bunsetsu.has(tokens.among(("しれる", "知れる", "かねる")))
    has["勧誘"] &= ~bunsetsu.has(tokens.among(("ある",)))
    for mood, weaker in OVERRULES.items():
        for other in weaker:
            has[other] &= ~has[mood]
    moods = sum(has[mood] * BIT[mood] for mood in has)
    copula = bunsetsu.has(
        tokens.among(("だ", "です")) & tokens.inflected("基本形", "連用タ接続") & ~past_mark(bunsetsu)
    )
    copula |= bunsetsu.has(tokens.among(("ある",)) & tokens.tagged("助動詞"))
    copula |= bunsetsu.has(tokens.among(("です",)))
    return moods + (copula & (moods == 0)) * BIT["断定"]


def past_mark(bunsetsu: Bunsetsu) -> Mask:
    """The tokens た, and the だ of 読んだ."""
    tokens = bunsetsu.tokens
    voiced = tokens.among(("だ",)) & tokens.by_sentence.previous(tokens.tagged("動詞"), False)
    return (tokens.among(("た",)) | voiced) & tokens.tagged("助動詞")


def in_mood(moods: Ints, *names: str) -> Mask:
    return moods & sum(BIT[name] for name in names) > 0
