"""The questions of a meeting or an interview, and the turns that answer them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.acts import spoken
from salsum.japanese.discourse import MEMBER, chaired, ending, questions, spoken_by

LAST_WORDS = 3  # A か earlier than this from the end of a turn is rhetorical: the speaker did not wait for an answer.
DASHES = "—―─━－-"  # An interviewer who has no name speaks after these.


class Exchange(NamedTuple):
    asking: range  # The sentences of the turn that asks.
    answering: range  # Those of the turns that answer it.


class Exchanges(NamedTuple):
    """`asked` and `answered` give each sentence's exchange as an index into `all`, or NOWHERE."""

    all: list[Exchange]
    asked: Ints  # For a question.
    answered: Ints  # For a sentence of an answer.
    opens: Mask  # The first sentence of each exchange.

    @property
    def answers(self) -> Mask:
        return self.answered != NOWHERE


class Turn(NamedTuple):
    sentences: range
    speaker: str | None
    questions: int
    ends_asking: bool


@once_a_parse
def exchanges(batch: Batch) -> Exchanges:
    """A text that names no speakers has none."""
    sentences = batch.sentences
    (asked, answered), opens = np.full((2, len(sentences)), NOWHERE), np.zeros(len(sentences), bool)
    if not (sentences.body > sentences.start).any():
        return Exchanges([], asked, answered, opens)
    awaiting, turns = turns_taken(batch)
    found = [exchange for own in turns for exchange in paired(own)]
    for i, (asking, answering) in enumerate(found):
        asked[asking.start : asking.stop] = answered[answering.start : answering.stop] = i
        opens[asking.start] = True
    return Exchanges(found, np.where(awaiting, asked, NOWHERE), answered, opens)


def turns_taken(batch: Batch) -> tuple[Mask, list[list[Turn]]]:
    """The sentences that await an answer, and each document's turns that have any content."""
    sentences, documents = batch.sentences, batch.sentences.by_document
    goes_unnamed = ~spoken(batch) & documents.previous(spoken(batch), False) & sentences.content
    dashed = batch.text.has_at(sentences.start, DASHES) & ~spoken(batch)
    turns = Groups.of_starts((sentences.body > sentences.start) | dashed | goes_unnamed | documents.opens)
    to_come = turns.to_come(sentences.content)
    asked = questions(batch) & (ending(batch, "asking") | (to_come < LAST_WORDS))
    # Whatever an interviewer says last is a prompt, also where it is no question. So is what an official rises to.
    prompts = dashed[turns.first] | calls_official(batch, turns)
    asked |= turns.spread(prompts & ~turns.any(asked & sentences.content)) & (to_come == 0)
    asked &= sentences.content
    counts, ends_asking = turns.count(asked).tolist(), turns.any(asked & (to_come == 0)).tolist()
    every = [
        Turn(range(*span), sentences.speaker[span[0]], count, last)
        for span, count, last in zip(pairwise(turns.offsets.tolist()), counts, ends_asking, strict=True)
    ]
    rows = np.flatnonzero(turns.any(sentences.content))
    return asked, documents.keeping(turns.first[rows]).split([every[row] for row in rows.tolist()])


def calls_official(batch: Batch, turns: Groups) -> Mask:
    """The turns of an assembly's members that an official or a witness follows, with no word from the chair between."""
    member, documents = spoken_by(batch, MEMBER), batch.sentences.by_document
    official = spoken(batch) & ~member & ~chaired(batch)
    return (member & documents.following(official, False))[turns.last]


def paired(turns: list[Turn]) -> Iterator[Exchange]:
    """The next speaker answers. Several questions may be answered by as many people, who themselves never ask."""
    askers, answered_until = {turn.speaker for turn in turns if turn.ends_asking}, 0
    for i, (turn, reply) in enumerate(pairwise(turns)):
        is_answer = i < answered_until
        if not (turn.ends_asking if is_answer else turn.questions) or not may_answer(reply.speaker, turn.speaker):
            continue
        answered_until = i + 2
        while answered_until < min(len(turns), i + 1 + turn.questions):
            further = turns[answered_until]
            if not may_answer(further.speaker, turn.speaker) or further.speaker in askers or further.questions:
                break
            answered_until += 1
        yield Exchange(turn.sentences, range(reply.sentences.start, turns[answered_until - 1].sentences.stop))


def may_answer(speaker: str | None, asker: str | None) -> bool:
    """An assembly's members ask its officials and witnesses, and not each other."""
    return speaker not in (None, asker) and not all(re.search(MEMBER, name or "") for name in (speaker, asker))
