"""Negation. A negative word denies something unless it is part of a set phrase, such as なければならない."""

from salsum.columns.groups import Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.requests import NEGATIVE_REQUESTS

NEGATIVES = ("ない", "無い", "ぬ", "ん", "まい")  # ず is a form of ぬ.

NOT_BE = "ない, ある ます ん"
WILL_NOT_DO = "なる ない, なる ぬ, なる ます ん, いける ない, いける ます ん"
# The set phrases, by the mood that each expresses. ない alone stands for なきゃ and なくちゃ.
SET_PHRASES = {
    "当為": any_of("ない ば, ぬ ば, ない て は, ない と, ない, ない ちゃ", WILL_NOT_DO),
    "禁止": any_of("て は, で は, ちゃ", WILL_NOT_DO)
    + ", べし ぬ, ない で くださる, ない で 下さる, "
    + any_of("べし だ, べし だ は", NOT_BE),
    "確信": any_of("違い, ちがい, 相違", NOT_BE),
    "兆候": "かねる ない, かねる ます ん",
    "推量": any_of("かも", "しれる, 知れる", "ない, ます ん") + ", で は ない か, だ は ない か",
    "勧誘": "ます ん か, う だ は ない か, う じゃ ない か",
    "二重否定": any_of("ない わけ だ は, ない こと は, ない こと も, ない はず が, ない はず は", NOT_BE)
    + """, ない は ない, ない も ない, ない わけ に は いく ない, ぬ を 得る ない, ぬ を える ない, ぬ を 得る ます ん,
        ぬ に は いる られる ない
    """,
}
DENYING_NOTHING = Cues(SET_PHRASES | {"依頼": NEGATIVE_REQUESTS})


@once_a_parse
def denials(bunsetsu: Bunsetsu) -> Mask:
    """The tokens that deny: the ない of 届かない and of 説明書がない, but neither of those in 守らなきゃいけない."""
    tokens = bunsetsu.tokens
    return tokens.among(NEGATIVES) & tokens.tagged("助動詞", "形容詞") & ~DENYING_NOTHING.cover(tokens)


def denied(bunsetsu: Bunsetsu) -> Mask:
    return bunsetsu.has(denials(bunsetsu))
