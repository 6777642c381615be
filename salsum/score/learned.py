"""The default scorer: how much of a person's summary a sentence holds, for its length.

One linear model rates a sentence's wording, and another gives each word its chance to be in a summary.
Boosted trees combine these with salience, centrality, form and position. Where a text addresses someone, the
chance that a reader needs the sentence takes the lead.
"""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Mask
from salsum.document.batch import Batch, Scores
from salsum.japanese.acts import spoken, under_telling_heading
from salsum.japanese.discourse import chaired, ending, exhortations, motions, musings, questions, resolutions
from salsum.models.files import Model, Models
from salsum.models.forest import Forest
from salsum.models.linear import Linear, chance
from salsum.score.evidence import Evidence
from salsum.score.features import sentence_features, word_features
from salsum.score.needs import need
from salsum.structure import exchanges

DENSITY_POWER = 0.3  # Trees give steps; the words' own estimate smooths them. Chosen by cross-validation.

# In a text that addresses someone, what a sentence does counts for more than how central it is.
CENTRALITY_POWER = 0.6
INQUIRY = 1.5  # A factor for a formal question, since a member's speech is summarized by what it asks.
# The labelled passages have no chair and no headings, so these factors are set by reason.
CHAIRING, RHETORIC, UNDER_TELLING_HEADING = 0.4, 0.3, 1.6
FEWEST_WORDS = 3  # In a decision that says what was decided.
RESOLUTION = 3  # A meeting's decision scores at least this many times as much as anything else.


def learned(batch: Batch, models: Models, model: Model) -> Scores:
    evidence = Evidence(batch, models)
    wording = model.part("wording", Linear).predict(evidence.wording.__getitem__)
    cue = evidence.cue(wording)
    chances = chance(model.part("words", Linear).predict(word_features(evidence, cue).__getitem__))
    features = sentence_features(evidence, cue, chances)
    worth = np.maximum(model.part("trees", Forest).predict(features.__getitem__), 0.001) * evidence.content
    worth = evidence.documents.relative(worth * (features["density"] + 0.001) ** DENSITY_POWER)
    if not evidence.placed.all():
        worth = np.where(
            evidence.documents.spread(evidence.placed), worth, by_need(evidence, models, worth, features["density"])
        )
    return Scores("default", worth.round(6), chances.round(4))


def by_need(evidence: Evidence, models: Models, worth: Floats, density: Floats) -> Floats:
    """The trees favour what reads like the opening of a news story, so they count for less here."""
    batch, relative = evidence.batch, evidence.documents.relative
    central = np.sqrt(worth) + relative(density)
    rhetorical = exhortations(batch) | (musings(batch) & (exchanges(batch).asked == NOWHERE))
    factor = CHAIRING ** chaired(batch) * RHETORIC**rhetorical * UNDER_TELLING_HEADING ** under_telling_heading(batch)
    factor *= INQUIRY ** (questions(batch) & ending(batch, "asking"))
    needed = relative(need(evidence, models["needs"]) * factor * central**CENTRALITY_POWER * evidence.content)
    return relative(needed + RESOLUTION * decisions(batch))


def decisions(batch: Batch) -> Mask:
    """The sentences that say what a meeting decided. Where it only adopts a motion, that is the motion."""
    motion = motions(batch)
    found = resolutions(batch) & (motion == NOWHERE) & (batch.words.by_sentence.sizes >= FEWEST_WORDS)
    found[motion[motion != NOWHERE]] = True
    return found & spoken(batch)
