"""What a sentence does: it demands, complains, decides, concludes, or is only polite."""

from salsum.document.batch import Batch
from salsum.document.cues import Cues
from salsum.document.groups import Ints, Mask

# Lemmas as ipadic gives them: ください is くださる, and ません is ます ん.
ACTS = Cues(
    {
        "demand": """
            ほしい, 欲しい, くださる, 下さる, て くれ, て くれる ない か, て くれる ます ん か, いただく たい, 頂く たい,
            もらう たい, いただける ます, 頂ける ます, いただける ない か, いただける ない です, いただける ば, いただける と,
            もらえる ます ん か, もらえる ます か, もらえる ない か, もらえる ない です, もらえる と, を お願い, 願う ます,
            よう お願い, に お願い, 求める ます, 要望 する, 要求 する, 希望 する ます, 希望, 望む ます, べし, 提案 する ます,
            伺う ます, お伺い, 伺う たい, お尋ね, 聞く たい, いかが, 所見, 見解 を, ない の です う か, ない もの です う か,
            ない です う か, ます ん か, ば 幸い, と 助かる, どう です う か
        """,
        "grievance": """
            ひどい, 酷い, 悪い, 遅い, 汚い, 臭い, うるさい, まずい, おかしい, 危ない, 冷たい, 痛い, 怖い, にくい, づらい,
            最悪, 最低, 不快, 不愉快, 不満, 不便, 不親切, 不衛生, 不良, 不具合, 不公平, 不誠実, 失礼 だ, 非常識, 無愛想,
            横柄, 乱暴, 雑, 迷惑, 残念, がっかり, 困る, 納得, 腹, 呆れる, あきれる, 許せる, 壊れる, 割れる, 破れる, 潰れる,
            漏れる, 切れる, 止まる, 消える, 故障, 破損, 汚れる, 間違う, 間違える, 違う, 無視, 放置, 勝手, 無断, 二 重, のに,
            かかわる ず, すぎる, 過ぎる, て しまう, で しまう, ちゃう, 待つ せる れる, 待たす れる, 断る れる, まま, っぱなし,
            いまだに, 未だに, 一向に, 全く, まったく, 全然, くれる ない, くれる ます ん, もらえる ない, もらえる ます ん です
        """,
        "decision": """
            決定, 決める, 決まる, こと と する, こと に する, こと と なる, こと に なる, こと と いたす, 合意, 了承, 承認,
            可決, 否決, 採択, 見送る, 延期, 中止, て まいる, で まいる, て 参る, て いく ます, て いく たい, 予定, 方針, 所存,
            取り組む, 実施 する ます, 検討 する ます, 開始 する ます, 変更 する ます, 進める ます, 行う ます, 努める
        """,
        "conclusion": """
            結論, その 結果, 以上 から, 以上 の こと, したがって, つまり, 要するに, 総じて, 全体 として, 総合, わかる た,
            分かる た, わかる ます た, 分かる ます た, 判明, 明らか に なる, 原因 は, と 考える, と 判断, 必要 が ある,
            必要 だ, 必要 です, ない ば なる ない, ない ば なる ます, 欠かせる ない, 求める られる, おすすめ, お勧め, 満足
        """,
        "courtesy": """
            よろしく, 宜しく, ありがとう, お世話, 恐れ入る, 以上 です, 以上 で, 拝啓, 敬具, こんにちは, おはよう, お疲れ様,
            お疲れさま, 申し上げる ます, 失礼 する, 失礼 いたす, お答え, 質問 を 終わる, ござる ます たら, 了承 くださる
        """,
        "polite": "です, ます",
    }
)
POINTS = ("demand", "grievance", "decision", "conclusion")


def speech_acts(batch: Batch) -> Ints:
    """The ACTS of each sentence. What is quoted is someone else's."""
    tokens, bunsetsu = batch.tokens, batch.bunsetsu
    acts = tokens.by_sentence.union(ACTS.find(tokens) * ~tokens.quoted)
    last_word = bunsetsu.ending[bunsetsu.by_sentence.last]
    commands = tokens.inflected("命令")[last_word] & ~tokens.quoted[last_word]
    return acts | commands * ACTS.bit["demand"]


def doing(acts: Ints, *names: str) -> Mask:
    return acts & sum(ACTS.bit[name] for name in names) > 0


def addressed(batch: Batch, acts: Ints) -> Mask:
    """Whether each document speaks to someone, as a complaint, a reply or minutes do. Its point may be anywhere."""
    documents = batch.sentences.by_document
    personal = documents.mean(doing(acts, "demand", "grievance", "courtesy"))
    return (
        (documents.mean(doing(acts, "polite")) >= 0.3)
        | (personal >= 0.4)
        | (documents.mean(doing(acts, "demand")) >= 0.12)
    )
