"""What a predicate and its sentence tell about its subject."""

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Ints, at
from salsum.columns.keys import with_flags
from salsum.columns.memory import cached, narrowest
from salsum.japanese.subjects import STANCES, in_stance, participants, stances, subjects, topics
from salsum.models.classes import CLASSES_IN_FAMILY, word_classes
from salsum.salience.phrases import NounPhrases

CORE_CASES = 0b111110  # The bits of は, が, を, に and も among the markers.


class Predicates:
    """Columns over some bunsetsu. In use these are the sentences' last, and training also learns from others."""

    def __init__(self, phrases: NounPhrases, rows: Ints) -> None:
        self.phrases, self.rows, self.bunsetsu = phrases, rows, phrases.batch.bunsetsu
        self.sentence = self.bunsetsu.by_sentence.owners_of(rows)
        self.stances, self.classes = stances(self.bunsetsu), word_classes(self.bunsetsu)
        root = self.bunsetsu.by_sentence.last
        self.tails = with_flags(self.stances[root], self.bunsetsu.nominal[root])  # How each sentence ends.

    def column(self, name: str) -> Column:
        return self.columns[name]

    @cached
    def columns(self) -> dict[str, Column]:
        setting = {name: own[self.sentence] for name, own in self.setting().items()}
        return {name: narrowest(own) for name, own in (self.wording() | self.arguments() | setting).items()}

    def wording(self) -> dict[str, Column]:
        """The predicate, and the bunsetsu before it, which carries the meaning in …ことになる."""
        bunsetsu, tokens, own = self.bunsetsu, self.bunsetsu.tokens, self.rows
        word, ending, stance = bunsetsu.word[own], bunsetsu.ending[own], self.stances[own]
        follows = ~bunsetsu.by_sentence.opens[own]
        return {name: stance >> i & 1 for i, name in enumerate(STANCES)} | {
            "main": bunsetsu.head[own] == NOWHERE,
            "word": tokens.key[word],
            "class": self.classes[own],
            "family": self.classes[own] // CLASSES_IN_FAMILY,
            "tag": tokens.tag[word],
            "character": tokens.vocabulary.last_characters[tokens.lemma[word]],
            "type": with_flags(bunsetsu.nominal[own], bunsetsu.predicate[own]),
            "stance": stance,
            "ending": tokens.key[ending] + tokens.form[ending],
            "stop": tokens.key[bunsetsu.parts.last[own]],
            "word_before": tokens.key[bunsetsu.word[own - 1]] * follows,
            "class_before": self.classes[own - 1] * follows,
            "ending_before": tokens.key[bunsetsu.ending[own - 1]] * follows,
        }

    def arguments(self) -> dict[str, Column]:
        """The predicate's cases, and the last は, topic and other subject before it in the sentence."""
        bunsetsu, tokens, own = self.bunsetsu, self.bunsetsu.tokens, self.rows
        cases = np.zeros(len(bunsetsu) + 1, bunsetsu.marker.dtype)
        np.bitwise_or.at(cases, bunsetsu.head, 1 << bunsetsu.marker)
        columns: dict[str, Column] = {"cases": cases[own] & CORE_CASES}
        topic, also = topics(bunsetsu), bunsetsu.marked("も")
        for name, marked in {
            "wa": bunsetsu.marked("は"),
            "topic": topic,
            "subject": subjects(bunsetsu) & ~topic,
        }.items():
            found = bunsetsu.by_sentence.latest(marked)[own]
            word, head = bunsetsu.word[found], bunsetsu.head[found]
            steps = (bunsetsu.depth[found] - bunsetsu.depth[own]).clip(0, 3)
            described = {
                name: with_flags(steps, head == own, also[found]),
                f"{name}_word": tokens.key[word],
                f"{name}_tag": tokens.tag[word],
                f"{name}_class": self.classes[found],
                f"{name}_particles": bunsetsu.particles[found],
                f"{name}_head": tokens.key[bunsetsu.ending[head]] * (head != NOWHERE),
            }
            columns |= {key: (values + 1) * (found != NOWHERE) for key, values in described.items()}
        return columns

    def setting(self) -> dict[str, Column]:
        """Columns over the sentences: how each opens, and what kind of text has led up to it."""
        phrases, bunsetsu, tokens = self.phrases, self.bunsetsu, self.bunsetsu.tokens
        sentences, documents = bunsetsu.by_sentence, phrases.batch.sentences.by_document
        personal = tokens.by_sentence.any(participants(tokens))
        polite = in_stance(self.stances[sentences.last], "polite")
        last_topic = documents.previous(documents.latest(phrases.has_topic), NOWHERE)
        return {
            "spoken": phrases.batch.sentences.spoken,
            "place": phrases.clock > 0,
            "size": np.minimum(sentences.sizes // 2, 6),
            "first_word": tokens.key[bunsetsu.word[sentences.first]],
            "first_tag": tokens.tag[bunsetsu.word[sentences.first]],
            "first_ending": tokens.key[bunsetsu.ending[sentences.first]],
            "personal": with_flags(personal, documents.previous(personal, False)),
            "stances": sentences.union(self.stances),
            "previous": documents.previous(with_flags(phrases.defines, phrases.has_topic, phrases.has_subject) + 1),
            "previous_tail": documents.previous(self.tails + 1),
            "style": with_flags(at(phrases.defines + 1, last_topic), polite | documents.previous(polite)),
        }
