"""The default scorer: how much of a person's summary a sentence holds, for its length.

One linear model rates a sentence's wording, and another gives each word its chance to be in a summary.
Boosted trees combine these with salience, centrality, form and position. Where a text addresses someone, the
chance that a reader needs the sentence takes the lead.
"""

import numpy as np

from salsum.document.batch import Batch, Scores
from salsum.models.files import Model, Models
from salsum.models.forest import Forest
from salsum.models.linear import Linear, chance
from salsum.score.evidence import Evidence
from salsum.score.features import sentence_features, word_features
from salsum.structure import where_needed

DENSITY_POWER = 0.3  # Trees give steps; the words' own estimate smooths them. Chosen by cross-validation.


def learned(batch: Batch, models: Models, model: Model) -> Scores:
    evidence = Evidence(batch, models)
    cue = evidence.cue(model.part("wording", Linear).predict(evidence.wording.__getitem__))
    chances = chance(model.part("words", Linear).predict(word_features(evidence, cue).__getitem__))
    features = sentence_features(evidence, cue, chances)
    worth = np.maximum(model.part("trees", Forest).predict(features.__getitem__), 0.001) * evidence.content
    worth = evidence.documents.relative(worth * (features["density"] + 0.001) ** DENSITY_POWER)
    if not evidence.placed.all():
        from salsum.score.addressing import by_need  # An article starts without it.

        talk = evidence.documents.spread(~evidence.placed)
        worth = np.where(talk, where_needed(batch, talk, lambda talks: by_need(talks, models), 0.0), worth)
    return Scores("default", worth.round(6), chances.round(4))
