"""Two ways to fill a budget from sentence scores."""

from math import inf

import numpy as np

from salsum.columns.greedy import LazyGreedy
from salsum.columns.groups import NOWHERE
from salsum.document.batch import Batch, Scores
from salsum.extract.context import omitted_subject
from salsum.extract.draft import Candidates, Draft
from salsum.japanese.acts import ACT_BITS, POINTS, doing, speech_acts
from salsum.japanese.demonstratives import leans
from salsum.japanese.utterances import fragments
from salsum.score import standing

REPEATED_WORD = 0.2, 0.75  # What is left of its weight each time a minor, or a central, word is said.
LEAST_NOVELTY = 0.25  # In a very long text every word is soon said, and rare ones alone must not decide.
REPEATED_ACT = 0.7
LEANING, UNKNOWN_SUBJECT = 0.8, 0.8  # Factors for a sentence whose context is left out.
COURTESY = 0.25  # A greeting that scores under this share of the best does not earn spare room.
STUFFING = 0.12  # Once a sentence is too long to fit, none worth less than this share of it takes its room.
MOST_MISFITS = 1000  # After this many sentences were too long for the room that is left, it stays empty.
MANY_PICKS, NEARLY_BEST = 30, 0.8  # Past so many picks, their exact order is not worth its time.
NEAR_DUPLICATE = 0.8  # The share of their words that two sentences have in common.


class Top:
    """The highest scores, as they are."""

    def __init__(self, batch: Batch, scores: Scores) -> None:
        self.candidates = Candidates(batch, drop_connectives=False)
        self.order: list[int] = batch.sentences.by_document.order(scores.sentences).tolist()
        self.fragment: list[bool] = fragments(batch).tolist()
        self.unbroken = scores.method == "lead"

    def fill(self, draft: Draft) -> None:
        spare = False
        for sentence in self.order[draft.sentences.start : draft.sentences.stop]:
            if draft.fits(sentence) and not (spare and self.fragment[sentence]):
                draft.add(sentence)
            else:
                spare = spare or draft.cost(sentence) > draft.room
            if draft.full or (spare and self.unbroken):
                return


class Cover:
    """Greedy coverage: a sentence is worth its score, less what is already said and what would read badly."""

    def __init__(self, batch: Batch, scores: Scores) -> None:
        words = batch.words
        self.candidates = Candidates(batch, drop_connectives=True)
        worth = standing(batch, scores)
        self.worth: list[float] = worth.tolist()
        weight = np.log1p(words.count) if scores.words is None else np.maximum(scores.words, 0) + 1e-9
        if scores.method != "default":  # Its weights are chances already.
            weight = words.by_document.relative(weight)
        distinct = np.flatnonzero(words.first_in_sentence == np.arange(len(words.mentions)))
        in_sentence, word = words.by_sentence.keeping(distinct), words.of_mention[distinct]
        self.words: list[list[int]] = in_sentence.split(word)
        self.whole: list[float] = np.maximum(in_sentence.sum(weight[word]), 1e-9).tolist()
        self.unsaid: list[float] = weight.tolist()
        self.lasting: list[float] = np.interp(weight, (0, 1), REPEATED_WORD).tolist()
        self.leans: list[bool] = leans(batch, self.candidates.start).tolist()
        self.subject: list[int] = omitted_subject(batch).tolist()
        acts = speech_acts(batch)
        self.filler: list[bool] = (fragments(batch) | doing(acts, "courtesy") & (worth < COURTESY)).tolist()
        self.acts: list[int] = (acts & sum(ACT_BITS[act] for act in POINTS)).tolist()
        self.sayers: dict[int, list[int]] = {}  # The picks that have each word.
        self.acts_done = 0

    def gain(self, sentence: int, draft: Draft) -> float:
        novelty = sum(map(self.unsaid.__getitem__, self.words[sentence])) / self.whole[sentence]
        gain = self.worth[sentence] * max(novelty, LEAST_NOVELTY)
        if self.leans[sentence] and not draft.follows(sentence):
            gain *= LEANING
        if (subject := self.subject[sentence]) != NOWHERE and subject not in self.sayers:
            gain *= UNKNOWN_SUBJECT
        if self.acts[sentence] and not self.acts[sentence] & ~self.acts_done:
            gain *= REPEATED_ACT
        return gain

    def fill(self, draft: Draft) -> None:
        sound = [sentence for sentence in draft.sentences if not self.filler[sentence]]
        self.acts_done = misfits = 0

        def gain_if_it_fits(sentence: int) -> float | None:
            nonlocal misfits
            if draft.fits(sentence):
                return self.gain(sentence, draft)
            if draft.cost(sentence) > draft.room:
                misfits += 1
                search.floor = inf if misfits >= MOST_MISFITS else search.floor or STUFFING * search.bounds[sentence]
            return None

        search = LazyGreedy(gain_if_it_fits, ((s, self.worth[s]) for s in sound or draft.sentences))
        for sentence in search:
            if self.repeats(sentence):
                continue
            self.pick(sentence, draft)
            if draft.full:
                return
            search.tolerance = NEARLY_BEST if len(draft.picked) > MANY_PICKS else 1
            following = sentence + 1  # It no longer lacks its context, so its gain may have risen.
            if following in draft.sentences and not self.filler[following]:
                search.offer(following, self.worth[following])

    def pick(self, sentence: int, draft: Draft) -> None:
        draft.add(sentence)
        self.acts_done |= self.acts[sentence]
        for word in self.words[sentence]:
            self.unsaid[word] *= self.lasting[word]
            self.sayers.setdefault(word, []).append(sentence)

    def repeats(self, sentence: int) -> bool:
        """Whether a pick says nearly the same. Such a pick has one of the sentence's least said words."""
        words = self.words[sentence]
        said = [self.sayers[word] for word in words if word in self.sayers]
        if len(said) < NEAR_DUPLICATE * len(words):
            return False
        rivals = {pick for picks in sorted(said, key=len)[:3] for pick in picks[-20:]}
        shared = map(set(words).intersection, map(self.words.__getitem__, rivals))
        return bool(rivals) and max(map(len, shared)) >= NEAR_DUPLICATE * len(words)


SELECTORS: dict[str, type[Cover | Top]] = {"cover": Cover, "top": Top}
