"""What a text's lines are: hard wraps, paragraphs, headings, list items and speakers' turns."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from salsum.document.batch import LINE_BREAKS
from salsum.document.document import Span

LINE = re.compile(f"\\S(?:[^{LINE_BREAKS}]*\\S)?")
BREAK = re.compile(f"\r\n|[{LINE_BREAKS}]")
STOP = re.compile(r"[。｡．！？!?]|\.(?:\s|$)")
FINISHED = re.compile(r"[。｡．.！？!?][」』）)”\"]*$")
UNFINISHED = re.compile(r"[、，,､をがはにのとでもへやて「（(]$")
FINAL_FORM = re.compile(r"(?:[たすいるんだねよ」』）)…♪：:]|[\U0001f300-\U0001faff])$")
STOCK_LINE = re.compile(r"(?:はじめに|おわりに|[始初終]め?わ?りに|について|とは|[こも][との]|にちは|ばんは)$")
BULLET = re.compile(r"[・･•●○◯◎※→①-⑳]|[-*+－＊]\s|[（(]?[0-9０-９]{1,2}[.．)）](?![0-9０-９])")
HEADING_MARK = re.compile(r"[■□◆◇▼▽★☆#＃]|[【＜<〈《].*[】＞>〉》]$|第[0-9０-９一二三四五六七八九十]+[章節部条回]\s")
NUMBERED = re.compile(r"[0-9０-９]")
LABEL = re.compile(
    r"[○◯〇◎](?![○◯〇])(?P<marked>[^\s、。]{1,24}(?:[（(][^）)]{1,20}[）)])?)(?:\s+|$)"
    r"|【(?P<boxed>[^】。]{1,16})】\s*(?=\S)"
    r"|(?P<named>[^\s、。：:「・0-9０-９][^\s、。：:「]{0,15})\s?[：:](?![/0-9０-９])\s*(?=\S)"
)
ROLE = re.compile(r"(?:[長員君氏官客]|さん|様|大臣|参考人|事務局|知事|司会|担当者?|幹事|理事)(?:[（(].*)?$")
LONGEST_HEADING, NARROWEST_WRAP = 40, 30
LONGEST_TURNS = 200  # Lines, on average. Labels rarer than that are chance, and the text is no transcript.


class Block(NamedTuple):
    """A paragraph, heading or list item: no sentence runs from one into the next."""

    start: int
    end: int
    body: int
    heading: bool
    speaker: str | None


def blocks(text: str, headings: Sequence[Span], rejoin: bool) -> Iterator[Block]:
    lines = [line.span() for line in LINE.finditer(text)]
    labels, speaker = speakers(text, lines), None
    declared = {line.start() for start, end in headings for line in LINE.finditer(text, start, end)}
    spans = paragraphs(text, lines, declared, labels) if rejoin and len(lines) > 1 else lines
    punctuated = bool(STOP.search(text))
    for start, end in spans:
        followed = end < lines[-1][1]
        heading = start in declared or (followed and is_heading(text[start:end], punctuated))
        if label := labels.get(start):
            speaker, heading = label[label.lastindex or 0], label.end() == end
        elif heading:
            speaker = None
        yield Block(start, end, label.end() if label else start, heading, speaker)


def speakers(text: str, lines: list[Span]) -> dict[int, re.Match[str]]:
    """The labels that open turns, by offset. 日時： is no speaker: one has a role, or takes turns with others."""
    labels = [label for start, end in lines if (label := LABEL.match(text, start, end))]
    names = [label[label.lastindex or 0] for label in labels]
    spoken = [bool(STOP.search(text, label.end(), label.endpos)) for label in labels]
    turns = Counter(name for name, speech in zip(names, spoken, strict=True) if speech)
    returning = sum(count for count in turns.values() if count > 1)
    dialogue = len(turns) > 1 and returning * 2 >= turns.total() and turns.total() * 2 >= len(lines)
    officials = sum(count for name, count in turns.items() if ROLE.search(name)) > 1
    found = {
        label.start(): label
        for label, name, speech in zip(labels, names, spoken, strict=True)
        if (speech and dialogue) or (ROLE.search(name) and (label["marked"] or (speech and officials)))
    }
    return found if len(found) * LONGEST_TURNS >= len(lines) else {}


def paragraphs(text: str, lines: list[Span], headings: set[int], labels: dict[int, re.Match[str]]) -> list[Span]:
    """Join each line to the one before it where the break between them is only a wrap."""
    written = [text[start:end] for start, end in lines]
    margin, joined = wrap_width(written), lines[:1]
    for i, (start, end) in enumerate(lines[1:]):
        opening, closing = lines[i]
        apart = (
            opening in headings
            or start in headings
            or start in labels
            or (opening in labels and labels[opening].end() == closing)
            or len(BREAK.findall(text, closing, start)) > 1
        )
        if not apart and runs_on(written[i], written[i + 1], margin):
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
    return bool(UNFINISHED.match(line[-1]) or (line[-1].islower() and following[0].islower()))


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


def is_heading(line: str, punctuated: bool) -> bool:
    """Where a text has full stops, a short line that neither has one nor ends as a sentence does."""
    if len(line) > LONGEST_HEADING or FINISHED.search(line[-4:]) or "。" in line:
        return False
    if HEADING_MARK.match(line):
        return True
    item = BULLET.match(line) and not NUMBERED.match(line)
    return punctuated and not item and not FINAL_FORM.match(line[-1]) and line[-1].isalnum()
