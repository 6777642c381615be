"""Topics, exchanges, and the parts that --per gives a budget each."""

import random

import pytest
from support import EXAMPLES, documents, output, records, run, sentences

import salsum
from salsum import steps
from salsum.structure import topic_numbers

MEETING = """○司会　では、始めます。
○佐藤　移転の費用はいくらですか。
○鈴木　運送と内装で三百万円です。費用は予備費から出します。
○佐藤　分かりました。
○高橋　新しい倉庫に駐車場はありますか。
○鈴木　駐車場は十台分あります。
"""
REPORT = """■売上
売上は前年より一割伸びた。海外の売上が好調だった。
■採用
採用は計画に届かなかった。技術者の採用が難しい。
"""
NOUNS = [
    "野球 投手 球場 監督 打者 試合".split(),
    "病院 医師 患者 診療 薬 手術".split(),
    "農家 水田 収穫 肥料 稲 害虫".split(),
]


def parts(options, text):
    return records(f"sal-parse | sal-extract {options}", text)[0]["parts"]


@pytest.mark.parametrize("seed", range(5))
def test_topics_change_where_the_words_do(seed):
    rng = random.Random(seed)
    sizes = [rng.randint(8, 20) for _ in NOUNS]
    lines = [
        "{}と{}と{}の{}。".format(*rng.sample(own, 4)) for own, n in zip(NOUNS, sizes, strict=True) for _ in range(n)
    ]
    alone, expected = steps.Document("\n".join(lines)), [topic for topic, n in enumerate(sizes) for _ in range(n)]
    assert topic_numbers(steps.parse([alone])).tolist() == expected
    assert topic_numbers(steps.parse([steps.Document(REPORT), alone]))[-len(lines) :].tolist() == expected


def test_a_cue_opens_a_topic_that_the_words_alone_do_not():
    first = "市は道路と水道と公園の予算を増やす。\n県は堤防と港の工事を急ぐ。\n"
    second = "市は学校と病院と図書館の予算を増やす。\n県は橋と空港の工事を急ぐ。\n"
    for opening, topics in ("", [0, 0, 0, 0]), ("次に、", [0, 0, 1, 1]):
        assert topic_numbers(steps.parse([steps.Document(first + opening + second)])).tolist() == topics


def test_each_speaker_has_a_budget_and_keeps_the_name():
    found = {part["label"]: part["selected"] for part in parts("--per speaker --sentences 5", MEETING)}
    assert (found["鈴木"], found["高橋"]) == ([2, 3, 6], [5])
    assert all(part["summary"].startswith(f"○{part['label']}　") for part in parts("--per speaker", MEETING))


def test_an_exchange_is_a_question_with_its_answer():
    first, second = parts("--per exchange --sentences 3", MEETING)[-2:]
    assert (first["selected"], second["selected"]) == ([1, 2, 3], [5, 6])


def test_sections_are_named_by_their_headings_and_the_summary_joins_them():
    [record] = records("sal-parse | sal-extract --per section --sentences 1", REPORT)
    assert [part["label"] for part in record["parts"]] == ["売上", "採用"]
    assert record["summary"] == "\n".join(part["summary"] for part in record["parts"])
    assert [sentence // 3 for sentence in record["selected"]] == [0, 1]
    assert output("salsum --per section --sentences 1", REPORT).split("\n")[::2] == ["【売上】", "【採用】", ""]


def test_a_part_that_starts_in_mid_turn_names_its_speaker():
    rng = random.Random(0)
    blocks = ["".join("{}と{}の{}を調べます。".format(*rng.sample(own, 3)) for _ in range(8)) for own in NOUNS]
    found = parts("--per topic --sentences 1", "○森委員　質問します。\n○東部長　" + "\n".join(blocks))
    assert [part["summary"][:5] for part in found[-2:]] == ["○東部長　"] * 2


def test_keywords_and_compression_keep_to_their_part():
    [record] = records("sal-parse | sal-keywords --per section --top 1", REPORT)
    assert [part["keywords"][0]["term"] for part in record["parts"]] == ["売上", "採用"]
    [record] = records("sal-parse | sal-compress --per section --chars 14", REPORT)
    for part, section in zip(record["parts"], REPORT.split("■")[1:], strict=True):
        pieces = [REPORT[start:end] for start, end in part["kept"]]
        assert pieces
        assert all(piece in section and piece in part["summary"] for piece in pieces)


@pytest.mark.parametrize("per", ["speaker", "exchange"])
def test_parts_are_the_same_from_every_entry_and_in_any_batch(per):
    texts = ["", MEETING, REPORT, (EXAMPLES / "minutes.txt").read_text(), " "]
    piped = records(f"sal-parse | sal-rank | sal-score | sal-extract --per {per} --chars 60", documents(*texts))
    direct = records(f"salsum --per {per} --chars 60", documents(*texts))
    assert [record["parts"] for record in piped] == [record["parts"] for record in direct]
    for text, record in zip(texts, piped, strict=True):
        alone = salsum.summarize(text, per=per, chars=60)
        assert [part.summary for part in alone.parts] == [part["summary"] for part in record["parts"]]
        for part in record["parts"]:
            assert 0 < len(part["summary"].replace("\n", "")) <= 60
            assert len(part["selected"]) == 1 or sentences(record)[part["selected"][-1]][-5:] in part["summary"]


def test_an_unknown_kind_of_part_is_bad_usage():
    done = run("salsum --per page", REPORT)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("command", ["sal-extract --chars 30", "sal-compress --chars 14", "sal-keywords"])
def test_ruby_changes_nothing_in_a_parts_result(command):
    results = [
        [(part.get("summary"), part.get("keywords")) for part in record["parts"]]
        for text in (REPORT, REPORT.replace("売上", "売上《うりあげ》").replace("採用", "採用《さいよう》"))
        for record in records(f"sal-parse | {command} --per section", text)
    ]
    assert results[0] == results[1]
