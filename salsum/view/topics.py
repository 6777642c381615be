"""Each document's topics, with the key terms that name them."""

from dataclasses import replace

import numpy as np

from salsum.columns.groups import Groups
from salsum.document.batch import Batch
from salsum.structure import topic_numbers
from salsum.structure.regrouping import Regrouping
from salsum.terms import keywords
from salsum.view.shapes import Topic

NAMES = 2


def topics_of(batch: Batch) -> list[list[Topic]]:
    """A document with a single topic gets none, since its own key terms say it all."""
    documents, numbers = batch.sentences.by_document, topic_numbers(batch)
    rows = np.flatnonzero(documents.spread(documents.any(numbers > 0)))
    if not len(rows):
        return [[] for _ in batch.documents]
    groups = Groups.of_starts((numbers != documents.previous(numbers, -1))[rows])
    first = rows[groups.first]
    origins = [batch.documents[owner] for owner in documents.owner[first].tolist()]
    roles = [batch.sentences.role[row] for row in rows.tolist()]
    apart = Regrouping(replace(batch, scores=None, omitted=None), rows, groups, origins, roles).batch
    names = ([keyword.term for keyword in own] for own in keywords(apart, NAMES))
    found = map(Topic, documents.position[first].tolist(), groups.sizes.tolist(), names)
    return documents.keeping(first).split(list(found))
