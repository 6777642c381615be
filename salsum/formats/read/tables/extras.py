"""What calamine leaves out of a sheet: number formats, and the formulas that have no saved result."""

import html
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import StringIO
from xml.etree import ElementTree
from zipfile import ZipFile

from salsum.errors import BadData

MAX_CELLS = 20_000_000  # In the rectangle around a sheet's values, all of which calamine keeps in memory.
TOO_LARGE = f"a sheet is over the limit of {MAX_CELLS:,} cells; split it, or clear any stray cell far from the table"
CELL = re.compile(rb"<(?:\w+:)?c\b([^<>]*+)(?<!/)>(?:<(?:\w+:)?f>([^<]*+)</[^<>]*+>(?!<(?:\w+:)?v>[^<]))?")
REFERENCE, STYLE = re.compile(rb'\br=["\']([A-Z]{1,3})(\d+)'), re.compile(rb'\bs="(\d+)')
PERCENTAGES = {"9": "0%", "10": "0.00%"}  # Excel's built-in formats.

Place = tuple[int, int]


@dataclass
class Extras:
    patterns: dict[Place, str] = field(default_factory=dict)
    formulas: dict[Place, str] = field(default_factory=dict)


def xlsx_extras(archive: ZipFile) -> dict[str, Extras]:
    """Those of each sheet, by its title."""

    def elements(part: str, path: str) -> list[dict[str, str]]:
        found = ElementTree.fromstring(archive.read(part)).iterfind(path) if part in archive.namelist() else []
        return [{key.rpartition("}")[2]: value for key, value in element.items()} for element in found]

    codes = {code["numFmtId"]: code["formatCode"] for code in elements("xl/styles.xml", "{*}numFmts/*")}
    styles = [(PERCENTAGES | codes).get(xf.get("numFmtId", ""), "") for xf in elements("xl/styles.xml", "{*}cellXfs/*")]
    patterns = {b"%d" % number: pattern_of(code) for number, code in enumerate(styles) if code}
    links = elements("xl/_rels/workbook.xml.rels", "*")
    parts = {link["Id"]: posixpath.normpath(posixpath.join("/xl", link["Target"]))[1:] for link in links}
    sheets = [sheet for sheet in elements("xl/workbook.xml", "{*}sheets/*") if sheet.get("state", "v")[0] == "v"]
    return {sheet["name"]: sheet_extras(archive.read(parts[sheet["id"]]), patterns) for sheet in sheets}


def sheet_extras(xml: bytes, patterns: dict[bytes, str]) -> Extras:
    """`patterns` has that of each style."""
    extras, height, width = Extras(), 0, 0
    for attributes, formula in map(re.Match.groups, CELL.finditer(xml)):
        if reference := REFERENCE.search(attributes):
            place = int(reference[2]) - 1, column_index(reference[1])
            height, width = max(height, place[0] + 1), max(width, place[1] + 1)
            if formula and b't="str"' not in attributes:  # A script may have meant it as text.
                extras.formulas[place] = "=" + html.unescape(formula.decode())
            if patterns and (style := STYLE.search(attributes)) and style[1] in patterns:
                extras.patterns[place] = patterns[style[1]]
    if height * width > MAX_CELLS:
        raise BadData(TOO_LARGE)
    return extras


def column_index(letters: bytes) -> int:
    return letters[-1] - 65 + (26 * (column_index(letters[:-1]) + 1) if letters[1:] else 0)


def xls_extras(data: bytes) -> dict[str, Extras]:
    """Those of each sheet of an old workbook, by its title. Its formulas always have a result."""
    import xlrd

    try:
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO())
    except Exception:  # xlrd is stricter than calamine, which decides whether the file can be read.
        return {}
    codes = {key: own.format_str or "" for key, own in book.format_map.items()}
    styles = {number: pattern_of(codes.get(style.format_key, "")) for number, style in enumerate(book.xf_list)}

    def patterns(sheet: xlrd.sheet.Sheet) -> Iterator[tuple[Place, str]]:
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.ctype == xlrd.XL_CELL_NUMBER:
                    yield (row, column), styles.get(cell.xf_index, "")

    return {sheet.name: Extras(dict(patterns(sheet))) for sheet in book.sheets()}


def pattern_of(code: str) -> str:
    """A number format without its quoting and padding."""
    return re.sub(r'[\\"]|_.', "", code)
