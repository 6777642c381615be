"""Two ways to fill a budget from sentence scores."""

from math import inf
from typing import NamedTuple

import numpy as np

from salsum.columns.greedy import LazyGreedy
from salsum.columns.groups import NOWHERE, Floats, Ints, Mask
from salsum.document.batch import Batch, Scores
from salsum.extract import articles, reading
from salsum.extract.draft import Candidates, Draft
from salsum.extract.novelty import Novelty
from salsum.extract.partners import Partners
from salsum.extract.spread import Spread
from salsum.extract.subjects import Subjects
from salsum.japanese.acts import addressed, doing, long, speech_acts
from salsum.japanese.discourse import announcements, letter_demands
from salsum.japanese.formalities import formalities
from salsum.japanese.utterances import fragments
from salsum.score import standing
from salsum.structure import where_needed

LEAST_NOVELTY = 0.25  # In a very long text every word is soon said, and rare ones alone must not decide.
UNKNOWN_SUBJECT = 0.8  # A factor for a sentence whose subject the summary never names.
STRANGER = 0.5  # A factor for a sentence about a person or a work that the summary has not introduced.
SECOND_DEMAND = 0.5  # A factor: a letter's reader needs the grievance before another request.
READABLE = 0.09  # An article's few lines are left fewer, rather than take one whose factors for reading are below this.
LONELY = 0.3  # A factor for a first pick that has no room for its partner. A later one is not taken.
COURTESY = 0.25  # A greeting that scores under this share of the best does not earn spare room.
# Once a sentence is too long to fit, none worth less than this share of it takes its room.
STUFFING, STUFFING_IN_TALK, STUFFING_IN_LONG_TALK = 0.12, 0.2, 0.45
MOST_MISFITS = 1000  # After this many sentences were too long for the room that is left, it stays empty.
MANY_PICKS, NEARLY_BEST = 30, 0.8  # Past so many picks, their exact order is not worth its time.


class Wishes(NamedTuple):
    """What the user asked for. `room` and `most` are each document's budget, in characters and in sentences."""

    room: Ints
    most: Ints
    restore: bool
    focused: Mask  # The documents in which a query has found something.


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
        documents, worth = batch.sentences.by_document, standing(batch, scores)
        talk = documents.spread(addressed(batch, speech_acts(batch)))
        sound = worth_reading(batch, worth, talk)
        usual_length = documents.sum(batch.lengths * sound) / np.maximum(documents.count(sound), 1)
        fitting = wishes.room / np.maximum(usual_length, 1)  # How many sentences each summary has room for.
        counted = documents.spread(wishes.most < np.minimum(fitting, documents.sizes))
        # What a query has found comes first, however it reads and whatever its topic.
        free = ~documents.spread(wishes.focused)
        if scores.method == "default":
            worth = worth * reading.for_length(batch, talk, counted) ** free
        worth, factor = documents.relative(worth * sound), reading.anywhere(batch, talk) ** free
        picks = np.where(wishes.focused, 1, np.minimum(wishes.most, np.rint(fitting)))
        brief = free & ~talk & articles.briefly_told(batch, picks, counted) & (scores.method == "default")
        worth = documents.relative(worth * where_needed(batch, brief, articles.earliness, 1.0))
        factor *= where_needed(batch, brief, articles.in_few_lines, 1.0)
        self.strangers = articles.strangers(batch, brief) if brief.any() else {}
        self.spread = Spread(batch, worth, factor, picks, talk)
        self.subjects, self.novelty = Subjects(batch, wishes.restore), Novelty(batch, scores)
        self.candidates = Candidates(batch, True, self.subjects)
        apart = reading.out_of_context(batch, self.candidates.start, talk, counted | brief)
        self.partners = Partners(batch, worth * factor, apart, self.novelty.words, sound)
        self.apart: list[float] = apart.tolist()
        least = brief * READABLE / np.maximum(factor, 1e-9)  # In a long talk, no line that points at nothing will do.
        self.least_apart: list[float] = np.where(talk & long(batch), reading.POINTING, least).tolist()
        self.sound: list[bool] = sound.tolist()
        self.unnamed = set(np.flatnonzero(reading.unnamed(batch)).tolist())
        self.delicate = self.unnamed | self.subjects.omitting  # Only these can mislead.
        self.demands = set(np.flatnonzero(talk & letter_demands(batch)).tolist() if talk.any() else ())
        in_talk = np.where(long(batch), STUFFING_IN_LONG_TALK, STUFFING_IN_TALK)
        self.stuffing: list[float] = np.where(talk, in_talk, STUFFING).tolist()

    def gain(self, sentence: int, draft: Draft) -> float | None:
        previous, following = draft.neighbours(sentence)
        if sentence in self.delicate and self.misleads(sentence, previous):
            return None
        if following in self.delicate and self.misleads(following, sentence):
            return None
        gain = self.spread.worth(sentence)
        if draft.picked:
            gain *= max(self.novelty.share(sentence), LEAST_NOVELTY)
        apart = 1 if self.candidates.before[sentence] == previous else self.apart[sentence]
        if draft.picked and apart < self.least_apart[sentence]:
            return None
        gain *= apart
        subject = self.subjects.omitted[sentence]
        if subject != NOWHERE and not self.subjects.restored[sentence] and subject not in self.novelty.sayers:
            gain *= UNKNOWN_SUBJECT
        if sentence in self.strangers and not all(name in self.novelty.sayers for name in self.strangers[sentence]):
            gain *= STRANGER
        if sentence in self.demands and not self.demands.isdisjoint(draft.picked):
            gain *= SECOND_DEMAND
        if sentence not in self.partners.needy:
            return gain
        if self.partner_to_add(sentence, draft) is None:
            return None if draft.picked else gain * LONELY
        return gain * self.partners.share_of_pair(sentence)

    def misleads(self, sentence: int, previous: int) -> bool:
        """Whether a reader would take the wrong speaker or subject from the line above."""
        if previous in (NOWHERE, self.candidates.before[sentence]):
            return False
        borrows_name = sentence in self.unnamed and self.candidates.turn[previous] != NOWHERE
        return borrows_name or self.subjects.mistaken(sentence, previous)

    def partner_to_add(self, sentence: int, draft: Draft) -> int | None:
        """NOWHERE if it needs none that the summary lacks, and None if its partner cannot be added."""
        partner = self.partners.of(sentence)
        if partner == NOWHERE or partner in draft.picked:
            return NOWHERE
        previous, following = draft.neighbours(partner)
        if previous < sentence < partner:
            previous = sentence
        if following in self.delicate and self.misleads(following, partner):
            return None
        return partner if draft.fits_both(sentence, partner) and not self.misleads(partner, previous) else None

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

        search = LazyGreedy(gain_if_it_fits, ((s, self.spread.while_uncovered[s]) for s in sound))
        for sentence in search:
            if sentence in draft.picked or not draft.fits(sentence) or self.novelty.repeats(sentence):
                continue
            partner = self.partner_to_add(sentence, draft)
            for pick in (sentence,) if partner is None or partner == NOWHERE else (sentence, partner):
                self.pick(pick, draft)
                following = pick + 1  # It no longer lacks its context, so its gain may have risen.
                if following in draft.sentences and self.sound[following]:
                    search.offer(following, self.spread.worth(following))
            if draft.full or draft.room < shortest:
                return
            search.tolerance = NEARLY_BEST if len(draft.picked) > MANY_PICKS else 1

    def pick(self, sentence: int, draft: Draft) -> None:
        draft.add(sentence)
        self.novelty.say(sentence)
        self.spread.cover(sentence)


def worth_reading(batch: Batch, worth: Floats, talk: Mask) -> Mask:
    """The content, without fragments, formalities and mere courtesies, unless a document has nothing else."""
    documents, content = batch.sentences.by_document, batch.sentences.content
    lead_in = where_needed(batch, talk, announcements, False)
    polite = (doing(speech_acts(batch), "courtesy") | lead_in) & (worth < COURTESY)
    sound = content & ~fragments(batch) & ~polite & ~(talk & formalities(batch) if talk.any() else talk)
    return np.where(documents.spread(documents.any(sound)), sound, content)


SELECTORS: dict[str, type[Cover | Top]] = {"cover": Cover, "top": Top}
