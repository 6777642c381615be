"""The candidates for salience, and their features. Those of the paper's table 1 are named in capitals."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask, at, shifted
from salsum.columns.keys import sorted_alike, with_flags
from salsum.columns.memory import cached, narrow, narrowest
from salsum.document.batch import Batch
from salsum.japanese.nouns import NAME_TAGS
from salsum.japanese.predicates import NAMING
from salsum.japanese.subjects import main_subjects, topics
from salsum.models.classes import CLASSES_IN_FAMILY, word_classes

Named = Iterator[tuple[str, Column]]

TALLIES = ("topics", "subjects", "names", "definitions")  # Sentences that bring in one of these are counted.


class NounPhrases:
    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        content = batch.sentences.content  # A byline or a link neither brings in a phrase nor ages one.
        self.bunsetsu = narrow(np.flatnonzero(batch.bunsetsu.nominal & batch.bunsetsu.by_sentence.spread(content)))
        self.clock = batch.sentences.by_document.running(content) - 1  # Each sentence's place among the content.
        self.by_sentence = batch.bunsetsu.by_sentence.keeping(self.bunsetsu)
        self.by_document = self.by_sentence.within(batch.sentences.by_document)
        self.sentence = narrow(self.by_sentence.owner)

    def __len__(self) -> int:
        return len(self.bunsetsu)

    def column(self, name: str) -> Column:
        return self.columns[name]

    @cached
    def columns(self) -> dict[str, Column]:
        """One at a time, since a long text has no room for them all at full width."""
        kinds = chain(self.table_1(), self.wording(), self.syntax(), self.history())
        return {name: narrowest(column) for name, column in kinds}

    def table_1(self) -> Named:
        bunsetsu, own = self.batch.bunsetsu, self.bunsetsu
        yield "POS", bunsetsu.tokens.tag[bunsetsu.word[own]]
        yield "IN_QUOTE", bunsetsu.quoted[own]
        yield "BEGINNING", (self.clock == 0)[self.sentence]
        yield "CASE_MARKER", bunsetsu.particles[own]
        yield "DEP_END", bunsetsu.depth[own] == 1

    def wording(self) -> Named:
        bunsetsu, tokens, own = self.batch.bunsetsu, self.batch.tokens, self.bunsetsu
        lemma, classes = tokens.lemma.take(bunsetsu.word[own]), word_classes(bunsetsu)[own]
        yield "word", tokens.vocabulary.keys[lemma]
        yield "character", tokens.vocabulary.last_characters[lemma]
        yield "class", classes
        yield "family", classes // CLASSES_IN_FAMILY
        yield "first", tokens.key[bunsetsu.parts.first[own]]
        yield "comma", bunsetsu.comma[own]
        yield "size", np.minimum(bunsetsu.parts.sizes[own], 5)
        yield "proper", bunsetsu.has(tokens.tagged("名詞,固有名詞"))[own]
        yield "bracketed", bunsetsu.has(tokens.tagged("記号,括弧"))[own]

    def syntax(self) -> Named:
        bunsetsu, tokens, own = self.batch.bunsetsu, self.batch.tokens, self.bunsetsu
        sentences, head, root = self.by_sentence, bunsetsu.head[own], bunsetsu.by_sentence.last
        topic = topics(bunsetsu)[own]
        ending = tokens.key[bunsetsu.ending[root]] * bunsetsu.predicate[root] + bunsetsu.nominal[root]
        yield "role", self.role
        yield "topic", topic
        yield "topics_before", sentences.running(topic) > topic
        yield "depth", np.minimum(bunsetsu.depth[own], 4)
        yield "place", np.minimum(sentences.position, 3)
        yield "from_end", np.minimum(sentences.remaining, 3)
        yield "modified", np.bincount(bunsetsu.head + 1, minlength=len(bunsetsu) + 1)[own + 1] > 0
        yield "head", at(with_flags(bunsetsu.marker, bunsetsu.predicate, bunsetsu.nominal) + 1, head)
        yield "head_word", at(tokens.key.take(bunsetsu.word), head)
        yield "ending", ending[self.sentence]
        yield "length", np.minimum(bunsetsu.by_sentence.sizes // 2, 4)[self.sentence]
        yield "subjects", with_flags(self.has_topic, self.has_subject)[self.sentence]

    def history(self) -> Named:
        """The role in which the entity was introduced, and how often it has come up."""
        (entities, order), earlier = self.entities, np.empty(len(self), np.int64)
        earlier[order] = np.minimum(np.arange(len(self)) - entities.spread(entities.first), 2)
        yield "origin", self.role[order[entities.first]][self.entity]
        yield "earlier", earlier

    @cached
    def role(self) -> Ints:
        """The particle, whether it serves the main predicate, and whether the sentence defines something."""
        bunsetsu, own = self.batch.bunsetsu, self.bunsetsu
        marker = with_flags(bunsetsu.marker[own], topics(bunsetsu)[own])
        return narrow(with_flags(marker * 3 + np.minimum(bunsetsu.depth[own], 2), self.defines[self.sentence]))

    def main(self, marked: Mask) -> Mask:
        """Whether each sentence has such a phrase outside quotations."""
        return self.by_sentence.any((marked & ~self.batch.bunsetsu.quoted)[self.bunsetsu])

    @cached
    def has_topic(self) -> Mask:
        return self.main(topics(self.batch.bunsetsu))

    @cached
    def has_subject(self) -> Mask:
        return self.main(main_subjects(self.batch.bunsetsu) & ~topics(self.batch.bunsetsu))

    @cached
    def defines(self) -> Mask:
        """XはYである: the sentence opens with its topic, and ends on a noun or a verb of naming."""
        bunsetsu = self.batch.bunsetsu
        opening = self.by_sentence.position < 3
        naming = bunsetsu.nominal | bunsetsu.tokens.among(NAMING.split())[bunsetsu.word]
        return self.by_sentence.any(opening & topics(bunsetsu)[self.bunsetsu]) & naming[bunsetsu.by_sentence.last]

    @cached
    def tallies(self) -> Ints:
        """A row for each of TALLIES. The difference between two sentences tells how many came up between them."""
        batch = self.batch
        names = self.main(topics(batch.bunsetsu) & batch.bunsetsu.has(batch.tokens.tagged(*NAME_TAGS)))
        topical, other_subject = self.has_topic | batch.sentences.heading, self.has_subject & ~self.has_topic
        return np.cumsum([topical, other_subject, names, self.defines], axis=1)

    def of_bunsetsu(self, rows: Ints) -> Ints:
        """The phrase that each of these bunsetsu is, or NOWHERE."""
        phrase = np.full(len(self.batch.bunsetsu) + 1, NOWHERE)
        phrase[self.bunsetsu] = np.arange(len(self))
        return phrase.take(rows)

    @cached
    def entities(self) -> tuple[Groups, Ints]:
        """The phrases sorted so that a document's mentions of one compound stand together, in reading order."""
        compounds, order = sorted_alike(self.batch.bunsetsu.compound[self.bunsetsu])
        document = self.by_document.owners_of(order)
        return Groups.of_starts(compounds.opens | (document != shifted(document, 1))), narrow(order)

    @cached
    def entity(self) -> Ints:
        """A number that a document's mentions of one compound share."""
        (entities, order), entity = self.entities, np.empty(len(self), np.int64)
        entity[order] = entities.spread(np.arange(len(entities)))
        return entity

    @cached
    def mentioned_again(self) -> Ints:
        """The sentence of the entity's next mention, or one past the last."""
        entity, order = self.entities
        following = np.empty(len(self), np.int64)
        following[order] = entity.following(order, NOWHERE)
        return narrow(at(self.sentence, following, len(self.by_sentence)))
