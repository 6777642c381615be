"""How a reader who has not seen the text would take each sentence in a summary, as learned from labelled texts.

Each judgement is a linear model of the sentence's wording, and boosted trees over that and its other signs.
"""

from typing import Literal

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch
from salsum.models.files import Model, Models, shipped
from salsum.models.forest import Forest
from salsum.models.linear import Linear, chance
from salsum.score.signs import phrase_signs, sentence_signs

# It is needed; it says nothing; it carries the main point; it needs a sentence near it; it could open a summary.
Judgement = Literal["needed", "empty", "point", "leaning", "alone"]
OUT_OF_CONTEXT = ("leaning", "alone")


def judged(batch: Batch, models: Models, judgement: Judgement) -> Floats:
    """Its chance for each sentence. What a user's labels could not teach, the shipped model judges."""
    model = models["needs"] if f"{judgement} trees" in models["needs"].parts else shipped("needs")
    if (known := batch.derived.get(judgement)) and known[0] is model:
        return known[1]
    batch.derived[judgement] = model, predicted(batch, model, judgement)
    return batch.derived[judgement][1]


def predicted(batch: Batch, model: Model, judgement: Judgement) -> Floats:
    phrases, signs = phrase_signs(batch), sentence_signs(batch)
    if judgement in OUT_OF_CONTEXT:  # There a sentence is written without its connective.
        phrases = phrases | {"link": np.zeros_like(phrases["link"])}
        signs = signs | dict.fromkeys(("link", "turn"), np.zeros(len(batch.sentences)))
    wording = model.part(f"{judgement} wording", Linear).predict(phrases.__getitem__)
    signs = signs | {"wording": batch.bunsetsu.by_sentence.sum(wording * phrases["share"])}
    return chance(model.part(f"{judgement} trees", Forest).predict(signs.__getitem__))
