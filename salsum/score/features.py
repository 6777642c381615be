"""The features of the default scorer: first of each word, then of each sentence."""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.columns.keys import level
from salsum.japanese.subjects import topics
from salsum.score.baselines import Similarity
from salsum.score.evidence import UNKNOWN, Evidence

Table = dict[str, Column]

LENGTH_ALLOWANCE = 20  # Added to a length before dividing by it, or the shortest sentences would always win.


def word_features(evidence: Evidence, cue: Floats) -> Table:
    """`cue` is the worth of each sentence's wording."""
    batch, sentences = evidence.batch, evidence.documents
    words, tokens, bunsetsu, documents = batch.words, batch.tokens, batch.bunsetsu, batch.words.by_document
    token, phrase, where = (
        words.mentions[words.first],
        bunsetsu.parts.owners_of(words.mentions),
        words.by_sentence.spread,
    )
    length = sentences.spread(evidence.size)

    def grade(values: Column) -> Ints:
        return (np.sqrt(documents.relative(values)) * 10).astype(np.int64)

    places = {
        "first": level(evidence.position[words.by_sentence.owner[words.first]]),
        "last": words.max(where(evidence.position * 8 // length)),
        "early": grade(words.sum(where(evidence.earliness))),
        "closing": level(words.sum(where(evidence.remaining < np.maximum(length * 0.07, 2))), 1),
        "size": documents.spread(level(evidence.size, 1)),
    }
    return {name: np.where(documents.spread(evidence.placed), places[name], UNKNOWN) for name in places} | {
        "word": tokens.key[token],
        "next": tokens.key.take(token + 1, mode="clip") * ~tokens.by_sentence.closes[token],
        "tag": tokens.tag[token],
        "marker": bunsetsu.marker[phrase[words.first]],
        "count": level(words.count),
        "share": grade(words.count),
        "idf": (evidence.idf * 1.2).astype(np.int64),
        "salience": grade(evidence.salience),
        "promise": grade(words.sum(where(evidence.promise(cue)))),
        "topic": level(words.sum(topics(bunsetsu)[phrase]), 1),
        "main": level(words.sum(bunsetsu.depth[phrase] <= 1), 1),
        "aside": (words.sum(~tokens.aside[words.mentions]) > 0) * 2 + (words.sum(bunsetsu.quoted[phrase]) > 0),
        "title": evidence.in_title,
        "reports": documents.spread(evidence.reports),
        "register": documents.spread((evidence.names > 0.03) + 2 * (evidence.reports >= 5) + 4 * evidence.placed),
    }


def density(evidence: Evidence, chance: Floats) -> Floats:
    """How many of a summary's words each sentence is expected to bring, for each of its characters."""
    words = evidence.batch.words
    expected = words.by_sentence.sum(chance[words.of_mention] / np.sqrt(words.count_in_sentence))
    return expected / (evidence.batch.lengths + 5)


def sentence_features(evidence: Evidence, cue: Floats, chance: Floats) -> Table:
    """`chance` is each word's chance to be in a summary."""
    documents, similarity = evidence.documents, Similarity(evidence.batch, evidence.idf)
    content = content_features(evidence, cue, chance, similarity)
    for name in ("weight density", "cue"):
        content[f"{name} before"], content[f"{name} after"] = evidence.around(content[name])
    placed, places = documents.spread(evidence.placed), place_features(evidence, cue, similarity)
    return content | {name: np.where(placed, places[name], UNKNOWN) for name in places} | evidence.form


def echo(evidence: Evidence, similarity: Similarity, sources: Floats) -> Floats:
    """How like the other sentences each one is, weighing them as given."""
    return evidence.documents.relative(np.maximum(similarity.times(sources) - sources, 0))


def content_features(evidence: Evidence, cue: Floats, chance: Floats, similarity: Similarity) -> Table:
    words, documents, relative = evidence.batch.words, evidence.documents, evidence.documents.relative
    length = evidence.batch.lengths + LENGTH_ALLOWANCE

    def total(values: Column) -> Floats:
        return words.by_sentence.sum(values[words.of_mention] / words.count_in_sentence)

    weight, titled = total(chance), total(evidence.in_title)
    return {
        "cue": cue,
        "cue rank": np.minimum(documents.rank(cue), 30),
        "promise": evidence.promise(cue),
        "weight": relative(weight),
        "weight density": relative(weight / length),
        "weight rank": np.minimum(documents.rank(weight / length), 30),
        "density": density(evidence, chance),
        "best word": relative(words.by_sentence.max(chance[words.of_mention])),
        "salience": relative(total(evidence.salience * evidence.idf) / length),
        "rarity": total(evidence.idf) / length,
        "centrality": echo(evidence, similarity, np.ones(len(length))),
        "echo": echo(evidence, similarity, evidence.promise(cue)),
        "repeated": words.by_sentence.mean(words.count[words.of_mention] > 1),
        "title": np.where(titled < 0, UNKNOWN, relative(np.maximum(titled, 0) / length)),
    }


def place_features(evidence: Evidence, cue: Floats, similarity: Similarity) -> Table:
    documents, paragraphs, words = evidence.documents, evidence.batch.sentences.by_paragraph, evidence.batch.words
    introduced = words.by_sentence.keeping(words.first).sum(np.log(words.count))
    return {
        "position": np.minimum(evidence.position, 40),
        "share": evidence.position / documents.spread(evidence.size),
        "from end": np.minimum(evidence.remaining, 40),
        "in paragraph": np.maximum(paragraphs.running(evidence.content) - 1, 0),
        "to paragraph end": paragraphs.spread(paragraphs.count(evidence.content))
        - paragraphs.running(evidence.content),
        "paragraph cue": paragraphs.spread(
            paragraphs.sum(cue * evidence.content) / np.maximum(paragraphs.count(evidence.content), 1)
        ),
        "from best cue": np.clip(
            evidence.remaining - evidence.remaining[documents.spread(documents.best(cue))], -12, 12
        )
        + 12,
        "introduces": documents.relative(introduced / (evidence.batch.lengths + LENGTH_ALLOWANCE)),
        "echo of opening": echo(evidence, similarity, evidence.earliness),
        "reports": documents.spread(evidence.reports),
    }
