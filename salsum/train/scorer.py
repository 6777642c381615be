"""Learn the default scorer from documents and their summaries."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec
import numpy as np

from salsum.document.batch import Batch
from salsum.document.groups import Column, Floats, Mask, ints
from salsum.evaluate.oracle import Overlap
from salsum.models.files import Model, Models
from salsum.models.linear import Templates
from salsum.salience import with_dynamic
from salsum.score.evidence import LENGTH_ALLOWANCE, Evidence
from salsum.score.learned import chance
from salsum.train.learners import boosted_trees, cross_fit, logistic, ridge

WORDS = """
    word, tag, count idf, share idf, tfidf reports, count share, salience count, topic, main, aside, title count,
    title tag, first reports, first count, first last, tag reports, count reports, share last
"""
CUES = "opener, opening, second, topic, topic_word, verb, closing, ending, object, object verb, topic ending"

Table = dict[str, Column]


def train_scorer(batch: Batch, models: Models, salience: bool = True) -> Model:
    overlap, views = Overlap(batch), viewpoints(with_dynamic(batch, models), models)
    sentences, words, copies = batch.sentences.by_document, batch.words.by_document, len(views)
    # Long documents have more rows, but should not drown the short ones.
    weight = np.maximum(sentences.sizes, 1) ** -0.5 * 5

    worth, wanted = worths(overlap), np.tile(in_reference(overlap), copies)
    word_weight = np.tile(words.spread(weight), copies)
    word_model, word_scores = cross_fit(
        Templates.of(WORDS if salience else WORDS.replace("salience ", ""), 17),
        stacked([view.word_columns() for view in views]),
        np.tile(words.owner, copies),
        lambda hasher, features, rows: logistic(hasher, features, wanted[rows], word_weight[rows], 0.05),
    )
    surprise = worth - sentences.spread(sentences.mean(worth))
    cue_model, cue = cross_fit(
        Templates.of(CUES, 17),
        views[0].cue_columns(),
        sentences.owner,
        lambda hasher, features, rows: ridge(hasher, features, surprise[rows], sentences.spread(weight)[rows], 30),
    )
    chances = np.split(chance(word_scores), copies)
    columns = stacked([view.sentence_columns(own, cue) for view, own in zip(views, chances, strict=True)])
    if not salience:
        del columns["salience"]
    trees = boosted_trees(columns, np.tile(worth, copies), np.tile(sentences.spread(weight), copies))
    return Model.of("sentences", {"words": word_model, "cues": cue_model, "trees": trees})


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


def in_reference(overlap: Overlap) -> Mask:
    words = overlap.batch.words
    keys, owners = words.tokens.vocabulary.keys[words.lemma].tolist(), words.by_document.owner.tolist()
    return ints(key in overlap.wanted[owner][0] for key, owner in zip(keys, owners, strict=True)) > 0


def stacked(tables: Sequence[Table]) -> Table:
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
