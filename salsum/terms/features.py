"""What the default keyword ranker knows about each term."""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.columns.keys import number_alike
from salsum.models.files import Models
from salsum.models.idf import idf_table
from salsum.score import dynamic
from salsum.terms.candidates import Terms


def of_tokens(terms: Terms, weights: Column) -> Floats:
    """A value for each mention of a word becomes one for each token of each use."""
    spread = np.zeros(len(terms.batch.tokens))
    spread[terms.batch.words.mentions] = weights
    return spread[terms.tokens]


def nested(terms: Terms) -> Ints:
    """For each use, how often its rarest pair of neighbouring words occurs: in it, or in longer compounds."""
    batch, parts = terms.batch, terms.parts
    lemma, size = batch.tokens.lemma[terms.tokens].astype(np.int64), len(batch.tokens.vocabulary) + 1
    pair = number_alike(lemma * size + parts.following(lemma, size - 1))
    alike = number_alike(batch.tokens_by_document.owner[terms.tokens] * len(pair) + pair)
    counts = np.bincount(alike)[alike]
    return -parts.max(-np.where((parts.remaining > 0) | (parts.position == 0), counts, len(pair)))


def lexical_columns(terms: Terms) -> dict[str, Column]:
    key, first, last = terms.batch.tokens.key, terms.start[terms.first], terms.tokens[terms.parts.last[terms.first]]
    return {"term": terms.key[terms.first], "first": key[first], "last": key[last], "compound": last > first}


def term_columns(terms: Terms, models: Models, familiarity: Floats) -> dict[str, Column]:
    """`familiarity` is what the term's wording alone says."""
    batch, parts, first, documents = terms.batch, terms.parts, terms.first, terms.by_document
    tokens, bunsetsu, words = batch.tokens, batch.bunsetsu, batch.words
    last = terms.tokens[parts.last]
    phrase, sentence = bunsetsu.parts.owner[last], tokens.by_sentence.owner[last]
    place, sentences = batch.sentences.by_document.position[sentence], batch.sentences.by_document.sizes
    share = place / sentences[batch.sentences.by_document.owner[sentence]]
    idf = of_tokens(terms, idf_table(models).idf(words)[words.of_mention])
    frequency = of_tokens(terms, words.count[words.of_mention])
    salience = of_tokens(terms, dynamic(batch, models))

    def total(values: Column) -> Column:
        return np.bincount(terms.of_use, values, len(terms))

    start, end = tokens.start[terms.start], tokens.end[last]
    weight, within = terms.count * parts.sum(idf)[first], nested(terms)[first]
    return {
        "familiarity": familiarity,
        "count": terms.count,
        "count share": documents.relative(terms.count),
        "weight": documents.relative(weight),
        "weight rank": documents.rank(weight),
        "nested": documents.relative(within * parts.sum(idf)[first]),
        "alone": terms.count / within,
        "words": documents.relative(parts.mean(frequency * idf)[first]),
        "rarest word": documents.relative(-parts.max(-frequency)[first]),
        "salience": documents.relative(parts.mean(salience * idf)[first]),
        "idf": parts.max(idf)[first],
        "least idf": -parts.max(-idf)[first],
        "position": place[first],
        "order": documents.position,
        "early": total(1 / (1 + place / 5)),
        "opening": total(share < 0.1),
        "closing": total(share > 0.9),
        "mean place": total(share) / terms.count,
        "topic": total(bunsetsu.marked("は", "が")[phrase]) / terms.count,
        "modifier": total(bunsetsu.marked("の")[phrase]) / terms.count,
        "glossed": total(np.roll(tokens.tagged("記号,括弧開"), -1)[last]),
        "quoted": total(tokens.quoted[last]) / terms.count,
        "aside": total(tokens.aside[last]) / terms.count,
        "tokens": parts.sizes[first],
        "length": (end - start - batch.text.hidden(start, end))[first],
        "name": parts.any(tokens.tagged("名詞,固有名詞")[terms.tokens])[first],
        "number": parts.any(tokens.tagged("名詞,数")[terms.tokens])[first],
        "action": tokens.tagged("名詞,サ変接続")[last[first]],
        "script": tokens.vocabulary.last_characters[tokens.lemma[last[first]]].clip(0x80, 0x3100),
        "sentences": documents.spread(np.minimum(sentences, 100)),
    }
