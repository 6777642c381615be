"""The prose of a Word document, as it reads with every tracked change accepted."""

from collections.abc import Iterator

from salsum.formats.read.options import Reading
from salsum.formats.read.packed import damage_reported, office_archive
from salsum.formats.read.prose.blocks import Block, blocks_entry
from salsum.formats.read.prose.word.numbering import Numbering
from salsum.formats.read.prose.word.parts import Element, Styles, part, value
from salsum.formats.read.prose.word.runs import Line, shown_children
from salsum.formats.read.source import Source
from salsum.record.entry import Entry

BODY_LEVEL = 10  # Word's outline has nine levels of heading.


def read_docx(source: Source, reading: Reading) -> Iterator[Entry]:
    if not (data := source.whole()):
        return
    with damage_reported("a Word document"):
        archive = office_archive(data, "docx")
        if not len(document := part(archive, "document")):
            raise ValueError("it has no word/document.xml")
        body = Body(Styles(part(archive, "styles")), Numbering(part(archive, "numbering")))
        blocks = list(body.blocks(document))
    yield blocks_entry(source.name, blocks, body.title)
    if document.find(".//altChunk") is not None:
        yield Entry(source.name, {}, "an embedded file was left out; open the document in Word and save it", prose=True)


class Body:
    def __init__(self, styles: Styles, numbering: Numbering) -> None:
        self.styles, self.numbering, self.title = styles, numbering, ""

    def blocks(self, container: Element) -> Iterator[Block]:
        """A paragraph whose mark was deleted runs on into the next. Its text boxes follow it."""
        line = Line(self.styles)
        for paragraph in paragraphs_in(container):
            line.add_paragraph(paragraph)
            if paragraph.find("pPr/rPr/del") is None and paragraph.find("pPr/rPr/moveFrom") is None:
                yield from self.finished(paragraph, line)
                line = Line(self.styles)
        if line.pieces:
            yield from self.finished(paragraph, line)

    def finished(self, paragraph: Element, line: Line) -> Iterator[Block]:
        own, style = paragraph.find("pPr"), value(paragraph.find("pPr/pStyle"))
        names, text = self.styles.names(style), line.text
        list_id, depth = (self.styles.setting(own, style, f"pPr/numPr/{name}") for name in ("numId", "ilvl"))
        label = self.numbering.next_label(list_id, depth, style)
        if "title" in names:
            self.title = self.title or text
        if text.strip() and not any(name.startswith("toc") for name in names):
            yield Block(label + text, level_of(self.styles.setting(own, style, "pPr/outlineLvl"), names))
        for box in line.boxes:
            yield from self.blocks(box)


def paragraphs_in(container: Element) -> Iterator[Element]:
    for child in shown_children(container):
        yield from [child] if child.tag == "p" else paragraphs_in(child)


def level_of(outline: str | None, names: list[str]) -> int:
    if outline and outline.isdecimal():
        return (int(outline) + 1) % BODY_LEVEL
    kind = next((name for name in names if name == "title" or name.startswith("heading")), "")
    return int(kind[-1]) if kind[-1:].isdecimal() else int(bool(kind))
