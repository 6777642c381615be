"""What a predicate and its sentence tell about its subject."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Ints, at
from salsum.columns.keys import with_flags
from salsum.japanese.subjects import STANCES, participants, subjects, topics
from salsum.models.classes import CLASSES_IN_FAMILY
from salsum.salience.phrases import NounPhrases


class Predicates:
    """Columns over some bunsetsu. In use these are the sentences' last; training also learns from the others."""

    def __init__(self, phrases: NounPhrases, bunsetsu: Ints) -> None:
        self.phrases, self.batch, self.bunsetsu = phrases, phrases.batch, bunsetsu
        self.sentence = self.batch.bunsetsu.by_sentence.owner[bunsetsu]

    def column(self, name: str) -> Column:
        return self.columns[name]

    @cached_property
    def columns(self) -> dict[str, Column]:
        return self.wording() | self.arguments() | {name: own[self.sentence] for name, own in self.setting().items()}

    @cached_property
    def stances(self) -> Ints:
        """For every bunsetsu, its voice, mood and politeness, with a bit for each of STANCES."""
        tokens = self.batch.tokens
        bits = {lemma: 1 << i for i, lemmas in enumerate(STANCES.values()) for lemma in lemmas.split()}
        return self.batch.bunsetsu.parts.union(tokens.look_up(bits) * ~tokens.content * ~tokens.aside)

    @cached_property
    def tails(self) -> Ints:
        """The stance on which each sentence ends."""
        bunsetsu = self.batch.bunsetsu
        return with_flags(self.stances, bunsetsu.nominal)[bunsetsu.by_sentence.last]

    def wording(self) -> dict[str, Column]:
        bunsetsu, tokens, own = self.batch.bunsetsu, self.batch.tokens, self.bunsetsu
        word, stance = bunsetsu.word[own], self.stances[own]
        before = np.where(bunsetsu.by_sentence.position[own] > 0, own - 1, NOWHERE)
        word_before, ending_before = at(bunsetsu.word, before), at(bunsetsu.ending, before)
        return {name: stance >> i & 1 for i, name in enumerate(STANCES)} | {
            "main": bunsetsu.head[own] == NOWHERE,
            "word": tokens.key[word],
            "class": self.phrases.classes[word],
            "family": self.phrases.classes[word] // CLASSES_IN_FAMILY,
            "tag": tokens.tag[word],
            "character": tokens.vocabulary.last_characters[tokens.lemma[word]],
            "type": with_flags(bunsetsu.nominal[own], bunsetsu.predicate[own]),
            "stance": stance,
            "ending": tokens.key[bunsetsu.ending[own]] + tokens.form[bunsetsu.ending[own]],
            "stop": tokens.key[bunsetsu.parts.last[own]],
            "word_before": tokens.key[word_before] * (before != NOWHERE),
            "class_before": self.phrases.classes[word_before] * (before != NOWHERE),
            "ending_before": tokens.key[ending_before] * (before != NOWHERE),
        }

    def arguments(self) -> dict[str, Column]:
        """The predicate's own dependents, and the last topic and subject that come before it in the sentence."""
        bunsetsu, tokens, own = self.batch.bunsetsu, self.batch.tokens, self.bunsetsu
        cases = np.zeros(len(bunsetsu) + 1, np.int64)
        np.bitwise_or.at(cases, bunsetsu.head, 1 << bunsetsu.marker)
        columns: dict[str, Column] = {"cases": cases[own] >> 1 & 31}
        marked = {
            "wa": bunsetsu.marked("は"),
            "topic": topics(bunsetsu),
            "subject": subjects(bunsetsu) & ~topics(bunsetsu),
        }
        for name, mask in marked.items():
            found = bunsetsu.by_sentence.latest(mask & (bunsetsu.by_sentence.remaining > 0))[own]
            there, word = found != NOWHERE, bunsetsu.word[found]
            steps = np.clip(bunsetsu.depth[found] - bunsetsu.depth[own], 0, 3) + 1
            columns |= {
                name: with_flags(steps, bunsetsu.head[found] == own, bunsetsu.marked("も")[found]) * there,
                f"{name}_word": tokens.key[word] * there,
                f"{name}_tag": (tokens.tag[word] + 1) * there,
                f"{name}_class": (self.phrases.classes[word] + 1) * there,
                f"{name}_particles": (bunsetsu.particles[found] + 1) * there,
                f"{name}_head": (at(tokens.key[bunsetsu.ending], bunsetsu.head[found]) + 1) * there,
            }
        return columns

    def setting(self) -> dict[str, Column]:
        """Columns over the sentences: how each opens, and what kind of text has led up to it."""
        phrases, bunsetsu, tokens = self.phrases, self.batch.bunsetsu, self.batch.tokens
        sentences, documents = bunsetsu.by_sentence, self.batch.sentences.by_document
        personal = tokens.by_sentence.any(participants(tokens))
        polite = self.stances[sentences.last] >> list(STANCES).index("polite") & 1
        opening = with_flags(phrases.defines, phrases.has_topic, phrases.has_subject)
        topical = documents.previous(documents.latest(phrases.has_topic), NOWHERE)
        return {
            "place": np.minimum(documents.position, 1),
            "size": np.minimum(sentences.sizes // 2, 6),
            "first_word": tokens.key[bunsetsu.word[sentences.first]],
            "first_tag": tokens.tag[bunsetsu.word[sentences.first]],
            "first_ending": tokens.key[bunsetsu.ending[sentences.first]],
            "personal": with_flags(personal, documents.previous(personal, False)),
            "previous": documents.previous(opening + 1),
            "previous_tail": documents.previous(self.tails + 1),
            "style": with_flags(at(phrases.defines + 1, topical), polite | documents.previous(polite)),
        }
