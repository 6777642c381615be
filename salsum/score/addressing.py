"""Scores for a text that addresses someone: what its reader needs, and the few rules that no labels could teach."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Mask
from salsum.document.batch import Batch
from salsum.japanese.acts import doing, hints, long, share, spoken, under_telling_heading
from salsum.japanese.discourse import (
    MEMBER,
    announcements,
    chaired,
    commitments,
    ending,
    exhortations,
    letter_demands,
    measures,
    motions,
    musings,
    names_no_matter,
    question_marks,
    resolutions,
    spoken_by,
    unaddressed,
)
from salsum.japanese.formalities import formalities
from salsum.models.files import Models
from salsum.score.evidence import Evidence
from salsum.score.needs import need
from salsum.structure import exchanges

# In a text that addresses someone, what a sentence does counts for more than how central it is.
CENTRALITY_POWER = 0.6
DEMAND = 1.5  # A factor for a demand or a formal question: a member's speech or a complaint is made for its sake.
# The labelled passages have no chair and no headings, so these factors are set by reason.
CHAIRING, FORMALITY, RHETORIC, UNDER_TELLING_HEADING = 0.4, 0.1, 0.3, 1.6
LEAST_FOR_DEMAND, LEAST_FOR_GRIEVANCE = 0.5, 0.6  # Their chances of being needed in a letter, before any evidence.
# A long speech is summarized by what it commits to. These factors are for a sentence that names a measure, one that
# only remarks or recounts, and a question that gets no answer.
MEASURE, REMARK, UNANSWERED = 1.4, 0.4, 0.1
HEARING, ASIDE = 0.1, 0.5  # Where this share of a meeting is answers, what is in no exchange gets this factor.
AGENDA = 3  # A factor for the sentence at the head of minutes that says what the meeting is for.
OPENING = 1.8  # A speech puts its main matter first. This is the factor at its start, which falls to 1 at its end.
PERORATION = 0.93  # After this share of a speech, a sentence that names no measure is mostly a closing appeal.
FULL_STATEMENT = 10  # In content words. In a long text, a sentence with fewer is mostly a slogan or a lead-in.
FEWEST_WORDS = 3  # In a decision or a demand that says what it is about.
RESOLUTION = 3  # A meeting's decision scores at least this many times as much as anything else.
VAGUE_RESOLUTION = 0.3  # What is added instead for one that only says 本件.


def by_need(evidence: Evidence, models: Models, worth: Floats, density: Floats) -> Floats:
    """The trees favour what reads like the opening of a news story, so they count for less here."""
    batch, relative = evidence.batch, evidence.documents.relative
    central = np.sqrt(worth) + relative(density)
    rhetorical = exhortations(batch) | (musings(batch) & (exchanges(batch).asked == NOWHERE))
    factor = CHAIRING ** chaired(batch) * RHETORIC**rhetorical * UNDER_TELLING_HEADING ** under_telling_heading(batch)
    asks = (doing(evidence.acts, "demand") | ending(batch, "asking")) & ~announcements(batch)
    factor *= FORMALITY ** formalities(batch) * (in_long_text(batch) if long(batch).any() else 1)
    factor *= DEMAND ** (asks & ~doing(evidence.acts, "courtesy"))
    chance = need(evidence, models["needs"])
    chance = chance if models.names("needs") else with_complaints(evidence, chance)  # A user's labels know better.
    needed = relative(chance * factor * central**CENTRALITY_POWER * evidence.content)
    return relative(needed + np.where(names_no_matter(batch), VAGUE_RESOLUTION, RESOLUTION) * decisions(batch))


def in_long_text(batch: Batch) -> Floats:
    """Factors for a whole speech or meeting, whose summary has no room for what a short passage would keep."""
    documents, talk = batch.sentences.by_document, exchanges(batch)
    debate = documents.spread(documents.any(talk.answers))
    # Where nobody answers, a speaker who also asks formally is a member, and means the other questions too.
    questioner = documents.spread(documents.any(ending(batch, "asking"))) & ~debate
    unanswered = (question_marks(batch) | ending(batch, "asking")) & (talk.asked == NOWHERE) & ~questioner
    speech = ~documents.spread(documents.any(chaired(batch))) & ~debate
    remark = ~commitments(batch) & ~(question_marks(batch) & ~unanswered)
    factor = MEASURE ** (speech & measures(batch)) * REMARK ** (remark & (speech | spoken_by(batch, MEMBER)))
    place = documents.running(batch.lengths) / documents.spread(np.maximum(documents.sum(batch.lengths), 1))
    order = OPENING ** (1 - place) * RHETORIC ** (((place > PERORATION) & ~measures(batch)) | unaddressed(batch))
    factor *= np.where(speech & ~questioner, order, 1)
    hearing = documents.spread(share(batch, talk.answers) >= HEARING)
    factor *= ASIDE ** (hearing & spoken(batch) & ~talk.answers & (talk.asked == NOWHERE)) * AGENDA ** agenda(batch)
    fullness = np.minimum(batch.words.by_sentence.sizes / FULL_STATEMENT, 1)
    return np.where(long(batch), factor * UNANSWERED**unanswered * fullness**2, 1)


def agenda(batch: Batch) -> Mask:
    """In minutes, the first whole sentence, if no one has spoken yet."""
    documents, tokens = batch.sentences.by_document, batch.tokens
    whole = batch.sentences.content & tokens.tagged("記号,句点")[tokens.by_sentence.last]
    first = whole & (documents.running(whole) == 1) & (documents.running(spoken(batch)) == 0)
    return first & documents.spread(documents.any(chaired(batch)))


def with_complaints(evidence: Evidence, needed: Floats) -> Floats:
    """A letter that asks for something needs its request and its grievance. The labelled passages have few such."""
    batch, documents, signs = evidence.batch, evidence.documents, hints(evidence.batch)
    asks = letter_demands(batch)
    pledges = doing(evidence.acts, "decision")  # Whoever makes these is answering or governing, not complaining.
    in_letter = documents.spread(documents.any(asks) & ~documents.any(pledges)) & ~doing(evidence.acts, "courtesy")
    grieves = doing(evidence.acts, "grievance") | signs["turn"] | signs["denial"] | signs["suffering"]
    substance = np.minimum(batch.words.by_sentence.sizes / FEWEST_WORDS, 1)
    least = np.where(asks, LEAST_FOR_DEMAND, LEAST_FOR_GRIEVANCE * grieves) * substance * in_letter
    # What went wrong is told first. Later grievances are mostly about how it was handled.
    return (needed + (1 - needed) * least) * np.where(in_letter & ~asks, evidence.earliness, 1)


def decisions(batch: Batch) -> Mask:
    """The sentences that say what a meeting decided. Where it only adopts a motion, that is the motion."""
    motion = motions(batch)
    found = resolutions(batch) & (motion == NOWHERE) & (batch.words.by_sentence.sizes >= FEWEST_WORDS)
    found[motion[motion != NOWHERE]] = True
    return found & spoken(batch) & ~formalities(batch)
