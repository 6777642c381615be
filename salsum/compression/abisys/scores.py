"""The scores of §4, and the 31 dimensions that §6.1 makes of them. Points go to nouns, and a bunsetsu sums its own."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Column, Floats, Groups, Ints, Mask, ints, ranges
from salsum.columns.keys import first_of_kind, number_alike
from salsum.columns.trees import path_total
from salsum.japanese.moods import MOODS, in_mood
from salsum.japanese.predicates import OPINION_WORDS
from salsum.japanese.relations import CONTEXT_POINTS, relations_of
from salsum.japanese.synonyms import Synonyms
from salsum.japanese.syntax import TYPES, Syntax

SEVEN_SCORES = ("repetition", "topic", "position", "opinion", "context", "mood", "entity")
DIMENSIONS = {"abisys2005": SEVEN_SCORES, "abisys2007": (*SEVEN_SCORES, *TYPES[1:], *MOODS)}

REPETITION_POINTS = {1: 25, 1.5: 30, 3: 40, 4.5: 50, 5: 55}  # From this many repetitions on.
ENTITY_REPETITIONS = 0.5
ENTITY_CLASSES = ("名詞,固有名詞,人名", "名詞,固有名詞,地域", "名詞,固有名詞,組織")
TOPIC_POINTS = {"は": 30, "も": 20, "が": 20, "を": 20, "に": 20, "で": 20}
DEEP_CASE_POINTS = 20
# For the first sentences, and for the last ones from the end.
POSITION_POINTS = {"news": ((50, 25, 10), ()), "editorial": ((50, 25, 10), (30, 20, 5)), "complaint": ((), ())}
OPINION_POINTS = 20
MOOD_POINTS = {
    "断定": 20,
    "確信": 20,
    "当為": 30,
    "意志": 15,
    "願望": 20,
    "命令": 30,
    "勧誘": 15,
    "否定": 10,
    "依頼": 15,
    "禁止": 30,
}
ENTITY_POINTS = 50
MEAN = 0.5


class PhraseScores:
    """`genres` names each document's. One that the paper lacks is scored for position as an editorial is."""

    def __init__(self, syntax: Syntax, genres: list[str], synonyms: Synonyms | None = None) -> None:
        self.syntax, self.genres, self.synonyms = syntax, genres, synonyms or {}
        self.batch, self.bunsetsu, self.tokens = syntax.batch, syntax.bunsetsu, syntax.tokens
        self.nouns = self.bunsetsu.parts.count(
            (self.tokens.noun | self.tokens.tagged("接頭詞,名詞")) & ~self.tokens.aside
        )

    @cached_property
    def repetition(self) -> Ints:
        """§4.1.1: in how many other sentences the noun, a synonym or a noun of its category occurs."""
        tokens, parts = self.tokens, self.bunsetsu.parts
        nouns = np.flatnonzero(tokens.noun & ~tokens.aside)
        lemma, named = tokens.lemma[nouns], tokens.tagged("名詞,固有名詞")[nouns]
        head_noun = tokens.lemma[self.bunsetsu.word[parts.owner[nouns]]] + len(ENTITY_CLASSES)
        category = np.select([tokens.tagged(name)[nouns] for name in ENTITY_CLASSES], [0, 1, 2], head_noun)
        alike = [self.sentences_with(nouns, lemma), self.sentences_with(nouns, category), self.with_synonyms(nouns)]
        repetitions = np.max(alike, axis=0) - 1 + named * ENTITY_REPETITIONS
        points = np.array([0, *REPETITION_POINTS.values()])[np.digitize(repetitions, list(REPETITION_POINTS))]
        return parts.keeping(nouns).sum(points).astype(np.int64)

    def sentences_with(self, nouns: Ints, key: Ints) -> Ints:
        """For each of these tokens, how many sentences of its document have one with the same key."""
        sentence = self.tokens.by_sentence.owner[nouns]
        kind = number_alike(self.batch.sentences.by_document.owner[sentence] << 32 | key)
        return np.bincount(kind, first_of_kind(sentence << 32 | kind)).astype(np.int64)[kind]

    def with_synonyms(self, nouns: Ints) -> Ints:
        if not self.synonyms:
            return np.zeros(len(nouns), np.int64)
        listed, lemma = (
            [self.synonyms.get(word, ()) for word in self.tokens.vocabulary.lemmas],
            self.tokens.lemma[nouns],
        )
        by_lemma = Groups.of_sizes(ints(map(len, listed)))
        group, expands = np.array([sense for own in listed for sense in own], np.int64).reshape(-1, 2).T
        senses = Groups.of_sizes(by_lemma.sizes[lemma])
        sense = ranges(by_lemma.first[lemma], senses.sizes)
        return senses.max(self.sentences_with(senses.spread(nouns), group[sense]) * expands[sense])

    @cached_property
    def topic(self) -> Ints:
        """§4.1.2: for the particle, and again if the noun fills one of the seven deep cases."""
        points = self.tokens.look_up(TOPIC_POINTS)[self.bunsetsu.ending] * (self.bunsetsu.marker > 0)
        points *= self.bunsetsu.nominal & ~self.bunsetsu.predicate
        return points + DEEP_CASE_POINTS * ((points > 0) & (self.syntax.deep_case > 0))

    @cached_property
    def position(self) -> Ints:
        """§4.1.3. Headings are not counted."""
        documents, body = self.batch.sentences.by_document, ~self.batch.sentences.heading
        place = documents.running(body)
        table = np.zeros((len(self.genres), 2, 5), np.int64)
        for row, genre in zip(table, self.genres, strict=True):
            for side, points in zip(row, POSITION_POINTS.get(genre, POSITION_POINTS["editorial"]), strict=True):
                side[1 : 1 + len(points)] = points
        from_end = documents.spread(documents.count(body)) - place + 1
        opening, closing = (table[documents.owner, i, np.minimum(n, 4)] for i, n in enumerate((place, from_end)))
        return self.each_noun((opening + closing) * body)

    @cached_property
    def opinion(self) -> Ints:
        """§4.1.4: within two arcs of a word such as 思う."""
        syntax = self.syntax
        near = syntax.above(syntax.word_in(OPINION_WORDS))
        return self.nouns * OPINION_POINTS * (near | syntax.above(near))

    @cached_property
    def relation(self) -> Ints:
        return relations_of(self.batch, self.syntax.moods)

    @cached_property
    def context(self) -> Ints:
        """§4.1.5."""
        documents = self.batch.sentences.by_document
        earlier, current, later = np.array(list(CONTEXT_POINTS.values()))[self.relation].T
        return self.each_noun(documents.following(earlier) + current + documents.previous(later))

    @cached_property
    def mood(self) -> Ints:
        """§4.1.6: for all nouns at or under a bunsetsu in that mood."""
        points = np.sum([points * in_mood(self.syntax.moods, mood) for mood, points in MOOD_POINTS.items()], axis=0)
        return self.nouns * path_total(self.syntax.head, points)

    @cached_property
    def entity(self) -> Ints:
        """§4.1.7."""
        return ENTITY_POINTS * self.bunsetsu.parts.count(self.tokens.tagged("名詞,固有名詞") & ~self.tokens.aside)

    def each_noun(self, points: Ints) -> Ints:
        """From each sentence's points."""
        return self.nouns * self.bunsetsu.by_sentence.spread(points)

    def candidates(self, method: str) -> Mask:
        """§2: ABISYS2005 looks at nouns only, and ABISYS2007 at predicates too."""
        return self.bunsetsu.nominal if method == "abisys2005" else self.syntax.type > 0

    @cached_property
    def dimensions(self) -> dict[str, Column]:
        """§6.1, with a constant for the SVM's threshold."""
        return {
            **{name: self.normalized(getattr(self, name)) for name in SEVEN_SCORES},
            **{name: self.syntax.type == i for i, name in enumerate(TYPES) if name},
            **{name: in_mood(self.syntax.moods, name) for name in MOODS},
            "threshold": np.ones(len(self.bunsetsu)),
        }

    def normalized(self, points: Ints) -> Floats:
        """To a mean of 0.5 and a variance of 1 in each document."""
        documents = self.batch.bunsetsu_by_document
        deviation = points - documents.spread(documents.mean(points))
        return MEAN + deviation / documents.spread(np.maximum(documents.mean(deviation**2) ** 0.5, 1e-6))
