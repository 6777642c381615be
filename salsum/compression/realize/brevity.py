"""Shorter ways to write the same grammar: において as で, でございます as です. Only hiragana is put in."""

import numpy as np

from salsum.columns.groups import Mask
from salsum.japanese.clauses import Clauses
from salsum.japanese.compounds import NAMING_WORDS
from salsum.japanese.nouns import PERSON_TAGS
from salsum.japanese.predicates import PARTICLE_VERBS, SAYING

Spellings = dict[int, str]  # By token. One that is spelled "" is left out.
Rewordings = list[tuple[Mask, str]]


def spelled(rewordings: Rewordings, allowed: Mask) -> Spellings:
    """Where two apply to a token, the later wins."""
    return {token: text for marked, text in rewordings for token in np.flatnonzero(marked & allowed).tolist()}


class Brevity:
    """Each kind of rewording gives tokens with what to write for them. A cut clause can be closed after any."""

    def __init__(self, clauses: Clauses) -> None:
        self.clauses, self.syntax, self.tokens = clauses, clauses.syntax, clauses.tokens
        self.spread = clauses.bunsetsu.parts.spread

    def spellings(self, among: Mask) -> Spellings:
        """For these tokens, apart from what is quoted."""
        kinds = (self.particles, self.humilities, self.polite_copulas, self.plain_copulas, self.links, self.padding)
        return spelled([one for kind in kinds for one in kind()], among & ~self.tokens.quoted & ~self.tokens.label)

    def word(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())

    def after(self, marked: Mask | str) -> Mask:
        """The tokens that come right after one of these."""
        return self.tokens.by_sentence.previous(self.word(marked) if isinstance(marked, str) else marked, False)

    def before(self, marked: Mask | str) -> Mask:
        return self.tokens.by_sentence.following(self.word(marked) if isinstance(marked, str) else marked, False)

    def particles(self) -> Rewordings:
        word, after, before, tokens, syntax = self.word, self.after, self.before, self.tokens, self.syntax
        plain = ~before(tokens.tagged("助詞", "助動詞"))
        dated = self.spread(syntax.time & syntax.number)  # 三日で would be a span.
        # 山田の報告 would be his own, and 給与に関する条例 is a name.
        named = after(tokens.tagged(*PERSON_TAGS, "名詞,固有名詞,組織"))
        named |= self.spread(syntax.above(syntax.has(f"{NAMING_WORDS} 法律 規則")))
        toward, means = word("に対して に対しまして"), word("によって によりまして により") & plain
        return [
            (word("において におきまして にて") & ~dated, "で"),
            (word("における") | (word("に関する") & ~named), "の"),
            (word("に対する"), "への"),
            (word("に対しまして"), "に対して"),
            (toward & plain, "に対し"),
            (toward & before("の"), "へ"),
            (word("につきまして に関しまして"), "について"),
            (word("に当たりまして"), "に当たって"),
            (means, "により"),
            (means & after(word("こと") & ~after("という")), "で"),
            (word("および 及び") & after(tokens.noun) & before(tokens.noun), "と"),
        ]

    @property
    def after_te(self) -> Mask:
        return self.after(self.word("て として") | (self.word("で") & self.tokens.tagged("助詞,接続助詞")))

    def humilities(self) -> Rewordings:
        """いたします becomes します, ております ています, and がございます があります."""
        word, after, before, tokens = self.word, self.after, self.before, self.tokens
        being, linking = word("ござる") & before("ます"), before(before("て"))
        return [
            (word("いたす 致す") & tokens.inflected("連用形") & before("ます て た"), "し"),
            (being & after(tokens.tagged("助詞") | word("だ")), "あり"),
            (being & self.after_te, "おり"),
            (word("おる ござる") & before("ます") & self.after_te & ~linking, "い"),
        ]

    def polite_copulas(self) -> Rewordings:
        """でございます and であります become です, or である before a noun."""
        word, after, before = self.word, self.after, self.before
        being = (word("ござる") & after("だ で") & ~self.after_te) | (word("ある") & after("だ"))
        being &= before(word("ます") & ~before("て ん う"))
        past = being & before(before("た"))
        modifying = being & ~past & self.spread(self.syntax.adnominal)
        return [(being, ""), (after(being), "す"), (after(past), "し"), (modifying, "ある"), (after(modifying), "")]

    def plain_copulas(self) -> Rewordings:
        """である。 becomes だ。, and であり、 becomes で、"""
        word, after, before, tokens = self.word, self.after, self.before, self.tokens
        # ものである can go altogether, and ところで would mean something else.
        being = word("ある") & after(word("だ") & ~after("ところ"))
        being &= ~self.spread(self.syntax.governs(self.clauses.presupposed))
        last = before(tokens.tagged("記号,句点"))
        present, past = being & last & tokens.inflected("基本形"), being & before(word("た") & last)
        listed = being & tokens.inflected("連用形") & before(tokens.tagged("記号,読点"))
        return [(present | past | listed, ""), (before(present), "だ"), (before(past), "だっ")]

    def links(self) -> Rewordings:
        """踏まえまして、 becomes 踏まえ、, としまして として, and につきまして について."""
        word, after, before, tokens = self.word, self.after, self.before, self.tokens
        polite = word("ます") & before("て")
        matter = word("つく") & after("に") & before(polite) & ~self.spread(self.clauses.asserted)
        fixed = polite & after(matter | (word("する いたす") & after("と")))
        # A stem of one letter, as in 見、, is too short to end a clause.
        listed = after((tokens.length > 1) | word("する れる")) & before(before(tokens.tagged("記号,読点")))
        listed |= after(word(PARTICLE_VERBS) & (tokens.length > 1)) & before(before(tokens.tagged("名詞")))
        # With nothing before it, したがいまして is a connective.
        listed &= polite & ~fixed & self.spread(self.syntax.bunsetsu.by_sentence.position > 0)
        return [(fixed | listed | after(listed), ""), (matter, "つい")]

    def padding(self) -> Rewordings:
        """というふうに becomes と, におけます の, and ために、 ため、"""
        word, after, before, tokens, syntax = self.word, self.after, self.before, self.tokens, self.syntax
        said = self.spread(syntax.above(syntax.word_in(f"{SAYING} 認識 理解 聞く")))
        manner = word("ふう") & after("という") & before("に") & said
        within = word("おける おく") & after("に") & before(word("ます") & before(tokens.tagged("名詞", "接頭詞")))
        purpose = word("に") & after("ため") & before(tokens.tagged("記号,読点"))
        return [
            (before(manner), "と"),
            (before(within), "の"),
            (manner | within | after(manner | within) | purpose, ""),
        ]
