"""How a sentence leans on the ones around it, beyond its first word, and the openings that it can do without."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.connectives import SHORTEST_REST, after_connective, connective_tokens, opening_token
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.demonstratives import pointing_back
from salsum.japanese.edges import in_closing, in_opening
from salsum.japanese.subjects import topics

# Before a comma, these tie a sentence to the last as a connective does, and it is as true without them.
LINKS = Cues(
    {
        "link": any_of("この, その", "ため, ため に, 結果, ほか, 上 で")
        + ", 具体 的 に は, 加える て, 同時に, 特に, ことに, もちろん, 他 に も, そもそも, "
        + any_of("そんな, そうした, こうした", "中, なか, 時, とき")
        + ", それなら, つく ます て は, とりわけ, 中でも, まず, まずは, 最後 に, 続く て, 続く ます て, "
        + any_of("第", "一, 二, 三, 四, 五, 六", "に")
    }
)
PRONOUNS = "そういった 彼 彼女 彼ら こちら そちら 両国 両者 当該"
ELSEWHERE = Cues(
    {
        "earlier": "先 ほど, 先ほど, ただ いま の, 今 の 答弁, 今 の ご 答弁, 前述, 上述, 上記, 先述",
        "later": "以下 の よう, 以下 の とおり, 以下 の 通り, 下記, 次 の よう, 次 の とおり, 次 の 通り",
        "on paper": "お 手元, ページ を お, 別紙, 下段, 上段, 中段, ごらん, ご覧",
    }
)
IN_THE_ROOM = Cues(
    {
        "heard": "後ほど, 次 の ページ, " + any_of("今, ただいま", "お話, お尋ね, 申し上げる, 委員 から"),
        "shown": """
            資料, 左側, 右側, 矢印, グラフ, 棒グラフ, スライド, 塗りつぶす, 参照, お 配る, お 示し する て,
            記載 する て おる, 表 に まとめる
        """,
    }
)
SEQUELS = Cues(
    {
        "sequel": "以上, 中でも, 同じく, 同様, というのも, と いう の も, など, 当の, あれ から, 併せる て, "
        "その ため, 他 に も, それぞれ の",
        "numbered": any_of("第", "一, 二, 三, 四, 五, 六", "は, に は") + ", " + any_of("二つ, 三つ, 四つ", "目"),
    }
)
ONE_OF_SEVERAL = Cues(
    {"item": any_of("第", "二, 三, 四, 五, 六", "は, の") + ", もう 一つ, もう ひとつ, 点 目, 二つ 目, 三つ 目"}
)
AS_SAID = Cues({"as said": "同様 の, そうした こと, こうした こと, 以上 の 方々, この ため の, この よう だ"})
AHEAD = Cues({"ahead": "こう, こちら, こんな, 次 の よう, 以下 の"})
EXHIBITS = "図 表 画面 写真"
REASONS = Cues({"reason": any_of("から, ため", "だ, です")})
AT_HAND = "国 国会 議会 機会 場 際 春 夏 秋 冬 時期"  # After この, these need no earlier mention.
NEAR_OPENING = 4  # In bunsetsu. A pointer this early has little in its own sentence to point to.


@once_a_parse
def after_link(batch: Batch) -> Ints:
    """Where each sentence goes on after an opening connective or link, or else its start. A name may come first."""
    tokens, sentences, opening = batch.tokens, batch.tokens.by_sentence, opening_token(batch)
    linking = in_opening(batch, LINKS) | (connective_tokens(batch.bunsetsu) > 0)
    said = ~linking & ~tokens.label
    after = sentences.first_where(said & ~sentences.previous(said, False))
    droppable = linking[opening] & (after != NOWHERE) & tokens.tagged("記号,読点")[after]
    rest = np.minimum(after + 1, sentences.last)
    droppable &= (sentences.last - rest >= SHORTEST_REST) & ~tokens.tagged("助詞", "助動詞")[rest]
    return np.where(droppable, tokens.start[rest], after_connective(batch))


def points_outside(batch: Batch, start: Ints, pointers: str) -> Mask:
    """Whether each sentence, read from `start`, has one of these words that nothing in it can explain."""
    tokens, bunsetsu, sentences = batch.tokens, batch.bunsetsu, batch.bunsetsu.by_sentence
    pointer = bunsetsu.has(pointing_back(tokens, pointers) & ~tokens.quoted)
    if not pointer.any():
        return np.zeros(len(sentences), bool)
    read = bunsetsu.start >= sentences.spread(start)
    nothing_said = sentences.running(bunsetsu.predicate) - bunsetsu.predicate == 0
    early = sentences.running(read) <= NEAR_OPENING
    return sentences.any(pointer & read & (nothing_said | early)) & (batch.sentences.by_document.position > 0)


def points_at_unsaid(batch: Batch) -> Mask:
    """The sentences with a phrase such as この方針, wherever it stands, whose noun they have not said before."""
    tokens, words = batch.tokens, batch.words
    new = np.zeros(len(tokens), bool)
    new[words.mentions] = words.first_in_sentence == np.arange(len(words.mentions))
    new &= tokens.noun & ~tokens.among(AT_HAND.split())
    pointer = pointing_back(tokens, "この こうした そうした こういう そんな こんな") & ~tokens.quoted
    pointer |= tokens.among(("かかる",)) & tokens.by_sentence.previous(tokens.tagged("記号,読点"), True)
    found = tokens.by_sentence.any((pointer & tokens.by_sentence.following(new, False)) | (AS_SAID.find(tokens) > 0))
    return found & (batch.sentences.by_document.position > 0)


def ends_quotation(batch: Batch) -> Mask:
    """The sentences that close a quotation which an earlier one opened, or open on the particle after one: と語った."""
    codes, sentences = batch.text.codes[batch.tokens.start], batch.tokens.by_sentence
    closes = sentences.count(codes == ord("」")) > sentences.count(codes == ord("「"))
    return closes | batch.tokens.tagged("助詞")[opening_token(batch)]


def continues(batch: Batch, start: Ints) -> Mask:
    """The sentences that, read from `start`, open as a sequel: 以上のような or 第二は."""
    first = np.maximum(batch.tokens.start.searchsorted(start), opening_token(batch))
    return in_opening(batch, SEQUELS)[first]


def bare_quotations(batch: Batch) -> Mask:
    """The sentences that are all in quotation marks, so that only the one before tells who speaks."""
    tokens = batch.tokens
    return ~tokens.by_sentence.any(~tokens.quoted & ~tokens.aside & ~tokens.tagged("記号"))


def explains(batch: Batch) -> Mask:
    """The sentences that give the reason for the last one, as …からだ does. With a は, one has its own matter."""
    bunsetsu = batch.bunsetsu
    return (in_closing(batch, REASONS, 1) > 0) & ~bunsetsu.by_sentence.any(topics(bunsetsu))


@once_a_parse
def cut_off(batch: Batch) -> Mask:
    """The sentences whose form shows that they go on from the one before."""
    return bare_quotations(batch) | ends_quotation(batch) | enumerates(batch) | continues(batch, after_link(batch))


def points_ahead(batch: Batch) -> Mask:
    """The sentences that end by introducing the next one, as こう語った and 結果はこちら do."""
    return in_closing(batch, AHEAD, 2) > 0


def refers_elsewhere(batch: Batch) -> Mask:
    """The sentences that send the reader to another place: 先ほど, 以下のとおり or お手元の資料."""
    tokens = batch.tokens
    return tokens.by_sentence.any((ELSEWHERE.find(tokens) > 0) & ~tokens.quoted)


def needs_the_room(batch: Batch) -> Mask:
    """The sentences that point at what was shown or just said, so that only those present can follow: 図２."""
    tokens, number = batch.tokens, batch.tokens.tagged("名詞,数")
    numbered = tokens.among(EXHIBITS.split()) & tokens.by_sentence.following(number, False)
    counted = tokens.among(("ページ", "段")) & tokens.by_sentence.previous(number, False)
    return tokens.by_sentence.any(numbered | counted | (IN_THE_ROOM.find(tokens) > 0))


def enumerates(batch: Batch) -> Mask:
    """The sentences that give a later item of a list, as 目標の第二は does, or open on its number: ３、."""
    tokens, first = batch.tokens, opening_token(batch)
    numbered = tokens.tagged("名詞,数")[first] & tokens.tagged("記号,読点").take(first + 1, mode="clip")
    return numbered | tokens.by_sentence.any(ONE_OF_SEVERAL.find(tokens) > 0)
