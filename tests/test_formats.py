"""What all readers share: encodings, batches, limits and faults. The other format tests use its helpers."""

import gzip
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from salsum.errors import BadData, BadUsage
from salsum.formats.read import FORMATS, read, read_text
from salsum.formats.read.options import Reading

TEXT = "市は四日、新しい図書館を開いた。\n蔵書は十万冊に上る。\n"


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, content):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def entries(name, content, **options):
    return [entry for batch in read([saved(name, content)], Reading(**options)) for entry in batch]


def decoded(entry):
    return {field: json.loads(bytes(value)) for field, value in entry.record.items()}


def records(name, content, **options):
    found = entries(name, content, **options)
    assert [entry.fault for entry in found if entry.fault] == []
    return [decoded(entry) for entry in found]


def fault(name, content, **options):
    [entry] = entries(name, content, **options)
    assert "\n" not in entry.fault
    return entry.fault


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "euc-jp", "iso-2022-jp", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_decoded_and_otherwise_untouched(encoding, line_end):
    text = TEXT.replace("\n", line_end)
    [entry] = entries("a.txt", text.encode(encoding))
    assert entry.prose
    assert (decoded(entry)["id"], decoded(entry)["text"]) == ("a.txt", text)


@pytest.mark.parametrize("text", ["猫\0犬がいる", "\x1b[31m赤い\x1b[0m字。\a", "髙\ue000さんの①と㈱。", "{猫} がいる"])
def test_odd_text_is_still_text(text):
    assert records("a", text)[0]["text"] == text
    assert records("a", text.encode("cp932"), encoding="cp932")[0]["text"] == text


def test_a_given_encoding_is_obeyed():
    assert records("a.txt", TEXT.encode("utf-16-be"), encoding="utf-16-be")[0]["text"] == TEXT
    assert records("a.txt", TEXT.encode("utf-8-sig"), encoding="utf-8")[0]["text"] == TEXT
    assert "--encoding" in fault("a.txt", TEXT.encode("cp932"), encoding="utf-8")


@pytest.mark.parametrize("options", [{"encoding": "nihongo"}, {"encoding": "hex"}, {"format": "doc"}])
def test_unknown_names_are_bad_usage(options):
    with pytest.raises(BadUsage):
        read([], Reading(**options))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (random.Random(1).randbytes(2000), "binary"),
        (bytes(2000), "binary"),
        (b"%PDF-1.7\n", "damaged, or not a PDF"),
        (b"PK\3\4", "damaged, or not a zip"),
        (gzip.compress(b"a"), "zcat"),
    ],
    ids=["random", "zeros", "pdf", "zip", "gzip"],
)
def test_a_binary_file_is_refused(content, cause):
    assert cause in fault("a", content)


@pytest.mark.parametrize("name", FORMATS)
def test_empty_input_gives_no_entry(name):
    assert entries("a", "", format=name) == []


def test_reading_goes_on_after_a_bad_file():
    [batch] = read([Path("none.txt"), Path(), saved("a.txt", TEXT)], Reading())
    assert [entry.place for entry in batch] == ["none.txt", ".", "a.txt"]
    assert "No such file" in batch[0].fault
    assert "directory" in batch[1].fault
    assert batch[2].fault is None


def test_gzip_is_read_by_its_inner_extension():
    packed = gzip.compress("本文\n猫がいる。\n".encode())
    assert records("A.CSV.GZ", packed)[0]["text"] == "猫がいる。"
    assert "cut-off" in fault("a.csv.gz", packed[:-9])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_file_name_in_cp932_is_no_obstacle():
    assert records(os.fsdecode(b"\x94L.txt"), TEXT)[0]["id"] == "\ufffdL.txt"


def test_a_word_list_is_decoded_like_any_text():
    assert read_text(saved("words", TEXT.encode("cp932"))) == TEXT
    with pytest.raises(BadData, match=r"^none: .*No such file"):
        read_text(Path("none"))


def test_batches_run_across_files_and_stop_at_their_size():
    paths = [saved(f"{number}.txt", "あ" * 100_000) for number in range(7)]
    assert [len(batch) for batch in read(paths, Reading())] == [3, 3, 1]
    assert [len(batch) for batch in read([saved("a", '{"text":""}\n' * 10_001)], Reading())] == [10_000, 1]


def test_text_over_the_limit_is_refused():
    assert "20,000,000 characters" in fault("a.txt", "a" * 20_000_001, encoding="ascii")
    assert "80 MB" in fault("a.txt.gz", gzip.compress(b"a" * 1_000_000) * 1000)


def test_reading_text_loads_no_heavy_library():
    program = (
        "import sys, pathlib, salsum.formats.read as r;"
        "list(r.read([pathlib.Path('a.txt')], r.Reading())); print(*sys.modules)"
    )
    saved("a.txt", TEXT)
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert not {"numpy", "typer", "selectolax", "python_calamine", "markdown_it", "pdfminer"} & set(
        loaded.stdout.split()
    )


@pytest.mark.parametrize("text", ["走行２５００ｋｍに対", "ＥＴＣが故障。", "異音", "ブレーキ"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "euc-jp", "iso-2022-jp"])
def test_a_few_words_are_enough_to_tell_the_encoding(text, encoding):
    assert records("a", text.encode(encoding))[0]["text"] == text


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("①の髙さだ".encode("cp932"), "Shift_JIS"),
        (b"\xad\xa1\xa4\xce\xfc\xe2\xa4\xb5\xa4\xc0", "EUC-JP"),
        (b"\x1b$B-!$N|b$5$@\x1b(B", "ISO-2022-JP"),
    ],
)
def test_an_encoding_has_the_characters_that_it_has_on_the_web(content, encoding):
    assert records("a", content)[0]["text"] == records("a", content, encoding=encoding)[0]["text"] == "①の髙さだ"


def test_text_cut_inside_a_character_is_read_up_to_the_cut():
    assert records("a", "走行中に".encode()[:11])[0]["text"] == "走行中\ufffd"


@pytest.mark.parametrize(
    "content",
    [
        "<!-- 保存 -->\n<!DOCTYPE html><p>{0}",
        "<p>{0}</p>",
        '[{{"text": "{0}"}}]',
        "番号,ご意見\n1,{0}\n",
        "番号\t区分\t声\r\n1\t配送\t{0}\r\n2\t配送\t\r\n",
        "A01,{0}\nA02,なし\nA03,なし\n",
    ],
)
def test_structure_is_read_whatever_the_name(content):
    sentence = "商品が三日も遅れて届きました。"
    assert records("a.txt", content.format(sentence))[0]["text"] == sentence
    assert records("a.txt", content.format(sentence), format="text")[0]["text"] == content.format(sentence)


@pytest.mark.parametrize(
    "text",
    [
        "まず,市が始めた。\n次に,県が続いた。\n",
        "送料は1,000円\n手数料は2,000円\n",
        "1,000円が戻った。\n2,000円が残った。\n",
        "\t段落である。\n\t次の段落である。\n",
        "田中\t始めます。\n佐藤\tはい。\n",
        "10:01\t田中\t始めます。\n10:02\t佐藤\tはい。\n",
        "[00:05] 始めます。\n",
        "<お知らせ>\n休みます。\n",
        "From: 田中\nSubject: 件名\n\n休みます。\n",
    ],
)
def test_prose_that_resembles_a_format_is_still_prose(text):
    assert [record["text"] for record in records("a", text)] == [text]


def test_files_are_read_on_a_system_without_select(monkeypatch):
    monkeypatch.setitem(sys.modules, "select", None)
    assert [len(batch) for batch in read([saved("a.jsonl", '{"text":""}\n' * 3)], Reading())] == [3]
