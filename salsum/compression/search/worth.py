"""What each word and phrase is worth to the default: the model's chance for it, times its sentence's standing."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Floats, Mask
from salsum.compression.abisys.genres import GENERAL, Genres
from salsum.compression.abisys.scores import PhraseScores
from salsum.compression.search.features import mention_columns
from salsum.compression.search.points import Emphasis
from salsum.japanese.connectives import CONTRASTS, connectives
from salsum.models.files import Models
from salsum.models.linear import Linear, chance
from salsum.score import word_chances


class Tone(NamedTuple):
    focus: float  # The power of the sentence's score.
    floor: float  # Added to each word's chance.
    point: float  # For the predicate of the weightiest clause.


# A text that addresses someone makes its point in its predicates. The general model cannot tell a complaint from
# minutes, so it leans on the sentence scores; a genre's own model is trusted further.
PLAIN, ADDRESSING, ADDRESSING_IN_GENRE = Tone(1, 0, 0), Tone(1.5, 0.3, 4), Tone(1, 0, 2)
TURN = 0.5  # For しかし between two kept sentences.


class Worth:
    """Of these sentences. What stands in any other is worth nothing."""

    def __init__(
        self, scores: PhraseScores, sentences: Mask, genres: Genres, models: Models, emphasis: Emphasis
    ) -> None:
        self.emphasis = emphasis
        self.scores, self.sentences, self.genres, self.models = scores, sentences, genres, models
        self.batch, self.syntax, documents = scores.batch, scores.syntax, scores.batch.sentences.by_document
        in_genre = documents.spread(np.array([genre != GENERAL for genre in scores.genres], bool))
        kind = self.syntax.addressed * (1 + in_genre)
        self.focus, self.floor, self.point = np.array([PLAIN, ADDRESSING, ADDRESSING_IN_GENRE])[kind].T

    @cached_property
    def chances(self) -> Floats:
        return word_chances(self.batch, self.models)

    @cached_property
    def standing(self) -> Floats:
        return (self.emphasis.standing + 0.01) ** self.focus * self.sentences

    @cached_property
    def mentions(self) -> Floats:
        """That of each mention of a content word."""
        sentences, genres = self.batch.words.by_sentence, self.scores.genres
        rows = np.flatnonzero(sentences.spread(self.sentences))
        columns, odds = (
            mention_columns(self.scores, self.chances, self.models, rows),
            np.zeros(len(self.batch.words.mentions)),
        )
        document = self.batch.sentences.by_document.owner[sentences.owner[rows]]
        for genre in set(genres):
            own = np.array([other == genre for other in genres])[document]
            model = self.genres.models[genre].part(f"{genre}/default", Linear)
            odds[rows[own]] = model.predict(columns.__getitem__)[own]
        kind = self.emphasis.kind[self.emphasis.clause][self.batch.bunsetsu.parts.owner[self.batch.words.mentions]]
        return (
            (chance(odds) + sentences.spread(self.floor))
            * sentences.spread(self.standing)
            * np.minimum(kind, kind**0.5)
        )

    @cached_property
    def bonus(self) -> Floats:
        """What each bunsetsu is worth apart from its words: for making the writer's point, or for saying しかし."""
        syntax, sentences = self.syntax, self.batch.bunsetsu.by_sentence
        bonus = TURN * (connectives(syntax.bunsetsu) & CONTRASTS > 0) * sentences.spread(self.standing)
        return (
            bonus + sentences.spread(self.point * self.sentences) * self.emphasis.weight if self.point.any() else bonus
        )
