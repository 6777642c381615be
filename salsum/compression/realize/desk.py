"""The wording of a headline, as a news desk has it: short particles, few commas, and the doer first."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import Ints, Mask
from salsum.compression.realize.brevity import Brevity, Spellings, spelled
from salsum.compression.realize.closing import Closing
from salsum.compression.realize.finals import Finals
from salsum.compression.realize.folding import Folding
from salsum.compression.realize.trimmings import asides, runs_on, stray_brackets
from salsum.compression.realize.writing import Written, stem_end
from salsum.document.document import Span
from salsum.japanese.clauses import EVENTS
from salsum.japanese.reports import Reports


class Desk:
    """Each mask marks tokens."""

    def __init__(self, reports: Reports) -> None:
        self.clauses, self.syntax, self.finals = reports.clauses, reports.syntax, Finals(reports)
        self.tokens, self.bunsetsu, self.text = self.syntax.tokens, self.syntax.bunsetsu, self.syntax.batch.text
        self.folding, self.loose = Folding(reports, self.finals.inflected_only), runs_on(self.syntax)

    def endings_of(self, phrases: Mask) -> Mask:
        marked = np.zeros(len(self.tokens), bool)
        marked[self.bunsetsu.ending[phrases]] = True
        return marked

    @cached_property
    def optional_particles(self) -> Mask:
        """The を or が between a noun and its verbal noun: 改定(を)発表."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        plain = self.tokens.noun[bunsetsu.word] & (bunsetsu.ending == bunsetsu.word + 1) & ~syntax.bracketed
        lone_subject = bunsetsu.marked("が") & ~syntax.above(syntax.governs(bunsetsu.marked("を")))
        lone_subject &= ~syntax.governs(bunsetsu.predicate | bunsetsu.marked("と"))
        deed = syntax.above(self.finals.verbal_noun & ~syntax.number & ~syntax.named)
        return self.endings_of(plain & (bunsetsu.marked("を") | lone_subject) & syntax.adjacent & deed)

    @cached_property
    def fillers(self) -> Mask:
        """What can go wherever it stands: 株式会社, the 第 of 台風第3号, など, and the の of 料金の改定."""
        syntax, tokens, bunsetsu, parts = self.syntax, self.tokens, self.bunsetsu, self.bunsetsu.parts
        company = tokens.among(("株式会社",)) & parts.spread(parts.count(tokens.noun) > 1)
        ordinal = tokens.among(("第",)) & parts.previous(tokens.noun, False) & parts.spread(syntax.word_in("号"))
        argument = parts.spread(bunsetsu.marked("を", "で", "に") & ~bunsetsu.predicate)
        long_word = tokens.length[bunsetsu.word] > 1
        deed = syntax.word_tagged("名詞,サ変接続") & (bunsetsu.word == parts.first) & ~syntax.verb & long_word
        thing = syntax.word_tagged("名詞,一般", "名詞,サ変接続", "名詞,接尾,一般") & long_word & bunsetsu.marked("の")
        thing &= (bunsetsu.ending == bunsetsu.word + 1) & ~syntax.under(self.clauses.source)
        joining = self.endings_of(thing & syntax.adjacent & syntax.above(deed))
        return (company | ordinal | joining | (tokens.among(("など",)) & argument)) & ~tokens.quoted

    @cached_property
    def spellings(self) -> Spellings:
        """The tokens that are written otherwise than the text has them."""
        syntax, tokens = self.syntax, self.tokens
        toward = tokens.among(("に対し", "に対して")) & ~tokens.by_sentence.following(tokens.among("の"), False)
        spellings = spelled([*Brevity(self.clauses).particles(), (toward, "に")], ~tokens.quoted)
        about = syntax.ends_in("について に関して に関し") & syntax.word_in(EVENTS)
        cause = syntax.ends_in("により によって") & syntax.word_tagged("名詞,サ変接続")
        # 医師である山田 is written 医師の山田.
        apposed = syntax.adnominal & self.finals.copular & syntax.ends_in("ある") & ~syntax.governs(syntax.subject)
        apposed &= syntax.above(syntax.named) & ~syntax.bracketed & ~syntax.governs(~syntax.adnominal)
        spellings |= dict.fromkeys((self.bunsetsu.ending[apposed] - 1).tolist(), "")
        spellings |= dict.fromkeys(self.bunsetsu.ending[apposed].tolist(), "の")
        for particle, phrases in (("で", (about | cause) & ~syntax.bracketed), *self.folding.particles.items()):
            spellings |= dict.fromkeys(self.bunsetsu.ending[phrases].tolist(), particle)
        return spellings

    @cached_property
    def widths(self) -> Ints:
        """The characters that each token takes, with any space or comma after it. It is 0 if it is never written."""
        syntax, tokens, parts = self.syntax, self.tokens, self.bunsetsu.parts
        eased = syntax.ends_tagged("助詞,格助詞", "助詞,係助詞", "助詞,連体化") | (
            syntax.adnominal & ~syntax.above(self.bunsetsu.predicate)
        )
        # In 西部で土砂崩れが、東部で洪水が起きた, the comma stands for the verb.
        nominative = self.bunsetsu.marked("が") & syntax.subject
        eased &= ~nominative | syntax.nearest(nominative)
        comma = tokens.tagged("記号,読点") & (parts.remaining == 0) & parts.spread(eased & ~syntax.bracketed)
        # 終了し、 is written 終了、
        listed = self.finals.verbal_noun & self.clauses.continuative & self.clauses.coordinate & (syntax.voice == 0)
        inflection = self.finals.after_word & ~tokens.tagged("記号") & parts.spread(listed & ~syntax.bracketed)
        ornament = tokens.by_sentence.running(~tokens.tagged("記号,空白", "記号,一般")) == 0
        widths = tokens.length
        widths[list(self.spellings)] = list(map(len, self.spellings.values()))
        unwritten = comma | inflection | ornament | asides(syntax) | stray_brackets(syntax) | tokens.label
        return (widths + self.spaced + self.loose) * ~(unwritten | parts.spread(self.folding.verbs))

    @cached_property
    def spaced(self) -> Mask:
        """The tokens with a space after them. A line break between Japanese words is none."""
        tokens, codes = self.tokens, self.text.codes
        gap = tokens.by_sentence.following(tokens.start) > tokens.end
        gap &= self.text.hidden(tokens.end, np.minimum(tokens.end + 1, len(codes))) == 0
        return gap & ((codes.take(tokens.end, mode="clip") == ord(" ")) | (codes[tokens.end - 1] < 128))

    @cached_property
    def subject_marks(self) -> Mask:
        """The は and が after a subject that is a noun."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        return self.endings_of(syntax.subject & bunsetsu.marked("は", "が") & ~bunsetsu.predicate & ~syntax.bracketed)

    def write(self, kept: Ints, top: int, closing: Closing, tag: Ints, reordering: bool) -> Written:
        """The line of these tokens, whose predicate is `top`, and its spans in the document."""
        kept = kept[(kept < closing.token) & (self.widths[kept] > 0)]
        words = [self.word(token) for token in kept.tolist()]
        for place in np.flatnonzero(self.loose[kept[:-1]] & (np.diff(self.bunsetsu.parts.owner[kept]) > 1)).tolist():
            words[place] += "、"
        line = "".join(self.arranged(words, kept, top, reordering)).strip(" 、") + closing.text
        label = self.text.line(self.tokens.start[tag[0]], self.tokens.end[tag[-1]]) if len(tag) else ""
        if label in line:
            return line, self.spans(kept, top, closing)
        return f"{line}　{label}", self.spans(np.append(kept, tag), top, closing)

    def word(self, token: int) -> str:
        return self.spellings.get(token) or self.finals.closer.surface(token) + " " * bool(self.spaced[token])

    def arranged(self, words: list[str], kept: Ints, top: int, reordering: bool) -> list[str]:
        """The doer comes first, and a comma stands for its particle: 市、バスを運行へ."""
        head, phrases = self.syntax.head, self.bunsetsu.parts.owner[kept]
        marks = np.flatnonzero((head[phrases] >= top) & self.subject_marks[kept]).tolist()
        implied = len(kept) and self.finals.implying[phrases[-1]] and not self.finals.outcome[phrases[-1]]
        if len(marks) != 1 or not (self.finals.verbal_noun[top] or implied):
            return words
        [mark] = marks
        if self.finals.turned[top] and not implied:
            return [*words[:mark], "を", *words[mark + 1 :]] if head[phrases[mark]] == top else words
        before = np.flatnonzero((head[phrases[:mark]] >= top) & (phrases[:mark] != phrases[mark]))
        fixed = self.bunsetsu.predicate[phrases[before]] | (not reordering)
        if words[mark] != "は" or not (phrases[mark:] < top)[1:].any() or fixed.any():
            return words
        start = before.max(initial=-1) + 1
        return [*words[start:mark], "、", *words[:start], *words[mark + 1 :]]

    def spans(self, written: Ints, top: int, closing: Closing) -> list[Span]:
        """Tokens that touch make one span."""
        tokens, documents = self.tokens, self.text.by_document
        starts, ends = set(tokens.start[written].tolist()), set(tokens.end[written].tolist())
        if closing.text and closing.token < self.bunsetsu.parts.offsets[top + 1]:
            start = int(tokens.start[closing.token])
            if stem := stem_end(self.text, start, int(tokens.end[closing.token]), closing.text):
                starts, ends = starts | {start}, ends | {stem}
        origin = int(documents.first[documents.offsets.searchsorted(self.bunsetsu.start[top], "right") - 1])
        edges = zip(sorted(starts - ends), sorted(ends - starts), strict=True)
        return [(start - origin, end - origin) for start, end in edges]
