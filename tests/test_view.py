"""sal-view's text. The layers are written by hand, so nothing depends on what a model picks."""

import os
import pty
import re
import shlex
import subprocess
from contextlib import suppress

import pytest
from support import ENVIRONMENT, bunsetsu, documents, lines, output, records, run

TEXT = "白い猫は庭で眠る。魚を食べる。しかし、犬は東京都から京都へ走った。"


@pytest.fixture(scope="module")
def parsed():
    """The cat stays first in the cache until the dog comes."""
    [record] = records("sal-parse", documents(TEXT))
    cat, fish, dog = (bunsetsu(record).index(phrase) for phrase in ("猫は", "魚を", "犬は"))
    return record | {"salience": {"dynamic": {"cache": [[cat], [cat, fish], [dog, cat]]}}, "keywords": []}


def reasons(shown):
    return [dict(part.split(": ", 1) for part in row.split(" | ")) for row in re.findall(r"^ +\^ (.*)", shown, re.M)]


def on_terminal(command, **variables):
    ours, theirs = pty.openpty()
    environment = ENVIRONMENT | {"TERM": "xterm", "NO_COLOR": "", "COLUMNS": "200"} | variables
    shown = b""
    with subprocess.Popen(["bash", "-c", command], stdout=theirs, env=environment):
        os.close(theirs)
        with suppress(OSError):  # Linux's way to say that the other end is closed.
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")


def test_picks_deletions_terms_and_omitted_subjects_are_marked(parsed):
    edits = {"kept": [[2, 4], [6, 9], [19, 33]], "scores": [2, 5, 2], "keywords": [{"term": "京都"}, {"term": "庭"}]}
    assert output("sal-view", [parsed | edits]) == (
        "==> 0 <==\n"
        "2 of 3 sentences, 19 of 33 characters, your own scores\n"
        "terms: 京都、庭\n"
        "\n"
        "* 1 [-白い-]猫は[-{庭}で-]眠る。\n"
        "    ^ score: joint 2nd of 3 (2)\n"
        "  2 (φ=猫) 魚を食べる。\n"
        "* 3 [-しかし、-]犬は東京都から{京都}へ走った。\n"
        "    ^ score: joint 2nd of 3 (2)\n"
    )


def test_what_an_extract_lacks_of_its_sentence_is_deleted(parsed):
    summaries = ("犬は東京都から京都へ走った。", "しかし、犬は東京都から京都へ走った。", "しかし、犬は東京都から…")
    shown = output("sal-view", [parsed | {"selected": [2], "summary": summary} for summary in summaries])
    assert re.findall(r"\* 3 (.*)", shown) == [
        "[-しかし、-]犬は東京都から京都へ走った。",
        "しかし、犬は東京都から京都へ走った。",
        "しかし、犬は東京都から[-京都へ走った。-]",
    ]
    assert re.findall("= (.*)", shown) == [summaries[2]]


def test_a_speakers_name_that_is_kept_for_a_later_sentence_is_no_pick():
    [record] = records("sal-parse", documents("○委員長　会議を始めます。橋を直します。\n○事務局　分かりました。"))
    shown = output("sal-view", [record | {"kept": [[0, 5], [13, 20]], "summary": "○委員長　橋を直します。"}])
    assert re.findall(r"^\* (\d)", shown, re.M) == ["2"]
    assert "φ" not in shown
    assert "not made of" not in shown


def test_a_summary_that_is_not_the_picks_is_shown_apart(parsed):
    shown = output("sal-view", [parsed | {"selected": [1], "summary": "白い猫は庭で眠る。"}])
    assert "* 2 " in shown
    assert shown.endswith("not made of these picks:\n  白い猫は庭で眠る。\n")
    assert reasons(shown) == []  # There are no scores, and new ones would explain nothing.


def test_a_short_pick_beats_better_sentences_that_are_longer(parsed):
    picks = ({"selected": [1], "scores": [3, 1, 2]}, {"selected": [0], "scores": [1, 3, 2]})
    short, long = reasons(output("sal-view", [parsed | pick for pick in picks]))
    assert short == {"score": "3rd of 3 (1)", "length": "shorter than every better sentence left out"}
    assert long == {"score": "3rd of 3 (1)"}


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        # 猫 gets 1 + 1 + 1/2, 魚 1/2 and 犬 1. A sentence has the sum of its words.
        (
            "dynamic",
            [
                {"score": "1st of 3 (2.5)", "words": "猫", "names": "猫, 1st in salience"},
                {"score": "3rd of 3 (0.5)", "words": "魚", "about": "猫, likely, though unsaid"},
            ],
        ),
        ("lead", [{"score", "place"}, {"score"}]),
        ("random", [{"score"}, {"score"}]),
    ],
)
def test_reasons_are_those_that_the_method_looks_at(parsed, method, expected):
    [scored] = records(f"sal-score --method {method}", [parsed])
    given = reasons(output("sal-view", [scored | {"selected": [0, 1]}]))
    for found, wanted in zip(given, expected, strict=True):
        found.pop("length", None)
        assert (found if isinstance(wanted, dict) else set(found)) == wanted


def test_the_weightiest_words_are_shown_in_their_compounds():
    [scored] = records("sal-parse | sal-score --method tf", documents("雨の日に市が予約制度を作る。制度は市の制度だ。"))
    [found] = reasons(output("sal-view", [scored | {"selected": [0]}]))
    assert found["words"] == "予約制度、市、雨"


def test_a_compression_is_explained_by_its_kept_phrases(parsed):
    [record] = records("sal-score | sal-compress --method abisys2007", [parsed])
    totals = {"白い": 9, "猫は": 2, "庭で": 3, "眠る。": 1}

    def column(values):
        return [values.get(phrase, 0) for phrase in bunsetsu(record)]

    record["phrases"] |= dict.fromkeys(("repetition", "position", "opinion", "context", "mood"), column({}))
    record["phrases"] |= {"total": column(totals), "topic": column(totals), "entity": column({"猫は": 50})}
    shown = output("sal-view", [record | {"kept": [[2, 9]], "summary": "猫は庭で眠る。"}])
    assert "characters, abisys2007 scores\n" in shown
    assert reasons(shown) == [{"phrases": "庭で、猫は、眠る", "points": "entity 50, topic 6"}]


def test_an_act_counts_where_someone_is_addressed_and_a_place_elsewhere():
    texts = documents("商品を交換してください。箱は青色です。", "市は新しい橋を架けた。橋は青い。")
    scored = records("sal-parse | sal-score", texts)
    letter, news = reasons(output("sal-view", [record | {"selected": [0]} for record in scored]))
    assert (letter["act"], letter.get("place")) == ("asks for something", None)
    assert (news.get("act"), news["place"]) == (None, "opens the text")


def test_what_is_missing_is_computed_as_the_other_commands_would():
    parse = "sal-parse examples/article.txt examples/minutes.txt examples/complaint.txt"
    shown = output(f"{parse} | sal-view")
    assert shown == output(f"{parse} | sal-rank | sal-extract | sal-keywords | sal-view --jobs 2")
    assert shown.count("\nterms: ") == 3
    assert "not made of" not in shown


def test_hard_wraps_are_removed_around_a_term():
    [record] = records("sal-parse", documents("私たちは新しく作った手法を deep\nlearning と\n呼んでいる。"))
    shown = output("sal-view", [record | {"keywords": [{"term": "Learning"}]}])
    assert "手法を deep {learning} と呼んでいる。" in shown


@pytest.mark.parametrize("to", ["text", "html"])
def test_texts_with_little_or_nothing_in_them(to):
    assert output(f"sal-parse | sal-view --to {to}", documents("", " \n", "。", "はい")).count("sentences, ") == 4
    assert output(f"sal-view --to {to}") == ""


def test_bad_records_are_named_and_the_good_ones_shown(parsed):
    faults = {
        "selected: an index is out of range": parsed | {"selected": [3]},
        "selected: Expected `int` >= 0": parsed | {"selected": [-1]},
        "kept: a span is reversed or out of": parsed | {"kept": [[0, 34]]},
        "kept: a span is reversed": parsed | {"kept": [[5, 2]]},
        "kept: Expected `array` of length 2": parsed | {"kept": [[5]]},
        "keywords: Expected `object`": parsed | {"keywords": ["猫"]},
        "phrases: Object missing": parsed | {"phrases": {}},
        "summary: Expected `str`": parsed | {"summary": 1},
        "the record has no parse; run sal-parse first": {"text": TEXT},
        "a digest has no parse": {"salsum": 1, "id": "製品A", "text": "", "points": []},
    }
    done = run("sal-view", [*faults.values(), parsed | {"id": "good", "selected": [2, 0, 2]}])
    for number, (message, cause) in enumerate(zip(done.stderr.splitlines(), faults, strict=True), 1):
        assert re.match(rf"sal-view: \S+:{number}: {re.escape(cause)}", message)
    assert done.returncode == 1
    assert done.stdout.startswith("==> good <==\n2 of 3 sentences")


def test_a_terminal_gets_color_unless_it_declines(parsed, tmp_path):
    file = tmp_path / "record.jsonl"
    file.write_text(lines([parsed | {"kept": [[2, 9]], "keywords": [{"term": "庭"}]}]), "utf-8")
    command = f"sal-view {shlex.quote(str(file))}"
    colored = on_terminal(command)
    assert "\x1b[9;31m白い\x1b[m\x1b[1m猫は\x1b[m\x1b[1;4;36m庭\x1b[m" in colored
    assert colored == output(f"{command} --color always")
    assert on_terminal(command, NO_COLOR="1") == output(command)
    assert "\n  3 しかし、犬は東\n    京都から京都へ\n    走った。\n" in on_terminal(
        command, NO_COLOR="1", COLUMNS="20"
    )


def test_control_sequences_do_not_reach_the_terminal():
    nasty = "\x1b[2J\x9b1m\x07\u202e"
    [record] = records("sal-parse", [{"id": nasty, "text": f"猫{nasty}は眠る。"}])
    shown = output(
        "sal-view", [record | {"selected": [0], "summary": f"{nasty}\n。", "keywords": [{"term": f"a\n{nasty}"}]}]
    )
    assert not set(shown) & set("\x1b\x9b\x07\u202e")
    assert shown.count("␛[2J") == 4
    assert "\nterms: a ␛" in shown
