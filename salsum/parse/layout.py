"""What a text's lines are: hard wraps, paragraphs, headings, list items and speakers' turns."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from salsum.document.batch import LINE_BREAKS
from salsum.document.document import Span
from salsum.parse.speakers import name_of, speaker_labels

LINE = re.compile(f"\\S(?:[^{LINE_BREAKS}]*\\S)?")
BREAK = re.compile(f"\r\n|[{LINE_BREAKS}]")
STOP = re.compile(r"[。｡．！？!?]|\.(?:\s|$)")
FINISHED = re.compile(r"[。｡．.！？!?][」』）)”\"]*$")
UNFINISHED = re.compile(r"(?:[、，,､をがはにのとでもへやてば「（(]|から|ため|けど)$")
FINAL_FORM = re.compile(r"(?:[たすいるんだねよ」』）)…♪：:]|[\U0001f300-\U0001faff])$")
STOCK_LINE = re.compile(r"(?:はじめに|おわりに|[始初終]め?わ?りに|について|とは|[こも][との]|にちは|ばんは)$")
BULLET = re.compile(r"[・･•●○◯◎※→①-⑳>＞]|[-*+－＊]\s|[（(]?[0-9０-９]{1,2}[.．)）](?![0-9０-９])")
HEADING_MARK = re.compile(r"[■□◆◇▼▽★☆#＃]|[【＜<〈《].*[】＞>〉》]$|第[0-9０-９一二三四五六七八九十]+[章節部条回]\s")
NUMBERED = re.compile(r"[0-9０-９]")
LONGEST_HEADING, NARROWEST_WRAP = 40, 30


class Block(NamedTuple):
    """A paragraph, heading or list item: no sentence runs from one into the next."""

    start: int
    end: int
    body: int
    heading: bool
    speaker: str | None


def blocks(text: str, headings: Sequence[Span], rejoin: bool) -> Iterator[Block]:
    lines = [line.span() for line in LINE.finditer(text)]
    labels, speaker = speaker_labels(text, lines), None
    declared = {line.start() for start, end in headings for line in LINE.finditer(text, start, end)}
    spans = paragraphs(text, lines, declared, labels) if rejoin and len(lines) > 1 else lines
    punctuated = bool(STOP.search(text))
    for start, end in spans:
        followed = end < lines[-1][1]
        heading = start in declared or (followed and is_heading(text[start:end], punctuated))
        if label := labels.get(start):
            speaker, heading = name_of(label), label.end() == end
        elif heading:
            speaker = None
        yield Block(start, end, label.end() if label else start, heading, speaker)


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


def is_heading(line: str, punctuated: bool) -> bool:
    """Where a text has full stops, a short line that neither has one nor ends as a sentence does."""
    if len(line) > LONGEST_HEADING or FINISHED.search(line[-4:]) or "。" in line:
        return False
    if HEADING_MARK.match(line):
        return True
    item = BULLET.match(line) and not NUMBERED.match(line)
    return punctuated and not item and not FINAL_FORM.match(line[-1]) and line[-1].isalnum()
