import pytest
from support import EXAMPLES, documents, output, records, run, sentences

# 8, 14, 6 and 12 characters.
TEXT = "猫が魚を食べた。犬が広い庭で長い骨を探した。鳥が飛んだ。馬が坂道をゆっくり歩く。"


def picks(options, scores, text=TEXT):
    [parsed] = records("sal-parse", text)
    return records(f"sal-extract {options}", [parsed | {"scores": scores}])[0]


@pytest.mark.parametrize(
    ("budget", "selected"),
    [
        ("--sentences 2", [1, 3]),
        ("--sentences 75%", [0, 1, 3]),
        ("--chars 26", [1, 3]),
        ("--chars 25", [0, 3]),
        ("--rate 0.5", [0, 3]),
        ("--rate 0.01", [3]),
        ("--rate 1 --sentences 1", [3]),
        ("", [0, 1, 2, 3]),
    ],
)
def test_budgets_follow_a_users_scores_in_reading_order(budget, selected):
    record = picks(budget, [-2, -1, -3, 0])
    assert record["selected"] == selected
    assert record["summary"] == "\n".join(sentences(record)[i] for i in selected)


@pytest.mark.parametrize("cap", [1, 5, 12])
def test_the_best_sentence_is_shortened_to_a_hard_cap(cap):
    record = picks(f"--chars {cap}", [0, 1, 0, 0])
    assert record["selected"] == [1]
    assert 0 < len(record["summary"]) <= cap


def test_edited_scores_are_obeyed_and_unedited_ones_change_nothing():
    article = (EXAMPLES / "article.txt").read_text()
    [scored] = records("sal-parse | sal-rank | sal-score", article)
    assert records("sal-extract", [scored]) == records("sal-parse | sal-rank | sal-extract", article)
    scored["scores"] = list(range(len(scored["scores"])))
    assert records("sal-rank | sal-extract --sentences 1", [scored])[0]["summary"] == sentences(scored)[-1]


@pytest.mark.parametrize("name", ["article.txt", "complaint.txt", "minutes.txt"])
def test_salsum_equals_the_pipe(name):
    piped = output(f"cat {name} | sal-parse | sal-rank --dynamic | sal-extract --rate 0.3 --to text", cwd=EXAMPLES)
    assert output(f"salsum --rate 0.3 {name}", cwd=EXAMPLES) == piped
    assert piped.count("\n") > 1


def test_no_sentence_twice_and_no_near_duplicate():
    assert picks("--sentences 2", [3, 2, 1], "配送が遅い。配送が遅い。箱も潰れていた。")["selected"] == [0, 2]
    text = "注文した加湿器の配送が三日も遅れた。注文した加湿器の配送が三日遅れました。箱も潰れていた。"
    assert picks("--sentences 2 --select cover", [3, 3, 1], text)["selected"] == [0, 2]


def test_cover_drops_a_connective_only_when_its_partner_is_left_out():
    text = "市は橋の修理を計画した。しかし、予算が足りず工事は止まった。"
    assert picks("--sentences 1 --select cover", [0, 1], text)["summary"] == "予算が足りず工事は止まった。"
    assert picks("--sentences 2 --select cover", [1, 2], text)["summary"].endswith(
        "\nしかし、予算が足りず工事は止まった。"
    )
    assert picks("--sentences 1 --select top", [0, 1], text)["summary"].startswith("しかし")


def test_cover_prefers_a_sentence_that_stands_alone():
    text = "雨が降った。風が吹いた。この影響で電車が止まった。大雪で道路が通れなくなった。"
    assert picks("--sentences 1 --select cover", [0, 0, 1, 0.9], text)["selected"] == [3]


def test_an_omitted_subject_counts_only_while_its_antecedent_is_missing():
    text = "雪が積もった。太郎は村で畑を借りた。毎朝野菜を育てている。会社が倉庫を建てた。"
    assert picks("--sentences 2 --select cover", [2, 0, 1, 0.95], text)["selected"] == [0, 3]
    assert picks("--sentences 2 --select cover", [0, 2, 1, 0.95], text)["selected"] == [1, 2]


def test_headings_do_not_fill_spare_room_and_wraps_are_removed():
    assert (
        output("salsum", "■経過\n政府は来年度の予算案を\n閣議で決定した。")
        == "政府は来年度の予算案を閣議で決定した。\n"
    )


def test_a_pick_keeps_its_speaker_within_the_cap():
    text = "○委員長　開会します。予算案を可決します。\n○総務課長　ありがとうございます。"
    assert picks("--sentences 1", [0, 1, 0], text)["summary"] == "○委員長　予算案を可決します。"
    assert picks("--chars 21", [1, 2, 0], text)["summary"] == "○委員長　開会します。\n予算案を可決します。"


def test_a_short_complaint_keeps_its_grievance_and_its_demand():
    summary = output("salsum complaint.txt", cwd=EXAMPLES)
    assert "水が漏れる" in summary
    assert "交換してください" in summary
    assert len(summary.replace("\n", "")) <= 150


def test_a_query_finds_its_word_also_where_it_is_omitted():
    text = "市は図書館を建てた。蔵書が十万冊ある。花子は駅前でパン屋を始めた。深夜から生地をこねる。県は道路を直した。"
    assert picks("--sentences 2 --query 花子", [5, 4, 1, 0, 3], text)["selected"] == [2, 3]
    assert picks("--sentences 2 --query 宇宙", [5, 4, 1, 0, 3], text)["selected"] == [0, 1]


def test_a_title_raises_the_sentence_that_it_is_about():
    text = "市は新しい図書館を建てた。県は古い道路を直した。町は小さな公園を作った。"
    library, park = records(
        "sal-parse | sal-score", [{"text": text, "title": title} for title in ("図書館", "町の公園")]
    )
    assert park["scores"][2] / park["scores"][0] > library["scores"][2] / library["scores"][0]


def test_empty_input_and_empty_text():
    assert output("sal-parse | sal-rank | sal-score | sal-extract") == output("salsum") == ""
    assert [record["summary"] for record in records("sal-parse | sal-extract", documents("", " \n"))] == ["", ""]


@pytest.mark.parametrize(
    "option", ["--rate 10", "--rate nan", "--chars 0", "--sentences 0", "--sentences 101%", "--model x"]
)
def test_senseless_options_are_bad_usage(option):
    done = run(f"salsum {option}", TEXT)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)


def test_figures_greetings_and_quoted_mail_do_not_fill_spare_room():
    text = "高橋でございます。\n部品が届かず、納品が三日遅れます。\n\n+15%\n\n> 納期を教えて。急いでいます。"
    assert output("salsum", text) == "部品が届かず、納品が三日遅れます。\n"
