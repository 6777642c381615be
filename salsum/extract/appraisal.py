"""What each sentence would be worth in a summary, before any is picked."""

from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask
from salsum.columns.memory import cached
from salsum.document.batch import Batch, Scores
from salsum.extract import articles, reading
from salsum.japanese.acts import addressed, doing, long, speech_acts
from salsum.japanese.demonstratives import DEMONSTRATIVES, leans
from salsum.japanese.discourse import agenda, announcements, chaired, questions
from salsum.japanese.formalities import formalities, named_decisions
from salsum.japanese.leaning import (
    PRONOUNS,
    after_link,
    bare_quotations,
    cut_off,
    explains,
    needs_the_room,
    points_ahead,
    points_at_unsaid,
    points_outside,
)
from salsum.japanese.pointers import names_again
from salsum.japanese.utterances import fragments
from salsum.models.files import Models
from salsum.score import Judgement, judged, standing
from salsum.structure import exchanges, narrowed, where_needed

# The first of each pair is for where characters are scarce, and the second for where sentences are.
NEED_POWER = (0.4, 1)  # In an article's few lines, how far the need for a sentence counts beside its score.
HALFWAY = (np.inf, 10)  # A sentence this far into an article is worth half, as it builds on more that is left out.
OPENING_POWER = (1, 0.5)  # How far the chance counts that a first line could open a summary.
CLARITY_POWER = (0.5, 2.5)  # Likewise the chance that a line is understood. The second is also for a long talk.
POINTING = (0.7, 0.2)  # Likewise, a factor for that chance where a word points outside the sentence.
CUT_OFF = 0.2  # The same where its form shows a sequel.
FOOTER = 0.3  # A factor for what follows an article's body.
COURTESY = 0.25  # A greeting that scores under this share of the best does not earn spare room.
# A summary is left shorter, rather than take a line with less than these chances of being clear, of saying something,
# or, in a meeting or a long talk, of being needed.
LEAST_CLEAR, LEAST_SAID, LEAST_NEEDED = 0.5, 0.7, 0.12
MOST_KEPT = 0.5  # Whoever asks for more than this share of the sentences wants them, however they read.


class Wishes(NamedTuple):
    """What the user asked for. `room` and `most` are each document's budget, in characters and in sentences."""

    room: Ints
    most: Ints
    restore: bool
    focused: Mask  # The documents in which a query has found something.
    models: Models


class Appraisal:
    """Columns over the sentences. The reader's models judge the texts where one bad line would show."""

    def __init__(self, batch: Batch, scores: Scores, wishes: Wishes) -> None:
        self.batch, self.models, self.documents = batch, wishes.models, batch.sentences.by_document
        documents, self.default, self.score = self.documents, scores.method == "default", standing(batch, scores)
        self.talk = documents.spread(addressed(batch))
        self.sound = worth_reading(batch, self.score, self.talk)
        usual_length = documents.sum(batch.lengths * self.sound) / np.maximum(documents.count(self.sound), 1)
        fitting = wishes.room / np.maximum(usual_length, 1)  # How many sentences each summary has room for.
        self.counted = documents.spread(wishes.most < np.minimum(fitting, documents.sizes))
        # What a query has found comes first, however it reads and whatever its topic.
        self.free = ~documents.spread(wishes.focused)
        self.picks = np.where(wishes.focused, 1, np.minimum(wishes.most, np.rint(fitting)))
        self.brief = self.free & ~self.talk & self.default & articles.briefly_told(batch, self.picks, self.counted)
        self.meeting = documents.spread(documents.any(chaired(batch))) if self.talk.any() else self.talk
        selective = documents.spread(self.picks <= MOST_KEPT * documents.count(self.sound))
        self.choosy = self.free & (selective | (self.meeting & self.counted))
        # With many sentences to choose from, or where their length costs nothing, one that stands alone can be had.
        self.ample = self.counted | (self.talk & long(batch))
        self.read = (self.talk | self.counted | self.brief) & self.default  # Other scores are left as they are.

    @cached
    def texts_read(self) -> tuple[Batch, Ints]:
        return narrowed(self.batch, self.documents.any(self.read))

    def chance(self, judgement: Judgement, wanted: Mask, otherwise: float) -> Floats:
        """The reader's judgement of the `wanted` sentences."""
        chances = np.full(len(wanted), otherwise)
        if (wanted := wanted & self.read).any():
            texts, rows = self.texts_read
            chances[rows] = np.where(wanted[rows], judged(texts, self.models, judgement), otherwise)
        return chances

    @cached
    def decided(self) -> Mask:
        """These are taken however they read."""
        return where_needed(self.batch, self.talk, named_decisions, False)

    @cached
    def said(self) -> Floats:
        """The chance that it says something."""
        return 1 - self.chance("empty", self.free, 0.0)

    @cached
    def needed(self) -> Floats:
        return self.chance("needed", self.brief | (self.talk & self.free & (self.meeting | long(self.batch))), 1.0)

    @cached
    def worth(self) -> Floats:
        """As a share of the document's best. A talk's scores are the reader's already."""
        worth = self.score * self.sound
        if self.default:
            worth *= reading.for_length(self.batch, self.talk, self.counted) ** self.free
        if (self.read & ~self.talk).any():
            need = (self.needed * self.said) ** np.take(NEED_POWER, self.counted)
            in_brief = worth * need / (1 + self.documents.running(self.sound) / np.take(HALFWAY, self.counted))
            worth = np.select([self.brief, self.talk], [in_brief, worth], worth * self.said)
        return self.documents.relative(worth)

    @cached
    def factor(self) -> Floats:
        """How well it reads anywhere, which no topic makes up for."""
        footer = where_needed(self.batch, self.brief, articles.footers, False)
        return reading.anywhere(self.batch, self.talk) ** self.free * FOOTER**footer

    @cached
    def on_top(self) -> Floats:
        """A factor for where it would be the first line."""
        alone = self.chance("alone", self.brief, 1.0) ** np.take(OPENING_POWER, self.counted)
        return alone * np.where(self.brief, self.apart, 1)

    @cached
    def openers(self) -> Ints:
        """The line that says what each short article or long meeting is about. Other documents have NOWHERE."""
        roomy = self.read & self.meeting & long(self.batch) & self.documents.spread(self.picks > articles.FEW_LINES)
        merit = self.worth * self.factor * self.on_top * self.brief + where_needed(self.batch, roomy, agenda, False)
        return np.where(self.documents.any(merit > 0), self.documents.best(merit), NOWHERE)

    @cached
    def clear(self) -> Floats:
        """The chance that it is understood without the sentence before it."""
        # The labels have too few of these forms for the models to be as wary of them as a reader is.
        by_form = np.take(POINTING, self.ample) ** where_needed(self.batch, self.read, points_elsewhere, False)
        by_form = np.where(where_needed(self.batch, self.read, cut_off, False), CUT_OFF, by_form)
        return np.maximum((1 - self.chance("leaning", self.read, 0.0)) * by_form, self.decided)

    @cached
    def apart(self) -> Floats:
        """A factor for where the sentence before it is left out."""
        quick = reading.out_of_context(self.batch, after_link(self.batch))
        return np.where(self.read, self.clear ** np.take(CLARITY_POWER, self.ample), quick)

    @property
    def unclear(self) -> Mask:
        return self.choosy & (self.ample | self.brief) & (self.clear < LEAST_CLEAR)

    @property
    def idle(self) -> Mask:
        slight = (self.said < LEAST_SAID) | (self.talk & (self.needed < LEAST_NEEDED))
        slight |= where_needed(self.batch, self.talk & self.read, unanswered, False)
        slight |= where_needed(self.batch, self.ample & self.read, incomplete, False)
        return (self.choosy & slight & ~self.decided) | (self.brief & self.counted & (self.factor < 1))


def points_elsewhere(batch: Batch) -> Mask:
    start = after_link(batch)
    back = points_outside(batch, start, f"{DEMONSTRATIVES} {PRONOUNS}") | points_at_unsaid(batch) | explains(batch)
    later = ~batch.sentences.by_document.opens
    return back | leans(batch, start) | needs_the_room(batch) | (later & names_again(batch))


def incomplete(batch: Batch) -> Mask:
    """Even the line above does not mend these: a quotation with no speaker, and a line that introduces the next."""
    return bare_quotations(batch) | points_ahead(batch)


def unanswered(batch: Batch) -> Mask:
    """In a debate, the questions that no answer is paired with."""
    documents, talk = batch.sentences.by_document, exchanges(batch)
    return questions(batch) & (talk.asked == NOWHERE) & ~chaired(batch) & documents.spread(documents.any(talk.answers))


def worth_reading(batch: Batch, worth: Floats, talk: Mask) -> Mask:
    """The content, without fragments, formalities and mere courtesies, unless a document has nothing else."""
    documents, content = batch.sentences.by_document, batch.sentences.content
    lead_in = where_needed(batch, talk, announcements, False)
    polite = (doing(speech_acts(batch), "courtesy") | lead_in) & (worth < COURTESY)
    sound = content & ~fragments(batch) & ~polite & ~(talk & formalities(batch) if talk.any() else talk)
    return np.where(documents.spread(documents.any(sound)), sound, content)
