"""What a few lines must do to stand for a short article: say what it is about, and keep to its body."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import Tree
from salsum.document.batch import Batch
from salsum.japanese.acts import doing, in_role, on_page, share, speech_acts, spoken
from salsum.japanese.cues import Cues
from salsum.japanese.subjects import topics

THIS_PAPER = Cues({"paper": "本稿, 本 論文, 本 研究"})
THIS_WORK = Cues({"work": "本 作, 同 作"})
FEW_LINES = 5  # A longer summary follows the topics instead.
LONGEST_ARTICLE = 100  # In sentences. A longer text has parts that start afresh.
BODY = 0.6  # The share of an article that comes before any footer.
PLAIN = 0.3  # An article is in the plain style if less than this share of its sentences is polite.


def briefly_told(batch: Batch, picks: Ints, counted: Mask) -> Mask:
    """The sentences of short texts that get a few picks, if they are web pages or their length costs nothing.

    A paper is exempt: it says what it is about at the end of its introduction, and the scorer knows that.
    """
    documents = batch.sentences.by_document
    few = (picks <= FEW_LINES) & (documents.count(batch.sentences.content) <= LONGEST_ARTICLE)
    brief = documents.spread(few) & (counted | documents.spread(on_page(batch)))
    if not brief.any():
        return brief
    return brief & ~documents.spread(batch.tokens_by_document.any(THIS_PAPER.find(batch.tokens) > 0))


def strangers(batch: Batch, among: Mask) -> dict[int, list[int]]:
    """The words that each of these sentences takes as known from an earlier one: 山田さん, 本作, or a bare topic."""
    tokens, words, bunsetsu = batch.tokens, batch.words, batch.bunsetsu
    called = tokens.by_sentence.following(tokens.among(("さん", "氏")), False) | tokens.tagged("名詞,固有名詞,人名")
    called[bunsetsu.word[topics(bunsetsu) & ~Tree(bunsetsu.head).governs(bunsetsu.head != NOWHERE)]] = True
    called &= ~tokens.quoted
    sentence = words.by_sentence.owner
    known = called[words.mentions] & among[sentence] & (sentence > sentence[words.first][words.of_mention])
    work = works(batch)
    found = {row: [int(work[row])] for row in np.flatnonzero(among & (work != NOWHERE)).tolist()}
    for row, word in zip(sentence[known].tolist(), words.of_mention[known].tolist(), strict=True):
        found.setdefault(row, []).append(word)
    return found


def works(batch: Batch) -> Ints:
    """For each sentence that says 本作, a word of the title that stands last before the article first does so."""
    tokens, words, documents = batch.tokens, batch.words, batch.sentences.by_document
    calls = tokens.by_sentence.any(THIS_WORK.find(tokens) > 0)
    titled = words.by_sentence.last_where((tokens.enclosed("『", "』") & tokens.noun)[words.mentions])
    latest = documents.previous(documents.latest(titled != NOWHERE), NOWHERE)
    source = documents.spread(at(latest, documents.first_where(calls), NOWHERE))
    return np.where(calls, at(words.of_mention, at(titled, source, NOWHERE), NOWHERE), NOWHERE)


def footers(batch: Batch) -> Mask:
    """What follows an article's body: whatever comes after its byline or links, or turns polite at its end."""
    documents, content = batch.sentences.by_document, batch.sentences.content
    late = documents.running(content) > BODY * documents.spread(documents.count(content))
    polite = doing(speech_acts(batch), "polite")
    turns_polite = polite & ~spoken(batch) & documents.spread(share(batch, polite) < PLAIN)
    return late & (turns_polite | (documents.running(late & in_role(batch, "byline", "link")) > 0))
