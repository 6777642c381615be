"""What a text's lines are: hard wraps, paragraphs, headings, list items and speakers' turns."""

import re
from itertools import pairwise

from salsum.document.batch import LINE_BREAKS
from salsum.document.document import Document, Span
from salsum.parse.headings import BULLET, FINAL_FORM, FINISHED, HEADING_MARK, LONGEST_HEADING, is_heading, levels
from salsum.parse.roles import line_roles
from salsum.parse.rows import Row
from salsum.parse.speakers import Label, declared_labels, opens_turn, speaker_labels, speakers_of

LINE = re.compile(f"\\S(?:[^{LINE_BREAKS}]*\\S)?")
BLANK_LINE = re.compile(f"(?>\r\n|[{LINE_BREAKS}])[^{LINE_BREAKS}]*+[{LINE_BREAKS}]")
STOP = re.compile(r"[。｡．！？!?]|\.(?:\s|$)")
UNFINISHED = re.compile(r"(?:[、，,､をがはにのとでもへやてば「（(]|から|ため|けど)$")
STOCK_LINE = re.compile(r"(?:はじめに|おわりに|[始初終]め?わ?りに|について|とは|[こも][との]|にちは|ばんは)$")
NARROWEST_WRAP, LONG_PARAGRAPH = 30, 60  # In columns, and in characters.


def blocks(document: Document, rejoin: bool) -> list[Row]:
    """The paragraphs, headings and list items. No sentence runs from one into the next."""
    text = document.text
    lines = [line.span() for line in LINE.finditer(text)]
    if len(lines) == 1 and not (document.headings or document.speakers or text[lines[0][0]] in "○◯〇◎◆"):
        return [Row(*lines[0], lines[0][0])]
    written, declared = [text[start:end] for start, end in lines], declared_levels(document)
    gaps = [False, *(b - a > 1 and bool(BLANK_LINE.search(text, a, b)) for (_, a), (b, _) in pairwise(lines))]
    roles = {lines[number][0]: role for number, role in line_roles(text, written, gaps).items()}
    alone = declared.keys() | roles.keys()
    if document.speakers:
        labels = declared_labels(text, document.speakers)
        return described(text, lines, declared, {start: roles[start] for start in roles.keys() - labels.keys()}, labels)
    labels = speaker_labels(text, [line for line in lines if line[0] not in alone])
    spans = paragraphs(text, lines, gaps, alone, labels) if rejoin else lines
    return described(text, spans, declared, roles, labels)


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
) -> list[Row]:
    rows = [Row(start, end, start, number, role=roles.get(start)) for number, (start, end) in enumerate(spans)]
    written, punctuated = ["", *(text[start:end] for start, end in spans), ""], bool(STOP.search(text))
    named = False  # What follows a name on a line of its own is speech, however short.
    for row, before, line, after in zip(rows, written, written[1:], written[2:], strict=False):
        if label := labels.get(row.start):
            row.body = min(label.body, row.end)
        elif not (row.role or named):
            row.heading = row.start in declared or (line[-1] != "。" and is_heading(line, before, after, punctuated))
        named = bool(label and label.alone)
    headings, deepest = [row for row in rows if row.heading], max(declared.values(), default=0)
    for row, level in zip(headings, levels(written[row.paragraph + 1] for row in headings), strict=True):
        row.level = declared.get(row.start) or (level and level + deepest)
    if labels:
        for row, speaker in zip(rows, speakers_of(text, spans, labels, [row.heading for row in rows]), strict=True):
            row.speaker, row.heading = None if row.role else speaker, row.heading or row.body == row.end
    return rows


def paragraphs(text: str, lines: list[Span], gaps: list[bool], alone: set[int], labels: dict[int, Label]) -> list[Span]:
    """Join each line to the one before it where the break between them is only a wrap."""
    written = [text[start:end] for start, end in lines]
    margin, joined = wrap_width(written), lines[:1]
    for i, (start, end) in enumerate(lines[1:]):
        opening = lines[i][0]
        apart = (
            gaps[i + 1]
            or opening in alone
            or start in alone
            or start in labels
            or (opening in labels and labels[opening].alone)
            or not (runs_on(written[i], written[i + 1], margin) or is_stray_break(text, lines[i], lines[i + 1]))
            or (labels and opens_turn(text, (start, end)))
        )
        if apart:
            joined.append((start, end))
        else:
            joined[-1] = joined[-1][0], end
    return joined


def runs_on(line: str, following: str, margin: float) -> bool:
    if (line[-1] == "。" and len(line) * 2 < margin) or BULLET.match(following) or HEADING_MARK.match(following):
        return False
    if width(line) >= margin:
        return width(line) <= margin * 1.5
    if HEADING_MARK.match(line) or (len(line) <= LONGEST_HEADING and STOCK_LINE.search(line[-5:])):
        return False
    return bool(UNFINISHED.search(line[-2:]) or (line[-1].islower() and following[0].islower()))


def is_stray_break(text: str, line: Span, following: Span) -> bool:
    """Whether a long, indented paragraph breaks off in mid-sentence and goes on in a line with no indent."""
    (start, end), (resumed, last) = line, following
    broken = end - start >= LONG_PARAGRAPH and text[end - 1].isalnum() and text[resumed].isalnum()
    return (
        broken and text.endswith("　", 0, start) and text[resumed - 1] != "　" and text.find("。", resumed, last) >= 0
    )


def wrap_width(lines: list[str]) -> float:
    """From what width a line has reached the margin. Infinite unless the text is hard-wrapped."""
    unfinished = [line for line in lines[:-1] if len(line) * 2 >= NARROWEST_WRAP and not FINISHED.search(line[-4:])]
    wide = sorted(pair for pair in zip(map(width, unfinished), unfinished, strict=True) if pair[0] >= NARROWEST_WRAP)
    if not wide:
        return float("inf")
    margin = wide[len(wide) // 2][0] * 0.85
    full, longest = [line for columns, line in wide if columns >= margin], margin * 1.35
    overlong = sum(len(line) > longest or (len(line) * 2 > longest and width(line) > longest) for line in lines)
    # A wrap falls anywhere, while a line that merely lacks its full stop ends as a sentence does.
    sentence_like = sum(bool(FINAL_FORM.match(line[-1]) or BULLET.match(line)) for line in full)
    wrapped = overlong * 4 <= len(full) and sentence_like * 3 <= len(full) * 2 and any(map(STOP.search, lines))
    return margin if wrapped else float("inf")


def width(line: str) -> int:
    """In columns, near enough: ASCII takes one and the rest two."""
    return 2 * len(line) - len(line.encode("ascii", "ignore"))
