"""Learn the default scorer from documents and their summaries."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

import msgspec
import numpy as np
from scipy.sparse import csr_array

from salsum.columns.groups import Floats, Ints, ints
from salsum.document.batch import Batch
from salsum.evaluate.oracle import Overlap
from salsum.models.files import Model, Models
from salsum.models.linear import Linear, Templates, chance
from salsum.salience import with_dynamic
from salsum.score.evidence import UNKNOWN, Evidence
from salsum.score.features import LENGTH_ALLOWANCE, Table, sentence_features, word_features
from salsum.train.learners import boosted_trees, cross_fit, logistic, one_hot, ridge

WORDING = "written, word, word depth, written depth opens, word head, ending depth, first, tag marker depth"
WORDS = """
    word, next, count idf, idf tag, count share, count size, salience count, main, title count, title tag,
    first reports, first count, first last, count reports, share last, early reports, early size, closing size,
    promise reports, promise size, promise idf, marker reports, register word, register tag, register share idf,
    register first, register early, register promise, register salience count, register aside, register topic
"""


def train_scorer(batch: Batch, models: Models, salience: bool = True) -> Model:
    overlap, views = Overlap(batch), viewpoints(with_dynamic(batch, models), models)
    sentences, words, copies = batch.sentences.by_document, batch.words.by_document, len(views)
    # Long documents have more rows, but should not drown the short ones.
    weight = np.maximum(sentences.sizes, 1) ** -0.5 * 5
    # A paper and its introduction share a summary, so they are held out together.
    fold = ints(crc32("".join(document.references or document.text).encode()) for document in batch.documents)

    worth = worths(overlap)
    surprise = worth - sentences.spread(sentences.mean(worth))
    wording_model, cue = train_wording(views[0], surprise, sentences.spread(weight), sentences.spread(fold))
    cue = np.where(batch.sentences.content, cue, UNKNOWN)

    hasher = Templates.of(WORDS if salience else WORDS.replace("salience ", ""), 18)
    features = hasher.features(stacked([word_features(view, cue) for view in views]).__getitem__)
    wanted, word_weight = np.tile(overlap.in_reference, copies), np.tile(words.spread(weight), copies)
    word_model, log_odds = cross_fit(
        one_hot(features, hasher),
        np.tile(words.spread(fold), copies),
        lambda rows: logistic(hasher, features[rows], wanted[rows], word_weight[rows], cost=0.025),
    )

    chances = np.split(chance(log_odds), copies)
    columns = stacked([sentence_features(view, cue, own) for view, own in zip(views, chances, strict=True)])
    if not salience:
        del columns["salience"]
    sentence_weight = np.tile(sentences.spread(weight), copies)
    trees = boosted_trees(columns, np.tile(worth, copies), sentence_weight, trees=50, depth=6, pace=0.13)
    return Model.of("sentences", {"wording": wording_model, "words": word_model, "trees": trees})


def train_wording(evidence: Evidence, target: Floats, weight: Floats, fold: Ints) -> tuple[Linear, Floats]:
    hasher = Templates.of(WORDING, 18)
    examples = wording_examples(evidence.batch, hasher, evidence.wording, evidence.wording_share)
    return cross_fit(examples, fold, lambda rows: ridge(hasher, examples[rows], target[rows], weight[rows], 15))


def wording_examples(batch: Batch, hasher: Templates, columns: Table, share: Floats) -> csr_array:
    """A row for each sentence, which adds up the features of its bunsetsu, each by its `share`."""
    sentences = batch.bunsetsu.by_sentence
    adding_up = csr_array((share, np.arange(len(sentences.owner)), sentences.offsets))
    return adding_up @ one_hot(hasher.features(columns.__getitem__), hasher)


def viewpoints(batch: Batch, models: Models) -> list[Evidence]:
    """Each document twice: with positions and without. Titles show in one of the two, by turns."""
    views = []
    for placed in (True, False):
        documents = [
            document if i % 2 == placed else msgspec.structs.replace(document, title=None)
            for i, document in enumerate(batch.documents)
        ]
        views.append(Evidence(replace(batch, documents=documents), models, np.full(len(batch), placed)))
    return views


def worths(overlap: Overlap) -> Floats:
    """Each sentence's recall for its length, as a share of the document's best."""
    documents = overlap.batch.sentences.by_document
    recall = np.array([overlap.recall(*pair) for pair in enumerate(documents.owner.tolist())])
    return documents.relative(recall / (overlap.batch.lengths + LENGTH_ALLOWANCE))


def stacked(tables: Sequence[Table]) -> Table:
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
