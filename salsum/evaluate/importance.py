"""The salience paper's two measures: of important sentences (§4.1), and of important words (§4.2)."""

import numpy as np

from salsum.document.budget import Budget
from salsum.errors import BadData
from salsum.evaluate.answers import NO_REFERENCE, Answers
from salsum.evaluate.counts import Counts
from salsum.record.from_json import require
from salsum.score.equations import nouns


def sentence_accuracy(answers: Answers, percentage: int) -> Counts:
    """The top sentences that are important ones.

    The paper has as many important sentences as picks. Where there are fewer, finding them all scores 1.
    """
    documents = answers.batch.sentences.by_document
    count = Budget(sentences=f"{percentage}%").count(answers.batch)
    picked = documents.rank(answers.batch.scoring.sentences) < documents.spread(count)
    important = answers.overlap.important(percentage)
    wanted = np.minimum(count, documents.count(important))
    return Counts(documents.count(picked & important), documents.count(picked), wanted)


def top_words(answers: Answers, count: int) -> Counts:
    """The text's weightiest nouns, against those of its nouns that a reference has."""
    if (weights := answers.batch.scoring.words) is None:
        raise BadData("no word weights; run sal-score with a method that weighs words, such as tfidf")
    require(all(answers.references), NO_REFERENCE)
    words = answers.batch.words
    documents, noun = words.by_document, words.max(nouns(answers.batch))
    picked = noun & (documents.rank(np.where(noun, weights, -np.inf)) < count)
    wanted = noun & answers.overlap.in_reference
    return Counts(documents.count(picked & wanted), documents.count(picked), documents.count(wanted))
