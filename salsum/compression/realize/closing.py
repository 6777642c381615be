"""Ends a cut clause in its final form, with the tense and politeness of the predicate that it led up to."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Ints
from salsum.japanese.clauses import Clauses
from salsum.japanese.inflection import IRREGULAR, continuative_of, final_forms, negative_of
from salsum.japanese.reports import Reports

HOMOGRAPHS = tuple("行通遣断放被勝拘装奮繕擦滴経")  # Each is the stem of two verbs with the same て form.


class Closing(NamedTuple):
    token: int  # The first token that the text replaces.
    text: str
    stop: str = ""
    cost: int = 0


class Closer:
    def __init__(self, clauses: Clauses) -> None:
        syntax, self.tokens, self.text = clauses.syntax, clauses.tokens, clauses.syntax.batch.text
        sentences, governor = clauses.bunsetsu.by_sentence, clauses.governor
        self.clauses, self.ending = clauses, clauses.bunsetsu.ending
        self.polite = sentences.spread(syntax.has("です ます")[sentences.last])
        # What people are talking about has already happened.
        talked_of = (Reports(clauses).buzz & syntax.lasting)[governor]
        self.past = syntax.past[governor] | talked_of
        # In 増加し、続いている, the ている holds for 増加し too.
        lasting = syntax.lasting & ~talked_of
        self.progressive = lasting[governor] & ~lasting & syntax.verb & ~syntax.has("ある いる できる 異なる ます")
        self.state = syntax.lasting | syntax.has("ござる")
        self.adjective = self.tokens.tagged("形容詞") | self.tokens.among(("ない", "たい", "らしい"))
        self.decided = clauses.decided[governor]
        self.verb = self.tokens.tagged("動詞")
        self.stop = self.tokens.by_sentence.last[sentences.owner]

    def surface(self, token: int) -> str:
        return self.text.line(self.tokens.start[token], self.tokens.end[token])

    def lemma(self, token: int) -> str:
        return self.tokens.vocabulary.lemmas[self.tokens.lemma[token]]

    def ambiguous(self, verb: int) -> bool:
        """遣って may be from 遣う or 遣る, and よんで from よむ or よぶ. Both share only the plain past and ている."""
        stem, last = self.surface(verb)[:-1], self.surface(verb)[-1]
        unsure = stem in HOMOGRAPHS or max(stem, default="") < "ァ"
        return last in "っん" and unsure and self.lemma(verb) not in IRREGULAR

    def close(self, phrase: int) -> Closing | None:
        """How a sentence that ends on this bunsetsu is closed, or None if no final form is known."""
        stop = "．" if self.surface(self.stop[phrase]) == "．" else "。"
        if self.clauses.syntax.root[phrase]:
            stopped = self.surface(self.stop[phrase]) == stop and self.ending[phrase] < self.stop[phrase]
            return Closing(int(self.stop[phrase]) + (not stopped), "", stop * bool(stopped))
        closing = self.final(phrase, int(self.ending[phrase]), bool(self.polite[phrase]))
        return closing and closing._replace(stop=stop)

    def name(self, phrase: int) -> Closing:
        """A noun phrase without its particles."""
        return Closing(int(self.noun_end[phrase]) + 1, "…")

    @cached_property
    def noun_end(self) -> Ints:
        bunsetsu = self.clauses.bunsetsu
        return np.maximum(bunsetsu.word, bunsetsu.last_of(self.tokens.tagged("記号,括弧閉")))

    def adnominal(self, token: int, polite: bool) -> Closing | None:
        """A form that stood before a noun or a particle, such as ため or ので."""
        surface = self.surface(token)
        if surface == "な":
            return Closing(token, "です" if polite else "だ")
        if polite and surface in ("た", "だ") and self.verb[token - 1]:
            forms = final_forms(self.lemma(token - 1), self.surface(token - 1), adjective=False)
            return Closing(token - 1, forms.polite_past) if forms and not self.ambiguous(token - 1) else None
        if polite and surface == "た" and self.adjective[token - 1]:
            return Closing(token, "たです")
        if polite and surface == "た" and self.surface(token - 1) == "だっ":
            return Closing(token - 1, "でした")
        if polite and surface == "ない" and not self.verb[token - 1]:
            return Closing(token, "ありません")
        if polite and self.adjective[token]:
            return Closing(token, surface + "です")
        return (
            Closing(token, continuative_of(surface) + "ます") if polite and self.verb[token] else Closing(token + 1, "")
        )

    def denial(self, verb: int, past: bool, polite: bool) -> Closing:
        """The negative of a verb that stood before ず or なく."""
        lemma = self.lemma(verb)
        stem = lemma[:-1] if self.surface(verb) == lemma[:-1] else continuative_of(lemma, godan=True)
        if polite:
            return Closing(verb, stem + ("ませんでした" if past else "ません"))
        return Closing(verb, negative_of(lemma, stem)[:-1] + ("かった" if past else "い"))

    def final(self, phrase: int, token: int, polite: bool) -> Closing | None:
        if self.clauses.finite[phrase]:
            return self.adnominal(token - 1, polite)
        instancing = bool(self.clauses.instancing[phrase])
        if not (self.clauses.continuative[phrase] or instancing):
            return self.adnominal(token, polite)
        token -= bool(self.clauses.conjunction[phrase]) or instancing
        lemma, past = self.lemma(token), self.past[phrase]
        surface = continuative_of(lemma) if instancing else self.surface(token)
        if lemma in ("ぬ", "ない") and self.verb[token - 1]:
            return self.denial(token - 1, past, polite)
        if lemma == "ない" and polite:
            return Closing(token, "ありませんでした" if past else "ありません")
        # 所管しておりまして tells how things are, whatever the tense of what follows.
        if lemma == "ぬ" or (lemma == "ます" and past and self.state[phrase]):
            return None
        if not (forms := final_forms(lemma, surface, self.adjective[token])):
            return None
        if self.ambiguous(token) and not (self.progressive[phrase] or (past and not polite)):
            return None
        if self.decided[phrase]:
            return (
                None
                if lemma == "ます"
                else Closing(token, forms.plain + ("こととしました" if polite else "こととした"))
            )
        if self.progressive[phrase] and not self.adjective[token]:
            forms = forms.progressive
        return Closing(token, forms.of(past, polite))
