"""The default's evidence for how likely a summary is to have each word, where it stands."""

import numpy as np

from salsum.columns.groups import Column, Floats, Ints
from salsum.columns.keys import level
from salsum.compression.abisys.scores import SEVEN_SCORES, PhraseScores
from salsum.japanese.syntax import Syntax
from salsum.models.files import Models
from salsum.score import dynamic

ADDRESSED = -1  # The `scale` of a text that addresses someone. That of any other says how long it is.


def mention_columns(scores: PhraseScores, chances: Floats, models: Models, mentions: Ints) -> dict[str, Column]:
    """A row for each of these mentions of content words."""
    batch, bunsetsu, tokens = scores.batch, scores.bunsetsu, scores.tokens
    words = batch.words
    token, word = words.mentions[mentions], words.of_mention[mentions]
    phrase, sentence = bunsetsu.parts.owner[token], words.by_sentence.owner[mentions]
    chance = np.clip(chances[word], 1e-4, 1 - 1e-4)
    salience = words.by_document.relative(words.max(dynamic(batch, models)))
    return {
        **{name: column[sentence] for name, column in sentence_columns(scores.syntax).items()},
        **{name: column[phrase] for name, column in phrase_columns(scores.syntax).items()},
        **{name: level(np.maximum(getattr(scores, name)[phrase], 0) // 10, 1) for name in SEVEN_SCORES},
        "word": tokens.key[token],
        "tag": tokens.tag[token],
        "next": tokens.by_sentence.following(tokens.key)[token],
        "to_noun": np.clip(bunsetsu.word[phrase] - token, -1, 3),
        "aside": tokens.aside[token],
        "chance": np.rint(np.log(chance / (1 - chance)) * 3).astype(np.int64),
        "count": level(words.count[word], 1),
        "salience": (salience[word] ** 0.5 * 6).astype(np.int64),
    }


def phrase_columns(syntax: Syntax) -> dict[str, Column]:
    tokens, bunsetsu, sentences = syntax.tokens, syntax.bunsetsu, syntax.bunsetsu.by_sentence
    key = tokens.key[bunsetsu.word]
    role = tokens.key[bunsetsu.ending] * (bunsetsu.ending != bunsetsu.word) * 2 + bunsetsu.comma
    return {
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
    }


def sentence_columns(syntax: Syntax) -> dict[str, Column]:
    """What the sentence does: a grievance, say, tends to be an event with が, early on, after ところが."""
    tokens, bunsetsu, documents = syntax.tokens, syntax.bunsetsu, syntax.batch.sentences.by_document
    root = bunsetsu.by_sentence.last
    subject = bunsetsu.marker[syntax.last_dependent(syntax.subject)] * syntax.governs(syntax.subject)
    return {
        "scale": np.where(syntax.addressed, ADDRESSED, documents.spread(level(documents.sizes, 1) // 2)),
        "acts": syntax.acts,
        "nth": np.minimum(documents.position, 5),
        "last": np.minimum(documents.remaining, 2),
        "opener": tokens.key[tokens.by_sentence.first],
        "verb": tokens.key[bunsetsu.word[root]],
        "subject": subject[root],
        "aspect": (syntax.past + 2 * syntax.lasting + 4 * syntax.voice + 16 * syntax.verb)[root],
        "attitude": syntax.moods[root],
        "figures": bunsetsu.by_sentence.any(syntax.number),
    }
