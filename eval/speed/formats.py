"""Paragraphs as a file in each format that salsum reads."""

import csv
import gzip
import json
from collections.abc import Iterator
from functools import partial
from html import escape
from io import BytesIO, StringIO
from itertools import cycle
from textwrap import wrap
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from .inputs import DATA

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
FONT = (
    "<</Type/Font/Subtype/Type0/Encoding/UniJIS-UTF16-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0"
    "/BaseFont/Mincho/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)>>>>]>>"
)
PAGE_LINES = LINE_CHARACTERS = 40


def text(paragraphs: list[str], encoding: str = "utf-8") -> bytes:
    return "\n\n".join(paragraphs).encode(encoding, "replace")


def jsonl(paragraphs: list[str]) -> bytes:
    return "".join(json.dumps({"text": paragraph}, ensure_ascii=False) + "\n" for paragraph in paragraphs).encode()


def table(paragraphs: list[str]) -> list[tuple]:
    return [("id", "text"), *enumerate(paragraphs)]


def delimited(paragraphs: list[str], delimiter: str) -> bytes:
    csv.writer(file := StringIO(), delimiter=delimiter).writerows(table(paragraphs))
    return file.getvalue().encode()


def xlsx(paragraphs: list[str]) -> bytes:
    workbook = Workbook()
    for row in table(paragraphs):
        workbook.active.append(row)
    workbook.save(file := BytesIO())
    return file.getvalue()


def markdown(paragraphs: list[str]) -> bytes:
    return text([f"**{paragraph[:2]}**{paragraph[2:]}" for paragraph in paragraphs])


def html(paragraphs: list[str]) -> bytes:
    body = "".join(f"<p><b>{escape(paragraph[:2])}</b>{escape(paragraph[2:])}</p>" for paragraph in paragraphs)
    return f"<!doctype html><main>{body}</main>".encode()


def docx(paragraphs: list[str]) -> bytes:
    body = "".join(f"<w:p><w:r><w:t>{escape(paragraph)}</w:t></w:r></w:p>" for paragraph in paragraphs)
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>')
    return file.getvalue()


def pdf(paragraphs: list[str]) -> bytes:
    lines = [line.encode("utf-16-be").hex() for paragraph in paragraphs for line in wrap(paragraph, LINE_CHARACTERS)]
    pages = [lines[start : start + PAGE_LINES] for start in range(0, len(lines), PAGE_LINES)]
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>", FONT]
    for page in pages:
        content = f"BT /F 10 Tf 16 TL 90 740 Td {' '.join(f'<{line}> Tj T*' for line in page)} ET"
        shown = f"/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>/Contents {len(objects) + 2} 0 R"
        objects += [f"<</Type/Page{shown}>>", f"<</Length {len(content)}>>\nstream\n{content}\nendstream"]
    file, index = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{body}\nendobj\n"
    return f"{file}{index}trailer\n<</Root 1 0 R/Size {len(objects) + 1}>>\nstartxref\n{len(file)}\n%%EOF\n".encode()


def knp(paragraphs: list[str]) -> bytes:
    """Annotation cannot be made up, so this is as much text from a treebank instead."""

    def lines(characters: int) -> Iterator[str]:
        for line in cycle(gzip.decompress((DATA / "kwdlc/test.knp.gz").read_bytes()).decode().splitlines(True)):
            yield line
            if not line.startswith(("#", "*", "+", "EOS")):
                characters -= line.index(" ")
            elif line == "EOS\n" and characters <= 0:
                return

    return "".join(lines(sum(map(len, paragraphs)))).encode()


# By `--from`, and after a comma what is special about the file.
WRITERS = {
    "text": text,
    "text, CP932": partial(text, encoding="cp932"),
    "jsonl": jsonl,
    "csv": partial(delimited, delimiter=","),
    "tsv": partial(delimited, delimiter="\t"),
    **{writer.__name__: writer for writer in (xlsx, markdown, html, docx, pdf, knp)},
}
