"""The candidates for salience, and their features. Those of the paper's table 1 are named in capitals."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask, at
from salsum.columns.keys import number_alike, with_flags
from salsum.document.batch import Batch
from salsum.document.memo import once_a_parse
from salsum.japanese.nouns import NAME_TAGS
from salsum.japanese.predicates import NAMING
from salsum.japanese.subjects import main_subjects, topics
from salsum.models.classes import CLASSES_IN_FAMILY, word_classes

TALLIES = ("topics", "subjects", "names", "definitions")  # Sentences that bring in one of these are counted.


class NounPhrases:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        content = batch.sentences.content  # A byline or a link neither brings in a phrase nor ages one.
        self.bunsetsu = np.flatnonzero(batch.bunsetsu.nominal & batch.bunsetsu.by_sentence.spread(content))
        self.clock = batch.sentences.by_document.running(content) - 1  # Each sentence's place among the content.
        self.by_sentence = batch.bunsetsu.by_sentence.keeping(self.bunsetsu)
        self.by_document = self.by_sentence.within(batch.sentences.by_document)
        self.sentence = self.by_sentence.owner

    def __len__(self) -> int:
        return len(self.bunsetsu)

    def column(self, name: str) -> Column:
        return self.table_1[name] if name.isupper() else self.extras[name]

    @cached_property
    def table_1(self) -> dict[str, Column]:
        bunsetsu, own = self.batch.bunsetsu, self.bunsetsu
        return {
            "POS": bunsetsu.tokens.tag[bunsetsu.word[own]],
            "IN_QUOTE": bunsetsu.quoted[own],
            "BEGINNING": self.clock[self.sentence] == 0,
            "CASE_MARKER": bunsetsu.particles[own],
            "DEP_END": bunsetsu.depth[own] == 1,
        }

    @cached_property
    def extras(self) -> dict[str, Column]:
        bunsetsu, tokens, own = self.batch.bunsetsu, self.batch.tokens, self.bunsetsu
        sentences, word, head = self.by_sentence, bunsetsu.word[own], bunsetsu.head[own]
        root, classes = bunsetsu.by_sentence.last, word_classes(bunsetsu)[own]
        shape = with_flags(bunsetsu.marker, bunsetsu.predicate, bunsetsu.nominal) + 1
        ending = tokens.key[bunsetsu.ending[root]] * bunsetsu.predicate[root] + bunsetsu.nominal[root]
        entity, order = self.entities
        earlier = np.empty(len(self), np.int64)
        earlier[order] = entity.position
        origin = np.empty(len(self), np.int64)
        origin[order] = entity.spread(self.role[order[entity.first]])
        return {
            "word": tokens.key[word],
            "character": tokens.vocabulary.last_characters[tokens.lemma[word]],
            "class": classes,
            "family": classes // CLASSES_IN_FAMILY,
            "first": tokens.key[bunsetsu.parts.first[own]],
            "topic": topics(bunsetsu)[own],
            "length": np.minimum(bunsetsu.by_sentence.sizes // 2, 4)[self.sentence],
            "role": self.role,
            "origin": origin,  # The role in which the entity was introduced.
            "earlier": np.minimum(earlier, 2),
            "comma": bunsetsu.comma[own],
            "depth": np.minimum(bunsetsu.depth[own], 4),
            "place": np.minimum(sentences.position, 3),
            "from_end": np.minimum(sentences.remaining, 3),
            "size": np.minimum(bunsetsu.parts.sizes[own], 5),
            "proper": bunsetsu.has(tokens.tagged("名詞,固有名詞"))[own],
            "bracketed": bunsetsu.has(tokens.tagged("記号,括弧"))[own],
            "modified": np.bincount(bunsetsu.head + 1, minlength=len(bunsetsu) + 1)[own + 1] > 0,
            "head": at(shape, head),
            "head_word": at(tokens.key[bunsetsu.word], head),
            "ending": ending[self.sentence],
            "subjects": with_flags(self.has_topic, self.has_subject)[self.sentence],
            "topics_before": np.minimum(sentences.running(topics(bunsetsu)[own]) - topics(bunsetsu)[own], 1),
        }

    @cached_property
    def role(self) -> Ints:
        """The particle, whether it serves the main predicate, and whether the sentence defines something."""
        bunsetsu, own = self.batch.bunsetsu, self.bunsetsu
        marker = with_flags(bunsetsu.marker[own], topics(bunsetsu)[own])
        return with_flags(marker * 3 + np.minimum(bunsetsu.depth[own], 2), self.defines[self.sentence])

    def main(self, marked: Mask) -> Mask:
        """Whether each sentence has such a phrase outside quotations."""
        return self.by_sentence.any((marked & ~self.batch.bunsetsu.quoted)[self.bunsetsu])

    @cached_property
    def has_topic(self) -> Mask:
        return self.main(topics(self.batch.bunsetsu))

    @cached_property
    def has_subject(self) -> Mask:
        return self.main(main_subjects(self.batch.bunsetsu) & ~topics(self.batch.bunsetsu))

    @cached_property
    def defines(self) -> Mask:
        """XはYである: the sentence opens with its topic, and ends on a noun or a verb of naming."""
        bunsetsu = self.batch.bunsetsu
        opening = self.by_sentence.position < 3
        naming = bunsetsu.nominal | bunsetsu.tokens.among(NAMING.split())[bunsetsu.word]
        return self.by_sentence.any(opening & topics(bunsetsu)[self.bunsetsu]) & naming[bunsetsu.by_sentence.last]

    @cached_property
    def tallies(self) -> Ints:
        """A row for each of TALLIES. The difference between two sentences tells how many came up between them."""
        batch = self.batch
        names = self.main(topics(batch.bunsetsu) & batch.bunsetsu.has(batch.tokens.tagged(*NAME_TAGS)))
        topical, other_subject = self.has_topic | batch.sentences.heading, self.has_subject & ~self.has_topic
        return np.cumsum([topical, other_subject, names, self.defines], axis=1)

    @cached_property
    def of_bunsetsu(self) -> Ints:
        """The phrase that each bunsetsu is, or NOWHERE."""
        phrase = np.full(len(self.batch.bunsetsu), NOWHERE)
        phrase[self.bunsetsu] = np.arange(len(self))
        return phrase

    @cached_property
    def entity(self) -> Ints:
        """A number that a document's mentions of one compound share."""
        return number_alike(self.by_document.owner << 44 | self.batch.bunsetsu.compound[self.bunsetsu])

    @cached_property
    def entities(self) -> tuple[Groups, Ints]:
        """The phrases sorted so that a document's mentions of one compound stand together, in reading order."""
        return Groups.of_sizes(np.bincount(self.entity)), self.entity.argsort(kind="stable")

    @cached_property
    def mentioned_again(self) -> Ints:
        """The sentence of the entity's next mention, or one past the last."""
        entity, order = self.entities
        following = np.empty(len(self), np.int64)
        following[order] = entity.following(order, NOWHERE)
        return at(self.sentence, following, len(self.by_sentence))


@once_a_parse
def noun_phrases(batch: Batch) -> NounPhrases:
    """They get a copy of the batch without its memory, since a cycle would keep both alive."""
    return NounPhrases(replace(batch, derived={}))
