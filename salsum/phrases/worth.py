"""The default's evidence: how likely a summary is to have each word, where it stands."""

import numpy as np

from salsum.document.batch import Batch
from salsum.document.groups import Column, Floats, at
from salsum.models.files import Models, shipped
from salsum.phrases.scores import SEVEN_SCORES, PhraseScores
from salsum.salience import with_dynamic
from salsum.score.equations import dynamic
from salsum.score.evidence import level
from salsum.score.learned import learned


def word_chances(batch: Batch, models: Models) -> Floats:
    """The default sentence scorer's chance for each word, whoever made the batch's scores."""
    scores = batch.scores
    if not scores or scores.method != "default" or scores.words is None:
        scores = learned(with_dynamic(batch, models), models, shipped("sentences"))
    assert scores.words is not None
    return scores.words


def mention_columns(scores: PhraseScores, models: Models) -> dict[str, Column]:
    """A row for each mention of a content word."""
    syntax, batch, bunsetsu, tokens = scores.syntax, scores.batch, scores.bunsetsu, scores.tokens
    words, sentences = batch.words, bunsetsu.by_sentence
    token, word = words.mentions, words.of_mention
    phrase, key = bunsetsu.parts.owner[token], tokens.key[bunsetsu.word]
    role = tokens.key[bunsetsu.ending] * ~syntax.bare * (bunsetsu.ending != bunsetsu.word) * 2 + bunsetsu.comma
    odds = np.clip(word_chances(batch, models), 1e-4, 1 - 1e-4)
    salience = words.by_document.relative(words.max(dynamic(batch, models)))
    by_phrase = {
        **{name: level(np.maximum(getattr(scores, name), 0) // 10, 1) for name in SEVEN_SCORES},
        "type": syntax.type,
        "moods": syntax.moods,
        "case": syntax.deep_case,
        "role": role,
        "noun": key,
        "head": syntax.above(key),
        "head_role": syntax.above(role),
        "head_moods": syntax.above(syntax.moods),
        "second_head": syntax.above(syntax.above(key)),
        "depth": np.minimum(bunsetsu.depth, 6),
        "place": sentences.position * 6 // sentences.spread(sentences.sizes),
        "from_end": np.minimum(sentences.remaining, 8),
        "time": syntax.time,
        "quoted": syntax.bracketed,
        "scale": batch.bunsetsu_by_document.spread(level(batch.sentences.by_document.sizes, 1) // 2),
    }
    return {name: column[phrase] for name, column in by_phrase.items()} | {
        "word": tokens.key[token],
        "tag": tokens.tag[token],
        "next": tokens.by_sentence.following(tokens.key)[token],
        "to_noun": np.clip(bunsetsu.word[phrase] - token, -1, 3),
        "aside": tokens.aside[token],
        "chance": np.rint(np.log(odds / (1 - odds)) * 3).astype(np.int64)[word],
        "count": level(words.count, 1)[word],
        "salience": (salience**0.5 * 6).astype(np.int64)[word],
    }
