"""The evidence for how likely a headline is to have each word."""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints, Mask
from salsum.columns.keys import level
from salsum.columns.trees import path_total
from salsum.compression.search.features import phrase_columns
from salsum.document.batch import Batch
from salsum.japanese.reports import Reports
from salsum.models.files import Models
from salsum.models.idf import idf_table
from salsum.models.linear import Linear, chance
from salsum.score import word_chances

GENERAL = 0.3  # The share of a word's chance that comes from the sentence scorer, which knows other genres than news.
KEY = 0.4  # What is added for the rare word that the text comes back to most, and in proportion for the others.
REPEATED = 0.8  # What is left of the chance of a word at its other places in the sentence.


def headline_columns(reports: Reports, models: Models, mentions: Ints) -> dict[str, Column]:
    """A row for each of these mentions of content words."""
    syntax, batch = reports.syntax, reports.syntax.batch
    tokens, words, bunsetsu, documents = batch.tokens, batch.words, batch.bunsetsu, batch.sentences.by_document
    token, word = words.mentions[mentions], words.of_mention[mentions]
    phrase, sentence = bunsetsu.parts.owner[token], words.by_sentence.owner[mentions]
    nth = np.maximum(documents.running(batch.sentences.content & ~batch.sentences.heading) - 1, 0)
    sentences = tokens.by_sentence
    return {
        **{name: column[phrase] for name, column in (phrase_columns(syntax) | event_columns(reports)).items()},
        "word": tokens.key[token],
        "tag": tokens.tag[token],
        "previous": sentences.previous(tokens.key)[token],
        "next": sentences.following(tokens.key)[token],
        "previous_tag": sentences.previous(tokens.tag)[token],
        "next_tag": sentences.following(tokens.tag)[token],
        "to_noun": np.clip(bunsetsu.word[phrase] - token, -1, 3),
        "aside": tokens.aside[token] + 2 * tokens.quoted[token],
        "width": np.minimum(tokens.length[token], 7),
        "script": np.digitize(batch.text.codes[tokens.start[token]], [ord(first) for first in ":ぁァ一"]),
        "rarity": idf_table(models).idf(words)[word].astype(np.int64),
        "count": level(words.count[word]),
        "here": np.minimum(words.count_in_sentence[mentions], 3),
        "introduced": np.minimum(nth[words.by_sentence.owner[words.first[word]]], 3),
        "nth": np.minimum(nth[sentence], 2),
        "scale": documents.spread(level(documents.sizes, 1))[sentence],
        "size": level(batch.lengths[sentence]),
    }


def event_columns(reports: Reports) -> dict[str, Column]:
    """Where each bunsetsu stands in relation to the event that the sentence reports."""
    syntax, clauses, bunsetsu = reports.syntax, reports.clauses, reports.bunsetsu
    framing = reports.announcing | reports.buzz
    event = (reports.stated | reports.planned) & ~framing
    return {
        "event": event + 2 * framing + 4 * syntax.above(event) + 8 * syntax.above(syntax.above(event)),
        "source": syntax.under(clauses.source),
        "nesting": np.minimum(path_total(syntax.head, syntax.adnominal & bunsetsu.predicate & ~event), 3),
        "in_subject": syntax.under(syntax.subject & syntax.above(event | framing)),
        "main": syntax.tokens.key[bunsetsu.word[bunsetsu.by_sentence.spread(bunsetsu.by_sentence.last)]],
    }


def keyness(batch: Batch, models: Models) -> Floats:
    """For each word, 1 for the rare one that its text comes back to most, down to 0 for one that it uses once."""
    words = batch.words
    sentences = words.sum(words.first_in_sentence == np.arange(len(words.mentions)))
    return words.by_document.relative(np.log(sentences) * idf_table(models).idf(words))


def token_chances(reports: Reports, model: Linear, models: Models, sentences: Mask) -> Floats:
    """For each token of these sentences. A word that a sentence repeats counts where it is likeliest."""
    batch, words = reports.syntax.batch, reports.syntax.batch.words
    mentions = np.flatnonzero(words.by_sentence.spread(sentences))
    own = chance(model.predict(headline_columns(reports, models, mentions).__getitem__))
    own += GENERAL * (word_chances(batch, models)[words.of_mention[mentions]] - own)
    own += KEY * keyness(batch, models)[words.of_mention[mentions]]
    order = np.argsort(own, kind="stable")
    likeliest, first = np.zeros(len(words.mentions), np.int64), words.first_in_sentence[mentions]
    likeliest[first[order]] = mentions[order]
    chances = np.zeros(len(batch.tokens))
    chances[words.mentions[mentions]] = own * np.where(likeliest[first] == mentions, 1, REPEATED)
    return chances
