"""Learn which sentences a reader needs, from texts in which they are marked."""

from dataclasses import replace

import numpy as np
from msgspec import structs
from scipy.sparse import csr_array, hstack

from salsum.columns.groups import Mask
from salsum.document.batch import Batch
from salsum.evaluate.oracle import Overlap, marked
from salsum.models.files import Model, Models
from salsum.models.forest import matrix
from salsum.models.linear import Linear, Templates, Weighted
from salsum.salience import with_dynamic
from salsum.score.evidence import Evidence
from salsum.score.needs import phrase_columns, sentence_columns
from salsum.train.learners import logistic_weights, stored
from salsum.train.scorer import wording_examples

WORDING = "word, word end, written end, first, ending end, tag marker"
COST = 0.35  # Chosen by cross-validation.
NEEDED_PERCENTAGE = 30  # Of the sentences of a text that has a written summary and no marks.


def train_needs(batch: Batch, models: Models) -> Model:
    evidence, hasher = Evidence(with_dynamic(batch, models), models), Templates.of(WORDING, 17)
    columns, rows = sentence_columns(evidence), np.flatnonzero(batch.sentences.content)
    form = csr_array(matrix(list(columns), columns.__getitem__))
    examples = hstack([form, wording_examples(evidence, hasher, phrase_columns(evidence))], "csr")
    marks = {"needed": Overlap(batch).important(NEEDED_PERCENTAGE), "empty": empty(batch)}
    parts: dict[str, Weighted | Linear] = {}
    for kind in marks if marks["empty"].any() else ["needed"]:
        of_form, of_wording = np.split(logistic_weights(examples[rows], marks[kind][rows], COST), [len(columns)])
        parts[f"{kind} form"] = Weighted(np.array(list(columns)), of_form)
        parts[f"{kind} wording"] = stored(hasher, of_wording, np.int8)
    return Model.of("needs", parts)


def empty(batch: Batch) -> Mask:
    """The sentences that a span of `empty_sentences` touches."""
    documents = [structs.replace(own, reference_sentences=own.empty_sentences) for own in batch.documents]
    return marked(replace(batch, documents=documents))
