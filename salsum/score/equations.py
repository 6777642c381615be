"""The word importances of the salience paper (§3 to §5). Each gives a weight to every mention of a noun."""

from collections.abc import Callable

import numpy as np

from salsum.columns.groups import Column, Floats, Groups, Ints, Mask, ranges
from salsum.columns.keys import first_of_kind
from salsum.columns.trees import path_total
from salsum.document.batch import Batch
from salsum.models.files import Models
from salsum.models.idf import idf_table
from salsum.salience import rank_dynamic, rank_static

WordMethod = Callable[[Batch, Models], Floats]


def nouns(batch: Batch) -> Mask:
    return batch.tokens.noun[batch.words.mentions]


def each_noun(batch: Batch, weights: Column) -> Floats:
    return weights[batch.words.of_mention] * nouns(batch)


def tf(batch: Batch, _: Models) -> Floats:
    """Equation 4's first factor: the word's share of the document's nouns."""
    words = batch.words
    count = words.sum(nouns(batch))
    return each_noun(batch, count / words.by_document.spread(np.maximum(words.by_document.sum(count), 1)))


def times_idf(method: WordMethod) -> WordMethod:
    """Equation 4, and §4's like weighting of equations 1 and 2."""
    return lambda batch, models: method(batch, models) * idf_table(models).idf(batch.words)[batch.words.of_mention]


def static(batch: Batch, models: Models) -> Floats:
    """Equation 1: 1 / rank."""
    salience = batch.static or rank_static(batch, models)
    return reciprocal_ranks(batch, salience.ranking, salience.by_document)


def dynamic(batch: Batch, models: Models) -> Floats:
    """Equation 2: the sum of 1 / rank over the caches of all sentences that are content."""
    salience = batch.dynamic or rank_dynamic(batch, models)
    after_content = np.flatnonzero(salience.by_sentence.spread(batch.sentences.content))
    return reciprocal_ranks(batch, salience.cache[after_content], salience.by_sentence.keeping(after_content))


def reciprocal_ranks(batch: Batch, ranked: Ints, rankings: Groups) -> Floats:
    """Phrases are ranked but words are scored: in each ranking, a word takes its best-ranked mention."""
    words = batch.words
    in_phrase = batch.bunsetsu.parts.keeping(words.mentions)
    sizes = in_phrase.sizes[ranked]
    word = words.of_mention[ranges(in_phrase.first[ranked], sizes)]
    best = first_of_kind(rankings.owner.repeat(sizes) * len(words) + word)
    return each_noun(batch, np.bincount(word, best / (rankings.position.repeat(sizes) + 1), len(words)))


def hara(batch: Batch, _: Models) -> Floats:
    """Equation 5. The ranges are paragraphs, or the sentences of a text that is one paragraph."""
    sentences, words, noun = batch.sentences, batch.words, nouns(batch)
    documents, paragraph = sentences.by_document, sentences.paragraph
    opens = (sentences.by_paragraph.position == 0) | documents.spread(documents.max(paragraph) == 0)
    in_range = words.by_sentence.within(Groups.of_starts(opens))
    present = first_of_kind(in_range.owner * len(words) + words.of_mention)
    total = words.sum(present / in_range.spread(np.maximum(in_range.count(noun), 1)))
    return each_noun(batch, total / words.by_document.spread(documents.count(opens)))


def clarke(batch: Batch, models: Models) -> Floats:
    """Equation 6. The main clause has depth 1, and each predicate below it opens a deeper one."""
    bunsetsu, words = batch.bunsetsu, batch.words
    clauses = path_total(bunsetsu.head, bunsetsu.predicate | (bunsetsu.depth == 0))
    depth = clauses / bunsetsu.by_sentence.spread(bunsetsu.by_sentence.max(clauses))
    significance = words.sum(nouns(batch)) * idf_table(models).inverse_frequency(words)
    return each_noun(batch, significance) * depth[bunsetsu.parts.owner[words.mentions]]


def importance(batch: Batch, weights: Floats) -> Floats:
    """Equation 3: a sentence's importance is the sum of its words'."""
    return batch.words.by_sentence.sum(weights)


WORD_METHODS: dict[str, WordMethod] = {
    "tf": tf,
    "tfidf": times_idf(tf),
    "static": static,
    "static-idf": times_idf(static),
    "dynamic": dynamic,
    "dynamic-idf": times_idf(dynamic),
    "hara": hara,
    "clarke": clarke,
}
