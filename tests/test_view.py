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
    salience = {"dynamic": {"cache": [[cat], [cat, fish], [dog, cat]]}}
    omitted = [{"predicate": fish + 1, "case": "が", "antecedent": cat, "chance": 0.9}]
    return record | {"salience": salience, "omitted": omitted, "keywords": []}


def viewed(given):
    """The documents, without the key to the marks that follows them."""
    return output("sal-view", given).partition("\nmarks:")[0]


def cuts(shown):
    return dict(re.findall(r"^ +- (.*?): (.*)", shown, re.M))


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
    assert viewed([parsed | edits]) == (
        "==> 0 <==\n"
        "2 of 3 sentences, 19 of 33 characters, your own scores\n"
        "terms: 京都、庭\n"
        "\n"
        "* 1 [-白い-]猫は[-{庭}で-]眠る。\n"
        "    ^ score: joint 2nd of 3 (2)\n"
        "    - 白い: depends on 猫は\n"
        "    - 庭で: depends on 眠る\n"
        "  2 (φ=猫) 魚を食べる。\n"
        "* 3 [-しかし、-]犬は東京都から{京都}へ走った。\n"
        "    ^ score: joint 2nd of 3 (2)\n"
        "    - しかし、: a connective\n"
    )


def test_what_an_extract_lacks_of_its_sentence_is_deleted(parsed):
    summaries = ("犬は東京都から京都へ走った。", "しかし、犬は東京都から京都へ走った。", "しかし、犬は東京都から…")
    shown = viewed([parsed | {"selected": [2], "summary": summary} for summary in summaries])
    assert re.findall(r"\* 3 (.*)", shown) == [
        "[-しかし、-]犬は東京都から京都へ走った。",
        "しかし、犬は東京都から京都へ走った。",
        "しかし、犬は東京都から[-京都へ走った。-]",
    ]
    assert re.findall("= (.*)", shown) == [summaries[2]]
    assert cuts(shown) == {
        "しかし、": "links to a sentence that does not come before it in the summary",
        "京都へ走った。": "the end of the sentence",
    }


def test_a_speakers_name_that_is_kept_for_a_later_sentence_is_no_pick():
    [record] = records("sal-parse", documents("○委員長　会議を始めます。橋を直します。\n○事務局　分かりました。"))
    shown = viewed([record | {"kept": [[0, 5], [13, 20]], "summary": "○委員長　橋を直します。"}])
    assert re.findall(r"^\* (\d)", shown, re.M) == ["2"]
    assert "φ" not in shown
    assert "not made of" not in shown


def test_a_summary_that_is_not_the_picks_is_shown_apart(parsed):
    shown = viewed([parsed | {"selected": [1], "summary": "白い猫は庭で眠る。"}])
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
                {"score": "1st of 3 (2.5)", "words": "猫", "names": "猫, 1st in the text's salience"},
                {"score": "3rd of 3 (0.5)", "words": "魚", "names": "魚, 3rd in the text's salience"},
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
    assert (letter["act"], letter.get("place")) == ("asks for something or urges it", None)
    assert (news.get("act"), news["place"]) == (None, "opens the text")


def test_a_word_of_complaint_is_no_reason_where_it_is_denied_or_nothing_is_asked():
    texts = documents(
        "水筒のふたが壊れました。交換してください。",
        "水筒は漏れません。色を交換してください。",
        "どの国も財政に苦しんでおります。我が国もその例に漏れません。",
        "両国の合意に従って進めます。協議を再開すべく調整しています。",
    )
    scored = records("sal-parse | sal-score", texts)
    picks = ([0], [0], [1], [0, 1])
    given = reasons(viewed([record | {"selected": own} for record, own in zip(scored, picks, strict=True)]))
    assert [own.get("act") for own in given] == ["壊れました, taken for the wording of a complaint", *[None] * 4]


def test_a_meeting_shows_its_speakers_its_procedure_and_what_each_pick_does():
    text = (
        "○委員長　ただいまから会議を開きます。\n○森委員　橋の修理はいつ始まりますか。\n"
        "○課長　今は設計の途中です。来年の春に着工する予定です。\n○委員長　橋の修理の予算は承認することに決定します。"
    )
    [record] = records("sal-parse | sal-score", documents(text))
    shown = viewed([record | {"selected": [1, 3, 4], "keywords": []}])
    assert "speakers: 課長 (2)、森委員 (1)、委員長 (1)\n" in shown
    assert "  1 <procedure> ○委員長　ただいま" in shown
    question, answer, decision = reasons(shown)
    assert (question["act"], decision["act"]) == ("asks for an answer", "records what was decided")
    assert answer["act"] == "予定です, the wording of a decision or plan"
    assert answer["place"] == "in a turn that follows the question in sentence 2"


def test_a_full_stop_is_deleted_only_if_the_summary_lacks_it(parsed):
    shown = viewed([parsed | {"kept": [[2, 8]], "summary": line} for line in ("猫は庭で眠る。", "猫は庭で眠る")])
    assert re.findall(r"\* 1 (.*)", shown) == ["[-白い-]猫は庭で眠る。", "[-白い-]猫は庭で眠る[-。-]"]
    assert "= " not in shown.replace("==> ", "")
    assert "。-]\n     = " not in output("sal-parse examples/article.txt | sal-compress --rate 0.3 | sal-view")


def test_a_phrase_says_less_for_its_length_only_if_the_record_says_so(parsed):
    [record] = records("sal-compress", [parsed])
    totals = {"白い": 9, "猫は": 2, "庭で": 1, "眠る。": 3}
    record["phrases"]["total"] = [totals.get(phrase, 0) for phrase in bunsetsu(record)]
    sentence, headline = (
        viewed([record | {"kept": [[2, 4], [6, 8]], "summary": line}]) for line in ("猫は眠る。", "猫は眠る")
    )
    assert cuts(sentence) == {"白い": "depends on 猫は", "庭で": "depends on 眠る; says less for its length"}
    # Another model chooses a headline's words.
    assert cuts(headline)["庭で"] == "depends on 眠る"
    assert ("phrases: " in sentence, "phrases: " in headline) == (True, False)


def test_a_headline_may_take_words_from_another_sentence(parsed):
    shown = viewed([parsed | {"kept": [[0, 2], [2, 3], [19, 32]], "summary": "犬は東京都から京都へ走った　白い猫"}])
    assert re.findall(r"^\* (\d)", shown, re.M) == ["1", "3"]
    assert re.findall("  = (.*)", shown) == ["犬は東京都から京都へ走った　白い猫"]
    assert "not made of" in viewed([parsed | {"kept": [[0, 3], [19, 32]], "summary": "雨"}])
    assert "not made of" not in shown


def test_a_restored_subject_is_shown_as_the_summary_has_it(parsed):
    shown = viewed([parsed | {"selected": [1], "summary": "（猫は）魚を食べる。"}])
    assert "* 2 (φ=猫) 魚を食べる。\n    = （猫は）…\n" in shown


def test_a_doubtful_subject_is_not_shown(parsed):
    assert "φ" not in viewed([parsed | {"omitted": [parsed["omitted"][0] | {"chance": 0.3}]}])


def test_topics_are_named_by_their_own_terms():
    def section(heading, thing, place):
        return (
            f"# {heading}\n\n"
            + f"{place}の{thing}は人気だ。{thing}の値段は季節と天気で変わる。{place}は{thing}を売る。\n\n"
        )

    shown = viewed(
        records("sal-parse", documents(section("海", "鮪", "漁港") + section("山", "林檎", "農園"), "雨だ。"))
    )
    first, second = re.findall(r"^-- topic \d: (.*)\n[* ] (\d)", shown, re.M)
    assert (first[1], second[1]) == ("1", "5")
    assert set(first[0].split("、")) & {"鮪", "漁港"}
    assert set(second[0].split("、")) & {"林檎", "農園"}


def test_the_marks_are_explained_once(parsed):
    shown = output("sal-view", [parsed, parsed])
    assert [shown.count(entry) for entry in ("[-…-] deleted", "{…} a key term", "^ why it was picked")] == [1, 1, 1]


@pytest.mark.parametrize("step", ["sal-extract --per speaker", "sal-compress --rate 0.3"])
def test_a_document_looks_the_same_alone_and_among_others(step):
    batch = records(f"sal-parse examples/article.txt examples/complaint.txt examples/minutes.txt | {step}")
    together = viewed(batch)
    assert together.endswith(viewed(batch[-1:]))
    assert "not made of" not in together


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
        "parts: Expected `array`": parsed | {"parts": 1},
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
    assert colored.partition("marks:")[0] == output(f"{command} --color always").partition("marks:")[0]
    assert on_terminal(command, NO_COLOR="1", COLUMNS="100") == output(command)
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
