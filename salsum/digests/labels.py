"""A claim in a few of its writer's words, in plain form: 駐車場が狭くて困りました gives 駐車場が狭い."""

import numpy as np

from salsum.columns.groups import NOWHERE
from salsum.japanese.claims import Claims

LONGEST_SUBJECT = 14  # Characters. Past this, a thing is named without its modifier.
# The last word of a label is in its dictionary form, but for these.
FINAL_FORMS = {"ぬ": "ない", "ん": "ん", "くださる": "ください", "下さる": "下さい", "べし": "べき", "おる": "いる"}


class Labels:
    def __init__(self, claims: Claims) -> None:
        syntax, bunsetsu, tokens = claims.syntax, claims.bunsetsu, claims.tokens
        self.line, self.lemmas = syntax.batch.text.line, tokens.vocabulary.lemmas
        spoken = ~tokens.tagged("記号") & ~tokens.aside
        first = bunsetsu.parts.first_where(spoken)
        start = tokens.start[np.where(first == NOWHERE, bunsetsu.parts.first, first)]
        # A thing is named with the phrase just before it, if that modifies it: バスの本数.
        modifier = syntax.adnominal & syntax.adjacent & bunsetsu.has(tokens.content) & ~bunsetsu.comma
        before = syntax.last_dependent(modifier)
        noun_end = tokens.end[
            np.maximum(bunsetsu.word, bunsetsu.last_of(tokens.among(("の",)) & tokens.tagged("名詞")))
        ]
        brief = (before != NOWHERE) & (noun_end - start[before] <= LONGEST_SUBJECT)
        self.subjects = list(zip(np.where(brief, start[before], start).tolist(), noun_end.tolist(), strict=True))
        own_particle = syntax.ends_tagged("助詞,格助詞") & ~syntax.subject & ~syntax.adnominal
        self.particle = np.where(own_particle, "", "が").tolist()
        self.marked_end = tokens.end[bunsetsu.ending].tolist()
        telling = (
            tokens.tagged("動詞", "形容詞") | tokens.noun | tokens.among(("ない", "ぬ", "ん", "たい", "べし", "ば"))
        )
        telling &= ~tokens.among(("しまう", "ちゃう", "ござる", "思う")) & ~(tokens.tagged("名詞") & ~tokens.noun)
        last = np.maximum(bunsetsu.last_of(telling), claims.word)
        self.start = np.minimum(start, start[bunsetsu.parts.owner[claims.word]]).tolist()
        self.last_start, self.last_end = tokens.start[last].tolist(), tokens.end[last].tolist()
        inflects = tokens.tagged("動詞", "形容詞", "助動詞") & ~tokens.inflected("仮定")
        self.last_lemma = np.where(inflects[last], tokens.lemma[last], NOWHERE).tolist()

    def subject(self, thing: int) -> str:
        return "" if thing == NOWHERE else self.line(*self.subjects[thing])

    def label(self, thing: int, predicate: int) -> str:
        if thing in (NOWHERE, predicate):
            start = self.start[predicate] if thing == NOWHERE else self.subjects[thing][0]
            return self.plain(start, predicate)
        particle = self.particle[thing] or self.line(self.subjects[thing][1], self.marked_end[thing])
        return self.subject(thing) + particle + self.plain(self.start[predicate], predicate)

    def plain(self, start: int, predicate: int) -> str:
        """The text from `start` through the predicate, without its tense, politeness or link."""
        if self.last_lemma[predicate] == NOWHERE:
            return self.line(start, self.last_end[predicate])
        stem, lemma = self.line(start, self.last_start[predicate]), self.lemmas[self.last_lemma[predicate]]
        if lemma == "ぬ" and stem.endswith("せ"):
            return stem[:-1] + "しない"
        return stem + FINAL_FORMS.get(lemma, lemma)
