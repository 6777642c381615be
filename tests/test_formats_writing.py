"""Output as JSON Lines, text and CSV."""

import csv
import io
import json
import random

import pytest
from msgspec import Raw
from test_formats import entries, in_empty_folder  # noqa: F401
from test_formats_tables import delimited

from salsum.formats.write import write
from salsum.formats.write.terminal import printable
from salsum.record.entry import Entry


class Terminal(io.BytesIO):
    def isatty(self):
        return True


def adding(entry, **fields):
    added = {field: Raw(json.dumps(value, ensure_ascii=False).encode()) for field, value in fields.items()}
    return Entry(entry.place, entry.record | added, entry.fault, entry.prose)


def made(**fields):
    return adding(Entry("a:1", {}), **fields)


def written(batches, to, field="summary", kind=io.BytesIO):
    write(batches, to, field, out := kind())
    return out.getvalue().decode()


def table(found, field="summary"):
    text = written([found], "csv", field)
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:], newline="")))


def summarized(name, content, **options):
    """Entries with a summary, after a trip through a pipe."""
    piped = written([entries(name, content, **options)], "jsonl")
    return [adding(entry, summary="要約") for entry in entries("pipe", piped)]


def test_prose_gets_text_and_records_get_json_lines():
    failed = Entry("b", {}, "cannot be read")
    assert written([[failed], [adding(*entries("a.txt", "猫。"), summary="猫。")]], None) == "猫。\n"
    assert written([[failed, made(summary="猫。")]], None) == '{"summary":"猫。"}\n'
    assert [written([[failed]], to) for to in (None, "text", "jsonl", "csv")] == [""] * 4


def test_several_documents_are_headed_however_they_are_batched():
    a, b, c = made(id="a\nb", summary="猫。\n犬。"), made(id=2, summary=""), made(id="c", summary="鳥。")
    for batches in [[a, b, c]], [[a], [], [b], [c]], [[a, b], [c]]:
        assert written(batches, "text") == "==> a b <==\n猫。\n犬。\n\n==> 2 <==\n\n==> c <==\n鳥。\n"


def test_keywords_are_a_line_each_or_share_a_cell():
    entry = made(id=1, keywords=[{"term": "猫", "score": 1}, {"term": "犬", "score": 0.5}])
    assert written([[entry]], "text", "keywords") == "猫\n犬\n"
    assert table([entry], "keywords") == [["id", "keywords"], ["1", "猫、犬"]]


@pytest.mark.parametrize("to", ["text", "jsonl", "csv"])
def test_no_control_reaches_a_terminal(to):
    text = "猫\x1b[2J\x9b\a\x7f\r\u202e犬"
    output = written([[made(id=text, summary=text)] * 2], to, kind=Terminal)
    assert output.replace("\n", "").isprintable()
    assert to != "jsonl" or json.loads(output.split("\n")[0])["summary"] == text


def test_controls_are_shown():
    assert printable("a\x1b[0m\0\x9b\tb\r\n") == "a␛[0m␀\ufffd\tb\n"


def test_a_table_comes_back_whole_and_no_column_is_overwritten():
    rows = [
        ["備考", "id", "", "本文", "備考", "Summary", "salsum"],
        ["a", "", "b", "猫。\r\n犬。", "c", "d", "e"],
    ]
    assert table(summarized("a.csv", delimited(rows))) == [[*rows[0], "summary_2"], [*rows[1], "要約"]]


def test_a_failed_row_is_kept():
    found = [adding(entry, summary="要約") for entry in entries("a.csv", 'id,text\n1,"猫\n2,犬\n')]
    assert table(found) == [["id", "text", "summary"], ["1", '"猫', ""], ["2", "犬", "要約"]]


def test_objects_keep_their_names_and_a_late_field_gets_a_column():
    found = summarized("a", '{"body": "猫", "n": null}\n{"body": "犬", "tags": [1.50]}')
    assert table(found) == [
        ["body", "n", "tags", "summary"],
        ["猫", "", "", "要約"],
        ["犬", "", "[1.50]", "要約"],
    ]


def test_a_file_of_prose_is_shown_by_name():
    assert table(summarized("a.txt", "猫。")) == [["id", "summary"], ["a.txt", "要約"]]


def test_a_digest_has_a_row_for_each_point():
    points = [{"text": "遅い。", "count": 2, "ids": ["01", 3]}, {"text": "高い。", "count": 1, "ids": [2]}]
    rows = [["配送", "遅い。", "2", "01、3"], ["配送", "高い。", "1", "2"]]
    assert [row[:4] for row in table([made(id="配送", points=points)])] == [["id", "summary", "count", "ids"], *rows]


@pytest.mark.parametrize("cell", ["=1+1", "+81-3", "- 箇条書き", "@猫", "\t=A1", "＝A1", "-1+1"])
def test_a_formula_stays_text(cell):
    assert table([made(id=cell, summary=cell)])[1] == [f"'{cell}"] * 2


@pytest.mark.parametrize("cell", ["-5", "+3.5", "-1,200", "-1e-3", "-5%", "a=b"])
def test_a_number_stays_a_number(cell):
    assert table([made(id=cell, summary="")])[1] == [cell, ""]


def test_any_table_reads_back_equal():
    rng = random.Random(1)
    for _ in range(200):
        cells = ["".join(rng.choices('猫あ😀a1 ,;\t"\r\n\\\u2028', k=rng.randrange(8))) for _ in range(12)]
        rows = [["n", "text", "id", "title"], *([str(n), *cells[3 * n : 3 * n + 3]] for n in range(4))]
        content = delimited(rows, delimiter=rng.choice(",;\t"))
        assert [row[:-1] for row in table(summarized("a.csv", content, encoding="utf-8"))] == rows
