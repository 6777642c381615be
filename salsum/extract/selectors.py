"""Two ways to fill a budget from sentence scores."""

from math import inf
from typing import NamedTuple

import numpy as np

from salsum.columns.greedy import LazyGreedy
from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.document.batch import Batch, Scores
from salsum.extract import reading
from salsum.extract.draft import Candidates, Draft
from salsum.extract.novelty import Novelty
from salsum.extract.partners import Partners
from salsum.extract.spread import Spread
from salsum.extract.subjects import Subjects
from salsum.japanese.acts import ACT_BITS, addressed, doing, speech_acts
from salsum.japanese.discourse import announcements
from salsum.japanese.utterances import fragments
from salsum.score import standing

LEAST_NOVELTY = 0.25  # In a very long text every word is soon said, and rare ones alone must not decide.
REPEATED_GRIEVANCE = 0.7
UNKNOWN_SUBJECT = 0.8  # A factor for a sentence whose subject the summary never names.
NP = 1
LONELY = 0.3  # A factor for a first pick that has no room for its partner. A later one is not taken.
COURTESY = 0.25  # A greeting that scores under this share of the best does not earn spare room.
STUFFING, STUFFING_IN_TALK = (
    0.12,
    0.3,
)  # Once a sentence is too long to fit, none worth less than this share of it takes its room.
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
        # Only scores of the user's own can pick what is not content.
        self.barred: list[bool] = (
            ~batch.sentences.content & (scores.method is not None) | (batch.lengths == 0)
        ).tolist()
        self.unbroken = scores.method == "lead"

    def fill(self, draft: Draft) -> None:
        spare = False
        for sentence in self.order[draft.sentences.start : draft.sentences.stop]:
            if self.barred[sentence]:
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
        documents, worth, acts = batch.sentences.by_document, standing(batch, scores), speech_acts(batch)
        self.subjects, self.novelty = Subjects(batch, wishes.restore), Novelty(batch, scores)
        self.candidates = Candidates(batch, True, self.subjects)
        polite = (doing(acts, "courtesy") | announcements(batch)) & (worth < COURTESY)
        sound = batch.sentences.content & ~fragments(batch) & ~polite
        self.sound: list[bool] = sound.tolist()
        self.content: list[bool] = batch.sentences.content.tolist()
        talk = documents.spread(addressed(batch, acts))
        fitting = wishes.room / np.maximum(
            documents.sum(batch.lengths * sound) / np.maximum(documents.count(sound), 1), 1
        )
        if scores.method == "default":
            worth = worth * reading.for_length(batch, talk, documents.spread(wishes.most < fitting))
        worth = documents.relative(worth * reading.anywhere(batch, talk) * np.where(sound, 1, 1e-9))
        self.spread = Spread(batch, worth, np.where(wishes.focused, 1, np.minimum(wishes.most, np.rint(fitting))), talk)
        apart = reading.out_of_context(batch, self.candidates.start, talk)
        self.partners = Partners(batch, worth, apart, self.novelty.words, sound)
        self.apart: list[float] = apart.tolist()
        self.stuffing: list[float] = np.where(talk, STUFFING_IN_TALK, STUFFING).tolist()
        self.acts: list[int] = (acts & ACT_BITS["grievance"]).tolist()
        self.acts_done = 0

    def gain(self, sentence: int, draft: Draft) -> float | None:
        previous, following = draft.neighbours(sentence)
        follows, subjects = draft.follows(sentence), self.subjects
        if (not follows and subjects.mistaken(sentence, previous)) or (
            subjects.mistaken(following, sentence) and self.candidates.before[following] != sentence
        ):
            return None
        gain = self.spread.worth(sentence) * max(self.novelty.share(sentence), LEAST_NOVELTY) ** NP
        if not follows:
            gain *= self.apart[sentence]
        subject = subjects.omitted[sentence]
        if subject != NOWHERE and not subjects.restored[sentence] and subject not in self.novelty.sayers:
            gain *= UNKNOWN_SUBJECT
        if self.acts[sentence] & self.acts_done:
            gain *= REPEATED_GRIEVANCE
        if sentence in self.partners.needy and not self.has_room_for_partner(sentence, draft):
            return None if draft.picked else gain * LONELY
        return gain

    def has_room_for_partner(self, sentence: int, draft: Draft) -> bool:
        partner = self.partners.of(sentence)
        return partner == NOWHERE or partner in draft.picked or draft.fits_both(sentence, partner)

    def fill(self, draft: Draft) -> None:
        sound = [s for s in draft.sentences if self.sound[s]] or [s for s in draft.sentences if self.content[s]]
        self.acts_done = misfits = 0
        plain, least = self.spread.once_covered, 0.0

        def gain_if_it_fits(sentence: int) -> float | None:
            nonlocal misfits, least
            if draft.fits(sentence):
                return self.gain(sentence, draft) if plain[sentence] >= least else None
            if draft.cost(sentence) > draft.room:
                misfits += 1
                least = least or self.stuffing[sentence] * min(search.bounds[sentence], plain[sentence])
                search.floor = inf if misfits >= MOST_MISFITS else least
            return None

        search = LazyGreedy(gain_if_it_fits, ((s, self.spread.worth(s)) for s in sound))
        for sentence in search:
            if sentence in draft.picked or self.novelty.repeats(sentence):
                continue
            partner = self.partners.of(sentence)
            paired = partner != NOWHERE and partner not in draft.picked and draft.fits_both(sentence, partner)
            for pick in (sentence, partner) if paired else (sentence,):
                self.pick(pick, draft)
                following = pick + 1  # It no longer lacks its context, so its gain may have risen.
                if following in draft.sentences and self.sound[following]:
                    search.offer(following, self.spread.worth(following))
            if draft.full:
                return
            search.tolerance = NEARLY_BEST if len(draft.picked) > MANY_PICKS else 1

    def pick(self, sentence: int, draft: Draft) -> None:
        draft.add(sentence)
        self.novelty.say(sentence)
        self.acts_done |= self.acts[sentence]
        self.spread.cover(sentence)


SELECTORS: dict[str, type[Cover | Top]] = {"cover": Cover, "top": Top}
