"""The prose of a Word document, as it reads with every tracked change accepted."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.packed import damage_reported, office_archive
from salsum.formats.read.prose.blocks import Block, blocks_entry
from salsum.formats.read.source import Source
from salsum.record.entry import Entry

MAX_TAGS = 5_000_000  # Thousands of pages, and up to a gigabyte once parsed.
# Ruby, deletions, the old copy of each text box, and the formatting that a change replaced.
UNSEEN = ("{*}rt", "{*}del", "{*}moveFrom", "{*}Fallback", "{*}pPrChange", "{*}rPrChange")
MARKS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_docx(source: Source, reading: Reading) -> Iterator[Entry]:
    if not (data := source.whole()):
        return
    with damage_reported("a Word document"):
        archive = office_archive(data)
        document, styles = part(archive, "document"), part(archive, "styles")
        if document is None:
            raise ValueError("it has no word/document.xml")
    etree.strip_elements(document, *UNSEEN)
    kinds = {} if styles is None else style_kinds(styles)
    paragraphs = [(text_of(p), kind_of(p, kinds)) for p in document.iter("{*}p")]
    blocks = [Block(text, kind in ("heading", "title")) for text, kind in paragraphs if kind != "toc"]
    yield blocks_entry(source.name, blocks, next((text for text, kind in paragraphs if kind == "title"), ""))


def part(archive: ZipFile, name: str) -> Element | None:
    for path in archive.namelist():
        if re.fullmatch(rf"word/{name}\d*\.xml", path):  # Word on the web writes document2.xml.
            with archive.open(path) as file:
                xml = file.read(archive.getinfo(path).file_size)  # No more, even if the size is false.
            if xml.count(b"<") > MAX_TAGS:
                raise BadData(f"the document is over the limit of {MAX_TAGS:,} XML tags; split it")
            return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))
    return None


def attribute(element: Element | None, name: str = "val") -> str | None:
    """An attribute in its element's namespace, of which Word has two. Without a value it is empty."""
    return None if element is None else element.get(f"{{{etree.QName(element).namespace}}}{name}", "")


def style_kinds(styles: Element) -> dict[str | None, str]:
    """What each style marks. Japanese Word numbers its styles, but names them in English."""
    kinds: dict[str | None, str] = {}
    for style in styles.iter("{*}style"):
        name = re.match("heading|title|toc", (attribute(style.find("{*}name")) or "").lower())
        inherited = kinds.get(attribute(style.find("{*}basedOn")), "")
        kinds[attribute(style, "styleId")] = name[0] if name else outlined(style, inherited)
    return kinds


def kind_of(paragraph: Element, kinds: dict[str | None, str]) -> str:
    style = attribute(paragraph.find("{*}pPr/{*}pStyle")) or ""
    return outlined(paragraph, kinds.get(style, "heading" if style.startswith("Heading") else ""))


def outlined(element: Element, otherwise: str) -> str:
    level = attribute(element.find("{*}pPr/{*}outlineLvl"))
    return otherwise if level is None else "" if level == "9" else "heading"


def text_of(paragraph: Element) -> str:
    """A paragraph's own text. That of a text box in it makes paragraphs of its own."""
    pieces = []
    for piece in paragraph.iter("{*}t", *(f"{{*}}{mark}" for mark in MARKS)):
        run = piece.getparent()
        if run is None or not run.tag.endswith("}r") or next(piece.iterancestors("{*}p")) is not paragraph:
            continue
        if attribute(run.find("{*}rPr/{*}vanish")) in (None, "0", "false"):
            pieces.append(MARKS.get(etree.QName(piece).localname, piece.text or ""))
    return "".join(pieces)
