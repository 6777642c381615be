"""The default scorer: how much of a person's summary a sentence holds, for its length.

One linear model rates a sentence's wording, and another gives each word its chance to be in a summary.
Boosted trees combine these with salience, centrality, form and position.
"""

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch, Scores
from salsum.japanese.acts import doing, hints
from salsum.models.files import Model, Models
from salsum.models.forest import Forest
from salsum.models.linear import Linear, chance
from salsum.score.evidence import Evidence
from salsum.score.features import sentence_features, word_features

DENSITY_POWER = 0.3  # Trees give steps; the words' own estimate smooths them. Chosen by cross-validation.

# No open corpus of complaints, replies or minutes has summaries, so these are set by reason and not learned.
# In a text that addresses someone, a sentence gains the worth of its weightiest act and of its weightiest hint.
WORTH_OF_ACTS = {"demand": 0.8, "decision": 0.65, "grievance": 0.35, "conclusion": 0.3}
WORTH_OF_HINTS = {"turn": 0.5, "heading": 0.5, "question": 0.4, "pledge": 0.25, "denial": 0.2, "suffering": 0.2}
WORTH_OF_COURTESY = 0.2  # A factor.


def learned(batch: Batch, models: Models, model: Model) -> Scores:
    evidence = Evidence(batch, models)
    wording = model.part("wording", Linear).predict(evidence.wording().__getitem__)
    cue = batch.bunsetsu.by_sentence.sum(wording * evidence.wording_share)
    chances = chance(model.part("words", Linear).predict(word_features(evidence, cue).__getitem__))
    features = sentence_features(evidence, cue, chances)
    worth = np.maximum(model.part("trees", Forest).predict(features.__getitem__), 0.001)
    worth = evidence.documents.relative(worth * (features["density"] + 0.001) ** DENSITY_POWER)
    placed = evidence.documents.spread(evidence.placed)
    return Scores(
        "default", np.where(placed, worth, by_act(evidence, worth, features["density"])).round(6), chances.round(4)
    )


def by_act(evidence: Evidence, worth: Floats, density: Floats) -> Floats:
    """The trees favour what reads like the opening of a news story, so they count for less here."""
    act = np.max([value * doing(evidence.acts, name) for name, value in WORTH_OF_ACTS.items()], axis=0)
    hint = np.max([WORTH_OF_HINTS[name] * found for name, found in hints(evidence.batch).items()], axis=0)
    # A bare お願いします asks for nothing: an act counts as far as it says something.
    substance = np.minimum(evidence.batch.words.by_sentence.sizes / 3, 1)
    content = 0.4 * np.sqrt(worth) + 0.3 * evidence.documents.relative(density)
    return (content + (act + hint) * substance) * np.where(doing(evidence.acts, "courtesy"), WORTH_OF_COURTESY, 1)
