"""The view as text: the whole document with its marks, and the reasons under each pick."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from unicodedata import combining, east_asian_width

from salsum.formats.write.terminal import printable
from salsum.view.shapes import Pick, Piece, Sentence, View

# Parameters of the terminal's "select graphic rendition".
PLAIN, BOLD, FAINT, DELETED, TERM, REASON, UNSAID = "", "1", "2", "9;31", "4;36", "33", "35"
NO_BREAK_BEFORE = "、。，．）」』】ー"

Run = tuple[str, str]  # A style and its text.


@dataclass(frozen=True)
class Screen:
    color: bool
    width: int | None  # None leaves lines whole.

    def document(self, name: str, view: View) -> str:
        picks, digits = {pick.sentence: pick for pick in view.picks}, len(str(len(view.sentences)))
        scored = f", {view.method} scores" if view.method else ""
        rows = [self.row([], [(BOLD, f"==> {name} <==")]), self.row([], [(FAINT, view.tally + scored)])]
        if view.terms:
            rows.append(self.row([(FAINT, "terms: ")], [(PLAIN, "、".join(view.terms))]))
        for number, sentence in enumerate(view.sentences):
            margin = [(REASON, "* " if sentence.picked else "  "), (FAINT, f"{number + 1:>{digits}} ")]
            rows.append("\n" * (number == 0 or sentence.opens_paragraph) + self.row(margin, self.marked(sentence)))
            if number in picks:
                rows.extend(self.notes(picks[number], sentence, " " * (digits + 3)))
        if view.unmatched:
            rows.append("\n" + self.row([], [(FAINT, "The record's summary is not made of these picks:")]))
            rows.extend(self.row([(PLAIN, "  ")], [(PLAIN, line)]) for line in view.unmatched)
        return "".join(rows)

    def marked(self, sentence: Sentence) -> Iterator[Run]:
        if sentence.omitted:
            yield UNSAID, f"(φ={sentence.omitted}) "
        if self.color:
            yield from ((style(piece, sentence.picked), piece.text) for piece in sentence.pieces)
        else:
            yield PLAIN, "".join(map(bracketed, sentence.pieces)).replace("-][-", "")

    def notes(self, pick: Pick, sentence: Sentence, indent: str) -> Iterator[str]:
        if not pick.line.endswith(sentence.remainder):
            yield self.row([(REASON, indent + "= ")], [(BOLD, pick.line)])
        if pick.reasons:
            yield self.row([(REASON, indent + "^ ")], [(REASON, why(pick))])

    def row(self, margin: list[Run], runs: Iterable[Run]) -> str:
        """The runs, hanging from the margin."""
        indent = sum(len(text) for _, text in margin)
        safe = [(style, " ".join(printable(text).replace("\t", " ").split("\n"))) for style, text in runs]
        lines = wrapped(safe, max(self.width - indent, 10)) if self.width else [safe]
        return self.painted(margin) + ("\n" + " " * indent).join(map(self.painted, lines)) + "\n"

    def painted(self, runs: list[Run]) -> str:
        return "".join(f"\x1b[{style}m{text}\x1b[m" if self.color and style else text for style, text in runs if text)


def style(piece: Piece, picked: bool) -> str:
    return DELETED if piece.deleted else ";".join([BOLD] * picked + [TERM] * piece.term)


def bracketed(piece: Piece) -> str:
    text = f"{{{piece.text}}}" if piece.term else piece.text
    return f"[-{text}-]" if piece.deleted else text


def why(pick: Pick) -> str:
    details = (", ".join(filter(None, ["、".join(reason.words), reason.text])) for reason in pick.reasons)
    return " | ".join(f"{reason.label}: {detail}" for reason, detail in zip(pick.reasons, details, strict=True))


def wrapped(runs: list[Run], width: int) -> list[list[Run]]:
    """Japanese breaks almost anywhere. A stop or a closing bracket may hang in two columns kept for it."""
    lines: list[list[Run]] = [[]]
    used = 0
    for style, text in runs:
        start = 0
        for end, character in enumerate(text):
            columns = 0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1
            if used + columns > width - 2 * (character not in NO_BREAK_BEFORE) and columns:
                lines[-1].append((style, text[start:end]))
                lines.append([])
                start, used = end, 0
            used += columns
        lines[-1].append((style, text[start:]))
    return lines
