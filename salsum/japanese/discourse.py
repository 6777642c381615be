"""What a sentence does for the course of a talk: it changes the subject, announces one, asks, or settles a matter."""

import re

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import Tree
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.acts import doing, long, speech_acts, spoken
from salsum.japanese.connectives import opening_token
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.demonstratives import QUESTION_WORDS
from salsum.japanese.edges import in_closing, in_opening
from salsum.japanese.polarity import denied
from salsum.japanese.procedure import CHAIR
from salsum.japanese.requests import FINAL_CLAUSE, OTHER_DEMANDS
from salsum.japanese.tense import PASSIVE, past_marks, voice
from salsum.japanese.utterances import fragments

TRANSITIONS = Cues(
    {
        "next": "次に, 続く て, 続く ます て, 最後 に, 終わる に, 初め に, はじめ に, 最初 に, さて, ところで",
        "numbered": any_of("第", "一, 二, 三, 四, 五, 六", "に, は, の"),
    }
)
DECISIONS = "決定, 合意, 承認, 可決, 否決, 採択"
ENDINGS = Cues(
    {
        "asking": """
            教える て くださる, 教える て いただく, 教える て いただける, 聞く せる, お 聞く, お答え くださる,
            お答え いただく, お答え 願う, お答え を お願い, 答弁 を 求める, 答弁 を お願い, 説明 くださる, 説明 願う,
            説明 を お願い, 質問 する ます, 質問 いたす, 質問 を いたす, 問う ます,
            説明 する て いただく, 説明 いただく, 説明 を いただく, お 示し くださる, 答える て くださる,
            お 示し を いただく, お答え を いただく, 教示, 質問 する たい, 伺う いたす ます, 伺う する ます
        """,
        "telling": """
            申し上げる ます, 述べる ます, 述べる たい, 述べる させる, 申し述べる, 一端 を,
            お答え する, お答え いたす, 説明 する ます,
            説明 いたす, 説明 を いたす, 報告 する ます, 報告 いたす, 紹介 する, 紹介 いたす, 移る ます, 入る ます,
            質問 を, 質問 する せる, について です, について だ, 報告 する せる, 説明 する せる, お話 を する せる
        """,
        "intending": any_of("決意, 考え, 覚悟, つもり", "だ, です") + ", たい と 思う",
        "rallying": "う だ は ある ます ん か, う だ は ない か, ます う",
        "settling": any_of(DECISIONS, "する, いたす, です, と する, を いたす")
        + ", 当選 する れる, 辞任 は 許可, 決める ます, 決まる ます, 決す ます, 決する ます, 見送る ます, "
        + any_of("こと と, こと に", "する ます, いたす ます, なる ます た"),
    }
)
AS_PROPOSED = Cues({"so": "その よう に, さよう, その とおり, 以上 の 方々"})
AGENDA_ITEMS = Cues({"item": "本件, 本案, 本 動議, 日程 第, 号 は, 号 議案 は, 号 まで は"})
NUMBERING = ("追加", "日程", "議題", "議案", "号", "一括", "議員", "提出")
TAKING_UP = Cues({"up": "議題 と, お 諮る"})
MEMBER = r"(?:委員|議員|番)(?:[（(].*)?$"  # The end of an assembly member's label.
ABOUT = ("について", "につきまして", "に関して", "に関し")
# With one of these, …について伺います asks something, and does not just name the next subject.
ASKED_FOR = "見解 所見 認識 決意 考え 状況 内容 理由 実績 成果 効果 目的 経緯 根拠 予定 見通し か べし".split()
STANCES = "見解 所見 決意 今後 べし 取り組む"
LONGEST_ANNOUNCEMENT = 7  # In bunsetsu.
EMPTY_ADDRESS = 3  # The content words of one such as 委員の皆様に申し上げます.
DECIDING_PHRASES = 2  # The last bunsetsu, as in ことに｜します. An earlier 決定した only describes something.


@once_a_parse
def transitions(batch: Batch) -> Mask:
    """The sentences that open by turning to another subject, as with 次に or 第二に."""
    return in_opening(batch, TRANSITIONS)[opening_token(batch)]


@once_a_parse
def endings(batch: Batch) -> Ints:
    """The classes of ENDINGS in each sentence's last clause. A formal inquiry is a way of asking."""
    found, asking = in_closing(batch, ENDINGS, FINAL_CLAUSE), ENDINGS.bit["asking"]
    inquiry = in_closing(batch, OTHER_DEMANDS, FINAL_CLAUSE) & OTHER_DEMANDS.bit["inquiry"] > 0
    # 伺いました and お聞きしました tell of asking, and ask nothing.
    return np.where(past(batch), found & ~asking, found | inquiry * asking)


def past(batch: Batch) -> Mask:
    return past_marks(batch.bunsetsu)[batch.bunsetsu.ending[batch.bunsetsu.by_sentence.last]]


def ending(batch: Batch, name: str) -> Mask:
    return endings(batch) & ENDINGS.bit[name] > 0


@once_a_parse
def announcements(batch: Batch) -> Mask:
    """The sentences that only name what comes next, as 次に、防災について伺います does when more follows."""
    tokens, sentences = batch.tokens, batch.sentences
    says_nothing = batch.words.by_sentence.sizes <= EMPTY_ADDRESS
    names_subject = (
        tokens.by_sentence.any(tokens.among(ABOUT)) | transitions(batch) | (says_nothing & ending(batch, "telling"))
    )
    asks_something = tokens.by_sentence.any(tokens.among((*ASKED_FOR, *QUESTION_WORDS.split())))
    short = batch.bunsetsu.by_sentence.sizes <= LONGEST_ANNOUNCEMENT
    goes_on = sentences.by_document.following(sentences.body == sentences.start, False)
    return names_subject & short & goes_on & (ending(batch, "telling") | (ending(batch, "asking") & ~asks_something))


def question_marks(batch: Batch) -> Mask:
    """The sentences that end on か or a question mark."""
    tokens, last_word = batch.tokens, batch.bunsetsu.ending[batch.bunsetsu.by_sentence.last]
    return (tokens.among(("か",)) & ~tokens.quoted)[last_word] | tokens.among(("?",))[tokens.by_sentence.last]


@once_a_parse
def questions(batch: Batch) -> Mask:
    """The sentences that ask, by their form or in so many words: 見解を伺います."""
    return (question_marks(batch) | ending(batch, "asking")) & ~announcements(batch) & ~exhortations(batch)


def seeks_stance(batch: Batch) -> Mask:
    """As questions, these sentences ask for a view or a plan, and not for a fact."""
    return batch.tokens.by_sentence.any(batch.tokens.among(STANCES.split()))


@once_a_parse
def letter_demands(batch: Batch) -> Mask:
    """What a short text with no speakers asks its reader to do. A formal question or a よろしく is no such demand."""
    acts = speech_acts(batch)
    return doing(acts, "demand") & ~doing(acts, "courtesy") & ~ending(batch, "asking") & ~spoken(batch) & ~long(batch)


def exhortations(batch: Batch) -> Mask:
    """The sentences that rally the hearers, as 進もうではありませんか and 種をまきましょう do."""
    return ending(batch, "rallying")


def invitations(batch: Batch) -> Mask:
    """The sentences that end as an article's last line does: 楽しみましょう, or 注目したい."""
    tokens, last_word = batch.tokens, batch.bunsetsu.ending[batch.bunsetsu.by_sentence.last]
    return (tokens.among(("う", "たい")) & ~tokens.quoted)[last_word] & ~tokens.among(("だ", "です"))[last_word - 1]


def names_no_matter(batch: Batch) -> Mask:
    """The sentences about an item of the agenda that do not say what it is."""
    return batch.tokens.by_sentence.any(AGENDA_ITEMS.find(batch.tokens) > 0)


@once_a_parse
def takes_up(batch: Batch) -> Mask:
    """The sentences in which the chair names the next matter: 給食費の改定を議題といたします."""
    named = in_closing(batch, TAKING_UP, DECIDING_PHRASES) > 0
    return named & chaired(batch) & batch.sentences.content & (motions(batch) == NOWHERE)


@once_a_parse
def agenda_items(batch: Batch) -> Ints:
    """For each line of the chair's that says only 本件, the one that took the matter up by name, or NOWHERE."""
    tokens = batch.tokens
    named = tokens.by_sentence.any(tokens.noun & ~tokens.label & ~tokens.tagged("名詞,数") & ~tokens.among(NUMBERING))
    item = batch.sentences.by_document.latest(takes_up(batch))
    return np.where(names_no_matter(batch) & chaired(batch) & ~takes_up(batch) & at(named, item), item, NOWHERE)


def agenda(batch: Batch) -> Mask:
    """In minutes, the first whole sentence, if no one has spoken yet. It says what the meeting is for."""
    documents, tokens = batch.sentences.by_document, batch.tokens
    whole = batch.sentences.content & tokens.tagged("記号,句点")[tokens.by_sentence.last]
    first = whole & (documents.running(whole) == 1) & (documents.running(spoken(batch)) == 0)
    return first & documents.spread(documents.any(chaired(batch)))


def spoken_by(batch: Batch, title: str) -> Mask:
    """The sentences of the speakers whose label has this pattern."""
    speakers = batch.sentences.speaker
    names = {name for name in set(speakers) if name and re.search(title, name)}
    return np.array([name in names for name in speakers], bool) if names else np.zeros(len(speakers), bool)


@once_a_parse
def chaired(batch: Batch) -> Mask:
    return spoken_by(batch, CHAIR)


@once_a_parse
def resolutions(batch: Batch) -> Mask:
    """The sentences that settle a matter, as 九月に移転することに決定します does.

    Only the chair does so in the past or the passive, or with が. From anyone else, those tell of others' decisions.
    """
    bunsetsu, root = batch.bunsetsu, batch.bunsetsu.by_sentence.last
    settles = in_closing(batch, ENDINGS, DECIDING_PHRASES) & ENDINGS.bit["settling"] > 0
    settles &= ~bunsetsu.nominal[root] | bunsetsu.has(batch.tokens.among(DECISIONS.split(", ")))[root]
    reported = past_marks(bunsetsu)[bunsetsu.ending] | (voice(bunsetsu) & PASSIVE > 0)
    reported |= Tree(bunsetsu.head).governs(bunsetsu.marked("が"))
    chatty = bunsetsu.has(batch.tokens.tagged("助詞,終助詞"))[root]
    return settles & (~reported[root] | chaired(batch)) & ~denied(bunsetsu)[root] & ~questions(batch) & ~chatty


@once_a_parse
def motions(batch: Batch) -> Ints:
    """For each bare そのように決定しました, the sentence before it, whose proposal it adopts. Others have NOWHERE."""
    sentences, documents = batch.sentences, batch.sentences.by_document
    bare = resolutions(batch) & batch.tokens.by_sentence.any(AS_PROPOSED.find(batch.tokens) > 0)
    return np.where(bare, documents.previous(documents.latest(sentences.content & ~fragments(batch)), NOWHERE), NOWHERE)
