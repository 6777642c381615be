"""Learn how a reader takes each sentence, from texts whose sentences are labelled or that have summaries."""

import re

import numpy as np
from scipy.sparse import csr_array

from salsum.columns.groups import Floats, Mask
from salsum.document.batch import Batch
from salsum.errors import BadData
from salsum.evaluate.oracle import Overlap, touched
from salsum.models.files import Model
from salsum.models.forest import Forest
from salsum.models.linear import Linear, Templates
from salsum.score.reader import Judgement
from salsum.score.signs import phrase_signs, sentence_signs
from salsum.train.learners import TOO_LITTLE, boosted_trees, cross_fit, ridge, stored
from salsum.train.scorer import wording_examples

WORDING = """
    written, word, word text, written end, written end text, function end, first place, link end, class,
    tag marker modified place
"""
HASHER = Templates.of(WORDING, 17)
PENALTY = 8  # Chosen by cross-validation, as the trees' sizes were.
NEEDED_PERCENTAGE = 30  # Of the sentences of a text that has a summary and no labels.
LABEL = re.compile(r"[0-3][ATP]?\*?")
# What each character of a label says of a judgement's chance.
CHANCES: dict[Judgement, dict[str, float]] = {
    "needed": {"0": 0, "1": 0, "2": 0.4, "3": 1},
    "empty": {"0": 1, "1": 0, "2": 0, "3": 0},
    "leaning": {"A": 0, "T": 0, "P": 1},
    "alone": {"A": 1, "T": 0, "P": 0},
}


def train_needs(batch: Batch) -> Model:
    phrases, parts = phrase_signs(batch), dict[str, Linear | Forest]()
    examples = wording_examples(batch, HASHER, phrases, phrases["share"])
    for judgement, target in targets(batch, labels_of(batch)).items():
        known = ~np.isnan(target) & batch.sentences.content
        if len(set(target[known].tolist())) > 1:
            parts[f"{judgement} wording"], parts[f"{judgement} trees"] = judge(batch, examples, target, known)
    if not parts:
        raise BadData(TOO_LITTLE)
    return Model.of("needs", parts)


def judge(batch: Batch, examples: csr_array, target: Floats, known: Mask) -> tuple[Linear, Forest]:
    examples, target, documents = examples[known], target[known], batch.sentences.by_document
    weight = np.ones(len(target))
    wording, cue = cross_fit(
        examples,
        documents.owner[known],
        lambda rows: ridge(HASHER, examples[rows], target[rows] - target.mean(), weight[rows], PENALTY),
    )
    signs = {name: column[known] for name, column in sentence_signs(batch).items()} | {"wording": cue}
    trees = boosted_trees(signs, target, weight, trees=80, depth=5, pace=0.1, chances=True)
    return stored(HASHER, wording.weights * float(wording.unit), np.int8), trees  # Eight bits halve the file.


def labels_of(batch: Batch) -> list[str]:
    """Each sentence's label, which may be empty. A text without any has them from its summary."""
    documents = batch.sentences.by_document
    labelled = documents.spread(np.array([bool(document.sentence_labels) for document in batch.documents]))
    labels = np.full(len(labelled), "", object)
    if not labelled.all():
        labels[~labelled] = np.where(Overlap(batch).important(NEEDED_PERCENTAGE), "3", "1")[~labelled]
    for number, document in enumerate(batch.documents):
        for start, end, label in document.sentence_labels or ():
            if not LABEL.fullmatch(label):
                raise BadData(f"sentence_labels: {label!r} is not a digit from 0 to 3, with A, T or P and * if wanted")
            labels[touched(batch, number, (start, end), "sentence_labels")] = label
    return labels.tolist()


def targets(batch: Batch, labels: list[str]) -> dict[Judgement, Floats]:
    """The chances to learn. They are NaN where a label does not tell, as that of a text with no * does not."""
    found = {
        judgement: np.array([next((table[mark] for mark in label if mark in table), np.nan) for label in labels])
        for judgement, table in CHANCES.items()
    }
    point, documents = np.array(["*" in label for label in labels]), batch.sentences.by_document
    tells = documents.spread(documents.any(point)) & ~np.isnan(found["needed"])
    return found | {"point": np.where(tells, point, np.nan)}
