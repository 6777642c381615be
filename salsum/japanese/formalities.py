"""Tells a meeting's decisions from what it says about itself: its seats and sittings, greetings and routine votes.

Unlike the set phrases of procedure.py, these stay content, since a meeting may have nothing else.
"""

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask, at
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.acts import long, spoken
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.discourse import (
    agenda_items,
    chaired,
    motions,
    names_no_matter,
    questions,
    resolutions,
    spoken_by,
    takes_up,
)

CLERK = "議事[部課]長|議会(?:事務)?局長"
BUSINESS = Cues(
    {
        "sitting": """
            議席, 書記, 暫時, 散会, 休会, 会期, 招集, 推挙, 指名, 職務 を 代行, 職務 を 行う, 欠員 と なる, 立会 人,
            署名 議員, 名簿 の とおり, 無記名, 所属 変更, 年長 議員, 参集, 議長 席, 発令,
            一任, 傍聴, 日程 の 順序, 先議, 互選 の 職務, 辞任 する たい 旨, 日程 に 追加
        """,
        "method": "推選, 指名 を する て いただく, 付託 を 省略, 議事 進行 の 動議, 公務 の ため 欠席, "
        + any_of("付託 する, 付す", "れる こと を 望む"),
        "routine": """
            継続 調査, 継続 審査, 付託, 通知 が ある, 勧告 等 が ある, 辞任願, 退職 者 と なる,
            理事 会 を 開く, それぞれ 提出 する れる, 報告 書 が 提出, 答弁 書
        """,
        "election": "委員 が 当選, 方々 が 当選, 理事 が 当選, 辞任 は 許可",
        "division": "採決, 可否",
        "greeting": any_of("あいさつ, 挨拶", "と する せる, と いたす"),
        "taking office": "推挙, 就任, " + any_of("選任, 指名", "を いただく, いただく, を 賜る"),
    }
)
LONGEST_GREETING = 16  # In sentences. Whoever speaks for longer on taking office has a programme.
LONGEST_DIVISION = 8  # In sentences, from the call for a vote to its result.
SHORTEST_DEBATE = 3000  # In characters.
FEWEST_WORDS = 3  # In a decision that says what it is about.
SHORTEST_ROLL = 5  # In names.
MOSTLY_STOPPED = 0.9  # The share of spoken sentences that end on a stop in minutes that were edited.


def business(batch: Batch, name: str) -> Mask:
    return kinds_of_business(batch) & BUSINESS.bit[name] > 0


@once_a_parse
def kinds_of_business(batch: Batch) -> Ints:
    return batch.tokens.by_sentence.union(BUSINESS.find(batch.tokens))


@once_a_parse
def formalities(batch: Batch) -> Mask:
    """The sentences of a meeting that its summary can do without. A bare vote goes with its motion."""
    if not spoken(batch).any():
        return spoken(batch)
    officer = chaired(batch) | spoken_by(batch, CLERK)
    found = officer & (business(batch, "sitting") | roll_calls(batch) | incidental(batch, officer) | takes_up(batch))
    # Where the result says only 以上の方々, the nomination before it is what names them.
    found[motions(batch)[business(batch, "election") & (motions(batch) != NOWHERE)]] = False
    found |= spoken(batch) & business(batch, "method")
    return found | at(found, motions(batch)) | greetings(batch) | scraps(batch)


@once_a_parse
def decisions(batch: Batch) -> Mask:
    """The sentences that say what a meeting decided. Where it only adopts a motion, that is the motion."""
    motion = motions(batch)
    found = resolutions(batch) & (motion == NOWHERE) & (batch.words.by_sentence.sizes >= FEWEST_WORDS)
    found[motion[motion != NOWHERE]] = True
    return found & spoken(batch) & ~formalities(batch)


def named_decisions(batch: Batch) -> Mask:
    """Those that name their matter, or can bring the line that does."""
    return decisions(batch) & (~names_no_matter(batch) | (agenda_items(batch) != NOWHERE))


def incidental(batch: Batch, officer: Mask) -> Mask:
    """Notices, referrals and a committee's own elections, in a meeting that had more to do. A counted vote is none."""
    documents = batch.sentences.by_document
    debate = documents.sum(batch.lengths * (batch.sentences.content & spoken(batch) & ~officer))
    division = documents.latest(business(batch, "division"))
    counted = (division != NOWHERE) & (np.arange(len(division)) - division <= LONGEST_DIVISION)
    elects = business(batch, "election") & documents.spread(debate >= SHORTEST_DEBATE)
    return elects | (business(batch, "routine") & long(batch) & ~counted)


def roll_calls(batch: Batch) -> Mask:
    """The sentences that only present people, one or many."""
    tokens, sentences = batch.tokens, batch.bunsetsu.by_sentence
    alone = batch.bunsetsu.has(tokens.tagged("名詞,固有名詞,人名"))[sentences.first] & (sentences.sizes == 1)
    return alone | (tokens.by_sentence.count(tokens.among(("君",))) >= SHORTEST_ROLL)


def greetings(batch: Batch) -> Mask:
    """The turns in which someone who takes or leaves office says a few words of thanks."""
    sentences, tokens, bunsetsu = batch.sentences, batch.tokens, batch.bunsetsu
    turns = Groups.of_starts((sentences.body > sentences.start) | (sentences.by_document.position == 0))
    name = bunsetsu.has(tokens.tagged("名詞,固有名詞"))
    gives_name = bunsetsu.by_sentence.any(name & (bunsetsu.by_sentence.remaining <= 1))
    opens = turns.any(business(batch, "taking office") & gives_name & (turns.position <= 1) & spoken(batch))
    opens |= turns.any(business(batch, "greeting") & spoken(batch))
    # A new chair goes on to conduct the meeting, and the first procedure ends the greeting.
    greeting = turns.running(~sentences.content) == 0
    brief = (turns.count(greeting) <= LONGEST_GREETING) & ~turns.any(questions(batch) & greeting)
    return turns.spread(opens & brief) & greeting


def scraps(batch: Batch) -> Mask:
    """In an assembly's edited minutes, the lines of its papers that are no sentence, or only the end of one."""
    tokens, documents = batch.tokens, batch.sentences.by_document
    stopped = tokens.tagged("記号,句点")[tokens.by_sentence.last]
    procedure = chaired(batch) & ~batch.sentences.content
    edited = documents.count(procedure & stopped) > MOSTLY_STOPPED * documents.count(procedure)
    unspoken = ~tokens.tagged("助動詞", "助詞,終助詞")[batch.bunsetsu.ending[batch.bunsetsu.by_sentence.last]]
    broken = (~stopped & unspoken & long(batch)) | tokens.among(("を",))[tokens.by_sentence.first]
    return documents.spread(edited) & broken
