"""Digests: what counts as one point, and the whole job around them."""

import csv
import io
import json
import random

import pytest
from support import EXAMPLES, documents, output, records, run

import salsum

# Each pile is written as its points. A point is a list of answers that make it.
PILES = {
    "for and against": [
        ["学校の統合に賛成です。", "学校の統合には賛成します。"],
        ["学校の統合に反対です。", "学校の統合に反対します。"],
    ],
    "a wish is a lack": [
        ["バスの本数を増やしてほしい。", "バスの本数が少ない。", "バスの本数が足りません。"],
        ["バスの本数を減らしてほしい。"],
    ],
    "denial": [["箱に説明書がない。", "箱に説明書がありません。"], ["箱に説明書がある。"]],
    "a denied frame": [["対応が良いとはいえない。", "対応が悪い。"], ["対応が良い。"]],
    "an obligation is no denial": [["規則は守らなきゃいけない。", "規則は守るべきだ。"], ["規則は守っている。"]],
    "opposite characters": [["増税に賛成です。"], ["減税に賛成です。"]],
    "opposite verbs that no list has": [["来月から増税してほしい。"], ["来月から減税してほしい。"]],
    "praise and complaint": [
        ["職員の対応が丁寧でした。"],
        ["職員の対応が雑でした。"],
        ["部屋が快適だ。"],
        ["部屋が臭い。"],
    ],
    "spellings and synonyms": [
        ["プリンターが動かない。", "プリンタが動かない。"],
        ["子供の遊び場がほしい。", "子どもの遊び場が欲しい。"],
        ["トイレが汚い。", "お手洗いが汚れていた。"],
    ],
    "one failure in many words": [
        [
            "低速で走るとブレーキが利かなくなった。",
            "雨の日はブレーキがきかないことがある。",
            "ブレーキが抜ける感じがする。",
        ],
        ["カーナビの画面が映らない。"],
    ],
    "a verb used as a noun": [["ブレーキの効きが悪くなる。"], ["ブレーキが効く。"]],
    "what is only said to take place": [["売上の回復がみられる。", "売上が回復している。"], ["売上の低迷がみられる。"]],
    "a trend": [["来店客が減少傾向にある。", "来店客が減っている。"], ["来店客が増加傾向にある。", "来店客が増えた。"]],
    "what lasts is the point": [
        ["受注は好調が続いている。", "受注は好調を保っている。"],
        ["受注は前年割れが続いている。"],
    ],
    "a hope is a lack": [
        ["ベンチがあるといいですね。", "ベンチがあると親切です。", "ベンチがない。"],
        ["ベンチがある。"],
    ],
    "one thing with several problems": [
        ["駐車場が狭い。", "駐車場が狭くて困ります。"],
        ["駐車場が高い。"],
        ["駐車場が暗い。"],
    ],
    "a concession is not the point": [["配送が早かった。"], ["配送は早かったが、箱が潰れていた。", "箱が潰れていた。"]],
}


def ids(digest):
    return sorted(point["ids"] for point in digest["points"])


def digest_of(*texts, options=""):
    return records(f"salsum --together {options}", documents(*texts))[0]


def table(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.mark.parametrize("name", PILES)
def test_what_makes_one_point(name):
    texts = [text for point in PILES[name] for text in point]
    found = salsum.digest(texts).points
    assert sorted([texts[number - 1] for number in point.ids] for point in found) == sorted(PILES[name])


def test_an_answer_makes_a_claim_for_each_clause_and_each_thing_in_a_list():
    digest = digest_of(
        "配送が遅いです。", "箱が潰れていました。", "配送が遅く、箱も潰れていました。", "コンビニやトイレがない。"
    )
    assert {point["label"]: point["ids"] for point in digest["points"]} == {
        "配送が遅い": [0, 2],
        "箱が潰れている": [1, 2],
        "コンビニがない": [3],
        "トイレがない": [3],
    }


def test_a_budget_is_not_spent_on_one_answer_twice():
    digest = digest_of("部屋が狭くて暗い。", "朝食がおいしい。", options="--sentences 2")
    assert digest["summary"].split() == ["部屋が狭くて暗い。", "朝食がおいしい。"]


def test_a_saved_digest_without_labels_opens():
    point = {"text": "音が大きい。", "count": 2, "ids": [1, 3]}
    saved = json.dumps({"salsum": 1, "id": "all", "documents": 4, "summary": point["text"], "points": [point]})
    lines = output("sal-view --to text", saved).splitlines()
    assert [line.strip() for line in lines] == ["4 answers", "2  50%  音が大きい。", "音が大きい。 [1, 3]"]
    assert "音が大きい。" in output("sal-view --to html", saved)


@pytest.mark.parametrize(
    ("polite", "plain"),
    [("水が出ません", "水が出ない"), ("扉が閉まりません", "扉が閉まらない"), ("寸法が合いません", "寸法が合わない"),
     ("画面が反応しません", "画面が反応しない"), ("返事が来ません", "返事が来ない"), ("棚がありません", "棚がない")],
)  # fmt: skip
def test_a_label_is_in_plain_form(polite, plain):
    assert [point.label for point in salsum.digest([f"{polite}でした。"]).points] == [plain]


def test_labels_read_as_phrases():
    found = salsum.digest(["ベンチがあるといいですね。", "受注は前年割れが続いています。"]).points
    assert {point.label for point in found} == {"ベンチがあるといい", "受注は前年割れが続いている"}


@pytest.mark.parametrize(
    ("answer", "label"),
    [
        ("今回は飲食はしませんでした。", "飲食はしない"),
        ("これでは一部屋しか掃除できません。", "一部屋しか掃除できない"),
        ("駐車場には入れませんでした。", "駐車場には入れない"),
        ("売上は前年を下回っています。", "売上が前年を下回っている"),
        ("足の悪い人は大変です。", "足の悪い人が大変"),
        ("手入れしやすい形にしてください。", "手入れしやすい形にしてください"),
        ("夜は使えません。", "夜は使えない"),
    ],
)
def test_a_label_keeps_the_particles_and_phrases_that_it_needs(answer, label):
    assert [point.label for point in salsum.digest([answer]).points] == [label]


def test_a_noun_that_the_pile_seldom_has_alone_is_named_with_its_modifier():
    pile = ["客の動きが鈍い。"] * 3 + ["動きが鈍い。"] * 4
    pile += [f"{owner}の動きが鈍い。" for owner in "受注 販売 商品 荷物 衣料品 求人 物件 消費".split()]
    digest = salsum.digest(pile)
    assert (digest.points[0].label, digest.themes[0].label) == ("客の動きが鈍い", "客の動き")


def test_opposites_stay_apart_in_any_pile():
    draw = random.Random(0)
    things = ["料金", "駐車場", "待ち時間", "部屋", "音", "本数"]
    pairs = [("高い", "安い"), ("広い", "狭い"), ("長い", "短い"), ("良い", "悪い"), ("変わった", "変わらない")]
    for _ in range(10):
        said = [(draw.choice(things), draw.randrange(len(pairs)), draw.randrange(2)) for _ in range(60)]
        for point in salsum.digest(
            [f"{thing}が{pairs[pair][side]}。" for thing, pair, side in said], sentences=99
        ).points:
            stances = {said[number - 1][1:] for number in point.ids}
            assert len(stances) == len({pair for pair, _ in stances})


def test_every_answer_is_counted_somewhere():
    nothing = ["特になし", "特にありません。", "なし", "", "ー", "困ったことはないです", "わからない", "N/A"]
    digest = digest_of(
        *nothing, "駐車場が狭い。", "特にないが、駐車場が狭い。", "場所がわからない。", options="--sentences 1"
    )
    assert (digest["empty"], ids(digest), digest["unplaced"]) == (list(range(8)), [[8, 9]], [10])


def test_a_pile_of_only_non_answers():
    assert (
        output("salsum --together --to text", documents("なし"))
        == "1 answer\n1 100%  (no answer) [0]\n0   0%  (unplaced)\n"
    )


def test_the_report():
    answers = documents("駐車場が狭いです。", "駐車場が狭くて困ります。", "駐車場が暗かった。", "特になし")
    assert output("salsum --together --to text", answers).splitlines() == [
        "4 answers",
        "3  75%  駐車場",
        "2  50%    駐車場が狭い",
        "            駐車場が狭いです。 [0, 1]",
        "1  25%    駐車場が暗い",
        "            駐車場が暗かった。 [2]",
        "1  25%  (no answer) [3]",
        "0   0%  (unplaced)",
    ]


def test_groups_share_their_labels_and_may_be_by_several_columns():
    rows = "店,階,内容\n東,1,電池がすぐ切れる。\n東,1,電池が切れます。\n"
    rows += "西,1,バッテリーがすぐ切れる。\n東,2,音がうるさい。\n"
    east, west, upstairs = records("salsum --from csv --group-by 店 --group-by 階", rows)
    assert [own["id"] for own in (east, west, upstairs)] == ["東 / 1", "西 / 1", "東 / 2"]
    assert [(point["label"], point["text"]) for point in west["points"]] == [
        ("電池が切れる", "バッテリーがすぐ切れる。")
    ]
    assert [(point["label"], point["count"]) for point in east["points"]] == [("電池が切れる", 2)]


def test_the_pipe_the_command_and_the_api_agree():
    whole = output("salsum survey.csv --together", cwd=EXAMPLES)
    assert output("sal-parse survey.csv --together | sal-rank | sal-extract --jobs 2", cwd=EXAMPLES) == whole
    texts = [row["ご意見"] for row in table((EXAMPLES / "survey.csv").read_text("utf-8"))]
    [record] = records("cat", whole)
    assert [(point.label, point.ids) for point in salsum.digest(texts).points] == [
        (point["label"], point["ids"]) for point in record["points"]
    ]


def test_ids_name_their_file_only_where_two_files_share_one(tmp_path):
    for name, number in (("apr", 1), ("may", 2)):
        (tmp_path / f"{name}.csv").write_text(f"番号,ご意見\n{number},配送が遅くて困っています。\n", "utf-8")
    for command in ("salsum apr.csv may.csv --together {}", "sal-parse apr.csv may.csv --together {} | sal-extract"):
        assert ids(records(command.format(""), cwd=tmp_path)[0]) == [["apr.csv:1", "may.csv:1"]]
        assert ids(records(command.format("--id-field 番号"), cwd=tmp_path)[0]) == [["1", "2"]]


ROWS = "番号,ご意見\n7,駐車場が狭いです。\n8,配送が遅く、駐車場も狭い。\n9,特になし\n"


def test_rows_come_back_with_their_codes():
    assert [list(row.values()) for row in table(output("salsum --from csv --rows --to csv", ROWS))] == [
        ["7", "駐車場が狭いです。", "駐車場", "駐車場が狭い", ""],
        ["8", "配送が遅く、駐車場も狭い。", "駐車場", "駐車場が狭い", "配送が遅い"],
        ["9", "特になし", "", "", ""],
    ]


def test_a_bad_record_keeps_its_row():
    done = run("salsum --rows --to csv", [{"text": "駐車場が狭い。"}, {"text": 5}, {"text": "駐車場が狭いです。"}])
    assert (done.returncode, [row["point"] for row in table(done.stdout)]) == (1, ["駐車場が狭い", "", "駐車場が狭い"])


@pytest.fixture
def edited(tmp_path):
    """An earlier digest, in which a user renamed one point, merged two, and added two. Excel saved it as CP932."""
    earlier = documents("駐車場が狭い。", "配送が遅い。", "箱が潰れていた。", "音がうるさい。", "なし")
    rows = table(output("salsum --together --to csv", earlier))
    names = {"駐車場が狭い": "P1", "配送が遅い": "配送の不備", "箱が潰れている": "配送の不備"}
    rows = [row | {"label": names.get(row["label"], row["label"])} for row in rows]
    with (tmp_path / "points.csv").open("w", encoding="cp932", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows([*rows, {"label": "料金が高い", "theme": "お金"}, {"label": "トイレ"}])
    return tmp_path


LATER = documents(
    *("駐車場がせまくて困る。", "配送が遅れました。", "箱がつぶれている。", "料金が高すぎる。"),
    *("トイレが暗い。", "駐車場が広い。", "特になし"),
)


def test_counting_by_edited_points(edited):
    [digest] = records("salsum --points points.csv", LATER, edited)
    counts = {"配送の不備": [1, 2], "P1": [0], "料金が高い": [3], "トイレ": [4], "音がうるさい": []}
    assert {point["label"]: point["ids"] for point in digest["points"]} == counts
    assert (digest["unplaced"], digest["empty"]) == ([5], [6])
    assert {theme["label"] for theme in digest["themes"]} >= {"お金", "駐車場"}
    api = salsum.digest([own["text"] for own in LATER], points=edited / "points.csv")
    assert {point.label: [number - 1 for number in point.ids] for point in api.points} == counts


def test_coding_by_points_does_not_depend_on_the_other_rows(edited):
    command = "salsum --points points.csv --rows"
    parts = (LATER[:1], LATER[1:4], LATER[4:])
    assert output(command, LATER, edited) == "".join(output(command, part, edited) for part in parts)


def test_a_table_and_not_the_pile_says_which_of_an_answers_points_is_first(tmp_path):
    (tmp_path / "points.csv").write_text("label\n配送が遅い\n箱が潰れている\n", "utf-8")
    pile = documents("箱が潰れていて、配送も遅い。", "箱が潰れていた。", "箱が潰れていました。")
    both = records("salsum --points points.csv --rows", pile, cwd=tmp_path)[0]
    assert (both["point"], both["other_points"]) == ("配送が遅い", ["箱が潰れている"])


def test_points_may_be_a_digests_json_and_must_have_labels(tmp_path):
    output("salsum --together > digest.jsonl", documents("駐車場が狭い。"), tmp_path)
    assert ids(records("salsum --points digest.jsonl", LATER, tmp_path)[0]) == [[0]]
    (tmp_path / "other.csv").write_text("番号,内容\n1,駐車場が狭い。\n", "utf-8")
    done = run("salsum --points other.csv", LATER, tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "label" in done.stderr


def test_the_keywords_of_a_group_are_what_the_others_lack():
    rows = [("掃除機", "電池と価格に不満です。"), ("掃除機", "電池が弱い掃除機だ。"), ("鍋", "価格とふたが気になる。")]
    feed = "製品,本文\n" + "".join(f"{group},{text}\n" for group, text in rows)
    found = records("sal-parse --from csv --group-by 製品 | sal-keywords --per group --top 1", feed)
    assert [(own["id"], own["documents"], own["keywords"]) for own in found] == [
        ("掃除機", 2, [{"term": "電池", "score": 1.0, "count": 2}]),
        ("鍋", 1, [{"term": "ふた", "score": 1.0, "count": 1}]),
    ]
    api = salsum.keywords([salsum.Document(text, group=group) for group, text in rows], per="group", top=1)
    assert {group: own[0].term for group, own in api.items()} == {"掃除機": "電池", "鍋": "ふた"}


def test_a_hard_cap_holds_and_a_query_puts_its_points_first():
    texts = "商品の配送がとても遅いです。", "商品の配送が遅い。", "取っ手がすぐに外れました。"
    assert 0 < len(digest_of(*texts, options="--chars 8")["summary"]) <= 8
    assert ids(digest_of(*texts, options="--query 取っ手 --sentences 1")) == [[2]]


def test_an_unknown_column_is_named_once_with_those_there_are():
    done = run("salsum --from csv --group-by 店", ROWS)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "ご意見" in done.stderr


def test_only_a_digest_loads_the_lexicon():
    script = "import salsum; from salsum.models.files import shipped; salsum.{}; before = shipped.cache_info().misses"
    script += "; shipped('lexicon'); print(shipped.cache_info().misses - before)"
    calls = {"summarize('猫が来た。')": "1\n", "compress('猫が来た。')": "1\n", "digest(['猫が来た。'])": "0\n"}
    assert {call: output("python -", script.format(call)) for call in calls} == calls


def test_sal_eval_compares_a_digest_with_a_coders_codes():
    answers = [{"id": i, "text": "", "reference_points": ["a" if i < 6 else "b"]} for i in range(14)]
    groups = [[0, 1, 2, 6], [7, 8, 9, 10]]
    digest = {"points": [{"text": "", "count": 4, "ids": own} for own in groups], "answers": answers}
    [report] = records("sal-eval --metric points,belong", [digest])
    assert report["points@40"]["match"] == pytest.approx((6 * 6 / 10 + 8 * 8 / 12) / 14, abs=1e-3)
    assert report["belong@40"]["share"] == pytest.approx(7 / 8)
