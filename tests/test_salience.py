import random

import pytest
from support import ROOT, bunsetsu, documents, records, run

from salsum import steps
from salsum.extract.context import restorations, subject_names
from salsum.japanese.entities import entity_names

FARMER = [
    "毎朝五時に起きて、畑で野菜を育てている。",
    "収穫した野菜を軽トラックで市場に運ぶ。",
    "去年、新しい温室を建てた。",
    "地元の小学校で子どもに農業を教えたこともある。",
    "休みの日に川で魚を釣る。",
    "町の祭りで太鼓をたたく。",
    "夜に日記を書く。",
] * 3
BAKER = ["駅前で小さなパン屋を営んでいる。", "深夜から生地をこねる。", "常連客に新作を配った。", "春に二号店を開く。"]


def caches(record):
    return [[bunsetsu(record)[i] for i in cache] for cache in record["salience"]["dynamic"]["cache"]]


@pytest.mark.parametrize("opening", ["山田さんは十年前に村へ移り住んだ。", "山田太郎は日本の農家である。"])
@pytest.mark.parametrize("shift", ["佐藤さんは東京から帰ってきた。", "一方、佐藤花子は大阪の職人である。"])
def test_an_omitted_topic_stays_on_top_until_the_topic_shifts(opening, shift):
    [record] = records("sal-parse | sal-rank --dynamic", "".join([opening, *FARMER, shift, *BAKER]))
    assert [cache[0][:2] for cache in caches(record)] == ["山田"] * (1 + len(FARMER)) + ["佐藤"] * (1 + len(BAKER))


@pytest.mark.parametrize("model", ["default", "paper"])
def test_both_rankers_put_the_topic_first(model):
    [record] = records(
        f"sal-parse | sal-rank --static --dynamic --model {model}", "昨日、太郎は公園で花子に本を渡した。"
    )
    assert bunsetsu(record)[record["salience"]["static"]["ranking"][0]] == caches(record)[0][0] == "太郎は"


def test_the_cache_holds_n_phrases_and_what_leaves_it_never_returns():
    text = "猫が魚を食べた。犬が庭で骨を探す。鳥が空を飛ぶ。"
    [small], [whole] = (records(f"sal-parse | sal-rank --cache {size}", text) for size in (3, "all"))
    assert [len(cache) for cache in caches(small)] == [2, 3, 3]
    assert [len(cache) for cache in caches(whole)] == [2, 5, 7]
    assert set(caches(small)[2]) <= {*caches(small)[1], "鳥が", "空を"}


def test_a_second_ranker_joins_the_first():
    [record] = records("sal-parse | sal-rank --static | sal-rank --dynamic", "猫が来た。")
    assert record["salience"].keys() == {"static", "dynamic"}


def test_an_unlimited_cache_over_a_huge_text_is_refused():
    done = run(
        "sal-parse | sal-rank --cache all",
        documents("".join(f"猫が魚を{n}匹食べた。" for n in range(8000)), "犬が来た。"),
    )
    assert (done.returncode, done.stdout.count("\n")) == (1, 1)
    assert "smaller --cache" in done.stderr


PAINTER = ["森川清は日本の画家である。", "1920年に京都で生まれた。", "美術学校で日本画を学んだ。", "1985年に死去した。"]
OBITUARY = [
    "元プロ野球選手の川村氏が十日、病院で死去した。",
    "川村氏は1965年に球団へ入団した。",
    "1970年に新人の指導を始めた。",
    "葬儀は近親者で行われる。",
    "川村氏は生前、故郷に球場を寄付していた。",
]


def named(record):
    """The antecedent of each predicate that has one."""
    phrases = bunsetsu(record)
    links = (link for link in record["omitted"] if link["antecedent"] is not None)
    return {phrases[link["predicate"]]: phrases[link["antecedent"]] for link in links}


def ranked(*texts, command="sal-parse | sal-rank"):
    return records(command, documents(*texts))


def test_a_subject_is_found_where_it_is_omitted_and_only_there():
    painter, obituary = ranked("".join(PAINTER), "".join(OBITUARY))
    assert named(painter) == dict.fromkeys(["生まれた。", "学んだ。", "死去した。"], "森川清は")
    assert named(obituary) == {"始めた。": "川村氏は"}
    assert all(link["case"] == "が" and 0.5 < link["chance"] <= 1 for link in painter["omitted"])


def test_the_writer_and_the_reader_are_no_antecedents():
    texts = (
        "先週、掃除機を買いました。掃除機はすぐに壊れました。交換してください。",
        "私は教育を重んじます。学校を増やしてまいります。給食を無償にいたします。",
        "先人たちは荒れ地を開きました。その志を受け継いでまいります。ともに進みましょう。",
    )
    for record in ranked(*texts):
        assert not named(record)
        assert record["omitted"][-1]["predicate"] == len(bunsetsu(record)) - 1


@pytest.mark.parametrize("between", ["\n■ 町の歴史\n", "町は海に近い。港が栄えた。", "\n所在地：京都市\n"])
def test_an_antecedent_does_not_outlive_its_topic(between):
    [record] = ranked(PAINTER[0] + between + PAINTER[1])
    assert "森川清は" not in named(record).values()


def test_a_byline_changes_neither_salience_nor_subjects():
    plain, signed = ranked("".join(PAINTER), "文：山田花子\n" + "".join(PAINTER))
    assert (caches(signed)[1:], named(signed)) == (caches(plain), named(plain))


@pytest.mark.parametrize("model", ["paper", ROOT / "tests/data/format-1/salience.npz"])
def test_a_model_with_only_the_rankers_finds_subjects_too(model):
    [record] = ranked("".join(PAINTER), command=f"sal-parse | sal-rank --model {model}")
    assert len(record["omitted"]) == 3


def test_omitted_subjects_do_not_depend_on_the_batch():
    draw, lines = random.Random(0), [*PAINTER, *OBITUARY, *FARMER[:7], *BAKER, "\n", "はい。", "以上"]
    texts = ["", "。", *("".join(draw.choices(lines, k=draw.randint(1, 12))) for _ in range(25))]

    def links(texts):
        batch = steps.rank(steps.parse(list(map(steps.Document, texts))))
        found, place = batch.omitted, batch.bunsetsu_by_document.position
        owner = batch.bunsetsu.by_sentence.owner
        assert all(a < 0 or owner[a] < owner[p] for p, a in zip(found.predicate, found.antecedent, strict=True))
        rows = zip(found.predicate, found.antecedent, found.chance, strict=True)
        return [(place[p], place[a] if a >= 0 else None, chance) for p, a, chance in rows]

    assert links(texts) == [link for text in texts for link in links([text])]


def test_sal_eval_scores_omitted_subjects():
    """Of two claims one is right, and of two omitted subjects one is found."""
    text = "猫は寝た。\n起きた。\n鳴いた。\n犬が来た。"
    arguments = [[6, "ガ", [0, 1]], [11, "ガ", [0, 1]], [18, "ガ", [16, 17]]]
    gold = {"sentences": [[0, 5], [6, 10], [11, 15], [16, 21]], "arguments": arguments}
    gold |= {"start": [0, 2, 6, 11, 16, 18], "head": [1, -1, -1, -1, 5, -1]}
    [record] = records("sal-parse --split lines", [{"salsum": 1, "text": text, "gold": gold}])
    record["omitted"] = [
        {"predicate": predicate, "case": "が", "antecedent": antecedent, "chance": 0.9}
        for predicate, antecedent in ((2, 0), (3, None), (5, 0))
    ]
    [report] = records("sal-eval --metric omitted", [record])
    assert report["omitted"] == {"precision": 0.5, "recall": 0.5, "f": 0.5}


def test_a_subject_is_put_back_only_where_the_sentence_lacks_it():
    texts = "".join(PAINTER[:2]) + "父は医師だった。", "京都へ行きました。寺を見ました。"
    batch = steps.rank(steps.parse(list(map(steps.Document, texts))))
    assert restorations(batch) == ["", "（森川清は）", "", "", ""]


@pytest.mark.parametrize(
    ("subject", "name"),
    [
        ("乗り合いバスは", "乗り合いバス"),
        ("駅前の図書館は", "駅前の図書館"),
        ("横浜の田中さんは", "田中さん"),
        ("田中と佐藤は", "田中と佐藤"),
        ("「海の見える家」は", "「海の見える家」"),
        ("森清（もり・きよし）氏は", "森清氏"),
        ("この制度は", None),
        ("同大学は", None),
        ("彼らは", None),
    ],
)
def test_a_name_is_put_back_whole_or_not_at_all(subject, name):
    assert subject_names(steps.parse([steps.Document(subject + "変わった。")]))[-2] == name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("私たちは多くの方々と皆様に感謝します。", []),
        ("利用者が日本人の考え方を人々に話す。", ["利用者", "日本人", "考え方"]),
        ("子どもたちが彼らを待つ。", ["子どもたち"]),
        ("青葉野市は決めた。市が払う。同市は急ぐ。", ["青葉野市"] * 3),
        ("青葉野市は決めた。隣の市が払う。", ["青葉野市", "隣", "市"]),
        ("横浜市と川崎市は決めた。市が払う。", ["横浜市", "川崎市", "市"]),
        ("長野県は調べた。県が払う。", ["長野県"] * 2),
    ],
)
def test_entities_are_things(text, expected):
    assert list(filter(None, entity_names(steps.parse([steps.Document(text)])))) == expected
