"""sal-compress: what it keeps and how it writes it."""

import json
import random
import re

import pytest
from support import EXAMPLES, ROOT, documents, lines, output, records, run

METHODS = ("default", "abisys2005", "abisys2007")

# A text, and pairs of which the first is never said without the second.
RULES = [
    (
        "この店では土曜日に新しい商品を販売していない。",
        [("販売", "土曜日に"), ("販売", "この店では"), ("販売", "いない")],
    ),
    ("強い雨が降れば、来週の運動会は市の判断で中止になる。", [("中止", "強い雨が降れば")]),
    ("警察は、男が駅前の店で現金を盗んだ疑いがあるとみて調べている。", [("盗んだ", "疑い")]),
    ("市は来年度の税収が大きく減る見込みだと記者会見で説明した。", [("減る", "見込み")]),
    ("この薬はおそらく多くの患者に高い効果を示す。", [("示す", "おそらく")]),
    ("元社員は社長が会社の資金を流用したと週刊誌で主張した。", [("流用", "主張")]),
    ("社長は役員が資金を流用したという報道を記者会見で強く否定した。", [("流用", "否定")]),
    ("被告の話によると、社長が工場の書類を夜中に捨てた。", [("捨てた", "被告の話によると")]),
    ("昨日は兄が大きな荷物を駅まで運び、弟が重い扉を静かに開けた。", [("開けた", "弟が"), ("運", "兄が")]),
    ("法案は去年の国会に提出されたが、野党の反対で否決された。", [("提出され", "否決")]),
    ("十八歳未満の利用者は窓口で保護者の同意書を提出する。", [("提出", "十八歳未満の")]),
    ("東西銀行と南北銀行が来年の春に東京で合併する。", [("合併", "東西銀行と南北銀行")]),
    ("工場は昨年、古い設備から約三・五トンの油を川に流した。", [("トン", "約三・五トン"), ("五", "五トン")]),
    ("料金は来月から三千円（税別）に上がることが決まった。", [("三千円", "税別")]),
    ("道路が大雪で止まったため、市は全校の授業を午後から休みにした。", [("ため", "止まった"), ("休みに", "授業を")]),
    ("子どもが毎朝一人で学校に通うことは親にとって大きな心配だ。", [("こと", "通う")]),
    ("○田中委員　私は、駅前の古い図書館を来年中に建て替えるべきだと考えます。\n○市長　はい。", [("建て替え", "べき")]),
]
# A sentence whose first clause is all that fits, and how that is closed.
CLOSINGS = [
    ("東京都が新条例を作り、", "それを見た。", "東京都が新条例を作った。"),
    ("東京都が新条例を読んで、", "それを見た。", "東京都が新条例を読んだ。"),
    ("東京都が新条例を書き、", "それを見ました。", "東京都が新条例を書きました。"),
    ("東京都が新条例を認め、", "それを見る。", "東京都が新条例を認める。"),
    ("東京都が新条例を出し、", "それを見ている。", "東京都が新条例を出している。"),
    ("東京都が新条例を守らず、", "それを見た。", "東京都が新条例を守らなかった。"),
    ("東京都の新条例が厳しく、", "それを見た。", "東京都の新条例が厳しかった。"),
]
LONG = "インターナショナルコミュニケーションテクノロジーエンターテインメントコンサルティンググループ"


def summaries(options, *texts):
    return [record["summary"] for record in records(f"sal-parse | sal-compress {options}", documents(*texts))]


def generated(seed):
    """Sentences put together at random from parts that a careless cut would break."""
    pick = random.Random(seed).choice
    return "".join(
        pick(["", "しかし、", "昨日、", "3月4日（金）に", "報道によると、"])
        + pick(["市は", "山田太郎氏（54）が", "大手のABC社は", "「みらい」の代表が"])
        + pick(["", "古い橋を直し、", "客が減ったため、", "雨が降れば", "本を読むことをやめて、"])
        + pick(["新しい計画を", "1,200万円の予算を", "『町の\n未来』という本を", "東京と大阪の店を"])
        + pick(["発表した。", "認めなかった。", "見直す方針だ。", "「すぐに捨てる」と述べた。", "公開してください。"])
        for _ in range(pick([1, 1, 2, 5]))
    )


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """Each text's record under each cap and method."""
    parsed = tmp_path_factory.mktemp("compress") / "parsed.jsonl"
    texts = [*(text for text, _ in RULES), *map(generated, range(80)), "あ", "。", "を", "ゆっくり", "Hello, world."]
    output(f"sal-parse | sal-score > {parsed}", documents(*texts))
    settings = [("default", cap) for cap in (1, 4, 12, 16, 20, 24, 28, 33, 55, 90)]
    settings += [(method, cap) for method in METHODS[1:] for cap in (15, 25, 60)]
    return [
        (cap, record)
        for method, cap in settings
        for record in records(f"sal-compress {parsed} --method {method} --chars {cap}")
    ]


def test_the_cap_holds_and_no_summary_is_empty(results):
    assert [
        record["summary"] for cap, record in results if not 0 < len(record["summary"].replace("\n", "")) <= cap
    ] == []


def test_a_summary_is_its_kept_spans_with_only_endings_and_punctuation_added(results):
    for _, record in results:
        edges = [edge for span in record["kept"] for edge in span]
        assert edges == sorted(edges)
        pieces = [record["text"][start:end].replace("\n", "") for start, end in record["kept"]]
        # Only a headline, which has no full stop, may also change a particle.
        if re.search("[。…]", record["summary"]):
            assert re.fullmatch("[ぁ-ん、。…　\n]*".join([*map(re.escape, pieces), ""]), record["summary"]), record[
                "summary"
            ]
        assert re.findall(r"[^\Wぁ-ん]", "".join(pieces)) == re.findall(r"[^\Wぁ-ん]", record["summary"])


def test_each_line_is_well_formed(results):
    for cap, record in results:
        for line in record["summary"].split("\n"):
            assert all(line.count(opener) == line.count(closer) for opener, closer in ("「」", "『』", "（）")), line
            assert not re.search("^(こと|ため|方針|、)|、、|、。", line) or cap < 12, line
            assert not re.search("[がをにのとは、][。…]?$", line) or len(record["text"]) == 1 or cap < 12, line
            assert "200" not in line or "1,200万円" in line, line
            assert "認め" not in line or "認めなかった" in line, line
            assert "捨てる" not in line or "と述べた" in line, line
            assert "見直す" not in line or "方針" in line, line


def test_what_is_kept_keeps_what_makes_it_true(results):
    pairs = dict(RULES)
    broken = [
        (record["summary"], needed)
        for _, record in results
        for said, needed in pairs.get(record["text"], ())
        if said in record["summary"] and needed not in record["summary"] and not record["summary"].endswith("…")
    ]
    assert broken == []
    # The rules are not met by saying nothing: most of these texts are shortened and stay sentences.
    shortened = {
        record["text"]
        for _, record in results
        if record["text"] in pairs and record["summary"] != record["text"] and not record["summary"].endswith("…")
    }
    assert len(shortened) >= len(RULES) * 2 // 3


def test_a_cut_clause_is_closed_with_the_tense_and_politeness_of_the_sentence():
    texts = [f"{first}{LONG}が{last}" for first, last, _ in CLOSINGS]
    assert summaries("--chars 50", *texts) == [closed for _, _, closed in CLOSINGS]


def test_asides_go_first_and_a_text_that_fits_is_left_alone():
    text = (
        "山田太郎（やまだ・たろう、やまだたろう）氏が東京（とうきょう、とうきょうと）の新しい病院で静かに亡くなった。"
    )
    assert summaries("--chars 25", text) == ["山田太郎氏が東京の新しい病院で静かに亡くなった。"]
    assert summaries(f"--chars {len(text)}", text, "", " \n") == [text, "", ""]


def test_the_last_resort_is_a_noun_phrase_but_a_rate_gives_way_first():
    text = "国際宇宙ステーションは新型補給船を受け入れなかった。"
    assert summaries("--chars 12", text) in (["国際宇宙ステーション…"], ["新型補給船…"])
    assert summaries("--rate 0.1", text) == [text]


def test_a_speaker_keeps_the_name_and_a_count_of_sentences_holds():
    [record] = records("sal-parse minutes.txt | sal-compress --rate 0.3 --sentences 2", cwd=EXAMPLES)
    summary = record["summary"].split("\n")
    assert len(summary) <= 2
    assert any(sentence.get("speaker") and sentence["speaker"] in summary[0] for sentence in record["sentences"])


@pytest.mark.parametrize("options", ["", "--genre complaint"])
def test_a_complaint_keeps_its_grievance_and_demand(options):
    text = (
        "いつも利用しております。先週の土曜日に、駅前の支店で掃除機を買いました。その日は天気もよく、家族で出かけました。"
        "ところが、二日でモーターが壊れてしまいました。以前の機種は十年ほど使っておりました。"
        "色や形は家族もたいへん気に入っております。新品と交換してください。よろしくお願いいたします。"
    )
    [summary] = summaries(f"--rate 0.4 {options}", text)
    assert "モーターが壊れて" in summary
    assert "新品と交換してください" in summary
    assert len(summary.replace("\n", "")) <= 0.4 * len(text)


def test_a_users_sentence_scores_are_followed():
    [parsed] = records("sal-parse", documents("市が古い橋を直した。県が新しい道を作った。国が長い法律を変えた。"))
    found = records("sal-compress --chars 12", [parsed | {"scores": scores} for scores in ([0, 9, 0], [0, 0, 9])])
    assert [re.findall("[橋道法]", record["summary"]) for record in found] == [["道"], ["法"]]


def test_abisys_takes_the_method_that_suits_the_genre():
    genres = {"editorial": "abisys2005", "news": "abisys2007", "complaint": "abisys2007", "poem": "abisys2007"}
    found = records(
        "sal-parse | sal-compress --method abisys", [{"text": "犬が走る。", "genre": name} for name in genres]
    )
    assert [record["phrases"]["method"] for record in found] == list(genres.values())
    assert found[-1]["phrases"]["genre"] == "general"
    done = run("sal-compress --genre poem")
    assert done.returncode == 2
    assert all(name in done.stderr for name in ("news", "editorial", "complaint"))


def test_a_document_gets_the_same_alone_and_when_run_again():
    samples = (ROOT / "eval/samples/genres.jsonl").read_text("utf-8").split("\n")[:-1:6]
    command, together = "sal-parse | sal-compress --rate 0.3", [json.loads(line) for line in samples]
    whole = output(command, together)
    assert whole.endswith(output(f"PYTHONHASHSEED=1; export PYTHONHASHSEED; {command}", lines(together[-1:])))
    assert output("sal-compress --rate 0.3", whole) == whole
