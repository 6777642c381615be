"""Shorter ways to write the same grammar: において as で, でございます as です. Only hiragana is ever put in."""

import numpy as np

from salsum.columns.groups import Mask
from salsum.japanese.clauses import Clauses
from salsum.japanese.nouns import PERSON_TAGS

Spellings = dict[int, str]  # By token. One that is spelled "" is left out.
Rewording = tuple[Mask, str]


def spelled(rewordings: list[Rewording], allowed: Mask) -> Spellings:
    """Where two apply to a token, the later wins."""
    return {token: text for marked, text in rewordings for token in np.flatnonzero(marked & allowed).tolist()}


class Brevity:
    """Each method gives tokens with what to write for them. A cut clause can still be closed after any of them."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.syntax, self.tokens = clauses, clauses.syntax, clauses.tokens
        self.before, self.after = self.tokens.by_sentence.previous, self.tokens.by_sentence.following
        self.spread = clauses.bunsetsu.parts.spread

    def spellings(self, among: Mask) -> Spellings:
        """For these tokens, apart from what is quoted."""
        rewordings = [*self.particles(), *self.humilities(), *self.links(), *self.copulas()]
        return spelled(rewordings, among & ~self.tokens.quoted & ~self.tokens.label)

    def word(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())

    def particles(self) -> list[Rewording]:
        word, tokens = self.word, self.tokens
        plain = ~self.after(tokens.tagged("助詞", "助動詞"))
        # 山田の報告 would be his own, and 来年で would be a deadline.
        thing, timeless = (
            ~self.before(tokens.tagged(*PERSON_TAGS, "名詞,固有名詞,組織")),
            ~self.spread(self.syntax.time & self.syntax.number),
        )
        return [
            (word("において におきまして にて") & timeless, "で"),
            (word("における") | (word("に関する") & thing), "の"),
            (word("に対する"), "への"),
            (word("に対しまして"), "に対して"),
            (word("に対して に対しまして") & plain, "に対し"),
            (word("に対して に対しまして") & self.after(word("の")), "へ"),
            (word("につきまして に関しまして"), "について"),
            (word("によって") & plain, "により"),
            (word("によって により") & self.before(word("こと")) & plain, "で"),
            (word("および 及び") & self.before(tokens.noun) & self.after(tokens.noun), "と"),
        ]

    def humilities(self) -> list[Rewording]:
        """An official's humble forms become plain polite ones."""
        word, before, after = self.word, self.before, self.after
        polite = after(word("ます"))
        being, linking = word("ござる") & polite, after(after(word("て")))
        lasting, copula = before(word("て")), being & before(word("だ で")) & ~linking & ~after(after(word("ん う")))
        manner = word("ふう") & before(word("という")) & after(word("に"))
        return [
            (word("いたす 致す") & self.tokens.inflected("連用形") & after(word("ます て た")), "し"),
            (word("おる") & lasting & polite & ~linking, "い"),
            (being & before(self.tokens.tagged("助詞") | word("だ")), "あり"),
            (being & lasting, "い"),
            (being & lasting & linking, "おり"),
            (copula, ""),
            (before(copula), "す"),
            (before(copula) & after(word("た")), "し"),
            (after(manner), "と"),
            (manner | before(manner), ""),
        ]

    def links(self) -> list[Rewording]:
        """踏まえまして、 becomes 踏まえ、, and としまして becomes として."""
        word, before, after, tokens = self.word, self.before, self.after, self.tokens
        polite = word("ます") & after(word("て"))
        matter = word("つく") & before(word("に")) & after(polite) & ~self.spread(self.clauses.asserted)
        fixed = before(matter | (before(word("と")) & word("する いたす")))
        # A stem of one letter, as in 見、, is too short to end a clause.
        full = (tokens.length > 1) | word("する れる")
        listed = polite & before(full) & after(after(tokens.tagged("記号,読点"))) & ~fixed
        purpose = word("に") & before(word("ため")) & after(tokens.tagged("記号,読点"))
        return [((polite & fixed) | listed | before(listed) | purpose, ""), (matter, "つい")]

    def copulas(self) -> list[Rewording]:
        """である。 becomes だ。, and であり、 becomes で、"""
        word, before, after, tokens = self.word, self.before, self.after, self.tokens
        being, stop = word("ある") & before(word("だ")), tokens.tagged("記号,句点")
        being &= ~self.spread(self.syntax.governs(self.clauses.presupposed))  # ものである can go altogether.
        present, past = being & after(stop) & tokens.inflected("基本形"), being & after(word("た") & after(stop))
        listed = being & tokens.inflected("連用形") & after(tokens.tagged("記号,読点"))
        return [(present | past | listed, ""), (after(present), "だ"), (after(past), "だっ")]
