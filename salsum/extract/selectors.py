"""Two ways to fill a budget from sentence scores."""

from itertools import pairwise
from math import inf

import numpy as np

from salsum.columns.greedy import LazyGreedy
from salsum.columns.groups import NOWHERE, Mask
from salsum.document.batch import Batch, Scores
from salsum.extract import articles, reading
from salsum.extract.appraisal import Appraisal, Wishes
from salsum.extract.draft import Candidates, Draft
from salsum.extract.novelty import Novelty
from salsum.extract.partners import Partners
from salsum.extract.spread import Spread
from salsum.extract.subjects import Subjects
from salsum.japanese.acts import long
from salsum.japanese.discourse import letter_demands
from salsum.japanese.utterances import fragments

LEAST_NOVELTY = 0.25  # In a very long text every word is soon said, and rare ones alone must not decide.
UNKNOWN_SUBJECT = 0.8  # A factor for a sentence whose subject the summary never names.
STRANGER = 0.05  # A factor for a sentence about a person or a work that the summary has not introduced.
SECOND_DEMAND = 0.5  # A factor: a letter's reader needs the grievance before another request.
LAST_RESORT = 0.01  # A factor for a first pick that would not be taken later.
LONELY = 0.3  # A factor for a first pick that has no room for its partner. A later one is not taken.
# Once a sentence is too long to fit, none worth less than this share of it takes its room.
STUFFING, STUFFING_IN_BRIEF, STUFFING_IN_TALK, STUFFING_IN_LONG_TALK = 0.12, 0.04, 0.2, 0.3
MOST_MISFITS = 1000  # After this many sentences were too long for the room that is left, it stays empty.
MANY_PICKS, NEARLY_BEST = 30, 0.8  # Past so many picks, their exact order is not worth its time.


class Top:
    """The highest scores, as they are."""

    def __init__(self, batch: Batch, scores: Scores, wishes: Wishes) -> None:
        self.candidates = Candidates(batch, False, Subjects(batch, True) if wishes.restore else None)
        self.order: list[int] = batch.sentences.by_document.order(scores.sentences).tolist()
        self.fragment: list[bool] = fragments(batch).tolist()
        own_scores = scores.method is None  # Only these can pick what is not content.
        self.allowed: list[bool] = ((batch.sentences.content | own_scores) & (batch.lengths > 0)).tolist()
        self.unbroken = scores.method == "lead"

    def fill(self, draft: Draft) -> None:
        spare = False
        for sentence in self.order[draft.sentences.start : draft.sentences.stop]:
            if not self.allowed[sentence]:
                continue
            if draft.fits(sentence) and not (spare and self.fragment[sentence]):
                draft.add(sentence)
            else:
                spare = spare or draft.cost(sentence) > draft.room
            if draft.full or (spare and self.unbroken):
                return


class Cover:
    """Greedy coverage: a sentence is worth its score, less what is already said and what would read badly."""

    def __init__(self, batch: Batch, scores: Scores, wishes: Wishes) -> None:
        own = Appraisal(batch, scores, wishes)
        talk = own.talk
        self.spread = Spread(batch, own.worth, own.factor, own.picks, talk)
        self.subjects, self.novelty = Subjects(batch, wishes.restore), Novelty(batch, scores)
        self.candidates, self.partners = Candidates(batch, True, self.subjects), Partners(own, self.novelty.words)
        self.strangers = articles.strangers(batch, own.brief) if own.brief.any() else {}
        self.sound: list[bool] = own.sound.tolist()
        self.apart: list[float] = own.apart.tolist()
        self.on_top: list[float] = own.on_top.tolist()
        self.openers = set(own.openers.tolist())
        self.idle, self.unclear = (rows_of(marked) - set(self.partners.votes) for marked in (own.idle, own.unclear))
        self.unnamed = rows_of(reading.unnamed(batch))
        self.delicate = self.unnamed | self.subjects.omitting  # Only these can mislead.
        self.demands = rows_of(talk & letter_demands(batch) if talk.any() else talk)
        in_talk = np.where(long(batch), STUFFING_IN_LONG_TALK, STUFFING_IN_TALK)
        self.stuffing: list[float] = np.select([talk, own.brief], [in_talk, STUFFING_IN_BRIEF], STUFFING).tolist()

    def gain(self, sentence: int, draft: Draft) -> float | None:
        previous, following = draft.neighbours(sentence)
        if sentence in self.delicate and self.misleads(sentence, previous):
            return None
        if following in self.delicate and self.misleads(following, sentence):
            return None
        if draft.picked and sentence in self.idle:
            return None
        gain = self.spread.worth(sentence) * (self.on_top[sentence] if previous == NOWHERE else 1)
        if draft.picked:
            gain *= max(self.novelty.share(sentence), LEAST_NOVELTY)
        elif sentence in self.idle:
            gain *= LAST_RESORT
        if self.candidates.before[sentence] != previous:
            if draft.picked and sentence in self.unclear:
                return None
            gain *= self.apart[sentence]
        subject = self.subjects.omitted[sentence]
        if subject != NOWHERE and not self.subjects.restored[sentence] and subject not in self.novelty.sayers:
            gain *= UNKNOWN_SUBJECT
        if not all(self.novelty.said_before(word, sentence) for word in self.strangers.get(sentence, ())):
            gain *= STRANGER
        if sentence in self.demands and not self.demands.isdisjoint(draft.picked):
            gain *= SECOND_DEMAND
        if sentence not in self.partners.needy and sentence not in self.partners.items:
            return gain
        if self.partners_to_add(sentence, draft) is None:
            return None if draft.picked else gain * LONELY
        return gain * self.partners.share_of_pair(sentence)

    def misleads(self, sentence: int, previous: int) -> bool:
        """Whether a reader would take the wrong speaker or subject from the line above."""
        if previous == NOWHERE:
            return False
        if sentence in self.unnamed and self.candidates.turn[previous] != NOWHERE:
            return True
        return previous != self.candidates.before[sentence] and self.subjects.mistaken(sentence, previous)

    def partners_to_add(self, sentence: int, draft: Draft) -> list[int] | None:
        """Those that it needs and the summary lacks, or None if they cannot be added."""
        partner = self.partners.of(sentence)
        lacking = [] if partner == NOWHERE or partner in draft.picked else [partner]
        matters = self.partners.matters([sentence, *lacking]).difference(draft.picked)
        if not (lacking or matters) or self.can_add([sentence, *lacking, *matters], draft):
            return [*lacking, *matters]
        # As all that there is room for, a vote on 本件 is better than none.
        return lacking if matters and not draft.picked and self.can_add([sentence, *lacking], draft) else None

    def can_add(self, sentences: list[int], draft: Draft) -> bool:
        around = {neighbour for sentence in sentences for neighbour in draft.neighbours(sentence)}
        pairs = pairwise(sorted(around.union(sentences)))
        touched = ((upper, lower) for upper, lower in pairs if upper in sentences or lower in sentences)
        return draft.fits_all(sentences) and not any(self.misleads(lower, upper) for upper, lower in touched)

    def fill(self, draft: Draft) -> None:
        sound = [sentence for sentence in draft.sentences if self.sound[sentence]]
        if len(sound) > 1 or not self.partners.paired.isdisjoint(sound):
            self.search(draft, sound)
        elif sound:  # As for most survey answers, there is nothing to choose.
            draft.add(sound[0])

    def search(self, draft: Draft, sound: list[int]) -> None:
        shortest = min(map(len, map(self.candidates.bare.__getitem__, sound)))
        least, misfits = 0.0, 0

        def gain_if_it_fits(sentence: int) -> float | None:
            nonlocal misfits, least
            if not draft.picked or draft.cost(sentence) <= draft.room:
                gain = self.gain(sentence, draft)
                return None if gain is None or (least and self.spread.plain(sentence, gain) < least) else gain
            misfits += 1
            least = least or self.stuffing[sentence] * min(search.bounds[sentence], self.spread.once_covered[sentence])
            search.floor = inf if misfits >= MOST_MISFITS else least
            return None

        for opener in self.openers.intersection(sound):
            self.take(opener, draft)
        search = LazyGreedy(gain_if_it_fits, ((s, self.spread.while_uncovered[s]) for s in sound))
        for sentence in () if draft.full else search:
            if sentence in draft.picked or not draft.fits(sentence) or self.novelty.repeats(sentence):
                continue
            for pick in self.take(sentence, draft):
                following = pick + 1  # It no longer lacks its context, so its gain may have risen.
                if following in draft.sentences and self.sound[following]:
                    search.offer(following, self.spread.worth(following))
            if draft.full or draft.room < shortest:
                return
            search.tolerance = NEARLY_BEST if len(draft.picked) > MANY_PICKS else 1

    def take(self, sentence: int, draft: Draft) -> list[int]:
        """Picks it, with its partners if they can be added."""
        picks = [sentence, *(self.partners_to_add(sentence, draft) or ())]
        for pick in picks:
            draft.add(pick)
            self.novelty.say(pick)
            self.spread.cover(pick)
        return picks


def rows_of(marked: Mask) -> set[int]:
    return set(np.flatnonzero(marked).tolist())


SELECTORS: dict[str, type[Cover | Top]] = {"cover": Cover, "top": Top}
