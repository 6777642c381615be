"""What a few lines must do to stand for a short article: say what it is about, and keep to its body."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask, at
from salsum.document.batch import Batch
from salsum.japanese.acts import doing, in_role, on_page, share, speech_acts, spoken
from salsum.japanese.cues import Cues

THIS_PAPER = Cues({"paper": "本稿, 本 論文, 本 研究"})
THIS_WORK = Cues({"work": "本 作, 同 作"})
FEW_LINES = 5  # A longer summary follows the topics instead.
INTRODUCTION = 2.0  # A factor for the sentence that first names the article's subject.
# Factors for a footer or a greeting, a line of an interview, one person's story, and a line with no full stop: a cry,
# a bare quotation or a row of particulars.
FOOTER, CHAT, ANECDOTE, NO_STATEMENT = 0.3, 0.5, 0.5, 0.4
HALFWAY = 15  # In sentences. One that stands this far in is worth half, as it builds on more that is left out.
LONGEST_ARTICLE = 100  # In sentences. A longer text has parts that start afresh.
BODY = 0.6  # The share of an article that comes before any footer.
PLAIN = 0.3  # An article is in the plain style if less than this share of its sentences is polite.
FEWEST_MENTIONS = 3  # Of a name that an article is about.
FULL_STATEMENT = 7  # In content words. A sentence with fewer is mostly a hook.
FULL_STOPS = [ord(mark) for mark in "。．."]


def briefly_told(batch: Batch, picks: Ints, counted: Mask) -> Mask:
    """The sentences of short texts that get a few picks, if they are web pages or their length costs nothing."""
    documents = batch.sentences.by_document
    few = (picks <= FEW_LINES) & (documents.count(batch.sentences.content) <= LONGEST_ARTICLE)
    return documents.spread(few) & (counted | documents.spread(on_page(batch)))


def in_few_lines(batch: Batch) -> Floats:
    """A factor for each sentence."""
    sentences, documents = batch.sentences, batch.sentences.by_document
    stopped = np.isin(batch.text.codes[sentences.end - 1], FULL_STOPS) & sentences.content & ~sentences.heading
    stated = stopped | ~documents.spread(documents.any(stopped))
    factor = INTRODUCTION ** introductions(batch, stopped)
    factor *= FOOTER ** (footers(batch) | doing(speech_acts(batch), "courtesy")) * CHAT ** spoken(batch)
    factor *= NO_STATEMENT**~stated * ANECDOTE ** anecdotes(batch)
    factor *= np.minimum(batch.words.by_sentence.sizes / FULL_STATEMENT, 1)
    return factor


def earliness(batch: Batch) -> Floats:
    """A paper is exempt: it says what it is about at the end of its introduction, and the scorer knows that."""
    sentences, documents = batch.sentences, batch.sentences.by_document
    paper = documents.any(batch.tokens.by_sentence.any(THIS_PAPER.find(batch.tokens) > 0))
    return 1 / (1 + documents.running(sentences.content & ~sentences.heading) * ~documents.spread(paper) / HALFWAY)


def introductions(batch: Batch, prose: Mask) -> Mask:
    """In each article, the first sentence of `prose` that has its most repeated name, or presents a title."""
    words, tokens, sentences = batch.words, batch.tokens, batch.sentences
    named = (tokens.tagged("名詞,固有名詞") | titles(batch)) & tokens.noun & ~tokens.tagged("名詞,数", "名詞,接尾")
    named &= ~tokens.tagged("名詞,固有名詞,人名", "名詞,固有名詞,地域")
    mentions = words.sum(named[words.mentions] & words.by_sentence.spread(sentences.content))
    subject = (words.by_document.rank(mentions) == 0) & (mentions >= FEWEST_MENTIONS)
    naming = prose & words.by_sentence.any(subject[words.of_mention] & named[words.mentions])
    presenting = prose & tokens.by_sentence.any(titles(batch)) & tokens.by_sentence.any(tokens.among(("紹介",)))
    first = np.append(sentences.by_document.first_where(naming), sentences.by_document.first_where(presenting))
    found = np.zeros(len(sentences), bool)
    found[first[first != NOWHERE]] = True
    return found


def anecdotes(batch: Batch) -> Mask:
    """The sentences that bring in a private person as an example, by name and age: 花子さん（30歳）."""
    tokens, sentences = batch.tokens, batch.tokens.by_sentence
    titled = tokens.among(("さん",)) & sentences.following(tokens.aside, False)
    return sentences.any(titled) & sentences.any(tokens.among(("歳",)) & tokens.aside)


def strangers(batch: Batch, among: Mask) -> dict[int, list[int]]:
    """The people and works that each of these sentences only calls 山田さん or 本作, as an earlier one tells more."""
    tokens, words = batch.tokens, batch.words
    called = tokens.by_sentence.following(tokens.among(("さん", "氏")), False) & ~tokens.quoted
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


def titles(batch: Batch) -> Mask:
    """The tokens in quotation marks, in sentences that quote only nouns: a product's or a work's name."""
    tokens = batch.tokens
    speech = tokens.by_sentence.any(tokens.quoted & tokens.tagged("助動詞", "助詞,終助詞"))
    return tokens.quoted & ~tokens.by_sentence.spread(speech)


def footers(batch: Batch) -> Mask:
    """What follows an article's body: whatever comes after its byline or links, or turns polite at its end."""
    documents, content = batch.sentences.by_document, batch.sentences.content
    late = documents.running(content) > BODY * documents.spread(documents.count(content))
    polite = doing(speech_acts(batch), "polite")
    turns_polite = polite & ~spoken(batch) & documents.spread(share(batch, polite) < PLAIN)
    return late & (turns_polite | (documents.running(late & in_role(batch, "byline", "link")) > 0))
