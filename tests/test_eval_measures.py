"""sal-eval's other measures and its oracle, on records small enough to count on paper."""

import pytest
from support import lines, output, records, run

NOUNS = ["電車", "学校", "天気", "音楽", "野菜", "病院", "映画", "新聞", "銀行", "公園"]
TEXT = "".join(f"{noun}の話だ。" for noun in NOUNS)  # Ten sentences of six characters.
TREEBANK = """\
# S-ID:a-1
* 2D
+ 2D
太郎 * 太郎 名詞
は * は 助詞
* 2D
+ 2D
本 * 本 名詞
を * を 助詞
* -1D
+ -1D
買った * 買う 動詞
。 * 。 特殊
EOS
# S-ID:a-2
* 1D
+ 1D
家 * 家 名詞
で * で 助詞
* -1D
+ -1D <rel type="ガ" target="太郎" sid="a-1" id="0"/><rel type="ヲ" target="本" sid="a-1" id="1"/>
読んだ * 読む 動詞
。 * 。 特殊
EOS
"""


@pytest.fixture(scope="module")
def parsed():
    return records("sal-parse", [{"text": TEXT}])[0]


@pytest.fixture(scope="module")
def annotated():
    return records("sal-parse --from knp", TREEBANK)[0]


def each(metric, given, figure):
    reports = records(f"sal-eval --per-document --metric {metric}", given)
    return [[value[figure] for value in report.values() if isinstance(value, dict)] for report in reports]


def test_sentence_accuracy(parsed):
    scored = parsed | {"scores": list(range(10, 0, -1))}
    marked = scored | {"reference_sentences": [[6 * i, 6 * i + 6] for i in (1, 2, 4, 7, 9)], "reference": "電車"}
    # Only sentences 3 and 8 share a word with this reference.
    aligned = scored | {"reference": "音楽と銀行。"}
    assert each("sentences", [marked, aligned], "accuracy") == [[0, 2 / 3, 3 / 5], [0, 0, 1 / 2]]


def test_top_words_and_their_plot(tmp_path):
    # By frequency: 猫, 犬, 鳥, 魚. The reference has two of them, and a noun that the text lacks.
    given = [{"text": "猫と犬と鳥が来た。猫と犬が寝た。猫は魚を見た。", "reference": "猫と鳥と馬が来た。"}]
    scored = output("sal-parse | sal-score --method tf", given)
    [report] = records("sal-eval --plot curve.svg --names '頻度$x$'", scored, tmp_path)
    curve = [(report[f"words@{top}"]["recall"], report[f"words@{top}"]["precision"]) for top in (1, 2, 3, 500)]
    assert curve == [(1 / 2, 1), (1 / 2, 1 / 2), (1, 2 / 3), (1, 2 / 4)]
    output("sal-eval --plot again.svg --names '頻度$x$'", scored, tmp_path)
    plot = (tmp_path / "curve.svg").read_text()
    assert "頻度$x$" in plot and plot == (tmp_path / "again.svg").read_text()


def test_the_plot_names_its_extra(tmp_path):
    (tmp_path / "matplotlib.py").write_text("raise ModuleNotFoundError")
    done = run("PYTHONPATH=. sal-eval --plot a.svg", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, "sal-eval: --plot needs an extra: pip install 'salsum[plot]'\n")


def test_keywords_match_exactly_but_for_width_case_and_spaces():
    given = {
        "keywords": [{"term": "Ｗｅｂ 検索", "score": 1}, {"term": "翻訳"}, "要約"],
        "reference_keywords": ["web検索", "機械翻訳", "要約", "辞書"],
    }
    [report] = records("sal-eval --metric keywords,keywords@2", [given])
    assert report["keywords@5"] == {"precision": 2 / 5, "recall": 2 / 4, "f": 4 / 9}
    assert report["keywords@2"] == {"precision": 1 / 2, "recall": 1 / 4, "f": 2 / 6}


def test_parser_accuracy(annotated):
    assert annotated["bunsetsu"]["head"] == [2, 2, -1, 4, -1]
    misattached = annotated | {"bunsetsu": annotated["bunsetsu"] | {"head": [1, 2, -1, 4, -1]}}
    merged = annotated | {"bunsetsu": {"start": [0, 5, 10, 12], "end": [5, 9, 12, 16], "head": [1, -1, 3, -1]}}
    given = [annotated, misattached, merged]
    assert each("bunsetsu,arcs", given, "f") == [[1, 1], [1, 2 / 3], [6 / 9, 2 / 5]]
    [pooled] = records("sal-eval --metric arcs", given)
    assert pooled["arcs"] == {"precision": 6 / 8, "recall": 6 / 9, "f": 12 / 17}


def test_antecedent_coverage(annotated):
    def ranked(*cache):
        return annotated | {"salience": {"dynamic": {"cache": [cache, [0, 1, 3]]}}}

    unlinked = ranked(0) | {"gold": annotated["gold"] | {"arguments": []}}
    given = [ranked(1, 0), ranked(2, 0), unlinked]
    assert each("antecedents@1,antecedents@2", given, "coverage") == [[1 / 2, 1], [0, 1 / 2], [None, None]]
    assert records("sal-eval --metric antecedents@1", given)[0]["antecedents@1"] == {"coverage": 1 / 4}
    stray = ranked(0) | {"gold": annotated["gold"] | {"arguments": [[99, "ガ", [0, 2]]]}}
    assert run("sal-eval --metric antecedents", [stray]).stderr.endswith(":1: the gold arguments do not fit the text\n")


def test_a_pick_leans_only_when_the_sentence_before_is_left_out():
    text = "雨が降った。しかし試合は続いた。客は帰った。この判断は正しい。ただちに戻った。"
    summaries = [
        "雨が降った。\nしかし試合は続いた。",
        "しかし試合は続いた。\nこの判断は正しい。",
        "雨が降った。\nただちに戻った。",
        "",
    ]
    given = [{"text": text, "summary": summary} for summary in summaries]
    assert each("standalone", given, "share") == [[1], [0], [1], [None]]


@pytest.mark.parametrize(
    ("budget", "recall"), [("", 2 / 3), ("--chars 18", 1), ("--sentences 1", 1 / 3), ("--chars 4", 1 / 3)]
)
def test_the_oracle_is_a_ceiling_under_its_budget(budget, recall):
    given = [{"text": TEXT, "summary": "電車の話だ。\n学校の話だ。", "reference": "音楽と銀行と公園。"}]
    system, oracle = records(f"sal-eval --oracle {budget} --metric rouge1 --unit content", given)
    assert (system["rouge1"]["recall"], oracle["system"], oracle["rouge1"]["recall"]) == (0, "oracle", recall)


def test_the_pipe_is_scored_as_it_comes():
    given = lines([{"text": TEXT, "reference": "電車の話だ。"}])
    pipe = "sal-parse | sal-score --method lead | sal-extract --sentences 1"
    lead, oracle = records(f"{pipe} | sal-eval --metric rouge2,sentences@10 --oracle", given)
    assert lead["rouge2"]["f"] == lead["sentences@10"]["accuracy"] == oracle["rouge2"]["f"] == 1
