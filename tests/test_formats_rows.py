"""No row of a table is lost, and no header becomes a document."""

import io
import random
from datetime import date

import pytest
from openpyxl import load_workbook
from test_formats import decoded, entries, in_empty_folder, records  # noqa: F401
from test_formats_tables import delimited, workbook

A, B, C = "配送が遅くて連絡もないので困る", "箱がつぶれていて、食器が割れていました。", "電話が全くつながりません。"
TABLES = {
    "no header": f"A001,{A}\nA002,{B}\nA003,{C}\n",
    "no header, dates": f"2024/1/5,東,{A}\n2024/1/6,西,{B}\n2024/1/7,南,{C}\n",
    "no header, categories": f"配送,{A}\n配送,{B}\n窓口,{C}\n",
    "no header, short first row": f"1,{A},\n2,{B},済\n3,{C},済\n",
    "no header, blank in the first row": f"{A},\n{B},満足\n{C},満足\n",
    "fenced": f"```csv\nid,text\n1,{A}\n2,{B}\n3,{C}\n```\n",
    "fenced list": f"~~~\nご意見\n{A}\n{B}\n{C}\n~~~",
    "fenced in a chat": f"表です。\n\n```csv\nid,text\n1,{A}\n2,{B}\n```\n続き。\n```csv\n3,{C}\n```\nどうぞ。\n",
    "usual name over words": f"id,Content,申告\n1,写真,{A}\n2,動画,{B}\n3,音声,{C}\n",
    "groups of columns": f"番号,回答者,,ご意見\n,性別,年代,\n1,男,30代,{A}\n2,女,40代,{B}\n3,男,30代,{C}\n",
    "group at the end": f"番号,ご意見,回答者,\n,,性別,年代\n1,{A},男,30代\n2,{B},女,40代\n3,{C},男,30代\n",
    "codes over questions": f"ID,Q1\n回答者番号,ご意見をお書きください。\n1,{A}\n2,{B}\n3,{C}\n",
    "english over japanese": f"id,text\n番号,本文\n1,{A}\n2,{B}\n3,{C}\n",
    "joined files": f'\ufeff"id","text"\n1,{A}\n\ufeff"ID","Text "\n2,{B}\ntext,id\n{C},3\n',
    "printed pages": f"一月の集計\n番号,ご意見\n1,{A}\n2,{B}\n一月の集計\n番号,ご意見・ご要望\n3,{C}\n",
}


def texts(name, content, **options):
    return [record["text"] for record in records(name, content, **options)]


@pytest.mark.parametrize("content", TABLES.values(), ids=TABLES)
def test_every_row_of_data_and_no_other_is_a_document(content):
    assert texts("a.csv", content) == [A, B, C]


def test_a_list_with_no_header_is_read_when_its_column_is_named():
    assert texts("a.csv", f"{A}\n{B}\n", text_field="column 1") == [A, B]
    assert "column 1" in entries("a.csv", f"{A}\n{B}\n")[0].fault


@pytest.mark.parametrize("first", ["食べ物", "同上", "狭く、暗い点", "自由に行動できるため", "よろしくお願いします。"])
@pytest.mark.parametrize("areas", [("", "", ""), ("東尋坊,", "永平寺,", "三国湊,")])
def test_a_first_row_that_may_be_an_answer_is_not_lost_in_silence(first, areas):
    content = "".join(f"{area}{text}\n" for area, text in zip(areas, [first, B, C], strict=True))
    with pytest.warns(UserWarning, match=f"a.csv:1: the first row .*{first}.*--text-field 'column"):
        assert texts("a.csv", content) == [B, C]
    assert texts("a.csv", content, text_field=f"column {1 + bool(areas[0])}") == [first, B, C]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "name", ["本文", "Q3_FA", "満足度の理由", "良かった点", "ご意見（任意）", "何に困りましたか？"]
)
def test_a_header_that_no_answer_resembles_gets_no_warning(name):
    assert texts("a.csv", f"{name}\n{B}\n{C}\n") == [B, C]


def test_a_fence_inside_an_answer_is_part_of_it():
    answer = f"{B}\n```\nprint(1)\n```"
    assert texts("a.csv", delimited([["本文"], [answer], [C]])) == [answer, C]


def test_a_column_that_fills_late_is_seen():
    content = "番号,ご意見,備考\n" + "1,,担当者が電話で内容を確認済み\n" * 1000 + f"2,{B},\n" * 2000
    assert texts("a.csv", content).count(B) == 2000


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.tsv", f'id\ttext\n1\t"{A}\n2\t{B}\n3\t15"\n', [f'"{A}', B, '15"']),
        ("a.tsv", f'id\ttext\n1\t"{A}\n{B}"\n', [f"{A}\n{B}"]),
        ("a.tsv", f"id\t本文\n1\t{B}\t{C}\t\n2\t{A}\n", [f"{B}\t{C}", A]),
        ("a.csv", f"ご意見\n送料が1,000円で{A}\n返金は2,000円で{A}\n", [f"送料が1,000円で{A}", f"返金は2,000円で{A}"]),
        ("a.csv", f"id,ご意見\n1,{B},{C}\n2,{C},{B}\n", [f"{B},{C}", f"{C},{B}"]),
        ("a.csv", f"id,本文,区分,備考\n1,{A},配送,済\n2,{B},配送,電話,訪問\n", [A, B]),
        ("a.csv", f"id,text\n1,{B}\n{C}\n{A}\n2,{A}\n", [f"{B}\n{C}\n{A}", A]),
        ("a.csv", f"id,text,n\n1,{B}\n{C},5\n2,{A},6\n3,{A},7\n", [f"{B}\n{C}", A, A]),
    ],
)
def test_text_written_without_quoting_stays_whole(name, content, expected):
    assert texts(name, content) == expected


def test_the_last_message_totals_the_bad_rows():
    found = entries("a.csv", f"id,金額,text\n1,1,000,{A}\n2,5,{B}\n3,2,000,{C}\n4,5,{B}\n5,5,{B}\n")
    assert [entry.place for entry in found if entry.fault] == ["a.csv:2", "a.csv:4", "a.csv"]
    assert found[-1].fault == "2 of 5 rows could not be read"


def test_several_text_columns_are_paragraphs_of_one_document():
    found = records("a.csv", f"良い点,悪い点\n{A},{B}\n,{C}\n", text_field=["良い点", "悪い点"])
    assert [(record["text"], record["meta"]["悪い点"]) for record in found] == [(f"{A}\n\n{B}", B), (C, C)]


@pytest.mark.parametrize("separator", [",", "\t"])
def test_any_table_that_a_spreadsheet_writes_reads_back(separator):
    rng = random.Random(1)
    for _ in range(200):
        cells = ["".join(rng.choices([A, B, ",", '"', "\n", "1"], k=rng.randint(1, 5))) + "。" for _ in range(4)]
        rows = [["id", "text", "区分"], *([number, cell, "配送"] for number, cell in enumerate(cells))]
        assert texts("a.csv", delimited(rows, delimiter=separator)) == cells


def test_a_merged_category_applies_to_all_its_rows_and_a_merged_text_to_one():
    book = load_workbook(io.BytesIO(workbook([["店", "本文", "n"], ["新宿", A, 1], [None, B, 2], [None, None, 3]])))
    book.active.merge_cells("A2:A4")
    book.active.merge_cells("B3:B4")
    book.save(file := io.BytesIO())
    found = records("a.xlsx", file.getvalue())
    assert [(record["meta"]["店"], record["text"]) for record in found] == [("新宿", A), ("新宿", B), ("新宿", "")]


@pytest.mark.parametrize("name", ["ご意見・ご要望", "意見", "お客様の声"])
def test_a_sheet_may_name_its_column_differently(name):
    book = workbook([["番号", "ご意見"], [1, A], [2, B]], [["番号", name], [3, C]])
    assert texts("a.xlsx", book) == [A, B, C]
    found = entries("a.xlsx", book, text_field="ご意見")
    assert found[-1].fault if name == "お客様の声" else decoded(found[-1])["text"] == C


def test_japanese_dates_are_dates():
    book = workbook([["本文", "日"], [A, date(2024, 1, 5)]], formats={"B2": '[$-411]ggge"年"m"月"d"日"'})
    assert records("a.xlsx", book)[0]["meta"]["日"] == "2024-01-05"


def test_a_stray_cell_far_away_does_not_exhaust_the_memory():
    book = load_workbook(io.BytesIO(workbook([["本文"], [A]])))
    book.active["XFD1048576"] = 1
    book.save(file := io.BytesIO())
    assert "stray cell" in entries("a.xlsx", file.getvalue())[0].fault
