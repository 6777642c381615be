"""Headings that no markup declares, told by their form, and their levels."""

import re
from collections.abc import Iterable, Iterator

FINISHED = re.compile(r"[。｡．.！？!?][」』）)”\"]*$")
FINAL_FORM = re.compile(r"(?:[たすいるんだねよ」』）)…♪：:]|[\U0001f300-\U0001faff])$")
BULLET = re.compile(r"[・･•●○◯◎※→①-⑳>＞]|[-*+－＊]\s|[（(]?[0-9０-９]{1,2}[.．)）](?![0-9０-９])")
HEADING_MARK = re.compile(r"[■□◆◇▼▽★☆#＃]|[【＜<〈《].*[】＞>〉》]$|第[0-9０-９一二三四五六七八九十]+[編章節部条回]\s")
NUMBERED = re.compile(r"[0-9０-９]")
LONE_ITEM = re.compile(r"[●○◯◎①-⑳（(]")
# The name of the group that matches is the heading's style. So is the mark, the unit or the depth that it captures.
STYLE = (
    r"(?P<hashes>[#＃]+)|第[\d一二三四五六七八九十]+(?P<unit>[編部章節款条回]?)|\d+(?P<dots>(?:[.．-]\d+)*)[.．、\s]"
    r"|[（(](?:(?P<bracketed>)\d+|(?P<bracketed_kanji>)[一二三四五六七八九十]+)[）)]|(?P<circled>)[①-⑳]|(?P<roman>)[Ⅰ-Ⅻ]"
    r"|(?P<kanji>)[一二三四五六七八九十]+[、．\s]|(?P<kana>)[アイウエオカキクケコ][．.\s]|(?P<mark>[■□◆◇▼▽★☆●○◯◎【＜<〈《])"
)
LONGEST_HEADING = 40


def is_heading(line: str, before: str, after: str, punctuated: bool) -> bool:
    """Where a text has full stops, a short line that neither has one nor ends as a sentence does."""
    if len(line) > LONGEST_HEADING or not after or FINISHED.search(line[-4:]) or "。" in line:
        return False
    if HEADING_MARK.match(line):
        return True
    # A line such as （１）背景 heads the prose under it, but among its like it is an item of a list.
    heads_prose = LONE_ITEM.match(line) and after.endswith("。") and not (BULLET.match(before) or BULLET.match(after))
    item = BULLET.match(line) and not NUMBERED.match(line) and not heads_prose
    return punctuated and not item and not FINAL_FORM.match(line[-1]) and line[-1].isalnum()


def levels(headings: Iterable[str]) -> Iterator[int]:
    """A style that is not open yet goes one level deeper. A heading with no mark or number has 0."""
    open_styles: list[tuple[str, str | int]] = []
    for heading in headings:
        if not (match := re.match(STYLE, heading)):
            yield 0
        elif match["hashes"]:
            yield len(match["hashes"])
        else:
            name = match.lastgroup or ""
            style = name, len(re.findall(r"\d+", match[name])) if name == "dots" else match[name]
            if style in open_styles:
                del open_styles[open_styles.index(style) :]
            open_styles.append(style)
            yield len(open_styles)
