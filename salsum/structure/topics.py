"""Where a text changes its topic.

A stretch of text is cut in two where its nouns are likelier under two topics than under one, and each half is then
tried in turn. A topic is an urn in which a noun gets likelier each time it is said, as in Eisenstein and Barzilay's
Bayesian segmentation (2008). They are told the number of topics and search all cuts. We cut one at a time, which
takes linear time and also says how strong each break is.
"""

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints, Mask
from salsum.columns.keys import sorted_alike
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.discourse import announcements, transitions
from salsum.models.files import DEFAULT_MODELS
from salsum.models.idf import idf_table
from salsum.structure.exchanges import exchanges

PRIOR_NOUNS = 100  # The corpus's frequencies count for as much as this many of a topic's own nouns.
LEAST_FREQUENCY = 0.001  # Added to every noun's frequency, so that one rare name cannot make a topic.
FEWEST_NOUNS = 8  # In a topic.
COMMON_IDF = 2  # A noun with less is found in any text, and says nothing of its thread.
MOST_ROUNDS = 20  # Of halving. It keeps time linear.
PRECISION = 1000  # Logarithms are summed as whole numbers, so that a sum does not depend on the rest of the batch.

# What the form of the text adds to the log odds of a break before a sentence.
AT_HEADING, PER_LEVEL, DEEPEST_LEVEL = 12, 6, 4
AT_TRANSITION, AT_ANNOUNCEMENT, AT_EXCHANGE = 8, 8, 4
INSIDE_PARAGRAPH, AFTER_INTRODUCTION, INSIDE_EXCHANGE = -8, -100, -100


def topic_breaks(batch: Batch, wanted: Mask | None = None) -> Floats:
    """The log odds of the break before each sentence: 0 where there is none, and infinite where a document starts.

    A break is never stronger than the one that it subdivides. `wanted` marks the documents to look at, if not all.
    """
    documents = batch.sentences.by_document
    strength = np.where(documents.opens, np.inf, 0)
    divisible = documents.spread(np.ones(len(batch), bool) if wanted is None else wanted)
    if not divisible.any():
        return strength
    nouns = Nouns(batch, divisible)
    signs = signs_of_break(batch)
    for _ in range(MOST_ROUNDS):
        if not divisible.any():
            break
        topics = Groups.of_starts(strength > 0)
        odds = np.where(divisible, nouns.odds_of_break(topics, divisible) + signs, -np.inf)
        best = topics.best(odds)
        outer = np.minimum(strength[topics.first], np.append(strength, np.inf)[topics.last + 1])
        cut = odds[best] > 0
        strength[best[cut]] = np.minimum(odds[best], np.nextafter(outer, 0))[cut]
        divisible = topics.spread(cut)
    return strength


@once_a_parse
def topic_numbers(batch: Batch) -> Ints:
    """Each sentence's topic, counted in its document from 0."""
    return batch.sentences.by_document.running(topic_breaks(batch) > 0) - 1


def reach(batch: Batch) -> Floats:
    """The share of each document over which a repeated noun is spread, on average. Rare nouns count for more."""
    words, documents, content = batch.words, batch.sentences.by_document, batch.sentences.content
    place = words.by_sentence.spread(
        documents.running(content) / documents.spread(np.maximum(documents.count(content), 1))
    )
    rarity = np.maximum(idf_table(DEFAULT_MODELS).idf(words) - COMMON_IDF, 0)
    weight = (words.count - 1) * rarity * batch.tokens.noun[words.mentions[words.first]]
    spread = words.by_document.sum(weight * (words.max(place) - place[words.first]))
    return spread / np.maximum(words.by_document.sum(weight), 1e-9)


class Nouns:
    """Each `wanted` sentence's distinct nouns, sorted by word and then by sentence."""

    def __init__(self, batch: Batch, wanted: Mask) -> None:
        words, tokens = batch.words, batch.tokens
        telling = (tokens.noun & ~tokens.tagged("名詞,数"))[words.mentions]
        distinct = words.first_in_sentence == np.arange(len(words.mentions))
        mentions = np.flatnonzero(telling & distinct & words.by_sentence.spread(wanted))
        self.in_sentence = words.by_sentence.keeping(mentions).sizes
        mentions = mentions[words.count[words.of_mention[mentions]] > 1]  # A lone mention is as likely on either side.
        mentions = mentions[sorted_alike(words.of_mention[mentions])[1]]
        self.word, self.sentence = words.of_mention[mentions], words.by_sentence.owners_of(mentions)
        frequency = np.exp(-idf_table(DEFAULT_MODELS).inverse_frequency(words))
        self.prior = PRIOR_NOUNS * (frequency[self.word] + LEAST_FREQUENCY)
        most = int(batch.sentences.by_document.sum(self.in_sentence).max(initial=0))
        self.cost_of_size = np.append(0, np.log(PRIOR_NOUNS + np.arange(most)).cumsum())

    def odds_of_break(self, topics: Groups, wanted: Mask) -> Floats:
        """For each `wanted` sentence, the log likelihood that is gained by cutting its topic before it."""
        rows = np.flatnonzero(wanted[self.sentence])
        sentence, prior = self.sentence[rows], self.prior[rows]
        uses = Groups.of_runs(self.word[rows] * len(topics) + topics.owner[sentence])
        # As the cut passes a mention, it joins the earlier uses of its word and leaves the later ones.
        passing = np.bincount(sentence, np.log((uses.position + prior) / (uses.remaining + prior)), len(wanted))
        steps = np.rint(passing * PRECISION).astype(np.int64)
        before = topics.running(self.in_sentence) - self.in_sentence
        after = topics.spread(topics.sum(self.in_sentence).astype(np.int64)) - before
        smaller_urns = self.cost_of_size[before + after] - self.cost_of_size[before] - self.cost_of_size[after]
        odds = (topics.running(steps) - steps) / PRECISION + smaller_urns
        return np.where(np.minimum(before, after) >= FEWEST_NOUNS, odds, -np.inf)


def section_headings(batch: Batch) -> Mask:
    """A speaker's name on a line of its own is a heading too, but opens no section."""
    sentences = batch.sentences
    return sentences.heading & sentences.content & (sentences.body == sentences.start)


def signs_of_break(batch: Batch) -> Floats:
    """What headings, cues, paragraphs and turns say of a break before each sentence, in log odds."""
    sentences, documents, talk = batch.sentences, batch.sentences.by_document, exchanges(batch)
    height = np.where(sentences.level > 0, np.maximum(DEEPEST_LEVEL - sentences.level, 0), 0)
    inside_paragraph = ~sentences.by_paragraph.opens & documents.spread(documents.max(sentences.paragraph) > 0)
    return (
        section_headings(batch) * (AT_HEADING + PER_LEVEL * height)
        + transitions(batch) * AT_TRANSITION
        + announcements(batch) * AT_ANNOUNCEMENT
        + talk.opens * AT_EXCHANGE
        + inside_paragraph * INSIDE_PARAGRAPH
        + documents.previous(sentences.heading | announcements(batch), False) * AFTER_INTRODUCTION
        + (talk.answers & ~documents.previous(talk.answers, False)) * INSIDE_EXCHANGE
    ).astype(np.float64)
