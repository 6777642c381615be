"""CSV, TSV and xlsx, as people save them."""

import csv
import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook
from test_formats import decoded, entries, fault, in_empty_folder, records  # noqa: F401

LATE, KIND = (
    "配送が遅く、予定の日に届かなかった。\n連絡もない。",
    '説明は丁寧で, "安心"できた; また頼みたい。',
)
ROWS = [["ID", "部署", "お客様の声"], ["001", "営業", LATE], ["002", "総務", KIND], ["003", "営業", ""]]
EXPECTED = [("001", LATE), ("002", KIND), ("003", "")]
ARRANGEMENTS = {
    "clean": ROWS,
    "titled": [["一月の集計"], ["", "", "作成 山田"], [], *ROWS],
    "gaps": [ROWS[0], ["", "", ""], ROWS[1], [], *ROWS[2:], [" "]],
    "indented": [["", *row] for row in ROWS],
    "header repeated": [*ROWS[:2], ROWS[0], *ROWS[2:]],
}


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(*sheets, formats=()):
    book, file = Workbook(), io.BytesIO()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"表{number + 1}") if number else book.active
        for row in rows:
            sheet.append(row)
    for cell, pattern in dict(formats).items():
        book.active[cell].number_format = pattern
    book.save(file)
    return file.getvalue()


def edited(archive, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as before, zipfile.ZipFile(file, "w") as after:
        assert any(old in before.read(name) for name in before.namelist())
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(old, new))
    return file.getvalue()


def documents(name, content, **options):
    return [(record["id"], record["text"]) for record in records(name, content, **options)]


@pytest.mark.parametrize("rows", ARRANGEMENTS.values(), ids=ARRANGEMENTS)
def test_every_arrangement_and_format_gives_the_same_documents(rows):
    assert documents("a.csv", delimited(rows).encode("cp932")) == EXPECTED
    assert documents("a.CSV", delimited(rows, delimiter=";").encode("utf-8-sig")) == EXPECTED
    assert documents("a.csv", "sep=|\r\n" + delimited(rows, delimiter="|")) == EXPECTED
    assert documents("a.tsv", delimited(rows, delimiter="\t").encode("utf-16")) == EXPECTED
    assert documents("a.xlsx", workbook(rows)) == EXPECTED


def test_rows_are_numbered_under_the_header_and_placed_by_line():
    found = entries("a.csv", '題\n\n本文,genre\n"猫\nだ",a\n\n犬,b\n')
    assert [(entry.place, decoded(entry)["id"]) for entry in found] == [("a.csv:4", 1), ("a.csv:7", 2)]
    assert (decoded(found[0]).get("genre"), decoded(found[0])["meta"]["genre"]) == (None, "a")


def test_options_name_columns_whatever_their_case_and_width():
    options = {"text_field": "body", "id_field": "no", "reference_field": "要約", "genre_field": "種別"}
    [record] = records("a.csv", "Ｎｏ, Body ,要約,種別\n07,猫だ。,猫,記事\n", **options)
    assert [record[field] for field in ("id", "text", "reference", "genre")] == ["07", "猫だ。", "猫", "記事"]


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (f"ご意見をお書きください。\n{KIND[:6]}とても安心した。\n", f"{KIND[:6]}とても安心した。"),
        ("氏名,コメント\n山田,良かった\n", "良かった"),
        (
            "url,声\nhttps://example.com/a/very/long/address/indeed,配送が遅くてとても困った。\n",
            "配送が遅くてとても困った。",
        ),
        ("区分,詳細\n本文,配送が遅くてとても困った。\n", "配送が遅くてとても困った。"),
        (",声\n0,配送が遅くてとても困った。\n", "配送が遅くてとても困った。"),
        ('id, text\n1, "猫, 犬"\n', "猫, 犬"),
        ("id,text\n1," + "長" * 200_000, "長" * 200_000),
    ],
    ids=["question", "hint", "address", "usual name as data", "pandas", "spaces", "long"],
)
def test_an_obvious_text_column_is_taken(content, text):
    assert [found for _, found in documents("a.csv", content)] == [text]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (
            "良い点,悪い点\n説明がとても丁寧だった。,配送がとても遅かった。\n",
            {},
            "one of these: 良い点, 悪い点",
        ),
        ("a,b\n1,2\n", {"text_field": "c"}, 'no column "c"; give --text-field one of these: a, b'),
        ("text,b\n1,2\n", {"id_field": "c"}, "--id-field"),
        ("text,text\n猫,犬\n", {}, "text, text (2)"),
        ("配送がとても遅かった。\n説明がとても丁寧だった。\n", {}, "--text-field 'column 1'"),
    ],
)
def test_an_ambiguous_table_gets_a_message(content, options, cause):
    assert cause in fault("a.csv", content, **options)


def test_a_table_over_a_limit_is_refused():
    assert "10,000,000 lines" in fault("a.csv", "\n" * 10_000_001)
    assert "16,384 columns" in fault("a.csv", "a," * 20_000)


def test_a_semicolon_in_a_few_cells_is_not_the_separator():
    texts = ["猫;犬", "鳥;魚", "馬", "牛", "羊", "豚"]
    assert [text for _, text in documents("a.csv", "\n".join(["本文", *texts]))] == texts


def test_a_bad_row_spoils_only_itself():
    found = entries("a.csv", 'id,text,n\n1,"猫\n2,犬,\n3,鳥,魚,7\n4,"馬",\n5,牛,,,\n6\n')
    assert [decoded(entry)["id"] for entry in found if not entry.fault] == ["2", "4", "5", "6"]
    assert "quotation mark" in found[0].fault
    assert "4 cells under a header of 3" in found[2].fault


def test_tsv_from_a_script_has_no_quoting():
    assert documents("a.tsv", 'id\ttext\n1\t"猫"と言う\n2\t"犬\n') == [("1", '"猫"と言う'), ("2", '"犬')]


def test_cells_read_as_excel_shows_them():
    rows = [
        ["id", "text", *"abcdef"],
        [7, "猫_x000D_\n犬", 600001, 3.0, 0.1 + 0.2, date(2024, 1, 5), True, 0.5],
    ]
    [record] = records("a.xlsx", workbook(rows, formats={"A2": "0000", "C2": "000\\-0000", "H2": "0%"}))
    assert (record["id"], record["text"]) == ("0007", "猫\r\n犬")
    assert [record["meta"][key] for key in "abcdef"] == ["060-0001", "3", "0.3", "2024-01-05", "TRUE", "50%"]


def test_an_old_workbook_keeps_its_number_formats_too():
    import xlwt

    book, file = xlwt.Workbook(), io.BytesIO()
    sheet = book.add_sheet("表")
    cells = [("id", 7, "0000"), ("text", "猫", "@"), ("a", 600001, "000\\-0000"), ("b", 0.5, "0%"), ("c", 3, "General")]
    for column, (name, value, pattern) in enumerate(cells, 1):
        sheet.write(1, column, name)
        sheet.write(2, column, value, xlwt.easyxf(num_format_str=pattern))
    book.save(file)
    [record] = records("a.xls", file.getvalue())
    assert [record["id"], *(record["meta"][key] for key in "abc")] == ["0007", "060-0001", "50%", "3"]


def test_a_formula_gives_its_saved_result_or_else_itself():
    book = edited(workbook([["id", "text"], ["=1+1", "=猫"]]), b"<f>1+1</f><v></v>", b"<f>1+1</f><v>2</v>")
    assert documents("a.xlsx", book) == [("2", "=猫")]


def test_a_wrong_declared_size_loses_no_rows():
    assert documents("a.xlsx", edited(workbook(ROWS), b'ref="A1:C4"', b'ref="A1"')) == EXPECTED


def test_like_sheets_are_read_and_a_cover_is_not():
    cover = [["この表について"], ["一月と二月に届いた声をまとめたものである。"]]
    found = entries("a.xlsx", workbook(cover, ROWS[:2], [], [ROWS[0], *ROWS[2:]]))
    assert [entry.place for entry in found] == ["a.xlsx[表2]:2", "a.xlsx[表4]:2", "a.xlsx[表4]:3"]


def test_a_sheet_of_other_prose_is_not_dropped_silently():
    other = [["番号", "所見"], *[[1, LATE]] * 20]
    found = entries("a.xlsx", workbook(ROWS, other), text_field="お客様の声")
    assert [entry.place for entry in found if entry.fault] == ["a.xlsx[表2]"]


@pytest.mark.parametrize("name", ["a.xlsx", "a.docx"])
def test_a_damaged_or_swollen_office_file_is_refused(name):
    assert "damaged" in fault(name, workbook(ROWS)[:-30])
    assert "encrypted" in fault(name, b"\xd0\xcf\x11\xe0")
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("word/document.xml", "")
        archive.infolist()[0].file_size = 10**9
    assert "256 MB" in fault(name, file.getvalue())
