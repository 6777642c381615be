"""The prose of a PDF, from the glyphs on its pages."""

import logging
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any
from unicodedata import normalize

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTFigure, LTImage, LTPage
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage

from salsum.document.document import MAX_CHARACTERS, TOO_LONG
from salsum.errors import BadData
from salsum.formats.listing import abridged
from salsum.formats.read.decoding import without_surrogates
from salsum.formats.read.options import Reading
from salsum.formats.read.packed import TOO_LARGE, damage_reported
from salsum.formats.read.prose.blocks import blocks_entry
from salsum.formats.read.prose.pages.lines import Glyph, Page, page_of
from salsum.formats.read.prose.pages.paragraphs import blocks_of
from salsum.formats.read.source import CHUNK_BYTES, MAX_FILE_BYTES, Source
from salsum.parse.spelling import RADICALS
from salsum.record.entry import Entry

# With no handler at all, Python would print the library's remarks on fonts and colours.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

OCR = "run it through OCR first, as with ocrmypdf -l jpn"
# Fonts map glyphs back to look-alikes: radicals for kanji, ligatures, and upright punctuation.
COMPATIBLE = ((0x2F00, 0x2FD5), (0xFB00, 0xFB06), (0xFE10, 0xFE12), (0xFE35, 0xFE44))
LOOK_ALIKES = {code: normalize("NFKC", chr(code)) for first, last in COMPATIBLE for code in range(first, last + 1)} | {
    ord(radical): kanji for radical, kanji in map(tuple, [*RADICALS, "⼾戸", "⿊黒", "∕/"])
}


def read_pdf(source: Source, reading: Reading) -> Iterator[Entry]:
    if not (data := source.whole()):
        return
    check_streams(data)
    with damage_reported("a PDF"):
        pages, scans = pages_of(data)
    text = "".join(line.text for page in pages for line in page)
    blocks = list(blocks_of(pages))
    if not blocks:
        raise BadData(f"the PDF has no text, as when it is scanned; {OCR}")
    if 10 * text.count("\ufffd") > len(text):
        raise BadData(f"the PDF's fonts do not say which characters they draw; {OCR}")
    yield blocks_entry(source.name, blocks)
    if scans := [number for number in scans if number > 1]:  # A cover is often a picture.
        yield Entry(source.name, {}, f"scanned pages were left out ({abridged(scans, 10)}); {OCR}", prose=True)


def check_streams(data: bytes) -> None:
    """pdfminer unpacks a stream whole, however large."""
    for stream in re.finditer(rb"(?<!end)stream\r?\n", data):
        unpacker, size, start = zlib.decompressobj(), 0, stream.end()
        with suppress(zlib.error):
            while not unpacker.eof and (packed := data[start : (start := start + CHUNK_BYTES // 64)]):
                if (size := size + len(unpacker.decompress(packed))) > MAX_FILE_BYTES:
                    raise BadData(TOO_LARGE)


def pages_of(data: bytes) -> tuple[list[Page], list[int]]:
    """The lines of each page, and the numbers of the pages that are only a picture."""
    pages, scans, characters = [], [], 0
    for number, layout in enumerate(layouts_of(data), 1):
        items = list(flattened(layout))
        glyphs = [glyph_of(item) for item in items if isinstance(item, LTChar) and item.get_text()]
        if (characters := characters + len(glyphs)) > MAX_CHARACTERS:
            raise BadData(TOO_LONG)
        pictured = sum(item.width * item.height for item in items if isinstance(item, LTImage))
        if not glyphs and pictured > 0.7 * layout.width * layout.height:
            scans.append(number)
        pages.append(page_of(glyphs, layout.width, layout.height))
    return pages, scans


def layouts_of(data: bytes) -> Iterator[LTPage]:
    """Each page's items in the order drawn, which follows the text better than an analysis of layout."""
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    try:
        for page in PDFPage.get_pages(BytesIO(data)):
            PDFPageInterpreter(resources, device).process_page(page)
            yield device.get_result()
    except PDFEncryptionError:
        raise BadData("the PDF needs a password; save a copy without one") from None


def flattened(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        yield from flattened(item) if isinstance(item, LTFigure) else [item]


def glyph_of(char: LTChar) -> Glyph:
    text = re.sub(r"\(cid:\d+\)", "\ufffd", without_surrogates(char.get_text().translate(LOOK_ALIKES)))
    return Glyph(text, char.x0, char.x1, -char.y1, -char.y0)
