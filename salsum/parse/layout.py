"""What a text's lines are: hard wraps, paragraphs, headings, list items and speakers' turns."""

import re
from itertools import pairwise
from typing import NamedTuple

from salsum.document.batch import LINE_BREAKS
from salsum.document.document import Document, Span
from salsum.parse.headings import BULLET, FINAL_FORM, FINISHED, HEADING_MARK, LONGEST_HEADING, is_heading, levels
from salsum.parse.roles import line_roles
from salsum.parse.speakers import Label, declared_labels, opens_turn, speaker_labels, speakers_of

LINE = re.compile(f"\\S(?:[^{LINE_BREAKS}]*\\S)?")
BREAK = re.compile(f"\r\n|[{LINE_BREAKS}]")
STOP = re.compile(r"[。｡．！？!?]|\.(?:\s|$)")
UNFINISHED = re.compile(r"(?:[、，,､をがはにのとでもへやてば「（(]|から|ため|けど)$")
STOCK_LINE = re.compile(r"(?:はじめに|おわりに|[始初終]め?わ?りに|について|とは|[こも][との]|にちは|ばんは)$")
NARROWEST_WRAP = 30


class Block(NamedTuple):
    """A paragraph, heading or list item: no sentence runs from one into the next."""

    start: int
    end: int
    body: int
    heading: bool = False
    level: int = 0
    speaker: str | None = None
    role: str | None = None


def blocks(document: Document, rejoin: bool) -> list[Block]:
    text = document.text
    lines = [line.span() for line in LINE.finditer(text)]
    declared = declared_levels(document)
    if len(lines) == 1 and not (declared or document.speakers or text[lines[0][0]] in "○◯〇◎◆"):
        return [Block(*lines[0], lines[0][0])]
    written = [text[start:end] for start, end in lines]
    gaps = [False, *(b - a > 1 and len(BREAK.findall(text, a, b)) > 1 for (_, a), (b, _) in pairwise(lines))]
    roles = {lines[number][0]: role for number, role in line_roles(text, written, gaps).items()}
    if document.speakers:
        labels = declared_labels(text, document.speakers)
    else:
        labels = speaker_labels(text, [line for line in lines if line[0] not in roles and line[0] not in declared])
    if document.speakers or not rejoin:
        spans = lines
    else:
        spans = paragraphs(text, lines, gaps, declared.keys() | roles.keys(), labels)
    return described(text, spans, declared, {start: roles[start] for start in roles.keys() - labels.keys()}, labels)


def declared_levels(document: Document) -> dict[int, int]:
    """By offset, the level of each line that markup declared a heading."""
    given = dict(zip(document.headings, document.heading_levels, strict=False))
    return {
        line.start(): max(given.get(span, 0), 0)
        for span in document.headings
        for line in LINE.finditer(document.text, *span)
    }


def described(
    text: str, spans: list[Span], declared: dict[int, int], roles: dict[int, str], labels: dict[int, Label]
) -> list[Block]:
    written, punctuated = ["", *(text[start:end] for start, end in spans), ""], bool(STOP.search(text))
    headings = [
        start not in roles
        and start not in labels
        and (start in declared or is_heading(written[i + 1], written[i], written[i + 2], punctuated))
        for i, (start, _) in enumerate(spans)
    ]
    if labels:  # What follows a name on a line of its own is speech, however short.
        for i, (start, _) in enumerate(spans[:-1]):
            headings[i + 1] &= not (start in labels and labels[start].alone)
    speakers = speakers_of(text, spans, labels, headings) if labels else [None] * len(spans)
    inferred = levels(line for line, heading in zip(written[1:], headings, strict=False) if heading)
    deepest, found = max(declared.values(), default=0), []
    for (start, end), heading, speaker in zip(spans, headings, speakers, strict=True):
        if label := labels.get(start):
            found.append(Block(start, end, min(label.body, end), label.alone, 0, speaker))
        elif heading:
            level = next(inferred)
            found.append(Block(start, end, start, True, declared.get(start) or (level and level + deepest)))
        else:
            role = roles.get(start)
            found.append(Block(start, end, start, False, 0, None if role else speaker, role))
    return found


def paragraphs(text: str, lines: list[Span], gaps: list[bool], alone: set[int], labels: dict[int, Label]) -> list[Span]:
    """Join each line to the one before it where the break between them is only a wrap."""
    written = [text[start:end] for start, end in lines]
    margin, joined = wrap_width(written), lines[:1]
    for i, (start, end) in enumerate(lines[1:]):
        opening = lines[i][0]
        apart = gaps[i + 1] or opening in alone or start in alone or start in labels
        apart = apart or (opening in labels and labels[opening].alone)
        if (
            not apart
            and runs_on(written[i], written[i + 1], margin)
            and not (labels and opens_turn(text, (start, end)))
        ):
            joined[-1] = joined[-1][0], end
        else:
            joined.append((start, end))
    return joined


def runs_on(line: str, following: str, margin: float) -> bool:
    if BULLET.match(following) or HEADING_MARK.match(following):
        return False
    if width(line) >= margin:
        return width(line) <= margin * 1.5
    if HEADING_MARK.match(line) or (len(line) <= LONGEST_HEADING and STOCK_LINE.search(line[-5:])):
        return False
    return bool(UNFINISHED.search(line[-2:]) or (line[-1].islower() and following[0].islower()))


def wrap_width(lines: list[str]) -> float:
    """From what width a line has reached the margin. Infinite unless the text is hard-wrapped."""
    unfinished = [line for line in lines[:-1] if not FINISHED.search(line[-4:])]
    wide = sorted((line for line in unfinished if width(line) >= NARROWEST_WRAP), key=width)
    if not wide:
        return float("inf")
    margin = width(wide[len(wide) // 2]) * 0.85
    full = [line for line in wide if width(line) >= margin]
    overlong = sum(width(line) > margin * 1.35 for line in lines)
    # A wrap falls anywhere, while a line that merely lacks its full stop ends as a sentence does.
    sentence_like = sum(bool(FINAL_FORM.match(line[-1]) or BULLET.match(line)) for line in full)
    wrapped = overlong * 4 <= len(full) and sentence_like * 3 <= len(full) * 2 and any(map(STOP.search, lines))
    return margin if wrapped else float("inf")


def width(line: str) -> int:
    """In columns, near enough: ASCII takes one and the rest two."""
    return 2 * len(line) - len(line.encode("ascii", "ignore"))
