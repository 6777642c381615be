"""Shorter ways to write the same grammar: において as で, でございます as です. Only hiragana is put in."""

import numpy as np

from salsum.columns.groups import Mask
from salsum.japanese.clauses import Clauses
from salsum.japanese.compounds import NAMING_WORDS
from salsum.japanese.nouns import PERSON_TAGS
from salsum.japanese.predicates import PARTICLE_VERBS, SAYING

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
        thing &= ~self.spread(self.syntax.above(self.syntax.has(f"{NAMING_WORDS} 法律 規則")))
        return [
            (word("において におきまして にて") & timeless, "で"),
            (word("における") | (word("に関する") & thing), "の"),
            (word("に対する"), "への"),
            (word("に対しまして"), "に対して"),
            (word("に対して に対しまして") & plain, "に対し"),
            (word("に対して に対しまして") & self.after(word("の")), "へ"),
            (word("につきまして に関しまして"), "について"),
            (word("によって によりまして") & plain, "により"),
            (word("に当たりまして"), "に当たって"),
            (
                word("によって により によりまして") & self.before(word("こと") & ~self.before(word("という"))) & plain,
                "で",
            ),
            (word("および 及び") & self.before(tokens.noun) & self.after(tokens.noun), "と"),
        ]

    def humilities(self) -> list[Rewording]:
        """An official's humble forms become plain polite ones."""
        word, before, after = self.word, self.before, self.after
        polite = after(word("ます"))
        being, linking = word("ござる") & polite, after(after(word("て")))
        lasting = before(word("て として") | (word("で") & self.tokens.tagged("助詞,接続助詞")))
        copula = (
            (being | (word("ある") & polite & before(word("だ"))))
            & before(word("だ で"))
            & ~lasting
            & ~linking
            & ~after(after(word("ん う")))
        )
        modifying = copula & self.spread(self.syntax.adnominal) & ~after(after(word("た")))
        manner = (
            word("ふう")
            & before(word("という"))
            & after(word("に"))
            & self.spread(self.syntax.above(self.syntax.word_in(f"{SAYING} 認識 理解 聞く")))
        )
        return [
            (word("いたす 致す") & self.tokens.inflected("連用形") & after(word("ます て た")), "し"),
            (word("おる") & lasting & polite & ~linking, "い"),
            (being & before(self.tokens.tagged("助詞") | word("だ")), "あり"),
            (being & lasting, "い"),
            (being & lasting & linking, "おり"),
            (copula, ""),
            (before(copula), "す"),
            (before(copula) & after(word("た")), "し"),
            (modifying, "ある"),
            (before(modifying), ""),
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
        listed = polite & before(full) & ~fixed
        listed &= after(after(tokens.tagged("記号,読点"))) | (
            before(word(PARTICLE_VERBS)) & after(after(tokens.tagged("名詞")))
        )
        purpose = word("に") & before(word("ため")) & after(tokens.tagged("記号,読点"))
        within = (
            word("おける おく")
            & before(word("に"))
            & after(word("ます"))
            & after(after(tokens.tagged("名詞", "接頭詞")))
        )
        return [
            (within | before(within), ""),
            (after(within), "の"),
            ((polite & fixed) | listed | before(listed) | purpose, ""),
            (matter, "つい"),
        ]

    def copulas(self) -> list[Rewording]:
        """である。 becomes だ。, and であり、 becomes で、"""
        word, before, after, tokens = self.word, self.before, self.after, self.tokens
        being, stop = word("ある") & before(word("だ")), tokens.tagged("記号,句点")
        being &= ~self.spread(self.syntax.governs(self.clauses.presupposed))  # ものである can go altogether.
        present, past = being & after(stop) & tokens.inflected("基本形"), being & after(word("た") & after(stop))
        listed = being & tokens.inflected("連用形") & after(tokens.tagged("記号,読点"))
        listed &= ~before(before(word("ところ")))  # ところで would mean "as soon as".
        return [(present | past | listed, ""), (after(present), "だ"), (after(past), "だっ")]
