"""Lines rejoined into paragraphs, across columns and pages. Margins and pitch are those of each block of lines."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from salsum.formats.read.prose.blocks import Block
from salsum.formats.read.prose.pages.lines import LARGER, Line, Page
from salsum.formats.read.prose.pages.margins import without_footnotes, without_furniture

ITEM = re.compile(r"[●○■□◆◇※•▪]|[-*] |[①-⑳]|[(（]\d+[)）]|\d+[.．)）](?!\d)")
FINISHED = re.compile(r"[。．.!?！？][」』）)]*$")
LATIN_WORD = re.compile(r"[(（「“]?[!-~]{1,25}")
# No paragraph ends or starts with these.
CANNOT_END, CANNOT_START = "、，,をがにの「（(", "、，。．をんっゃゅょー」）"
WIDEST_PITCH = 3.2  # From one line of a paragraph to the next, in sizes of type.
NARROWEST_COLUMN = 9  # In sizes of type.
NEIGHBOURS = 20  # Lines on either side that show a line's margin.
LONGEST_INTERRUPTION = 60  # Lines of a figure or a table that a sentence may run past.
LONGEST_HEADING = 100


def blocks_of(pages: list[Page]) -> Iterator[Block]:
    usual = body_size([line for page in pages for line in page])
    pages = [without_footnotes(page, usual) for page in without_furniture(pages, usual)]
    paragraphs = [(text_of(lines), round(lines[0].size)) for lines in paragraphs_of(pages, usual)]
    headings = {(text, size) for text, size in paragraphs if size > LARGER * usual and is_headline(text)}
    sizes = sorted({size for _, size in headings}, reverse=True)
    return (Block(text, sizes.index(size) + 1 if (text, size) in headings else 0) for text, size in paragraphs)


def body_size(lines: list[Line]) -> float:
    """The size of type that covers the most paper, among those in which a sentence ends."""
    areas = defaultdict[float, float](float)
    for line in lines:
        areas[round(line.size, 1)] += len(line.text) * line.size**2
    with_stops = {round(line.size, 1) for line in lines if "。" in line.text or is_finished(line)}
    return max(sorted(with_stops or areas), key=areas.__getitem__, default=0)


def is_headline(text: str) -> bool:
    return len(text) < LONGEST_HEADING and not text.endswith("。")


def paragraphs_of(pages: list[Page], usual: float) -> list[list[Line]]:
    paragraphs: list[list[Line]] = []
    waiting: list[Line] = []  # A paragraph of the body that broke off in the middle of a sentence.
    waited = 0
    for block in (block for page in pages for block in blocks_on(page)):
        own = split(block)
        if waiting and resumes(waiting[-1], own[0]):
            waiting += own[0]
            paragraphs += own[1:]
            own[0] = waiting
        elif waiting and is_interruption(block, waiting[-1]) and (waited := waited + len(block)) < LONGEST_INTERRUPTION:
            paragraphs += own
            continue
        else:
            paragraphs += own
        # A block of one line has no margin of its own, so it goes by the lines before it.
        around = [line for lines in paragraphs[-NEIGHBOURS:] for line in lines[-NEIGHBOURS:]]
        last, waited = own[-1][-1], 0
        is_body = last.size <= LARGER * usual or last.text[-1] in CANNOT_END
        waiting = own[-1] if is_body and not is_finished(last) and is_full(last, around, block[-2:-1]) else []
    return paragraphs


def blocks_on(page: Page) -> list[Page]:
    """Runs of lines in one size of type, each close under the one before."""
    blocks: list[Page] = []
    for line in page:
        if not (blocks and is_under(line, blocks[-1][-1])):
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def is_under(line: Line, last: Line) -> bool:
    close = 0 < line.top - last.top < WIDEST_PITCH * line.size
    return close and line.matches(last) and line.start < last.end and last.start < line.end + 4 * line.size


def resumes(last: Line, lines: list[Line]) -> bool:
    """Whether a sentence that broke off goes on in these lines, in the next column or on the next page."""
    line = lines[0]
    further_down = line.overlaps(last) and line.top > last.top and line.text[0] not in CANNOT_START
    is_label = len(lines) == 1 and not re.search("[。．、，.]", line.text) and line.end - line.start < 0.7 * width(last)
    return line.matches(last) and not is_item(line, last) and not is_label and not (further_down and is_bare(last))


def is_bare(line: Line) -> bool:
    """Whether a line has no sign of running prose, as a label or a cell has none."""
    return not re.search("[。．、，,]|[ぁ-ゖ]$", line.text)


def is_interruption(block: Page, last: Line) -> bool:
    """Smaller type, or labels with no sentence, as in a figure. A heading ends the wait."""
    return block[0].size <= LARGER * last.size and not (block[0].matches(last) and any(map(is_finished, block)))


def split(block: Page) -> list[list[Line]]:
    paragraphs = [block[:1]]
    for index, line in enumerate(block[1:]):
        if not runs_on(block, index):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def runs_on(block: Page, index: int) -> bool:
    """Whether the line at that index and the next are of one paragraph."""
    last, line, beside = block[index], block[index + 1], block[max(index - 1, 0) : index + 3]
    pitch = max((b.top - a.top for a, b in pairwise(beside) if a is not last), default=WIDEST_PITCH * line.size)
    spaced = line.top - last.top > max(1.4 * pitch, 1.6 * line.size)
    around = block[max(index - NEIGHBOURS, 0) : index + NEIGHBOURS]
    wraps = is_full(last, around, [*block[max(index - 1, 0) : index], line], line.text) and not is_item(line, last)
    if is_finished(last):
        indented = 0.5 * line.size < line.start - last.start < 3 * line.size
        return line.text[0] in "」）" or (wraps and not spaced and not indented)
    return line.text[0] in CANNOT_START or (wraps and not (spaced and is_bare(last)))


def is_item(line: Line, last: Line) -> bool:
    """A ・ may also stand between two nouns of running prose."""
    return bool(ITEM.match(line.text)) or (
        line.text[0] == "・" and (last.text[0] == "・" or is_bare(last) or is_finished(last))
    )


def is_finished(line: Line) -> bool:
    return bool(FINISHED.search(line.text[-10:]))


def width(line: Line) -> float:
    return line.end - line.start


def is_full(line: Line, around: Page, adjacent: Page, following: str = "") -> bool:
    """Whether a line ended for lack of room. The margin may be its column's, a quotation's or a figure's."""
    column = [other for other in around if other.matches(line) and abs(other.start - line.start) <= 5 * line.size]
    room = max((other.end for other in column), default=line.end) - line.end
    if is_finished(line):
        return room < line.size
    if line.text[-1] in "、，,":
        return True
    inset = max(line.start - min((other.start for other in column), default=line.start) - line.size, 0)
    ragged = 0.25 if re.search("[!-~]", line.text) else 0.1  # Latin letters vary in width, and wrap by word.
    flush = any(abs(other.end - line.end) < 1.2 * line.size and not is_bare(other) for other in adjacent)
    word = LATIN_WORD.match(following)
    needed = max(2 * line.size, ragged * width(line), (1 + 0.7 * word.end()) * line.size if word else 0)
    fills = room <= needed + (inset and inset + line.size)
    return width(line) >= NARROWEST_COLUMN * line.size and (fills or flush or line.text[-1] in CANNOT_END)


def text_of(lines: list[Line]) -> str:
    return "".join([lines[0].text, *(joint(a.text, b.text) + b.text for a, b in pairwise(lines))])


def joint(before: str, after: str) -> str:
    """English wraps at a space, and Japanese anywhere."""
    edge = f"{before[-2:]}\n{after[:2]}"
    return " " * bool(re.search(r"[!-~”]\n[!-~“]", edge) and not re.search(r"[-/]\n|\d[,.]?\n[,.]?\d", edge))
