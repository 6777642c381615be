"""The prose of a web page, without its menus, code and ruby."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from salsum.errors import BadData
from salsum.formats.read.decoding import decode, decode_labelled
from salsum.formats.read.options import Reading
from salsum.formats.read.prose.blocks import JAPANESE, Block, blocks_entry, fraction, lowered, raised
from salsum.formats.read.prose.furniture import HEADINGS, main_text, names, walk
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry

MAX_NESTING = 10_000  # The parser takes quadratic time in it.
BLOCKS = HEADINGS | names(
    "address article aside blockquote body caption center dd details dir div dl dt fieldset figcaption figure "
    "footer form header hgroup hr legend li main menu nav ol p pre section summary table td th tr ul xmp"
)
NOT_PROSE = names(
    "annotation annotation-xml audio button canvas datalist del dialog iframe noembed noframes noscript object "
    "rp rt rtc s script select strike style svg template textarea title video"
)
UNSEEN_STYLE = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|decoration[\w-]*\s*:[^;]*line-through")
CHARSET = re.compile(rb"""(?i)<(?:meta|\?xml)\s[^<>]*?(?:charset|encoding)\s*=\s*["']?([\w-]+)""")
NESTED = re.compile(r"(?i)<(/?)(?:div|span|section|article|blockquote|[ou]l|dl|table|center|nav|aside)\b")
BREAK = "\0"  # It stands for <br>, as no parsed text holds it.


def read_html(source: Source, reading: Reading) -> Iterator[Entry]:
    data = source.whole(MAX_TEXT_BYTES)
    label = CHARSET.search(data, 0, 8192)
    text = (
        decode_labelled(data, label[1].decode()) if label and not reading.encoding else decode(data, reading.encoding)
    )
    if text.strip():
        page = parsed(text)
        title = page.css_first("head > title")
        heading = spaced(title.text()) if title else ""
        yield blocks_entry(source.name, blocks_of(main_text(without_markup(page)), menus=False), heading)


def parsed(text: str) -> LexborHTMLParser:
    depth = 0
    for closing in NESTED.findall(text):
        if (depth := max(depth - 1, 0) if closing else depth + 1) > MAX_NESTING:
            raise BadData(f"the markup is nested too deeply; keep it within {MAX_NESTING:,} levels")
    # XHTML may close any element in its opening tag. In HTML, <script/> would hide the rest of the page.
    return LexborHTMLParser(re.sub(r"(?i)<(script|title|iframe|textarea|style|video|audio)\b[^<>]*/>", "", text))


def without_markup(page: LexborHTMLParser) -> Node:
    """The body, less what a reader does not see as prose, and with formulas spelled out."""
    body = page.body or page.create_node("body")
    for node in [node for node, opening in walk(body) if not opening][:-1]:  # Children come first.
        if not is_prose(node):
            node.remove(recursive=False)
        elif (text := spelled_out(node)) is not None:
            node.replace_with(text)
    return body


def is_prose(element: Node) -> bool:
    if element.tag == "pre":  # Old sites set minutes and mail in it.
        text = element.text()
        return not element.css_first("code") and 3 * len(re.findall(f"[{JAPANESE}]", text)) > len("".join(text.split()))
    if element.tag == "sup" and (element.css_first("a") or (element.parent and element.parent.tag == "a")):
        return False  # The mark of a footnote is a link; an exponent is not.
    given = element.attributes
    hidden = given.get("hidden", "until-found") != "until-found" or UNSEEN_STYLE.search(given.get("style") or "")
    return element.tag not in NOT_PROSE and not hidden and given.get("class") != "katex-html"  # A formula's twin.


def spelled_out(element: Node) -> str | None:
    if element.tag in ("sup", "sub") and len(text := element.text().strip()) < 20:
        return raised(text) if element.tag == "sup" else lowered(text)
    if element.tag in ("mfrac", "msup", "msub", "msqrt"):
        first, *rest = [text for child in element.iter(include_text=True) if (text := child.text().strip())] or [""]
        second = "".join(rest)
        spellings = {"msup": first + raised(second), "msub": first + lowered(second), "msqrt": f"√({first}{second})"}
        return spellings.get(element.tag) or fraction(first, second, element.prev.text() if element.prev else "")
    return None


def blocks_of(root: Node, menus: bool) -> Iterator[Block]:
    """The text between the edges of block elements. Unless `menus`, not that which is all links."""
    pieces: list[str] = []
    unlinked = False
    depth = {"a": 0, "pre": 0} | dict.fromkeys(HEADINGS, 0)
    for node, opening in walk(root):
        tag = node.tag or ""
        if pieces and (tag in BLOCKS or node.mem_id == root.mem_id):
            text, level = "".join(pieces), min((int(tag[1]) for tag in HEADINGS if depth[tag]), default=0)
            if menus or level or unlinked or "。" in text:
                yield Block("\n".join(map(spaced, text.split(BREAK))), level)
            pieces, unlinked = [], False
        if tag in depth and (tag != "a" or "href" in node.attributes):
            depth[tag] += 1 if opening else -1
        if tag == "br" and opening:
            pieces.append(BREAK)
        if text := node.text_content or "":
            pieces.append(text.replace("\n", BREAK) if depth["pre"] else text)
            unlinked |= not depth["a"] and any(map(str.isalnum, text))


def spaced(text: str) -> str:
    """White space as a browser shows it: a line break in the source adds none to Japanese."""
    text = re.sub(r"[ \t\r\n\f\xa0]+", lambda space: "\n" if "\n" in space[0] else " ", text)
    return re.sub(f"(?<=[{JAPANESE}])\n|\n(?=[{JAPANESE}])", "", text).replace("\n", " ")
