"""How a sentence leans on the ones around it, beyond its first word, and the openings that it can do without."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.document.batch import Batch
from salsum.japanese.connectives import SHORTEST_REST, after_connective, connective_tokens, opening_token
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.demonstratives import pointing_back
from salsum.japanese.edges import in_closing, in_opening
from salsum.japanese.subjects import topics

# Before a comma, these tie a sentence to the last as a connective does, and it is as true without them.
LINKS = Cues(
    {
        "link": any_of("この, その", "ため, ため に, 結果, ほか, 上 で")
        + ", 具体 的 に は, 加える て, 同時に, 特に, とりわけ, 中でも, まず, まずは, 最後 に, 続く て, 続く ます て, "
        + any_of("第", "一, 二, 三, 四, 五, 六", "に")
    }
)
PRONOUNS = "そういった 彼 彼女 彼ら こちら そちら 両国 両者 当該"
ELSEWHERE = Cues(
    {
        "earlier": "先 ほど, 先ほど, ただ いま の, 今 の 答弁, 今 の ご 答弁, 前述, 上述, 上記",
        "later": "以下 の よう, 以下 の とおり, 以下 の 通り, 下記, 次 の よう, 次 の とおり, 次 の 通り",
        "on paper": "お 手元, ページ を お, 別紙, 下段, 上段, 中段, ごらん, ご覧",
    }
)
SEQUELS = Cues({"sequel": "以上, 中でも, " + any_of("第", "二, 三, 四, 五, 六", "は, に は")})
REASONS = Cues({"reason": any_of("から, ため", "だ, です")})
SPEAKERS = "私 我々 政府 内閣 我が国 わが国 都 県 市"
NEAR_OPENING = 4  # In bunsetsu. A pointer this early has little in its own sentence to point to.


def after_link(batch: Batch) -> Ints:
    """Where each sentence goes on after an opening connective or link, or else its start. A name may come first."""
    tokens, sentences, opening = batch.tokens, batch.tokens.by_sentence, opening_token(batch)
    linking = in_opening(batch, LINKS) | (connective_tokens(batch.bunsetsu) > 0)
    after = sentences.first_where(~linking & ~tokens.label)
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


def names_its_matter(batch: Batch) -> Mask:
    """The sentences that open a paragraph, or have a topic other than their speaker: 年金については, but not 政府は."""
    bunsetsu = batch.bunsetsu
    own_topic = topics(bunsetsu) & ~batch.tokens.among(SPEAKERS.split())[bunsetsu.word]
    return bunsetsu.by_sentence.any(own_topic) | (batch.sentences.by_paragraph.position == 0)


def refers_elsewhere(batch: Batch) -> Mask:
    """The sentences that send the reader to another place: 先ほど, 以下のとおり or お手元の資料."""
    tokens = batch.tokens
    return tokens.by_sentence.any((ELSEWHERE.find(tokens) > 0) & ~tokens.quoted)
