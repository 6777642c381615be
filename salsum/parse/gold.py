"""A treebank's own bunsetsu and arcs, laid over our tokens."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, at, ints
from salsum.document.batch import Batch, Text
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.document import Document, Gold
from salsum.errors import BadData
from salsum.parse.morphemes import tokenize
from salsum.parse.sentences import split_sentences

ZERO_CASES = ("ガ", "ヲ", "ニ")


def annotation(document: Document) -> Gold:
    gold = document.gold
    if gold is None:
        raise BadData("no gold annotation; give a treebank, with --from knp")
    if len(gold.head) != len(gold.start) or not all(0 <= start < len(document.text) for start in gold.start):
        raise BadData("the gold bunsetsu do not fit the text")
    offsets = (offset for argument in gold.arguments for offset in (argument.predicate, *(argument.word or ())))
    end = len(document.text.rstrip())
    if not all(end and 0 <= offset <= end for offset in offsets):
        raise BadData("the gold arguments do not fit the text")
    return gold


def parse_as_annotated(documents: Sequence[Document]) -> Batch:
    """A gold bunsetsu that starts inside one of our tokens (と|して) is merged into the one before."""
    text, golds = Text.of(documents), list(map(annotation, documents))
    sentences = split_sentences(documents, text, "lines")
    tokens = tokenize(text, sentences)
    chunks = Groups.of_sizes(ints(len(gold.start) for gold in golds))
    start = ints(start for gold in golds for start in gold.start) + chunks.spread(text.by_document.first)
    gold_head = ints(head for gold in golds for head in gold.head)
    starts = np.isin(tokens.start, start)
    starts[tokens.by_sentence.first] = True
    parts = Groups.of_starts(starts)
    merged = tokens.start[parts.first].searchsorted(start, "right") - 1
    head = np.full(len(parts), NOWHERE)
    known = (gold_head >= 0) & (gold_head < chunks.spread(chunks.sizes))
    head[merged] = at(merged, np.where(known, gold_head + chunks.spread(chunks.first), NOWHERE), NOWHERE)
    # The few arcs that point left or nowhere go to the neighbour, so that every sentence is a tree.
    by_sentence, own = tokens.by_sentence.keeping(parts.first), np.arange(len(parts))
    head = np.where((head > own) & (head <= own + by_sentence.remaining), head, own + 1)
    head[by_sentence.last] = NOWHERE
    return Batch.of(documents, text, sentences, Bunsetsu(tokens, parts, head))


class ZeroPronouns(NamedTuple):
    """Omitted arguments whose antecedent stands in an earlier sentence."""

    sentence: Ints  # Of the zero pronoun.
    start: Ints  # Of the antecedent's word.
    end: Ints


def zero_pronouns(batch: Batch) -> ZeroPronouns:
    links = [
        (origin + argument.predicate, origin + argument.word[0], origin + argument.word[1])
        for document, origin in zip(batch.documents, batch.text.by_document.first.tolist(), strict=True)
        for argument in annotation(document).arguments
        if argument.case in ZERO_CASES and argument.word
    ]
    predicate, start, end = np.array(links, np.int64).reshape(-1, 3).T
    sentence = batch.sentences.start.searchsorted(predicate, "right") - 1
    across = start < batch.sentences.start[sentence]
    return ZeroPronouns(sentence[across], start[across], end[across])
