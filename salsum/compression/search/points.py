"""Finds each document's point: the clause that a summary must make before it says anything else."""

from functools import cached_property, partial

import numpy as np

from salsum.columns.groups import Floats, Mask
from salsum.columns.trees import topmost
from salsum.compression.rules import FULL_CLAUSE
from salsum.compression.search.replies import directness, replies
from salsum.document.batch import Batch
from salsum.japanese.claims import Claims
from salsum.japanese.clauses import Clauses
from salsum.japanese.points import Points
from salsum.japanese.syntax import Syntax
from salsum.models.files import Models
from salsum.score import judged, standing
from salsum.structure import where_needed

# No labels mark the point within a sentence, so these are set by reason. A clause is of the first kind that holds
# for it, and a plain statement weighs 1.
WEIGHTS = {
    Points.announcement: 0.02,
    Points.harm: 5.0,
    Points.demand: 2.4,
    Points.verdict: 0.15,
    Points.afterthought: 0.3,
    Points.measure: 2.4,
    Points.commitment: 1.5,
    Points.pledge: 0.6,
    Points.fault: 1.6,
    Points.setting: 0.5,
}
# The powers that best find the labelled point, with judgements from models that had not seen the text.
POINT_POWER, NEED_POWER = 0.7, 0.6
LEANING_POWER = 0.5  # A point that puzzles is lost on the reader.
SIDE_CLAUSE = 0.8  # A factor for a clause that does not end its sentence.
UNNAMED = 0.6  # And one for a later sentence of a short text that leaves its matter to an earlier one.
CONSEQUENCE = 0.35  # Or this, if it tells what came of a fault in the sentence before.
SHORT_TEXT = 4  # In sentences. So short a text is a remark or a notice, whether or not it addresses anyone.
REMARK = 1000  # In characters. A longer text that addresses someone is a speech or a meeting.


def short(batch: Batch) -> Mask:
    documents = batch.sentences.by_document
    return documents.spread(documents.sizes <= SHORT_TEXT)


def pointed(syntax: Syntax) -> Mask:
    """The sentences of texts that have a point to make, and do not just inform."""
    return syntax.addressed | short(syntax.batch)


def remarks(syntax: Syntax) -> Mask:
    documents = syntax.batch.sentences.by_document
    return pointed(syntax) & documents.spread(documents.sum(syntax.batch.lengths) <= REMARK)


def prominence(syntax: Syntax, models: Models, headline: bool) -> Floats:
    """Each sentence's score, from 0 to 1. Where one point is sought, the default's is the chance of making it."""
    batch, remark = syntax.batch, remarks(syntax)
    given, sought = standing(batch, batch.scoring), remark | headline
    if batch.scoring.method != "default" or not sought.any():
        return given
    point = where_needed(batch, sought, lambda own: judged(own, models, "point") ** POINT_POWER, 0.0)
    if (reply := remark & replies(syntax)).any():
        point = np.where(reply, directness(syntax), point)
    chance = point * where_needed(batch, sought, partial(usefulness, models=models), 0.0)
    # An article's own scores know which sentences have the words of its summary.
    chance *= np.where(remark, 1, given + 0.05)
    return np.where(sought, batch.sentences.by_document.relative(chance), given)


def usefulness(batch: Batch, models: Models) -> Floats:
    needed = judged(batch, models, "needed") * (1 - judged(batch, models, "empty"))
    return needed**NEED_POWER * (1 - judged(batch, models, "leaning")) ** LEANING_POWER * batch.sentences.content


class Emphasis:
    """`standing` is each sentence's, from 0 to 1."""

    def __init__(self, clauses: Clauses, standing: Floats) -> None:
        self.syntax, self.batch, self.sentences = clauses.syntax, clauses.syntax.batch, clauses.bunsetsu.by_sentence
        self.clauses, self.standing, self.pointed = clauses, standing, pointed(clauses.syntax)
        self.clause = topmost(np.where(clauses.asserted, self.syntax.row, self.syntax.head))
        self.points = Points(Claims(clauses), self.clause)

    @cached_property
    def kind(self) -> Floats:
        """The weight of each clause's kind."""
        if not self.pointed.any():
            return np.ones(len(self.clause))
        weight = np.select([kind(self.points) for kind in WEIGHTS], list(WEIGHTS.values()), 1)
        return np.where(self.sentences.spread(self.pointed), weight, 1)

    @cached_property
    def weight(self) -> Floats:
        """For each bunsetsu that ends an asserted clause, how near that is to its document's point, from 0 to 1."""
        weight = self.kind * np.minimum(self.points.substance / FULL_CLAUSE, 1).clip(0.25) ** 0.5
        weight *= np.where(self.syntax.root, 1, SIDE_CLAUSE) * self.clauses.asserted
        weight *= np.select(
            [self.points.consequence(), self.points.unnamed() & self.sentences.spread(short(self.batch))],
            [CONSEQUENCE, UNNAMED],
            1,
        )
        standing = (self.standing + 0.01) * self.batch.sentences.content * ~self.clauses.relayed
        return self.batch.bunsetsu_by_document.relative(weight * self.sentences.spread(standing))
