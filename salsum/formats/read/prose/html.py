"""The prose of a web page, without its menus, code and ruby."""

import re
from collections.abc import Iterator

from lxml import etree
from lxml.etree import _Element as Element

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.prose.blocks import JAPANESE, Block, blocks_entry
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry


def names(words: str) -> frozenset[str]:
    return frozenset(words.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
BLOCKS = HEADINGS | names(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure "
    "footer form header hr legend li main nav ol p pre section summary table td th tr ul"
)
NOT_PROSE = names(
    "audio button canvas datalist del dialog iframe math noframes noscript object rp rt rtc s script select "
    "style svg template textarea title video"
)
# Tags, roles and the words of class names that mark what surrounds the main text.
FURNITURE = names(
    "ad ads advertisement aside banner breadcrumb breadcrumbs complementary contentinfo cookie copyright "
    "editsection footer gnav gnavi header menu nav navbar navbox navi navigation pager pagination pankuzu "
    "ranking recommend related search share sidebar sns social toc topicpath"
)


def read_html(source: Source, reading: Reading) -> Iterator[Entry]:
    if (text := source.text(reading.encoding, MAX_TEXT_BYTES)).strip():
        page = parsed(text)
        title = spaced(page.findtext("head/title") or "")
        remove_markup(page)
        yield blocks_entry(source.name, blocks_of(main_text(page), menus=False), title)


def parsed(text: str) -> Element:
    # Browsers show what follows the closing tags, but libxml2 drops it.
    text = re.sub(r"(?i)</(body|html)\s*>", "", text) + "<p>"
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(text.encode(errors="replace"), parser)
    for error in parser.error_log.filter_from_fatals():
        if error.type_name == "ERR_NO_MEMORY":
            raise MemoryError
        raise BadData("the markup is nested too deeply; keep it within 2,000 levels")
    return etree.Element("html") if page is None else page


def remove_markup(page: Element) -> None:
    for element in [element for element in page.iter() if not is_prose(element)]:
        element.clear(keep_tail=True)


def is_prose(element: Element) -> bool:
    if element.tag == "pre":  # Old sites set minutes and mail in it.
        text = text_of(element)
        return element.find(".//code") is None and 2 * len(re.findall(f"[{JAPANESE}]", text)) > len(text)
    if element.tag == "sup":  # The mark of a footnote is a link; an exponent is not.
        return element.find("a") is None
    hidden = element.get("hidden") is not None or re.search(r"display:\s*none", element.get("style", ""))
    return element.tag not in NOT_PROSE and (not hidden or element.tag in ("html", "body"))


def main_text(page: Element) -> Element:
    """The element that the page declares as its main part, or else all of it, less the furniture."""
    main = next((part for part in page.iter() if is_main(part) and text_of(part).strip()), page)
    amounts = sentence_amounts(main)
    for element in main.findall(".//*"):
        if is_furniture(element, amounts[element] / (amounts[main] or 1)):
            element.clear(keep_tail=True)
    return main


def is_main(element: Element) -> bool:
    return element.tag == "main" or element.get("role") == "main"


def in_article(element: Element) -> bool:
    return next(element.iterancestors("article", "section", "main"), None) is not None


def labels(element: Element) -> set[str]:
    given = " ".join([element.tag, *(element.get(name, "") for name in ("role", "id", "class"))])
    return set(re.findall("[a-z]+", re.sub("(?=[A-Z][a-z])", " ", given).lower()))


def is_furniture(element: Element, share: float) -> bool:
    if not (found := labels(element) & FURNITURE) or element.tag in HEADINGS | {"body"}:
        return False
    if found == {"header"} and in_article(element):  # It holds the headline and the lead.
        return False
    # A wrapper such as <div class="with-sidebar"> holds the main text too.
    return element.tag in ("nav", "aside", "footer") or share <= 0.5


def sentence_amounts(root: Element) -> dict[Element, int]:
    """For each element, the characters of the text in it that is punctuated, as menus are not."""
    amounts: dict[Element, int] = {}
    for _, element in etree.iterwalk(root):  # Children come first.
        texts = filter(None, [element.text, *(child.tail for child in element)])
        own = sum(len(text.strip()) for text in texts if re.search(r"[。、．，]|[.,] ", text))
        amounts[element] = own + sum(amounts[child] for child in element)
    return amounts


def text_of(element: Element) -> str:
    return "".join(element.itertext())


def blocks_of(root: Element, menus: bool) -> Iterator[Block]:
    """The text between the edges of block elements. Unless `menus`, not that which is all links."""
    pieces: list[str] = []
    unlinked = False
    depth = {"a": 0, "pre": 0} | dict.fromkeys(HEADINGS, 0)
    for event, element in etree.iterwalk(root, events=("start", "end")):
        if pieces and (element.tag in BLOCKS or element is root):
            text, heading = "".join(pieces), any(depth[tag] for tag in HEADINGS)
            if menus or heading or unlinked or "。" in text:
                yield Block("\n".join(map(spaced, text.split("\0"))), heading)
            pieces, unlinked = [], False
        if element.tag in depth:
            depth[element.tag] += 1 if event == "start" else -1
        if (element.tag, event) == ("br", "start"):
            pieces.append("\0")  # Which no parsed text holds.
        if text := (element.text if event == "start" else element.tail) or "":
            pieces.append(text.replace("\n", "\0") if depth["pre"] else text)
            unlinked |= not depth["a"] and any(map(str.isalnum, text))


def spaced(text: str) -> str:
    """White space as a browser shows it: a line break in the source adds none to Japanese."""
    text = re.sub(r"[ \t\r\n\f\xa0]+", lambda space: "\n" if "\n" in space[0] else " ", text)
    return re.sub(f"(?<=[{JAPANESE}])\n|\n(?=[{JAPANESE}])", "", text).replace("\n", " ")
