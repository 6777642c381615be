"""The wording of a headline: short particles, no politeness, and an ending on a noun, へ or か."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.compression.realize.closing import Closer, Closing
from salsum.compression.realize.folding import Folding, events
from salsum.compression.realize.trimmings import asides, runs_on, stray_brackets
from salsum.compression.realize.writing import Written, stem_end
from salsum.document.document import Span
from salsum.japanese.clauses import EVENTS
from salsum.japanese.inflection import final_forms
from salsum.japanese.reports import HOLDING, PLANS, Reports
from salsum.japanese.tense import PASSIVE

SHORTER = {
    "において": "で",
    "にて": "で",
    "に対し": "に",
    "に対して": "に",
    "における": "の",
    "につきまして": "について",
    "に関する": "の",
}
# What may follow a verbal noun or a noun without adding to it: 逮捕(していたと), 満員(でした).
INFLECTIONS = "する いたす 致す た て いる おる ます しまう と が ので だ です ある"


class Desk:
    def __init__(self, reports: Reports) -> None:
        self.reports, self.clauses, self.syntax = reports, reports.clauses, reports.syntax
        self.tokens, self.bunsetsu, self.closer = self.syntax.tokens, self.syntax.bunsetsu, Closer(reports.clauses)
        self.after_word = np.arange(len(self.tokens)) > self.bunsetsu.parts.spread(self.bunsetsu.word)
        self.adding = self.after_word & ~self.tokens.among(INFLECTIONS.split()) & ~self.tokens.tagged("記号")
        self.inflected_only = ~self.bunsetsu.has(self.adding & ~self.tokens.among(("れる",)))
        resolved = (self.clauses.resolving & (~self.syntax.past | self.syntax.has("こと")))[self.clauses.governor]
        self.to_come = reports.planned | resolved
        self.frame_start = self.bunsetsu.parts.first_where(reports.inner_frames)
        self.folding = Folding(reports, self.inflected_only)

    @cached_property
    def turned(self) -> Mask:
        """The passives that can be made active by marking their subject with を: 少年が逮捕された, 少年を逮捕."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        agent = syntax.has("に から により によって より") & ~syntax.time & ~syntax.adnominal
        shared = self.clauses.linking | self.clauses.conditional
        alone = ~syntax.governs(
            agent | bunsetsu.marked("を", "も") | shared | (syntax.subject & ~syntax.nearest(syntax.subject))
        )
        return (syntax.voice == PASSIVE) & syntax.governs(syntax.subject & ~bunsetsu.predicate) & alone

    @cached_property
    def verbal_noun(self) -> Mask:
        """The verbs that their noun alone can stand for."""
        syntax, tokens = self.syntax, self.tokens
        adding = self.adding & ~(tokens.among(("れる",)) & self.bunsetsu.parts.spread(self.turned))
        adding &= ~self.reports.inner_frames
        whole = self.bunsetsu.parts.running(tokens.length)[self.bunsetsu.word] > 1
        noun = syntax.word_tagged("名詞") & syntax.verb & syntax.has("する いたす 致す") & whole
        return noun & ~self.bunsetsu.has(adding) & ~syntax.has("」 』")

    @cached_property
    def final(self) -> Mask:
        """The bunsetsu that a line can end on as they stand. A headline may end on に, but not on を or の."""
        return ~self.bunsetsu.marked("を", "の", "が", "は", "や", "と") | self.bunsetsu.predicate

    @cached_property
    def implying(self) -> Mask:
        """The nouns whose verb goes without saying: 火災(が起きた), 方針(を固めた), 五万円に(なった)."""
        syntax, bunsetsu, reports = self.syntax, self.bunsetsu, self.reports
        done = reports.plain & syntax.past[self.clauses.governor] & (syntax.voice <= PASSIVE)
        done &= self.inflected_only & (bunsetsu.word == bunsetsu.parts.first)
        implied = events(syntax)
        implied |= syntax.word_in(f"{PLANS} 意向 考え") & bunsetsu.marked("を") & syntax.above(syntax.word_in(HOLDING))
        implied |= self.outcome
        return implied & bunsetsu.nominal & ~bunsetsu.predicate & syntax.adjacent & syntax.above(done)

    @cached_property
    def outcome(self) -> Mask:
        syntax = self.syntax
        return (
            self.bunsetsu.marked("に", "と")
            & syntax.above(syntax.word_in("なる"))
            & self.tokens.noun[self.bunsetsu.word]
        )

    @cached_property
    def optional_particles(self) -> Mask:
        """The tokens を and が between a noun and its verbal noun: 改定(を)発表."""
        syntax, bunsetsu, marked = self.syntax, self.bunsetsu, np.zeros(len(self.tokens), bool)
        plain = self.tokens.noun[bunsetsu.word] & (bunsetsu.ending == bunsetsu.word + 1) & ~syntax.bracketed
        lone_subject = bunsetsu.marked("が") & ~syntax.above(syntax.governs(bunsetsu.marked("を")))
        clear = (bunsetsu.marked("を") | lone_subject) & syntax.adjacent & syntax.above(self.verbal_noun)
        marked[bunsetsu.ending[plain & clear & ~syntax.above(syntax.number | syntax.named)]] = True
        return marked

    @cached_property
    def fillers(self) -> Mask:
        """The tokens that can go wherever they stand: 株式会社, the 第 of 第3号, and the の of 料金の改定."""
        syntax, tokens, bunsetsu, parts = self.syntax, self.tokens, self.bunsetsu, self.bunsetsu.parts
        company = tokens.among(("株式会社",)) & parts.spread(parts.count(tokens.noun) > 1)
        ordinal = tokens.among(("第",)) & parts.previous(tokens.noun, False) & parts.spread(syntax.word_in("号"))
        deed = syntax.word_tagged("名詞,サ変接続") & (bunsetsu.word == parts.first) & ~syntax.verb
        thing = syntax.word_tagged("名詞,一般", "名詞,サ変接続", "名詞,接尾,一般") & (
            bunsetsu.ending == bunsetsu.word + 1
        )
        joining = bunsetsu.marked("の") & syntax.adjacent & thing & syntax.above(deed)
        long_word = tokens.length[bunsetsu.word] > 1
        joining &= long_word & syntax.above(long_word) & ~syntax.under(self.clauses.source)
        linking = parts.spread(joining) & tokens.among(("の",)) & self.after_word
        examples = (
            tokens.among(("など",))
            & self.after_word
            & parts.spread(bunsetsu.marked("を", "で", "に") & ~bunsetsu.predicate)
        )
        return (company | ordinal | linking | examples) & ~tokens.quoted

    @cached_property
    def spellings(self) -> dict[int, str]:
        """The tokens that are written otherwise than the text has them."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        lemmas, short = tokens.vocabulary.lemmas, tokens.among(SHORTER) & ~tokens.quoted
        spellings = {token: SHORTER[lemmas[tokens.lemma[token]]] for token in np.flatnonzero(short).tolist()}
        about = self.syntax.ends_in("について に関して に関し") & self.syntax.word_in(EVENTS)
        cause = self.syntax.ends_in("により によって") & self.syntax.word_tagged("名詞,サ変接続")
        for particle, phrases in (("で", (about | cause) & ~self.syntax.bracketed), *self.folding.particles.items()):
            spellings |= dict.fromkeys(bunsetsu.ending[phrases].tolist(), particle)
        return spellings

    @cached_property
    def widths(self) -> Ints:
        """The characters that each token takes, with any space after it. It is 0 for one that is never written."""
        syntax, tokens, parts = self.syntax, self.tokens, self.bunsetsu.parts
        eased = syntax.ends_tagged("助詞,格助詞", "助詞,係助詞", "助詞,連体化") | syntax.adnominal
        comma = tokens.tagged("記号,読点") & (parts.remaining == 0) & parts.spread(eased & ~syntax.bracketed)
        # 終了し、 is written 終了、
        listed = self.verbal_noun & self.clauses.continuative & self.bunsetsu.comma & (syntax.voice == 0)
        listed &= self.clauses.coordinate & ~syntax.bracketed
        inflection = self.after_word & ~tokens.tagged("記号") & parts.spread(listed)
        ornament = tokens.tagged("記号,空白", "記号,一般") & (tokens.by_sentence.position == 0)
        widths = tokens.length
        widths[list(self.spellings)] = list(map(len, self.spellings.values()))
        unwritten = comma | inflection | ornament | asides(syntax) | stray_brackets(syntax) | tokens.label
        return (widths + self.spaced + self.loose) * ~(unwritten | parts.spread(self.folding.verbs))

    @cached_property
    def loose(self) -> Mask:
        return runs_on(self.syntax)

    @cached_property
    def spaced(self) -> Mask:
        """The tokens with a space after them. A line break between Japanese words is none."""
        tokens, codes = self.tokens, self.syntax.batch.text.codes
        gap = tokens.by_sentence.following(tokens.start) > tokens.end
        gap &= self.syntax.batch.text.hidden(tokens.end, np.minimum(tokens.end + 1, len(codes))) == 0
        return gap & ((codes.take(tokens.end, mode="clip") == ord(" ")) | (codes[tokens.end - 1] < 128))

    def close(self, phrase: int) -> Closing | None:
        """The ending of a line whose last word is this predicate."""
        syntax, reports, tokens = self.syntax, self.reports, self.tokens
        word, ending = int(self.bunsetsu.word[phrase]), int(self.bunsetsu.ending[phrase])
        sequel = "か" if reports.suspected[phrase] else "へ" if self.to_come[phrase] else ""
        if self.verbal_noun[phrase]:
            return Closing(word + 1, sequel)
        if self.copular[phrase] and not sequel:
            return self.name(phrase)
        closing: Closing | None
        if self.frame_start[phrase] != NOWHERE:
            closing = Closing(int(self.frame_start[phrase]), "")
        elif syntax.root[phrase]:
            closing = Closing(int(self.last_word[phrase]) + 1, "")
        elif self.clauses.linking[phrase] or self.clauses.instancing[phrase]:
            closing = self.closer.final(phrase, ending, polite=False)
        else:
            closing = Closing(
                ending + 1 - int(self.closer.surface(ending) in ("と", "という", "な")), sequel.strip("へ")
            )
        return closing and (closing if closing.text or tokens.quoted[closing.token - 1] else self.plainly(closing))

    def plainly(self, closing: Closing) -> Closing:
        """The same ending without ます."""
        tokens, surface = self.tokens, self.closer.surface
        past = surface(closing.token - 1) == "た"
        verb = closing.token - 2 - past
        if verb < 0 or surface(verb + 1) != ("まし" if past else "ます"):
            return closing
        lemma = tokens.vocabulary.lemmas[tokens.lemma[verb]]
        forms = None if lemma in ("ござる", "まいる") else final_forms(lemma, surface(verb), adjective=False)
        return Closing(verb, forms.of(past, polite=False)) if forms else closing

    @cached_property
    def copular(self) -> Mask:
        """A noun with a copula that adds nothing to it."""
        bunsetsu = self.bunsetsu
        return bunsetsu.nominal & bunsetsu.predicate & self.tokens.noun[bunsetsu.word] & ~bunsetsu.has(self.adding)

    @cached_property
    def last_word(self) -> Ints:
        """The last token of each bunsetsu, with its closing bracket or question mark."""
        tokens = self.tokens
        return np.maximum(self.bunsetsu.ending, self.bunsetsu.last_of(tokens.tagged("記号,括弧閉") | tokens.among("?")))

    def name(self, phrase: int) -> Closing:
        return Closing(int(self.closer.noun_end[phrase]) + 1, "")

    def imply(self, phrase: int) -> Closing:
        return self.name(phrase)._replace(text="に" if self.outcome[phrase] else "")

    def ends_bare(self, closing: Closing) -> bool:
        """Whether it ends the line on a verbal noun."""
        return bool(self.verbal_noun[self.bunsetsu.parts.owner[closing.token - 1]])

    def write(self, kept: Ints, top: int, closing: Closing, tag: Ints, reordering: bool) -> Written:
        """The line of these tokens, whose predicate is `top`, and its spans in the document."""
        tokens, text = self.tokens, self.syntax.batch.text
        kept = kept[(kept < closing.token) & (self.widths[kept] > 0)]
        starts, ends = tokens.start[kept].tolist(), tokens.end[kept].tolist()
        words = [
            self.spellings.get(token) or text.line(start, end) + " " * space
            for token, start, end, space in zip(kept.tolist(), starts, ends, self.spaced[kept].tolist(), strict=True)
        ]
        for place in np.flatnonzero(self.loose[kept[:-1]] & (np.diff(self.bunsetsu.parts.owner[kept]) > 1)).tolist():
            words[place] += "、"
        line = "".join(self.arranged(words, kept, top, reordering)).strip(" 、") + closing.text
        if len(tag):
            line += "　" + text.line(tokens.start[tag[0]], tokens.end[tag[-1]])
        spans = sorted(
            [*zip(starts, ends, strict=True), *zip(tokens.start[tag].tolist(), tokens.end[tag].tolist(), strict=True)]
        )
        if closing.text and (
            stem := stem_end(text, int(tokens.start[closing.token]), int(tokens.end[closing.token]), closing.text)
        ):
            spans.append((int(tokens.start[closing.token]), stem))
        origin = int(text.by_document.first[text.by_document.offsets.searchsorted(spans[0][0], "right") - 1])
        return line, [(start - origin, end - origin) for start, end in joined(spans)]

    def arranged(self, words: list[str], kept: Ints, top: int, reordering: bool) -> list[str]:
        """The doer comes first, and a comma stands for its particle: 市、バスを運行へ."""
        syntax, phrases = self.syntax, self.bunsetsu.parts.owner[kept]
        own = np.flatnonzero((syntax.head[phrases] >= top) & self.subject_marks[kept])
        if len(own) != 1:
            return words
        [mark] = own.tolist()
        if self.turned[top] and self.verbal_noun[top]:
            return [*words[:mark], "を", *words[mark + 1 :]]
        siblings = np.flatnonzero((syntax.head[phrases[:mark]] >= top) & (phrases[:mark] != phrases[mark]))
        topical = words[mark] == "は" and self.verbal_noun[top] and phrases[mark + 1] < top
        if not topical or (self.bunsetsu.predicate[phrases[siblings]] | (not reordering)).any():
            return words
        start = siblings.max(initial=-1) + 1
        return [*words[start:mark], "、", *words[:start], *words[mark + 1 :]]

    @cached_property
    def subject_marks(self) -> Mask:
        """The tokens は and が after a subject that is a noun."""
        bunsetsu, marks = self.bunsetsu, np.zeros(len(self.tokens), bool)
        plain = self.syntax.subject & bunsetsu.marked("は", "が") & ~bunsetsu.predicate & ~self.syntax.bracketed
        marks[bunsetsu.ending[plain]] = True
        return marks


def joined(spans: list[Span]) -> list[Span]:
    """Spans that touch, as one."""
    starts, ends = ({span[side] for span in spans} for side in (0, 1))
    return list(zip(sorted(starts - ends), sorted(ends - starts), strict=True))
