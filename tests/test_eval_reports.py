"""How sal-eval compares systems, what it writes, and what it says of bad input."""

import csv
import json
import os
import pty
import random
import subprocess

import pytest
from support import ENVIRONMENT, ROOT, lines, output, records, run


def system(hits):
    """A document for each value, which scores 1 or 0."""
    return [{"id": f"d{i}", "summary": "猫" if hit else "犬", "reference": "猫"} for i, hit in enumerate(hits)]


def saved(folder, **systems):
    for name, given in systems.items():
        (folder / name).write_text(lines(given))
    return folder


@pytest.mark.parametrize(("count", "p"), [(1, 1), (3, 0.25)])
def test_a_few_wins_are_not_significant(tmp_path, count, p):
    saved(tmp_path, a=system([False] * count), b=system([True] * count))
    assert records("sal-eval a b --metric rouge1", cwd=tmp_path)[1]["p"]["rouge1"]["f"] == p


def test_intervals_and_the_paired_test(tmp_path):
    half = [True] * 200 + [False] * 200
    # 12 wins and no loss is significant only when paired; 30 wins and 26 losses is not.
    better, noisy = [True] * 212 + [False] * 188, [False] * 26 + [True] * 204 + [False] * 170
    shuffled = random.Random(0).sample(system(half), 400)
    saved(tmp_path, a=system(half), b=system(better), c=system(noisy), d=shuffled)
    a, b, c, d = records("sal-eval a b c d --metric rouge1 --resamples 4000", cwd=tmp_path)
    # The standard error of a share of .5 among 400 is .025.
    assert a["intervals"]["rouge1"]["f"] == pytest.approx([0.451, 0.549], abs=0.005)
    assert "p" not in a and b["baseline"] == "a"
    assert b["p"]["rouge1"]["f"] < 0.01
    assert c["p"]["rouge1"]["f"] == pytest.approx(0.62, abs=0.05)  # z = (4 - .5) / sqrt(56)
    assert d["p"]["rouge1"]["f"] == 1 and d["intervals"] == a["intervals"]
    assert records("PYTHONHASHSEED=5 sal-eval d --metric rouge1 --resamples 4000 --names a", cwd=tmp_path) == [a]


def test_the_signature_has_the_settings():
    given = [{"summary": "猫", "reference": ["猫", "犬"]}]
    [report] = records("sal-eval --metric rouge-l --unit char --seed 7", given)
    assert {"metrics:rougeL", "unit:char", "nrefs:2", "bs:1000", "seed:7"} < set(report["signature"].split("|"))


def test_bad_records_are_reported_and_the_rest_scored():
    faults = [
        ({"summary": "猫"}, "no reference"),
        ({"summary": "猫", "reference": [" "]}, "no reference"),
        ({"reference": "猫"}, "no summary"),
        ({"summary": 3, "reference": "猫"}, "summary: Expected `str`"),
        ({"id": [], "summary": "猫", "reference": "猫"}, "the id must be"),
        ({"summary": "猫、" * 40_000, "reference": "猫、" * 40_000}, "the summary and reference are too long"),
        ([], "not a JSON object"),
    ]
    done = run("sal-eval --metric rougeL --unit char", [record for record, _ in faults] + system([True]))
    for number, (message, (_, cause)) in enumerate(zip(done.stderr.splitlines(), faults, strict=True), 1):
        assert message.startswith(f"sal-eval: <stdin>:{number}: {cause}")
    report = json.loads(done.stdout)
    assert (done.returncode, report["documents"], report["skipped"], report["rougeL"]["f"]) == (1, 1, 7, 1)


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--metric sentences", 1, "<stdin>:1: the record has no parse; run sal-parse first"),
        ("--metric keywords", 1, "<stdin>:1: no keywords; run sal-keywords first"),
        ("--oracle", 1, "<stdin>:1: no text; --oracle needs it"),
        ("absent.jsonl", 1, "absent.jsonl: cannot be read"),
        ("--metric bleu", 2, "--metric takes rouge1, "),
        ("--metric sentences@200", 2, "sentences@ takes a number from 1 to 100"),
        ("--chars 100", 2, "--rate, --chars and --sentences are the oracle's budget"),
    ],
)
def test_what_is_wrong_takes_one_line(options, status, cause):
    done = run(f"sal-eval {options}", system([True]))
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (status, "", 1)
    assert done.stderr.startswith(f"sal-eval: {cause}")


def test_empty_input_gives_empty_output():
    assert output("sal-eval --oracle --to csv") == ""


def test_systems_that_differ_are_reported_and_compared_on_what_they_share(tmp_path):
    a = system([True, True, False, False])
    b = [a[2] | {"reference": "鳥"}, a[0], a[1], a[0], a[0] | {"id": "new"}]
    done = run("sal-eval a b", cwd=saved(tmp_path, a=a, b=b))
    assert done.stderr.splitlines() == [
        "sal-eval: b:4: the id d0 comes twice, so it cannot be paired",
        "sal-eval: a: lacks 1 of the 5 ids, so no system is scored on: new",
        "sal-eval: b: lacks 1 of the 5 ids, so no system is scored on: d3",
        "sal-eval: b: has other references than a for: d2",
    ]
    reports = list(map(json.loads, done.stdout.splitlines()))
    assert [(r["documents"], r["skipped"], r["rouge1"]["f"]) for r in reports] == [(3, 1, 2 / 3), (3, 2, 2 / 3)]
    assert done.returncode == 1


def test_references_and_texts_from_another_file(tmp_path):
    gold = [{"id": i, "text": "犬だ。猫だ。", "reference": "猫だ。"} for i in (1, 2, 3)]
    given = [{"id": "2", "summary": "犬だ。"}, {"id": 1, "summary": "猫だ。"}, {"id": 9, "summary": "猫だ。"}]
    done = run("sal-eval a --references gold --oracle", cwd=saved(tmp_path, a=given, gold=gold))
    assert done.stderr.splitlines() == [
        "sal-eval: a:3: the id 9 is not in gold",
        "sal-eval: a: lacks 1 of the 3 ids, so no system is scored on: 3",
    ]
    assert [json.loads(line)["rouge1"]["f"] for line in done.stdout.splitlines()] == [0.75, 1]


def test_csv_has_a_row_for_each_figure():
    header, *rows = csv.reader(output("sal-eval --metric rouge1 --to csv --names =a", system([True])).splitlines())
    assert header[1:] == ["documents", "metric", "figure", "value", "low", "high", "p", "signature"]
    assert [row[:8] for row in rows] == [
        ["'=a", "1", "rouge1", figure, "1.0", "1.0", "1.0", ""] for figure in ("precision", "recall", "f")
    ]


def on_terminal(arguments, folder):
    ours, theirs = pty.openpty()
    subprocess.run(["sal-eval", *arguments], stdout=theirs, stderr=theirs, cwd=folder, env=ENVIRONMENT, timeout=60)
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_a_terminal_gets_a_table(tmp_path):
    saved(tmp_path, a=system([False] * 30), 提案=system([True] * 30))
    assert on_terminal(["a", "提案", "--metric", "rouge1"], tmp_path).splitlines()[:5] == [
        "metric  system  precision      recall         f",
        "rouge1  a       0.000 ±0.000   0.000 ±0.000   0.000 ±0.000",
        "rouge1  提案    1.000 ±0.000*  1.000 ±0.000*  1.000 ±0.000*",
        "",
        "Documents: 30. ± is half the 95% interval. * differs from a at p < 0.05.",
    ]


@pytest.mark.parametrize("to", ["text", "jsonl", "csv"])
def test_names_and_ids_carry_no_controls_to_a_terminal(tmp_path, to):
    name, given = "a\x1b[2J\x9b", system([True])[0]
    saved(tmp_path, b=[given | {"id": name}], **{name: [given | {"id": name}, given | {"id": name * 2}]})
    shown = on_terminal([name, "b", "--per-document", "--metric", "rouge1", "--to", to], tmp_path)
    assert "[2J" in shown and not {"\x1b", "\x9b"} & set(shown)


def test_reports_become_a_table_in_a_page(tmp_path):
    saved(tmp_path, a=system([False] * 30), b=system([True] * 30))
    (tmp_path / "page.md").write_text("Before\n<!-- table: t -->\nstale\n<!-- end -->\nAfter\n")
    output(
        "mkdir news && sal-eval a b > news/t.jsonl"
        f" && python '{ROOT}/eval/tables.py' news/t.jsonl --cell rouge1.f rouge2.f > t.md"
        f" && python '{ROOT}/eval/paste.py' . page.md",
        cwd=tmp_path,
    )
    table = (
        "|  | news |\n| --- | --- |\n| a | .000 / .000 |\n| b | 1.000† / .000 |\n| ± at 95%, at most | .000 / .000 |"
    )
    assert (tmp_path / "page.md").read_text() == f"Before\n<!-- table: t -->\n\n{table}\n\n<!-- end -->\nAfter\n"
