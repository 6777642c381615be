"""Steer scores to where a query's words are salient, also where they are omitted (the salience paper's §6)."""

from collections.abc import Sequence
from dataclasses import replace
from unicodedata import normalize

import numpy as np

from salsum.columns.groups import Floats, at
from salsum.document.batch import Batch, Scores
from salsum.extract.context import antecedents
from salsum.score import standing

AS_TOPIC, OMITTED, MENTIONED = 1.0, 0.8, 0.6
ELSEWHERE = 0.1


def terms(query: str) -> list[tuple[list[str], str]]:
    """Each space-separated term as its lemmas, and as the one lemma that it is where a dictionary lists it."""
    from salsum.parse import Texts  # Without a query, sal-extract starts without the parser.

    texts = Texts(query.split(), "lines")
    tokens, by_term = texts.tokens, texts.tokens_by_text
    wanted = np.flatnonzero(tokens.content | ~by_term.spread(by_term.any(tokens.content)))
    lemmas = by_term.keeping(wanted).split([tokens.vocabulary.lemmas[lemma] for lemma in tokens.lemma[wanted]])
    return list(zip(lemmas, (normalize("NFKC", term).lower() for term in query.split()), strict=True))


def relevance(batch: Batch, lemmas: Sequence[str]) -> Floats:
    """How far each sentence is about one term. 東京 is also found in 東京大学."""
    tokens, bunsetsu, sentences = batch.tokens, batch.bunsetsu, batch.bunsetsu.by_sentence
    known = tokens.vocabulary.lemmas
    partly = [lemma for lemma in lemmas if len(lemma) > 1 and not lemma.isascii()]
    found = [
        bunsetsu.parts.any(tokens.among([word for word in known if lemma in word] if lemma in partly else [lemma]))
        for lemma in lemmas
    ]
    names = np.any(found, axis=0) & sentences.spread(np.all([sentences.any(has) for has in found], axis=0))
    said = sentences.max(names * np.where(bunsetsu.marked("は", "が"), AS_TOPIC, MENTIONED))
    return np.maximum(said, OMITTED * at(names, antecedents(batch))) * batch.sentences.content


def about(batch: Batch, query: str) -> Floats:
    total = np.zeros(len(batch.sentences))
    for lemmas, whole in terms(query):
        total += np.max([relevance(batch, own) for own in {tuple(lemmas), (whole,)} if own], axis=0)
    return total


def steered(batch: Batch, scores: Scores, relevance: Floats) -> Scores:
    """Among sentences about the query, and in a text that never mentions it, the scores still decide."""
    worth = standing(batch, scores)
    return replace(scores, sentences=worth * ELSEWHERE + relevance * (1 + worth))
