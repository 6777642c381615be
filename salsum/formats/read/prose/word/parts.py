"""The XML of a Word document, and the formatting that its styles hand down."""

import re
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from salsum.errors import BadData

__all__ = ["Element", "Styles", "part", "value"]

MAX_TAGS = 5_000_000  # Thousands of pages, and up to a gigabyte once parsed.
LONGEST_LINEAGE = 20  # Styles may be based on one another in a circle.


def part(archive: ZipFile, name: str) -> Element:
    """A part without its namespaces, of which Word has two sets. It is empty if the document lacks it."""
    # Word on the web writes document2.xml.
    path = next((path for path in archive.namelist() if re.fullmatch(rf"word/{name}\d*\.xml", path)), None)
    if path is None:
        return Element(name)
    with archive.open(path) as file:
        xml = file.read(archive.getinfo(path).file_size)  # No more, even if the size is false.
    if xml.count(b"<") > MAX_TAGS:
        raise BadData(f"the document is over the limit of {MAX_TAGS:,} XML tags; split it")
    root = fromstring(xml)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: given for key, given in element.items()}
    return root


def value(element: Element | None) -> str | None:
    """A setting's value. It is empty for one that is merely there, and None for one that is not."""
    return None if element is None else element.get("val", "")


class Styles:
    def __init__(self, styles: Element) -> None:
        self.by_id = {style.get("styleId"): style for style in styles.iter("style")}
        self.inherited: dict[tuple[str | None, str], str | None] = {}

    def lineage(self, style: str | None) -> list[Element]:
        found: list[Element] = []
        while style in self.by_id and len(found) < LONGEST_LINEAGE:
            found.append(self.by_id[style])
            style = value(found[-1].find("basedOn")) or ""
        return found

    def names(self, style: str | None) -> list[str]:
        """Those of a style and its ancestors. Japanese Word numbers its styles, but names them in English."""
        names = [value(own.find("name")) for own in self.lineage(style)] or [style]
        return [name.lower() for name in names if name]

    def setting(self, own: Element | None, style: str | None, path: str) -> str | None:
        """A paragraph's or run's `own` setting, or else its style's. The path starts at a style, as in rPr/vanish."""
        if own is not None and (given := value(own.find(path.partition("/")[2]))) is not None:
            return given
        if (style, path) not in self.inherited:
            found = (value(ancestor.find(path)) for ancestor in self.lineage(style))
            self.inherited[style, path] = next((given for given in found if given is not None), None)
        return self.inherited[style, path]
