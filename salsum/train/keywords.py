"""Learn to rank terms from documents' keywords, or from their titles and headlines."""

import numpy as np

from salsum.columns.groups import ints
from salsum.document.batch import Batch
from salsum.document.document import Document
from salsum.models.files import Model, Models
from salsum.models.linear import Templates
from salsum.parse import WordList, folded
from salsum.terms.candidates import Terms
from salsum.terms.features import lexical_columns, term_columns
from salsum.train.learners import boosted_trees, cross_fit, logistic, one_hot

WORDING = "term, first, last, compound"
LONGEST_HEADLINE = 60
HEADLINE_WEIGHT = 0.15  # A term of a headline is only likely to be a keyword.


def headline(document: Document) -> str:
    return folded("/".join([document.title or "", *(r for r in document.references if len(r) <= LONGEST_HEADLINE)]))


def train_keywords(batch: Batch, models: Models) -> Model:
    terms = Terms(batch, WordList())
    documents = terms.by_document
    answers = [WordList(d.reference_keywords).terms if d.reference_keywords else headline(d) for d in batch.documents]
    spellings = (terms.spelling(term) for term in range(len(terms)))
    wanted = ints(len(term) > 1 and term in answers[i] for term, i in zip(spellings, documents.owner, strict=True)) > 0
    weight = documents.spread(np.where([bool(d.reference_keywords) for d in batch.documents], 1, HEADLINE_WEIGHT))
    hasher = Templates.of(WORDING, 17)
    features = hasher.features(lexical_columns(terms).__getitem__)
    wording, familiarity = cross_fit(
        one_hot(features, hasher),
        documents.owner,
        lambda rows: logistic(hasher, features[rows], wanted[rows], weight[rows], cost=1.0),
    )
    trees = boosted_trees(term_columns(terms, models, familiarity), wanted * 1.0, weight, trees=150, depth=5, pace=0.04)
    return Model.of("keywords", {"wording": wording, "trees": trees})
