"""Records and models as they meet users: edited, cut off, piped into head, stored for years."""

import json
import os
import select
import signal
import subprocess
import time
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from support import ENVIRONMENT, EXAMPLES, ROOT, documents, lines, output, records, run

from salsum.record.schema import schema

TEXT = "猫が魚を食べた。犬が来た。"
STORED = ROOT / "tests/data/format-1"


@pytest.fixture(scope="module")
def scored():
    return records("sal-parse | sal-rank --static --dynamic | sal-score", TEXT)[0]


DAMAGE = [
    (("sentences", 1, "end"), 99, "out of the text's range"),
    (("sentences", 1, "start"), 2, "out of order"),
    (("sentences",), None, "sentences: Expected `array`, got `null`"),
    (("text",), TEXT + "鳥も来た。", "do not cover the text"),
    (("text",), None, "Expected `str`, got `null`"),
    (("tokens", "length", 0), 2, "tokens"),
    (("tokens", "tag", 0), 999, "$.tag[0]"),
    (("tokens", "lemma"), [], "differ in length"),
    (("bunsetsu", "head"), [1, 0, -1, 4, -1], "cycle"),
    (("bunsetsu", "head", 0), 4, "leave the sentence"),
    (("bunsetsu", "start", 1), 1, "do not fit"),
    (("salience", "dynamic", "cache"), [[0]], "one cache a sentence"),
    (("salience", "static", "ranking", 0), 77, "out of range"),
    (("scores",), [1], "there are 1 for 2 sentences"),
    (("scores", 0), None, "scores: Expected `float`, got `null`"),
    (("salsum",), 2, "newer"),
]


def edited(record, path, value):
    inner = record = json.loads(json.dumps(record))
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return record


def test_each_broken_record_is_named_and_the_others_come_out(scored):
    feed = [record for path, value, _ in DAMAGE for record in (edited(scored, path, value), scored)]
    done = run("sal-extract", feed)
    assert (done.returncode, done.stdout) == (1, output("sal-extract", [scored]) * len(DAMAGE))
    for number, ((*_, cause), message) in enumerate(zip(DAMAGE, done.stderr.splitlines(), strict=True)):
        assert message.startswith(f"sal-extract: <stdin>:{2 * number + 1}: ")
        assert cause in message


def test_a_cut_off_cache_file(scored, tmp_path):
    (tmp_path / "cache.jsonl").write_bytes(lines([scored, scored]).encode()[:-40])
    done = run("sal-extract cache.jsonl", cwd=tmp_path)
    assert (done.returncode, done.stdout.count("\n")) == (1, 1)
    assert done.stderr.startswith("sal-extract: cache.jsonl:2: ")


@pytest.mark.parametrize("stdin", [TEXT, documents(TEXT)])
def test_without_a_parse_a_step_says_to_run_sal_parse(stdin):
    done = run("sal-rank", stdin)
    assert (done.returncode, done.stdout) == (1, "")
    assert "run sal-parse" in done.stderr


def test_records_with_different_layers_share_a_stream(scored):
    feed = [
        scored,
        *records("sal-parse", TEXT),
        scored | {"scores": [0, 1]},
        *records("sal-parse | sal-rank --cache 1", TEXT),
    ]
    assert output("sal-extract --sentences 1", feed) == "".join(output("sal-extract --sentences 1", [r]) for r in feed)


def test_other_fields_pass_through_and_a_step_run_again_drops_what_followed_from_it(scored):
    [extracted] = records("sal-extract", [scored | {"mine": {"a": [1.5, None]}}])
    [ranked], [parsed] = records("sal-rank", [extracted]), records("sal-parse", [extracted])
    assert extracted.keys() - ranked.keys() == {"scores", "scoring", "summary", "selected"}
    assert ranked.keys() - parsed.keys() == {"salience", "omitted"}
    assert parsed["mine"] == {"a": [1.5, None]}


def unordered(value):
    """Releases of msgspec list a union's members in different orders."""
    if isinstance(value, dict):
        return {key: unordered(inner) for key, inner in value.items()}
    return sorted(map(unordered, value), key=str) if isinstance(value, list) else value


def test_the_published_schema_is_current_and_fits_every_step():
    assert unordered(json.loads((ROOT / "docs/record.schema.json").read_text())) == unordered(schema())
    steps = "sal-parse minutes.txt | sal-rank --static --dynamic | sal-keywords"
    for command in (f"{steps} | sal-extract", f"{steps} | sal-compress", "salsum complaints.csv --together"):
        jsonschema.validate(records(command, cwd=EXAMPLES)[0], schema())
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"salsum": 1, "text": "", "scores": [None]}, schema())


def test_a_format_1_record_still_opens_whole():
    [stored] = map(json.loads, (STORED / "record.jsonl").read_text().splitlines())
    [record] = records("sal-extract --sentences 1 record.jsonl", cwd=STORED)
    assert record["summary"] == "○委員長　新しい図書館を建てることに決定します。"
    assert all(record[field] == stored[field] for field in stored.keys() - {"summary", "selected"})


def test_format_1_models_still_open():
    [record] = records("sal-parse | sal-score --method tfidf --idf idf.npz", "猫。", STORED)
    assert record["scores"] == pytest.approx([np.log(4 / 2)])
    assert "醤油" in output(
        "salsum --sentences 1 --model ranker.npz", "虎が肉を食べた。つまり、豆腐へ醤油をかけた。", STORED
    )


def test_a_format_1_hashed_model_still_means_the_same():
    [record] = records("sal-parse | sal-rank --model salience.npz", "虎は肉を見た。", STORED)
    assert record["salience"]["dynamic"]["cache"] == [[1, 0]]  # It was taught to prefer the object.


def test_damaged_and_newer_models(tmp_path):
    whole = (ROOT / "salsum/models/salience.npz").read_bytes()
    (tmp_path / "cut.npz").write_bytes(whole[:5000])
    (tmp_path / "flipped.npz").write_bytes(whole[:99_999] + b"\xaa\x55" + whole[100_001:])
    np.savez(tmp_path / "hollow.npz", salsum=1, kind="salience")
    np.savez(tmp_path / "newer.npz", salsum=2, kind="salience")
    for name, cause in (("cut", "damaged"), ("flipped", "damaged"), ("hollow", "damaged"), ("newer", "newer")):
        done = run(f"salsum --model {name}.npz", TEXT, tmp_path)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        assert done.stderr.startswith(f"salsum: {name}.npz: ")
        assert cause in done.stderr


def test_a_model_is_written_whole_or_not_at_all(tmp_path):
    (tmp_path / "idf.npz").write_text("old")
    # Under the limit, Python would leave its own compiled files cut off, and later runs would fail on them.
    done = run("trap '' XFSZ; ulimit -f 1; PYTHONDONTWRITEBYTECODE=1 sal-train idf -o idf.npz", TEXT, tmp_path)
    assert done.returncode == 1
    assert "cannot write the model" in done.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("idf.npz", "old")]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no /dev/full")
def test_a_full_disk_is_an_error():
    done = run("salsum > /dev/full", TEXT)
    assert (done.returncode, done.stderr) == (1, "salsum: cannot write the output: No space left on device\n")


@pytest.mark.parametrize("jobs", [1, 2])
def test_head_is_quiet(jobs):
    done = run(f"sal-parse --jobs {jobs} | head -n 1", documents(*[TEXT] * 3000))
    assert (done.stdout.count("\n"), done.stderr) == (1, "")


def started(command):
    """A process that has answered one record, while its input is still open."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    process = subprocess.Popen(command.split(), env=ENVIRONMENT, bufsize=0, **pipes)
    process.stdin.write(lines(documents(TEXT)).encode())
    assert select.select([process.stdout], [], [], 60)[0]
    assert json.loads(process.stdout.readline())["summary"]
    return process


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_lone_record_comes_out_at_once_and_ctrl_c_is_quiet(jobs):
    with started(f"salsum --jobs {jobs}") as process:
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (-signal.SIGINT, b"")


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the workers through /proc")
def test_a_dead_worker_is_an_error_not_a_hang():
    with started("salsum --jobs 2") as process:
        workers = subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True, text=True).stdout.split()
        os.kill(int(workers[-1]), signal.SIGKILL)
        time.sleep(0.5)
        process.stdin.write(lines(documents(TEXT)).encode())
        assert process.wait(60) == 1
        assert process.stderr.read().decode().startswith("salsum: a worker process died")


def test_jobs_and_hash_seeds_do_not_change_a_byte():
    article = (EXAMPLES / "article.txt").read_text()
    feed = documents(*(article[i % 500 :] for i in range(800)))
    assert output("PYTHONHASHSEED=1 salsum --jobs 2", feed) == output("PYTHONHASHSEED=2 salsum", feed)
