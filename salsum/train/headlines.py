"""Learn from articles and their headlines which words a headline has."""

import numpy as np

from salsum.compression.headline.features import headline_columns
from salsum.document.batch import Batch
from salsum.evaluate.oracle import Overlap
from salsum.japanese.attachments import cutting_heads
from salsum.japanese.clauses import Clauses
from salsum.japanese.reports import Reports
from salsum.japanese.syntax import Syntax
from salsum.models.files import Models
from salsum.models.linear import Linear, Templates
from salsum.train.learners import logistic

TEMPLATES = """
    word, word aside, word next, previous word, word role, word event, tag rarity, tag width script, tag aside,
    tag to_noun, previous_tag tag next_tag, next tag, previous tag, noun to_noun, noun tag, role event, role head,
    head tag, head_role role, second_head, count scale, count scale tag, count rarity, here tag, introduced nth,
    introduced count, size nth, size event, event tag to_noun, source tag, source count, nesting tag, nesting event,
    in_subject tag, in_subject main, main role event, main tag, time tag, time event, quoted tag, place nth,
    from_end nth, depth tag, case tag, type event, rarity script, nth tag
"""
BITS_OF_HASH, COST = 18, 0.12
OPENING = 6  # The sentences of an article that are learned from. A headline seldom draws on later ones.
LATER = 0.1  # The weight of those after the first.


def train_headlines(batch: Batch, models: Models) -> dict[str, Linear]:
    words, hasher = batch.words, Templates.of(TEMPLATES, BITS_OF_HASH)
    position = words.by_sentence.spread(batch.sentences.by_document.position)
    mentions = np.flatnonzero(position < OPENING)
    columns = headline_columns(Reports(Clauses(Syntax(batch, cutting_heads))), models, mentions)
    wanted, weight = Overlap(batch).in_reference[words.of_mention[mentions]], np.where(position[mentions], LATER, 1)
    return {"headline": logistic(hasher, hasher.features(columns.__getitem__), wanted, weight, COST)}
