"""Scores for a text that addresses someone: what its reader needs, with a meeting's decisions first."""

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch
from salsum.japanese.formalities import decisions, named_decisions
from salsum.models.files import Models
from salsum.score.reader import judged

RESOLUTION = 3  # A meeting's decision scores at least this many times as much as anything else.
VAGUE_RESOLUTION = 0.3  # What is added instead for one whose matter no line names.


def by_need(batch: Batch, models: Models) -> Floats:
    relative = batch.sentences.by_document.relative
    decided = np.where(named_decisions(batch), RESOLUTION, VAGUE_RESOLUTION) * decisions(batch)
    # One empty line spoils a summary, so that risk counts again beside the chance of being needed.
    need = judged(batch, models, "needed") * (1 - judged(batch, models, "empty")) * batch.sentences.content
    return relative(relative(need) + decided)
