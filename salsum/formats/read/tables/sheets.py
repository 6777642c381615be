"""The cells of a workbook's sheets, near enough to what Excel shows that ids and dates are recognized."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from io import BytesIO

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from salsum.errors import BadData
from salsum.formats.read.decoding import OLD_OFFICE, SIGNATURES
from salsum.formats.read.packed import damage_reported, office_archive
from salsum.formats.read.tables.extras import Extras, xls_extras, xlsx_extras
from salsum.formats.read.tables.rows import Row


def sheets_of(data: bytes, name: str) -> list[tuple[str, list[Row]]]:
    """The place and the rows of each visible sheet."""
    if not data.startswith((b"PK", OLD_OFFICE)):
        raise BadData("not a workbook, whatever its name; try --from tsv or --from csv, or save it again in Excel")
    with damage_reported("an Excel workbook"):
        extras = xls_extras(data) if data.startswith(OLD_OFFICE) else xlsx_extras(office_archive(data, "xlsx"))
        try:
            book = CalamineWorkbook.from_filelike(BytesIO(data))
        except Exception as error:
            if isinstance(error, PasswordError) or data.startswith(OLD_OFFICE):
                raise BadData(SIGNATURES[OLD_OFFICE]) from None
            raise
        shown = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        titles = [sheet.name for sheet in book.sheets_metadata if (sheet.typ, sheet.visible) == shown]
        places = {title: f"{name}[{title}]" if len(titles) > 1 else name for title in titles}
        return [
            (place, list(rows_of(book.get_sheet_by_name(title, load_merged_cells=True), place, extras.get(title))))
            for title, place in places.items()
        ]


def rows_of(sheet: CalamineSheet, place: str, extras: Extras | None) -> Iterator[Row]:
    extras, values = extras or Extras(), sheet.to_python(skip_empty_area=False)
    texts = [
        [displayed(value, extras.patterns.get((row, column), "")) for column, value in enumerate(own)]
        for row, own in enumerate(values)
    ]
    for (row, column), formula in extras.formulas.items():
        texts += [[] for _ in range(row + 1 - len(texts))]
        texts[row] += [""] * (column + 1 - len(texts[row]))
        texts[row][column] = texts[row][column] or formula
    merged: defaultdict[int, dict[int, str]] = defaultdict(dict)
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in range(top + 1, min(bottom + 1, len(texts))):
            merged[row][left] = "".join(texts[top][left : left + 1])
    for row, cells in enumerate(texts):
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(f"{place}:{row + 1}", cells, merged=merged.get(row))


def displayed(value: object, pattern: str) -> str:
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            return formatted(value, pattern)
        case datetime():
            return (value + timedelta(seconds=0.5)).isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


def formatted(number: float, pattern: str) -> str:
    if pattern and re.fullmatch(r"0[0-]*0", pattern) and 0 <= number < 10 ** pattern.count("0") and number % 1 == 0:
        digits = iter(str(int(number)).zfill(pattern.count("0")))
        return re.sub("0", lambda _: next(digits), pattern)
    if pattern.endswith("%"):
        return f"{number * 100:.15g}%"
    return str(int(number)) if number % 1 == 0 and abs(number) < 1e18 else f"{number:.15g}"
