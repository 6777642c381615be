"""JSON Lines: records pass untouched, and other objects become records."""

import json
import os
import random
import sys
import threading
from itertools import pairwise

import pytest
from test_formats import decoded, entries, fault, in_empty_folder, records, saved  # noqa: F401

from salsum.formats.read import jsonl, read, read_objects
from salsum.formats.read.options import Reading


def test_a_record_passes_byte_for_byte():
    [entry] = entries("a", '{"salsum":1,"text":"\\u732b","mine":[1.50, 1e999]}', text_field="other")
    assert [bytes(value) for value in entry.record.values()] == [b"1", b'"\\u732b"', b"[1.50, 1e999]"]
    assert not entry.prose


def test_an_object_keeps_its_other_fields_in_meta():
    line = '\n{"text": "猫。", "summary": "私の要約", "reference": ["a", "b"], "genre": ["x"], "meta": 1}'
    meta = {"summary": "私の要約", "genre": ["x"], "meta": 1}
    assert records("a", line) == [{"salsum": 1, "id": 2, "text": "猫。", "reference": ["a", "b"], "meta": meta}]


def test_options_name_the_fields():
    line = '{"No": "007", "Article": "猫。", "text": "別", "kind": 3, "summary": "猫"}'
    options = {"text_field": "article", "id_field": "no", "genre_field": "kind", "reference_field": "summary"}
    [record] = records("a", line, **options)
    assert [record[field] for field in ("id", "text", "genre", "reference")] == ["007", "猫。", "3", "猫"]
    assert record["meta"]["text"] == "別"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"text": "猫', "broken JSON"),
        ("{", "broken JSON"),
        ('{"text": "a", "n": NaN}', "NaN"),
        ("猫がいる。", "broken JSON"),
        ("[1]", "not a JSON object"),
        ('{"a": 1, "b": 2}', "--text-field one of these: a, b"),
        ('{"text": null}', "null"),
        ('{"text": [\t1]}', "not a string"),
        ('{"salsum": 2}', "upgrade"),
        ('{"salsum": "1"}', "not the format version"),
        ('{"salsum": true}', "not the format version"),
        pytest.param('{"a":' + "[" * 100_000 + "]" * 100_000 + "}", "nested", id="deep"),
        ('{"text": "猫"}'.encode("cp932"), "UTF-8"),
    ],
)
def test_a_bad_line_spoils_only_itself(line, cause):
    line = line if isinstance(line, bytes) else line.encode()
    first, bad, last = entries("a", b'{"text": ""}\n' + line + b'\n{"text": "b"}')
    assert (first.fault, last.fault, bad.place, last.place) == (None, None, "a:2", "a:3")
    assert cause in bad.fault


@pytest.mark.parametrize(
    ("escaped", "text"),
    [
        (r"a\ud83d", "a\ufffd"),
        (r"\ude00\uD83Db", "\ufffd\ufffdb"),
        (r"\ud83d\ud83d\ude00", "\ufffd😀"),
        (r"\\ud83d\ud83d", "\\ud83d\ufffd"),
    ],
)
def test_half_a_surrogate_pair_is_replaced(escaped, text):
    assert records("a", f'{{"text": "{escaped}"}}')[0]["text"] == text


def test_windows_files_and_indented_objects_are_read():
    indented = json.dumps({"text": "犬\u2028", "tags": [{"a": []}]}, indent=2, ensure_ascii=False)
    content = f'\ufeff{{"text": "猫"}}\n\n{indented}\n\ufeff{{"text": "鳥"}}'.replace("\n", "\r\n")
    assert [(r["id"], r["text"]) for r in records("a", content)] == [(1, "猫"), (3, "犬\u2028"), (11, "鳥")]


def test_another_encoding_must_be_named():
    content = '{"text": "猫"}\n'.encode("utf-16")
    assert "--encoding utf-16" in fault("a", content)
    assert records("a", content, encoding="utf-16")[0]["text"] == "猫"


def test_objects_are_read_as_they_are():
    good, bad = read_objects(saved("a", '{"summary": "猫"}\n3\n'))
    assert (decoded(good), bad.place, bool(bad.fault)) == ({"summary": "猫"}, "a:2", True)


def test_a_line_over_the_limit_ends_the_file(monkeypatch):
    monkeypatch.setattr(jsonl, "MAX_LINE_BYTES", 1_000_000)
    good, bad = entries("a", '{"text": "猫"}\n{"text": "' + "a" * 3_000_000)
    assert (good.fault, "limit of 1 MB" in bad.fault) == (None, True)


def test_lines_do_not_depend_on_how_the_stream_is_cut():
    rng = random.Random(1)
    for _ in range(500):
        data = bytes(rng.choices(b"ab\n\r", k=30))
        cuts = [0, *sorted(rng.choices(range(30), k=6)), 30]
        lines = jsonl.split(data[start:end] for start, end in pairwise(cuts))
        assert [line for line in lines if line is not None] == data.split(b"\n")


def test_a_record_alone_on_a_pipe_comes_out_at_once(monkeypatch):
    outlet, inlet = os.pipe()
    with os.fdopen(outlet) as stdin, os.fdopen(inlet, "wb", buffering=0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        watchdog = threading.Timer(10, pipe.close)
        watchdog.start()
        batches = read([], Reading())
        for number in (1, 2):
            pipe.write(b'{"text": "a"}\n')
            assert [entry.place for entry in next(batches)] == [f"<stdin>:{number}"]
        watchdog.cancel()


ITEMS = [{"text": "猫]。", "tags": [{"a": 1}]}, {"text": '犬"{。'}]


@pytest.mark.parametrize("value", [ITEMS, {"count": 2, "data": {"items": ITEMS}}, ["猫]。", '犬"{。']])
@pytest.mark.parametrize("indent", [None, 0, 2])
def test_an_array_is_read_however_it_is_wrapped(value, indent):
    found = records("a", json.dumps(value, indent=indent))
    assert [(record["id"], record["text"]) for record in found] == [(1, "猫]。"), (2, '犬"{。')]


def test_a_bad_item_spoils_only_itself():
    found = entries("a.json", '[{"text": "猫"},\n{"a": 1},\n3,\n{"text": "犬"}]')
    assert [entry.place for entry in found if entry.fault] == ["a.json:1[1]", "a.json:1[2]"]


def test_text_fields_may_be_several_and_nested():
    line = '{"q": {"good": "早い。", "bad": null}, "notes": [{"body": "高い。"}], "q.id": 7}'
    [record] = records("a", line, text_field=["q.good", "q.bad", "notes.0.body"], id_field="q.id")
    assert (record["id"], record["text"], record["meta"]["q"]["good"]) == (7, "早い。\n\n高い。", "早い。")
    assert "q.good, q.bad" in fault("a", line, text_field="good")
