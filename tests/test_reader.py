"""Summaries whose every line a reader can use. The texts are model-written."""

import pytest
from support import documents, output, records, run

import salsum

CHAIR = "○野田議長　"
DEBATE = """○川辺議員　町営住宅の空き部屋は何戸あるのか伺います。
○住宅課長　町営住宅の空き部屋は、先月末で四十二戸でございます。
"""


def lines(text, **budget):
    return salsum.summarize(text, **budget).splitlines()


@pytest.mark.parametrize(
    ("matter", "vote"),
    [
        ("日程第三、学校給食費の改定についてを議題といたします。", "よって、本件は、原案のとおり可決されました。"),
        ("次に、町道の認定を議題とします。", "よって、本案は、承認することに決定しました。"),
        ("議案第七号、火葬場条例の一部改正を議題といたします。", "よって、議案第七号は否決されました。"),
    ],
)
def test_a_vote_that_names_no_matter_brings_the_line_that_does(matter, vote):
    voting = "これより採決いたします。\n起立多数と認めます。"
    text = f"{CHAIR}これより本日の会議を開きます。\n{matter}\n{voting}\n{vote}\n{DEBATE}"
    summary = salsum.summarize(text, sentences=2)
    assert matter.removeprefix("次に、") in summary
    assert vote.removeprefix("よって、") in summary


def test_an_election_of_those_just_named_brings_their_names():
    nomination = "副委員長には、森一郎委員と林花子委員をご指名申し上げます。"
    result = "これにご異議ありませんか。\n副委員長には以上の方々が当選されました。"
    text = f"○森川委員長　副委員長の互選を行います。\n{nomination}\n{result}\n"
    assert nomination in salsum.summarize(text, sentences=2)


def test_a_debates_question_that_gets_no_answer_is_left_out():
    unanswered = "○大西議員　図書館の建て替えの費用は幾らになるのか伺います。\n○小野議員　私も同じ意見です。\n"
    text = f"{CHAIR}これより質疑を行います。\n{unanswered}{DEBATE}"
    assert lines(text, sentences=4) == DEBATE.splitlines()


COLUMN = """在宅勤務が広がり、昼食を自分で作る会社員が増えている。
「前の晩の残りを温めるだけですが、外で食べるより月に一万円も安くなりました。体重も二キロ減りました」
食品会社の調査では、在宅勤務をする人の六割が週に三回以上、昼食を自炊していた。
調査の担当者は、昼食の自炊についてこう話す。
冷凍の野菜や麺の売り上げは、在宅勤務が広がる前の一・五倍に伸びている。
天気の良い日は散歩も楽しい。
お茶を入れるのもいいだろう。
さあ、あなたも今日から始めてみませんか？
"""


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_few_lines_have_no_bare_quotation_lead_in_or_call_to_action(count):
    summary = lines(COLUMN, sentences=count)
    assert summary[0].startswith("在宅勤務が広がり")
    assert not any(line.startswith(("「前の晩", "調査の担当者", "さあ")) for line in summary)


def test_a_text_that_fits_loses_no_line_for_reading_badly():
    text = "在庫を確認しました。\nそれを明日発送いたします。"
    assert salsum.summarize(text) == text


def test_what_a_users_labels_cannot_teach_stays_as_shipped(tmp_path):
    text = "窓口を増やしてください。今朝は雨が降りました。案内の係も置いてください。"
    output("sal-train sentences --method needs -o mine.npz", [{"text": text, "reference": "雨が降った"}] * 30, tmp_path)
    [record] = records("salsum --sentences 3 --model mine.npz", documents(COLUMN), tmp_path)
    assert "さあ" not in record["summary"]


@pytest.mark.parametrize(("label", "cause"), [([0, 3, "4A"], "not a digit from 0 to 3"), ([0, 99, "3"], "not a span")])
def test_a_bad_label_is_refused_with_its_cause(label, cause, tmp_path):
    labelled = {"text": "雨が降った。風も吹いた。", "sentence_labels": [label]}
    done = run("sal-train sentences --method needs -o mine.npz", [labelled], tmp_path)
    assert (done.returncode, cause in done.stderr, (tmp_path / "mine.npz").exists()) == (1, True, False)


def test_a_paper_that_is_read_out_is_not_placed_under_the_chairs_name():
    matter = f"{CHAIR}日程第一、町長の退職の同意についてを議題といたします。\n〔事務局長朗読〕\n"
    paper = "\n退職申出書\n\n健康上の理由により、三月末をもって町長の職を辞任することにいたしました。\n\n"
    text = f"{CHAIR}これより会議を開きます。\n{matter}{paper}{CHAIR}よって、本件は、同意することに決定いたしました。\n"
    [record] = records("sal-parse | sal-extract --sentences 3", documents(text))
    spoken = ["speaker" in record["sentences"][pick] for pick in record["selected"]]
    assert spoken == [True, True]


@pytest.mark.parametrize(
    "puzzling",
    [
        "町は、来年度にはこれを全ての小学校の給食費の無償化として実現する条例を提出いたします。",
        "給食費の無償化の条例を来年度に提出すると決めたのは、財源のめどが立ったためであります。",
        "給食費の無償化については、同省の補助金を使い、来年度に条例を提出いたします。",
    ],
)
def test_a_line_that_points_at_one_left_out_is_not_picked(puzzling):
    measures = (
        "来年四月に、町営バスの運賃を百円に引き下げます。\n高齢者の見守りのため、来年度に相談窓口を新設いたします。\n"
    )
    remarks = "皆様に厚く御礼申し上げます。\n" * 6
    text = f"{remarks}{measures}{remarks}{puzzling}\n{remarks}"
    assert lines(text, sentences=2) == measures.splitlines()
