"""Steer scores to where a query's words are salient, also where they are omitted (the salience paper's §6)."""

from dataclasses import replace

import numpy as np

from salsum.columns.groups import Floats, at
from salsum.document.batch import Batch, Scores
from salsum.extract.context import in_focus
from salsum.japanese.acts import doing, speech_acts
from salsum.japanese.subjects import subjectless
from salsum.parse import Texts
from salsum.score import standing

AS_TOPIC, OMITTED, MENTIONED = 1.0, 0.8, 0.6
ELSEWHERE = 0.1


def terms(query: str) -> list[list[str]]:
    """The lemmas of each space-separated term."""
    texts = Texts(query.split(), "lines")
    tokens, by_term = texts.tokens, texts.tokens_by_text
    wanted = np.flatnonzero(tokens.content | ~by_term.spread(by_term.any(tokens.content)))
    return by_term.keeping(wanted).split([tokens.vocabulary.lemmas[lemma] for lemma in tokens.lemma[wanted]])


def relevance(batch: Batch, lemmas: list[str]) -> Floats:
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
    omitted = subjectless(batch.bunsetsu) & at(names, in_focus(batch)) & ~doing(speech_acts(batch), "courtesy")
    return np.maximum(said, OMITTED * omitted)


def about(batch: Batch, query: str) -> Floats:
    return sum((relevance(batch, lemmas) for lemmas in terms(query)), np.zeros(len(batch.sentences)))


def steered(batch: Batch, scores: Scores, query: str) -> Scores:
    """Among sentences about the query, and in a text that never mentions it, the scores still decide."""
    worth = standing(batch, scores)
    return replace(scores, sentences=worth * ELSEWHERE + about(batch, query) * (1 + worth))
