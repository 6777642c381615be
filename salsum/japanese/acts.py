"""What a sentence does: it demands, complains, decides, concludes, or is only polite."""

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask, at
from salsum.document.batch import Batch
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.japanese.connectives import CONTRASTS, connectives
from salsum.japanese.cues import Cues
from salsum.japanese.polarity import denied
from salsum.japanese.requests import FINAL_CLAUSE, demands
from salsum.japanese.tense import PASSIVE, voice

# Demands are defined in requests.py.
EXPRESSIONS = Cues(
    {
        "grievance": """
            ひどい, 酷い, 悪い, 遅い, 汚い, 臭い, うるさい, まずい, おかしい, 危ない, ぬるい, 痛い, 怖い, にくい,
            づらい, 最悪, 最低, 不快, 不愉快, 不満, 不便, 不親切, 不衛生, 不良, 不具合, 不公平, 不誠実, 失礼 だ, 非常識,
            無愛想, 横柄, 乱暴, 雑, 迷惑, 困る, 壊れる, 割れる, 破れる, 潰れる, 漏れる, 切れる, 消える, 落ちる, 遅れる,
            故障, 破損, 異常, エラー, ミス, 汚れる, 間違う, 間違える, 違う, 無視, 放置, 勝手, 無断, のに, かかわる ぬ,
            すぎる, 過ぎる, て しまう, で しまう, ちゃう, させる られる, せる れる, せる られる, 待たす れる, 断る れる,
            取る れる, 請求 する れる, まま, っぱなし, だらけ, いまだに, 未だに, 一向に, 全く, まったく, 全然, しか,
            くれる ない, くれる ます ん, もらえる ない, もらえる ます ん です
        """,
        "decision": """
            決定, 決める, 決まる, 決す, 決する, こと と する, こと に する, こと と なる, こと に なる ます,
            こと と いたす, 合意, 承認, 可決, 否決, 採択, 見送る, 延期, 中止, て まいる, で まいる, て 参る, で 参る,
            て いく ます, て いく たい, 予定 です, 予定 だ, 予定 で, 方針, 所存, 見込み, たい と 考える, たい と 存じる,
            たい と 存ずる, 目指す ます, 考える て おる ます ん
        """,
        "conclusion": """
            結論, その 結果, 以上 から, 以上 の こと, したがって, よって, つまり, 要するに, 総じて, 全体 として, 総合,
            そこで, この ため, その ため, つく ます て は, 判明, 明らか に なる, 原因, と 考える,
            と 判断, 必要 が ある, 必要 だ, 必要 です, ない ば なる ない, ない ば なる ます,
            欠く せる ない, 欠く せる ます ん,
            求める られる, 先決, 急務, 課題, おすすめ, お 勧め, お 勧める, オススメ, 満足
        """,
        "courtesy": """
            よろしく, 宜しく, ありがとう, お世話, 以上 です, 拝啓, 敬具, こんにちは, おはよう, お疲れ様, お疲れさま,
            御礼, 感謝 申し上げる, 申し訳, おわび, お詫び, 失礼 する, 失礼 いたす, お答え, 答弁 申し上げる, 通告,
            質問 を 終わる, ござる ます た 、, 了承 くださる, 理解 を, 賜る, ご覧 くださる, ご覧 下さる, 会議 を 開く,
            休憩 する, 挙手, 異議, 質疑, 者 です, を 許す ます, を 許可 する ます, 了解 です, 了解 する ます,
            承知 する ます た, 承知 いたす, と 申す ます, お 見舞い, 哀悼, 冥福, 敬意, 慶賀, お祝い を,
            御 協力 を, ご 協力 を
        """,
        "polite": "です, ます",
    }
)
ACT_BITS = {act: 1 << i for i, act in enumerate(("demand", *EXPRESSIONS.bit))}
SOURCES = Cues({"news": "に よる と, に よる ば, 発表 する た, 報じる, 報道, 明らか に する た"})
POINTS = ("demand", "grievance", "decision", "conclusion")
PERSONAL = ("demand", "grievance", "courtesy")
# Headings under which a report states its point.
TELLING_HEADINGS = ("結論", "決定", "まとめ", "要旨", "概要", "原因", "要因", "対策", "防止", "今後", "提案", "依頼")
STATIVE_VERBS = ("ある", "いる", "おる", "ござる", "なる", "思う", "できる")  # With ます, these promise nothing.
LONGEST_INTRODUCTION = 3  # In bunsetsu.
# A text addresses someone if at least these shares of its sentences are polite, personal, demands, or have a speaker.
POLITE_SHARE, PERSONAL_SHARE, DEMANDING_SHARE, SPOKEN_SHARE = 0.3, 0.4, 0.12, 0.8
# Words with which writers speak of themselves.
OWN_VOICE = "私 我々 思う 考える 存じる いたす おる まいる ござる 申し上げる いただく 頂く".split()
LONG_TEXT = 2000  # In characters.
SHORTEST_ARTICLE, SHORTEST_PREFACE = 6, 2  # In sentences.
MOSTLY_OWN_VOICE, NAMING_MARGIN = 0.5, 0.2  # As shares of the sentences.
OUTLINE_HEADINGS, OUTLINE_SENTENCES = 3, 40  # A short report has so many headings in fewer sentences than this.


@once_a_parse
def speech_acts(batch: Batch) -> Ints:
    """What each sentence does, as a sum of ACT_BITS."""
    return (
        batch.bunsetsu.by_sentence.union(worded_acts(batch.bunsetsu))
        | introductions(batch.bunsetsu) * ACT_BITS["courtesy"]
    )


def worded_acts(bunsetsu: Bunsetsu) -> Ints:
    """The acts that each bunsetsu has the words of. What is quoted is someone else's act."""
    tokens, sentences = bunsetsu.tokens, bunsetsu.by_sentence
    # The first bit is that of a demand, so the others move up by one.
    found = bunsetsu.parts.union(EXPRESSIONS.find(tokens) * ~tokens.quoted) << 1
    found[sentences.remaining >= FINAL_CLAUSE] &= ~ACT_BITS["decision"]
    found[sentences.last[demands(bunsetsu)]] |= ACT_BITS["demand"]
    return found


def introductions(bunsetsu: Bunsetsu) -> Mask:
    """The sentences that only give a name, such as 総務部の高橋でございます."""
    tokens, sentences = bunsetsu.tokens, bunsetsu.by_sentence
    polite_name = tokens.tagged("名詞,固有名詞,人名")[bunsetsu.word] & bunsetsu.has(tokens.among(("です", "ます")))
    # A longer one may have more to say, unless it has no subject: ご紹介いただきました高橋です.
    only_name = (sentences.sizes <= LONGEST_INTRODUCTION) | ~sentences.any(bunsetsu.marked("は", "が"))
    return polite_name[sentences.last] & only_name


def doing(acts: Ints, *names: str) -> Mask:
    return acts & sum(ACT_BITS[name] for name in names) > 0


@once_a_parse
def addressed(batch: Batch) -> Mask:
    """Whether each document speaks to someone, as a complaint, a reply, minutes or a short report do."""
    sentences, documents, tokens = batch.sentences, batch.sentences.by_document, batch.tokens
    acts = speech_acts(batch)
    outlined = documents.count(sentences.heading) >= OUTLINE_HEADINGS
    outlined &= (documents.count(sentences.content) < OUTLINE_SENTENCES) & documents.any(under_telling_heading(batch))
    cites = documents.any(tokens.by_sentence.any(SOURCES.find(tokens) > 0) & sentences.content)
    personal, demanding = share(batch, doing(acts, *PERSONAL)), share(batch, doing(acts, "demand"))
    urgent = (personal >= PERSONAL_SHARE) | (demanding >= DEMANDING_SHARE)
    meeting = (share(batch, spoken(batch)) >= SPOKEN_SHARE) | documents.any(in_role(batch, "procedure") & spoken(batch))
    polite = share(batch, doing(acts, "polite")) >= POLITE_SHARE
    speaks = meeting | polite | (~cites & (urgent | outlined))
    return speaks & ~published(batch, acts) if speaks.any() else speaks


def spoken(batch: Batch) -> Mask:
    return batch.sentences.spoken


def in_role(batch: Batch, *roles: str) -> Mask:
    marked, rows = ~batch.sentences.content, np.flatnonzero(~batch.sentences.content)
    marked[rows] = [batch.sentences.role[row] in roles for row in rows.tolist()]
    return marked


@once_a_parse
def long(batch: Batch) -> Mask:
    """The sentences of texts that are too long to have a single matter."""
    documents = batch.sentences.by_document
    return documents.spread(documents.sum(batch.lengths * batch.sentences.content) >= LONG_TEXT)


def share(batch: Batch, marked: Mask) -> Floats:
    """The share of each document's content that these sentences are."""
    documents, content = batch.sentences.by_document, batch.sentences.content
    return documents.count(marked & content) / np.maximum(documents.count(content), 1)


def on_page(batch: Batch) -> Mask:
    """Whether each document has the furniture of a web page."""
    return batch.sentences.by_document.any(in_role(batch, "link", "byline", "caption", "boilerplate"))


def published(batch: Batch, acts: Ints) -> Mask:
    """Whether each document is an article, which leads with its point however polite it is.

    It has a page's links or byline, or names other people's things far more often than it speaks for itself.
    If it is an interview, it is introduced in prose.
    """
    sentences, documents, tokens = batch.sentences, batch.sentences.by_document, batch.tokens
    says_i = tokens.by_sentence.any(tokens.among(OWN_VOICE) & ~tokens.quoted)
    own_voice = share(batch, says_i | doing(acts, *PERSONAL, "decision"))
    naming = share(batch, tokens.by_sentence.any((tokens.tagged("名詞,固有名詞") | tokens.quoted) & ~tokens.label))
    presents = np.where(on_page(batch), own_voice < MOSTLY_OWN_VOICE, naming - own_voice >= NAMING_MARGIN)
    prose = sentences.content & tokens.tagged("記号,句点")[tokens.by_sentence.last]
    introduced = documents.count(prose & (documents.running(spoken(batch)) == 0)) >= SHORTEST_PREFACE
    long_enough = documents.count(sentences.content) >= SHORTEST_ARTICLE
    return presents & long_enough & (introduced | ~documents.any(spoken(batch)))


@once_a_parse
def under_telling_heading(batch: Batch) -> Mask:
    tokens, sentences = batch.tokens, batch.sentences
    telling = tokens.by_sentence.any(tokens.among(TELLING_HEADINGS))
    return at(telling, sentences.by_document.latest(sentences.heading)) & ~sentences.heading


@once_a_parse
def hints(batch: Batch) -> dict[str, Mask]:
    """Weaker signs of a point, which lie in a sentence's grammar rather than in set words."""
    tokens, bunsetsu = batch.tokens, batch.bunsetsu
    root, first = bunsetsu.by_sentence.last, bunsetsu.by_sentence.first
    last_word, stative = bunsetsu.ending[root], tokens.among(STATIVE_VERBS)
    return {
        "turn": connectives(bunsetsu)[first] & CONTRASTS > 0,
        "denial": denied(bunsetsu)[root],
        "suffering": voice(bunsetsu)[root] & PASSIVE > 0,
        "pledge": tokens.among(("ます",))[last_word] & ~bunsetsu.has(stative)[root],
    }
