"""The view as text: the whole document with its marks, and the reasons under each pick."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from salsum.formats.listing import abridged
from salsum.formats.write.terminal import columns_of, printable
from salsum.view.shapes import Pick, Piece, Reason, Sentence, Topic, View

# Parameters of the terminal's "select graphic rendition".
PLAIN, BOLD, FAINT, DELETED, TERM, REASON, UNSAID, NAME = "", "1", "2", "9;31", "4;36", "33", "35", "32"
NO_BREAK_BEFORE = "、。，．）」』】ー"

Run = tuple[str, str]  # A style and its text.


# What each mark means: as it looks in plain text, and as it looks in color.
KEY: dict[str, tuple[Run, Run]] = {
    "in the summary": ((PLAIN, "*"), (REASON, "*")),
    "its wording there": ((PLAIN, "="), (REASON, "=")),
    "why it was picked": ((PLAIN, "^"), (REASON, "^")),
    "deleted": ((PLAIN, "[-…-]"), (DELETED, "text")),
    "why that went": ((PLAIN, "-"), (REASON, "-")),
    "a key term": ((PLAIN, "{…}"), (TERM, "text")),
    "the likely subject, unsaid": ((PLAIN, "(φ=…)"), (UNSAID, "(φ=…)")),
    "set aside as not content": ((PLAIN, "<…>"), (FAINT, "<…>")),
}
MOST_SPEAKERS = 10


@dataclass(frozen=True)
class Screen:
    color: bool
    width: int | None  # None leaves lines whole.

    def document(self, name: str, view: View) -> str:
        picks, digits = {pick.sentence: pick for pick in view.picks}, len(str(len(view.sentences)))
        rows, topics = list(self.header(name, view)), view.topic_at
        for number, sentence in enumerate(view.sentences):
            rows.append("\n" * (number == 0 or sentence.opens_paragraph or number in topics))
            if number in topics:
                rows.append(self.topic(topics[number] + 1, view.topics[topics[number]]))
            margin = [(REASON, "* " if sentence.picked else "  "), (FAINT, f"{number + 1:>{digits}} ")]
            rows.append(self.row(margin, self.marked(sentence)))
            if number in picks:
                rows.extend(self.notes(picks[number], sentence, " " * (digits + 3)))
        if view.unmatched:
            rows.append("\n" + self.row([], [(FAINT, "The record's summary is not made of these picks:")]))
            rows.extend(self.row([(PLAIN, "  ")], [(PLAIN, line)]) for line in view.unmatched)
        return "".join(rows)

    def key(self) -> str:
        """What the marks mean. No entry is broken across lines."""
        rows: list[list[Run]] = [[(FAINT, "marks:")]]
        for meaning, looks in KEY.items():
            entry = [(PLAIN, "  "), looks[self.color], (FAINT, f" {meaning}")]
            if sum(len(text) for _, text in rows[-1] + entry) >= (self.width or 100):
                rows.append([(PLAIN, " " * len("marks:"))])
            rows[-1] += entry
        return "".join(self.painted(row) + "\n" for row in rows)

    def header(self, name: str, view: View) -> Iterator[str]:
        yield self.row([], [(BOLD, f"==> {name} <==")])
        yield self.row([], [(FAINT, view.tally + (f", {view.method} scores" if view.method else ""))])
        if view.terms:
            yield self.row([(FAINT, "terms: ")], [(PLAIN, "、".join(view.terms))])
        if speakers := [f"{speaker} ({len(said):,})" for speaker, said in view.speakers.items()]:
            yield self.row([(FAINT, "speakers: ")], [(PLAIN, abridged(speakers, MOST_SPEAKERS, "、"))])

    def topic(self, number: int, topic: Topic) -> str:
        return self.row([], [(FAINT, f"-- topic {number}: {'、'.join(topic.names)}".removesuffix(": "))])

    def marked(self, sentence: Sentence) -> Iterator[Run]:
        if sentence.role:
            yield FAINT, f"<{sentence.role}> "
        if sentence.omitted:
            yield UNSAID, f"(φ={sentence.omitted}) "
        if self.color:
            yield from ((style(piece, sentence), piece.text) for piece in sentence.pieces)
        else:
            yield PLAIN, "".join(map(bracketed, sentence.pieces)).replace("-][-", "")

    def notes(self, pick: Pick, sentence: Sentence, indent: str) -> Iterator[str]:
        if pick.line != (remainder := sentence.remainder):
            # Where the line only gains a speaker's name or a subject, the rest is not repeated.
            added = pick.line.removesuffix(remainder) + "…" if pick.line.endswith(remainder) else pick.line
            yield self.row([(REASON, indent + "= ")], [(BOLD, added)])
        if pick.reasons:
            why = " | ".join(f"{reason.label}: {detail(reason, ', ')}" for reason in pick.reasons)
            yield self.row([(REASON, indent + "^ ")], [(REASON, why)])
        for cut in pick.cuts:
            yield self.row([(REASON, indent + "- ")], [(REASON, detail(cut, ": "))])

    def row(self, margin: list[Run], runs: Iterable[Run]) -> str:
        """The runs, hanging from the margin."""
        indent = sum(len(text) for _, text in margin)
        safe = [(style, " ".join(printable(text).replace("\t", " ").split("\n"))) for style, text in runs]
        lines = wrapped(safe, max(self.width - indent, 10)) if self.width else [safe]
        return self.painted(margin) + ("\n" + " " * indent).join(map(self.painted, lines)) + "\n"

    def painted(self, runs: list[Run]) -> str:
        return "".join(f"\x1b[{style}m{text}\x1b[m" if self.color and style else text for style, text in runs if text)


def style(piece: Piece, sentence: Sentence) -> str:
    plain = [BOLD] if sentence.picked else [FAINT] if sentence.role else []
    return DELETED if piece.cut else ";".join(plain + [NAME] * piece.name + [TERM] * piece.term)


def bracketed(piece: Piece) -> str:
    text = f"{{{piece.text}}}" if piece.term else piece.text
    return f"[-{text}-]" if piece.cut else text


def detail(reason: Reason, between: str) -> str:
    return between.join(filter(None, ["、".join(reason.words), reason.text]))


def wrapped(runs: list[Run], width: int) -> list[list[Run]]:
    """Japanese breaks almost anywhere. A stop or a closing bracket may hang in two columns kept for it."""
    lines: list[list[Run]] = [[]]
    used = 0
    for style, text in runs:
        start = 0
        for end, character in enumerate(text):
            columns = columns_of(character)
            if used + columns > width - 2 * (character not in NO_BREAK_BEFORE) and columns:
                lines[-1].append((style, text[start:end]))
                lines.append([])
                start, used = end, 0
            used += columns
        lines[-1].append((style, text[start:]))
    return lines
