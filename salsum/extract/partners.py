"""The sentence that a pick brings along: a question's answer, a bare answer's question, or the vote on a motion."""

from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from salsum.columns.groups import NOWHERE
from salsum.document.batch import Batch
from salsum.extract.appraisal import Appraisal
from salsum.japanese.acts import doing, long, speech_acts, spoken
from salsum.japanese.demonstratives import leans
from salsum.japanese.discourse import (
    agenda_items,
    announcements,
    chaired,
    motions,
    seeks_stance,
)
from salsum.japanese.subjects import subjectless
from salsum.structure import exchanges

BARE_WORDS = 4  # An answer with no more content words than this does not show what was asked.
LONGEST_TURN = 500  # The sentences that are searched for a partner. The limit keeps time linear.
LEAD_UP = 2  # The sentences before a question that count as part of it, at half the weight.
FIRST_WORDS = 1.3  # A factor for the first sentence of an answer, which speaks straight to the question.
FIRST_FACTS = (
    2.5  # A further one where a turn asks for one fact. The answer's later sentences go on to what is planned.
)
LEAST_WORTH = 0.01  # Added to every sentence's, so that one that is no pick itself can still be an answer.
THIN_ANSWER = 0.7  # The least that is left of a question's worth, unless its answer is empty.
FULL_QUESTION = 10  # In content words.
NO_ECHO, FULL_ECHO = 0.25, 0.5  # A pair's least factor, and the share of the question's words that would add 1 to it.
ANY_ANSWER = 0.15  # The likeness of sentences that share no word. An answer need not repeat its question.


def votes(batch: Batch) -> dict[int, int]:
    """Each motion's adoption, and each adoption's motion."""
    if not spoken(batch).any():
        return {}
    adoptions = np.flatnonzero((motions(batch) != NOWHERE) & spoken(batch) & batch.sentences.content)
    pairs = list(zip(adoptions.tolist(), motions(batch)[adoptions].tolist(), strict=True))
    return dict(pairs) | {motion: adoption for adoption, motion in pairs}


def items(batch: Batch) -> dict[int, int]:
    """For each line that says only 本件, the one that names the matter."""
    if not chaired(batch).any():
        return {}
    vague = np.flatnonzero(agenda_items(batch) != NOWHERE)
    return dict(zip(vague.tolist(), agenda_items(batch)[vague].tolist(), strict=True))


class Partners:
    """`words` gives a sentence's distinct words."""

    def __init__(self, own: Appraisal, words: Callable[[int], list[int]]) -> None:
        batch, apart = own.batch, own.apart
        talk, documents = exchanges(batch), batch.sentences.by_document
        self.votes, self.items = votes(batch), items(batch)
        self.found = dict(self.votes)
        self.paired = set(self.found)
        self.needy = set(self.found)  # Those that make no sense without their partner.
        if not talk.all:
            return
        self.talk, self.words = talk, words
        self.rarity: list[float] = (1 / np.sqrt(batch.words.count)).tolist()
        # A figure alone is too little to be picked, but it may well be the answer.
        says_something = (own.sound | ~doing(speech_acts(batch), "courtesy")) & ~announcements(batch)
        self.replies: list[bool] = (says_something & (talk.asked == NOWHERE)).tolist()
        self.content: list[bool] = (batch.sentences.content & ~batch.sentences.heading).tolist()
        asks = talk.asked != NOWHERE
        alone = np.bincount(talk.asked[asks], minlength=len(talk.all))[talk.asked] == 1
        self.asks_one_fact: list[bool] = (alone & ~seeks_stance(batch)).tolist()
        opens = talk.answers & (talk.answered != documents.previous(talk.answered, NOWHERE))
        worth = np.sqrt(own.worth * own.factor + LEAST_WORTH) * np.where(opens, FIRST_WORDS, np.sqrt(apart))
        self.worth: list[float] = worth.tolist()
        self.as_answer: list[float] = (worth * np.sqrt(own.chance("point", talk.answers, 1.0))).tolist()
        self.said: list[float] = own.said.tolist()
        self.long: list[bool] = long(batch).tolist()
        # An answer is no use under a question that does not name its matter.
        clear = apart * np.minimum(batch.words.by_sentence.sizes / FULL_QUESTION, 1) ** 2
        self.clear: list[float] = np.where(long(batch), clear, 1).tolist()
        vague = leans(batch, batch.sentences.start) | subjectless(batch.bunsetsu)
        bare = talk.answers & ((batch.words.by_sentence.sizes <= BARE_WORDS) | (opens & (apart < 1)))
        bare |= talk.answers & long(batch)  # Only its question tells which of the many matters it is about.
        self.needy |= set(np.flatnonzero(bare | (talk.asked != NOWHERE)).tolist())
        self.paired = self.needy | set(np.flatnonzero(talk.answers & vague).tolist())

    def of(self, sentence: int) -> int:
        """Its partner, or NOWHERE if it stands alone."""
        if sentence not in self.paired:
            return NOWHERE
        if sentence not in self.found:
            asks = self.talk.asked[sentence] != NOWHERE
            self.found[sentence] = self.answer_to(sentence) if asks else self.question_of(sentence)
        return self.found[sentence]

    def matters(self, sentences: list[int]) -> set[int]:
        """The lines that name what these call 本件."""
        return {self.items[sentence] for sentence in sentences if sentence in self.items}

    def share_of_pair(self, sentence: int) -> float:
        """A question is worth less where its answer says little."""
        partner = self.of(sentence)
        if partner == NOWHERE or sentence in self.votes:
            return 1
        if self.talk.asked[sentence] == NOWHERE:
            return self.clear[partner] * self.fit(partner, sentence)
        answer = min(max(self.worth[partner] / self.worth[sentence], THIN_ANSWER), 1) * self.said[partner]
        return answer * self.fit(sentence, partner)

    def fit(self, question: int, answer: int) -> float:
        """A long meeting has many pairs to choose from, and the best are those whose answer takes up the question."""
        if not self.long[question]:
            return 1
        asked = {word: self.rarity[word] for word in self.words(question)}
        echoed = sum(asked.get(word, 0) for word in self.words(answer)) / (sum(asked.values()) or 1)
        return min(NO_ECHO + echoed / FULL_ECHO, 1)

    def answer_to(self, question: int) -> int:
        """The best sentence on the question's subject. A mere はい serves where there is nothing else."""
        asking, answering = self.talk.all[self.talk.asked[question]]
        said = [row for row in islice(answering, LONGEST_TURN) if self.content[row]]
        replies = [row for row in said if self.replies[row]] or said[:1]
        asked = dict.fromkeys(self.words_in(range(max(question - LEAD_UP, asking.start), question)), 0.5)
        asked |= dict.fromkeys(self.words(question), 1.0)
        match = {row: self.likeness(asked, row) * self.as_answer[row] for row in replies}
        if replies and self.asks_one_fact[question]:
            match[replies[0]] *= FIRST_FACTS
        return max(match, key=match.__getitem__, default=NOWHERE)

    def question_of(self, answer: int) -> int:
        """The question that shares most with the answer, and of equals the last."""
        asking, _ = self.talk.all[self.talk.answered[answer]]
        questions = [row for row in islice(reversed(asking), LONGEST_TURN) if self.talk.asked[row] != NOWHERE]
        said = dict.fromkeys(self.words(answer), 1.0)
        return max(questions, key=lambda row: self.likeness(said, row), default=NOWHERE)

    def words_in(self, sentences: Sequence[int]) -> list[int]:
        return [word for sentence in sentences for word in self.words(sentence)]

    def likeness(self, weights: dict[int, float], sentence: int) -> float:
        words = self.words(sentence)
        shared = sum(weights.get(word, 0) * self.rarity[word] for word in words)
        return float(ANY_ANSWER + shared / (len(words) + 1) ** 0.5)
