"""How the default words a text that it must cut. The texts are model-written."""

import pytest

import salsum
from salsum import steps
from salsum.compression.realize.brevity import Brevity
from salsum.compression.realize.closing import Closer
from salsum.japanese.clauses import Clauses
from salsum.japanese.syntax import Syntax

SHORTER = [
    ("市におきましては、検査を実施いたしました。", "市では、検査を実施しました。"),
    ("県といたしましては、業者に対しまして、指導しております。", "県としては、業者に対し、指導しています。"),
    ("費用につきまして、調査を踏まえまして、見直します。", "費用について、調査を踏まえ、見直します。"),
    ("対象は三校でございますが、課題がございます。", "対象は三校ですが、課題があります。"),
    ("参加者は百人でございました。", "参加者は百人でした。"),
    ("差がございまして、是正が必要だというふうに考えてございます。", "差があり、是正が必要だと考えています。"),
    ("辞書を使うことによって、検索および翻訳における誤りが減る。", "辞書を使うことで、検索と翻訳の誤りが減る。"),
    ("本堂は国宝であり、塔も古い建物である。", "本堂は国宝で、塔も古い建物だ。"),
    (
        "担当でございます総務課が、調査に基づきまして計画を作ります。",
        "担当である総務課が、調査に基づき計画を作ります。",
    ),
    ("地震に対する備えは不十分であった。", "地震への備えは不十分だった。"),
]
UNCHANGED = [
    "市長は「検査を実施いたしました」と述べた。",
    "山田氏に関する報告が出た。",
    "給与に関する条例を改めた。",
    "現場を見まして、驚きました。",
    "どうもありがとうございました。",
]


def clauses_of(text):
    return Clauses(Syntax(steps.parse([steps.Document(text)])))


@pytest.mark.parametrize(("text", "shorter"), [*SHORTER, *zip(UNCHANGED, UNCHANGED, strict=True)])
def test_the_same_grammar_is_written_shorter(text, shorter):
    clauses = clauses_of(text)
    tokens = clauses.tokens
    spellings = Brevity(clauses).spellings(tokens.length > 0)
    words = (text[start:end] for start, end in zip(tokens.start, tokens.end, strict=True))
    assert "".join(spellings.get(token, word) for token, word in enumerate(words)) == shorter


def test_only_a_text_that_does_not_fit_is_reworded():
    text = "市におきましては、検査を実施いたしました。"
    assert salsum.compress(text, chars=len(text)) == text
    assert salsum.compress(text, chars=len(text) - 1) == "市では、検査を実施しました。"


@pytest.mark.parametrize(
    ("clause", "rest", "closed"),
    [
        ("規則が守られておらず、", "事故が増えています。", "規則が守られておりません。"),
        ("規則が守られておらず、", "事故が起きた。", "規則が守られていなかった。"),
        ("弟が家に帰らず、", "母が泣きました。", "弟が家に帰りませんでした。"),
        ("部屋に窓がなく、", "空気が悪いです。", "部屋に窓がありません。"),
        ("当課が橋を所管しておりまして、", "点検を行いました。", None),
    ],
)
def test_a_cut_clause_is_closed_in_good_japanese_or_not_at_all(clause, rest, closed):
    clauses = clauses_of(clause + rest)
    closing = Closer(clauses).close(int(clauses.bunsetsu.end.searchsorted(len(clause))))
    assert (closing and clause[: clauses.tokens.start[closing.token]] + closing.text + closing.stop) == closed
