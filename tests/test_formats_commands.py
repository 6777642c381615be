"""Users' files through the real commands."""

import csv
import io
import sys
from pathlib import Path

import numpy as np
import pytest
from support import output, records, run
from test_formats import in_empty_folder, saved  # noqa: F401
from test_formats_documents import paragraph, word_file
from test_formats_documents import run as word_run
from test_formats_pdf import drawn, pdf_file
from test_formats_tables import delimited, workbook

SENTENCE = "市は四日、新しい図書館を開いた。"
ROWS = [["受付番号", "内容", "増減", "summary"], ["007", SENTENCE, "-5", "=A1"], ["008", "", "", "空"]]


def table(text):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_every_kind_of_prose_gives_its_sentence():
    files = {
        "a.txt": f"{SENTENCE}\r\n".encode("cp932"),
        "b.md": f"# 開館\n\n**{SENTENCE}**\n\n    code\n",
        "c.html": f"<nav>ホームへ戻る。</nav><p>{SENTENCE}",
        "d.docx": word_file(paragraph(word_run(SENTENCE))),
        "e.pdf": pdf_file(drawn(SENTENCE[:11], 100, 600) + drawn(SENTENCE[11:], 100, 585)),
    }
    names = " ".join(str(saved(name, content)) for name, content in files.items())
    expected = "\n".join(f"==> {name} <==\n{SENTENCE}\n" for name in files)
    assert output(f"salsum --sentences 1 {names}", cwd=".") == expected


@pytest.mark.parametrize("command", ["salsum --to csv a.csv", "sal-parse a.xlsx | sal-extract --to csv"])
def test_a_table_comes_back_with_its_summaries(command):
    saved("a.csv", delimited(ROWS).encode("cp932"))
    saved("a.xlsx", workbook(ROWS))
    assert table(output(command, cwd=".")) == [
        [*ROWS[0], "summary_2"],
        ["007", SENTENCE, "-5", "'=A1", SENTENCE],
        ["008", "", "", "空", ""],
    ]


def test_stdin_reads_like_a_file():
    [first, _] = records("salsum --from csv --id-field 受付番号", delimited(ROWS).encode("utf-16"))
    assert (first["id"], first["summary"], first["meta"]["summary"]) == ("007", SENTENCE, "=A1")


def test_a_bad_row_is_reported_and_kept():
    done = run("salsum --from csv --to csv", f'id,text\n1,"猫\n2,{SENTENCE}\n')
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("salsum: <stdin>:2: ")
    assert [row[-1] for row in table(done.stdout)] == ["summary", "", SENTENCE]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize("kind", ["text", "jsonl"])
def test_endless_input_is_refused_in_little_memory(kind):
    done = run(f"ulimit -v 500000; sal-parse --from {kind} < /dev/zero")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "split it" in done.stderr


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("sal-train idf a.txt -o ./a.txt", 2, "also an input"),
        ("ln -s a.txt b; sal-train idf -o b < a.txt", 2, "also an input"),
        ("sal-train idf a.txt -o .", 2, "a folder"),
        ("sal-parse a.txt --id-field a --id-field b", 2, "--id-field was given 2 times"),
        ("sal-parse <&-", 1, "closed"),
        ("sal-parse a.txt >&-", 1, "cannot write the output"),
    ],
)
def test_a_slip_gets_one_line_and_destroys_nothing(command, status, cause):
    file = saved("a.txt", SENTENCE)
    done = run(command, cwd=".")
    assert (done.returncode, done.stderr.count("\n"), file.read_text("utf-8")) == (status, 1, SENTENCE)
    assert cause in done.stderr


def test_a_model_is_written_through_a_link_or_a_pipe_and_refused_with_nan():
    saved("a.txt", SENTENCE)
    Path("link.npz").symlink_to("real.npz")
    output("sal-train idf a.txt -o link.npz; sal-train idf a.txt -o /dev/stdout | cmp - real.npz", cwd=".")
    assert Path("link.npz").is_symlink()
    np.savez("nan.npz", **np.load("real.npz"), **{"part.weights": [np.nan]})
    assert "NaN" in run("salsum --model nan.npz a.txt", cwd=".").stderr


def test_a_record_with_a_meta_of_its_own_keeps_its_row():
    given = [{"salsum": 1, "id": 1, "text": SENTENCE, "meta": meta} for meta in (None, "メモ", {"salsum": 3})]
    assert [row[-1] for row in table(output("salsum --to csv", given))] == ["summary", *[SENTENCE] * 3]
