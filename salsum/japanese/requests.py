"""Requests (交換してください), and the wider class of demands, which also has wishes, advice and formal questions."""

from salsum.columns.groups import Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.tense import past, past_marks

GIVING = ("くださる", "下さる")
CAN_RECEIVE = "いただける, 頂ける, もらえる"
# These have a negative, but deny nothing.
NEGATIVE_REQUESTS = any_of(
    f"て くれる, で くれる, くださる, 下さる, {CAN_RECEIVE}", "ない か, ます ん か, ない です う, ます ん です う"
)
REQUESTS = Cues(
    {
        "request": ", ".join(
            [
                NEGATIVE_REQUESTS,
                any_of(f"て くれる, で くれる, くださる, 下さる, {CAN_RECEIVE}", "ます か"),
                any_of("くださる, 下さる, いただく, 頂く", "ます よう"),
                any_of("いただく, 頂く, もらう", "たい"),
                any_of(CAN_RECEIVE, "ば, と"),
                "お願い する, お願い いたす, お願い 致す, お願い 申し上げる, 願う ます",
            ]
        )
    }
)
OTHER_DEMANDS = Cues(
    {
        "wish": """
            ほしい, 欲しい, 求める ます, 求める て いる, 要望, 要求, 希望, 意向, 望む ます, ば 幸い, と 助かる,
            ない の です う か, ない もの です う か, いく ます ん か
        """,
        "advice": "べし, 提案 する ます, どう です う か, どう です か, "
        + any_of("ほう が, 方 が", "よい, いい, 良い"),
        "inquiry": """
            伺う ます, 伺う たい, お 伺い, お尋ね する ます, お尋ね いたす, 聞く たい, いかが, 所見, 見解 を
        """,
    }
)
FINAL_CLAUSE = 3  # The number of bunsetsu at the end of a sentence that can say what it is for.


@once_a_parse
def requests(bunsetsu: Bunsetsu) -> Mask:
    """The bunsetsu that ask for something. In the past tense none does: 対応してくださいました gives thanks."""
    tokens, sentences = bunsetsu.tokens, bunsetsu.tokens.by_sentence
    imperative = tokens.inflected("命令")
    # MeCab takes ください for a continuative form where no full stop follows it.
    please = tokens.among(GIVING) & (imperative | sentences.following(imperative, True))
    return bunsetsu.has(please | (REQUESTS.find(tokens) > 0)) & ~past(bunsetsu)


def demands(bunsetsu: Bunsetsu) -> Mask:
    """The sentences that end on a demand of the writer's own. One that is quoted is someone else's."""
    tokens, sentences = bunsetsu.tokens, bunsetsu.by_sentence
    worded = requests(bunsetsu) | bunsetsu.has(OTHER_DEMANDS.find(tokens) > 0)
    own = ~tokens.quoted[bunsetsu.ending]
    ending = bunsetsu.ending[sentences.last]
    commands = tokens.inflected("命令")[ending] & own[sentences.last]
    # 伺いました tells of a visit, and asks nothing.
    return (
        sentences.any(worded & own & (sentences.remaining < FINAL_CLAUSE)) & ~past_marks(bunsetsu)[ending]
    ) | commands
