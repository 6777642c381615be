"""The ABISYS paper's scores, moods, relations and types, as the record shows them. Points are from the paper."""

import pytest
from support import bunsetsu, documents, records, run

COMMAND = "sal-parse | sal-compress --rate 1 --method abisys2007"

MOODS = {
    "断定": ["彼は学生だ。", "これが原因である。", "今日は休みです。", "昨日は雨だった。"],
    "兆候": ["雨が降りそうだ。", "電池が切れたようだ。", "誰かいるらしい。"],
    "確信": ["彼は来るに違いない。", "荷物は届くはずだ。"],
    "当為": [
        "すぐに謝るべきだ。",
        "明日は行かなければならない。",
        "書類を出さなくてはいけない。",
        "見直す必要がある。",
    ],
    "伝聞": ["雨が降るそうだ。", "明日は休むとのことです。", "寺は空海が建てたとされる。"],
    "疑問": ["いつ届きますか。", "これで直るのか。", "明日も来る？"],
    "意志": ["明日は早く起きよう。", "来年は留学するつもりだ。"],
    "願望": ["早く帰りたい。", "値段を下げてほしい。"],
    "命令": ["今すぐ金を返せ。", "静かにしなさい。"],
    "推量": ["明日は晴れるだろう。", "彼は来るかもしれない。", "値段は上がるでしょう。"],
    "勧誘": ["一緒に行きましょう。", "お茶を飲みませんか。"],
    "否定": ["荷物が届かない。", "説明はありませんでした。", "値段は高くない。"],
    "二重否定": ["賛成しないわけではない。", "失敗を認めざるを得ない。", "行けないことはない。"],
    "依頼": ["すぐに交換してください。", "確認していただけますか。", "返金をお願いします。"],
    "禁止": ["ここに入るな。", "芝生に入ってはいけない。", "約束を破るべきではない。"],
    "": ["本を読んだ。", "犬が走る。", "荷物が届きました。"],
}
# A second sentence, and table 1's points for the sentence before it, itself and the one after.
RELATIONS = {
    "理由": (["なぜなら、客が減った。", "客が減ったからだ。"], (5, 20, 20)),
    "原因": (["そのため、客が減った。", "したがって、客が減った。"], (0, 20, 20)),
    "目的": (["そのために、客を減らした。", "狙いは客を減らすことだ。"], (0, 20, 20)),
    "詳細化": (["つまり、客が減った。", "具体的には、客が減った。"], (-5, 10, 10)),
    "例提示": (["例えば、客が減った。", "たとえば客が減った。"], (-10, 30, 30)),
    "例説明": (["この例では、客が減った。"], (-10, 0, -10)),
    "質問-応答": (["客が減った。"], (20, 0, 20)),
    "対比": (["一方、客が減った。", "これに対して、客が減った。"], (10, 0, 10)),
    "逆接": (["しかし、客が減った。", "ところが客が減った。"], (20, 3, 3)),
    "条件": (["その場合、客が減る。", "そうすれば、客が減る。"], (10, 0, 10)),
    "仮定": (["もし客が減れば、困る。", "仮に客が減ったとする。"], (10, 0, 10)),
    "時間的順接": (["その後、客が減った。", "やがて客が減った。"], (5, 0, 5)),
    "転換": (["ところで、客が減った。", "さて、客が減った。"], (0, 5, 5)),
    "並列": (["また、客が減った。", "さらに、客が減った。"], (0, 10, 10)),
    "補足": (["ただし、客が減った。", "なお、客が減った。"], (0, 10, 0)),
    "": (["客が減った。", "客が減り、しかし店は残った。"], (0, 0, 0)),
}
TYPES = [
    ("犬が走る。", "犬が", "名詞節"),
    ("走るのが速い。", "走るのが", "動名詞節"),
    ("安いのがいい。", "安いのが", "形容名詞節"),
    ("静かなのがいい。", "静かなのが", "形容動名詞節"),
    ("学生なのが分かる。", "学生なのが", "断定名詞節"),
    ("犬が走る。", "走る。", "動詞節"),
    ("値段が高い。", "高い。", "形容詞節"),
    ("部屋は静かだ。", "静かだ。", "形容動詞節"),
    ("彼は学生だ。", "学生だ。", "断定節"),
    ("ゆっくり歩く。", "ゆっくり", ""),
]
CASES = [
    ("店員が皿を割った。", "店員が", "agent"),
    ("店員が皿を割った。", "皿を", "object"),
    ("台風が屋根を壊した。", "台風が", "o-agent"),
    ("皿が店員に割られた。", "皿が", "object"),
    ("皿が店員に割られた。", "店員に", "agent"),
    ("値段が高い。", "値段が", "a-object"),
    ("荷物を倉庫に運んだ。", "倉庫に", "goal"),
    ("三時に東京で会った。", "三時に", "time"),
    ("三時に東京で会った。", "東京で", "place"),
]


def analysed(*texts, options=""):
    return records(f"{COMMAND} {options}", documents(*texts))


def value(record, phrase, name):
    return values(record, phrase, name)[0]


def values(record, phrase, name):
    return [own for text, own in zip(bunsetsu(record), record["phrases"][name], strict=True) if text.endswith(phrase)]


def test_each_mood():
    table = {text: mood for mood, texts in MOODS.items() for text in texts}
    assert {record["text"]: record["phrases"]["moods"][-1] for record in analysed(*table)} == table


def test_each_relation_and_its_points():
    table = [(name, second, points) for name, (seconds, points) in RELATIONS.items() for second in seconds]
    texts = [
        f"店が{'閉じたのか' if name == '質問-応答' else '閉じた'}。{second}町が眠る。" for name, second, _ in table
    ]
    found = [
        (
            record["phrases"]["relation"][1],
            second,
            tuple(
                value(record, phrase, "context") for phrase in ("店が", "客が" if "客が" in second else "客を", "町が")
            ),
        )
        for record, (_, second, _) in zip(analysed(*texts), table, strict=True)
    ]
    assert found == table


@pytest.mark.parametrize(("name", "table"), [("type", TYPES), ("case", CASES)])
def test_each_type_and_deep_case(name, table):
    found = analysed(*(text for text, _, _ in table))
    assert [
        (text, phrase, value(own, phrase, name)) for own, (text, phrase, _) in zip(found, table, strict=True)
    ] == table


def test_the_seven_scores():
    *repeated, named, places, compound, topic, opinion, mood, duty = analysed(
        *("犬が走る。" * times for times in range(1, 8)),
        "東京に行く。" * 2,
        "東京に行く。大阪に行く。",
        "電気自動車が走る。自動車が来る。",
        "店員は三時に皿を棒で割った。",
        "町の人口は今後も減ると思う。",
        "某一流メーカーです。",
        "市は道路を直すべきだ。",
    )
    assert [value(record, "犬が", "repetition") for record in repeated] == [0, 25, 30, 40, 40, 55, 55]
    assert value(named, "東京に", "repetition") == value(places, "東京に", "repetition") == 30
    assert value(compound, "電気自動車が", "repetition") == 2 * 25
    assert (value(named, "東京に", "entity"), value(topic, "皿を", "entity")) == (50, 0)
    assert [value(topic, phrase, "topic") for phrase in ("店員は", "皿を", "棒で", "割った。")] == [50, 40, 20, 0]
    assert [value(opinion, phrase, "opinion") for phrase in ("町の", "今後も")] == [0, 20]
    assert sum(mood["phrases"]["mood"]) == 60
    assert [value(duty, phrase, "mood") for phrase in ("市は", "道路を")] == [30, 30]


def test_position_depends_on_the_genre_which_a_record_may_give():
    text = "犬が走る。" * 7
    genres = {"news": [50, 25, 10, 0, 0, 0, 0], "editorial": [50, 25, 10, 0, 5, 20, 30], "complaint": [0] * 7}
    found = records(COMMAND, [{"text": text, "genre": genre} for genre in genres])
    assert {record["phrases"]["genre"]: values(record, "犬が", "position") for record in found} == genres
    [overruled] = records(f"{COMMAND} --genre news", [{"text": text, "genre": "complaint"}])
    assert values(overruled, "犬が", "position") == genres["news"]


def test_synonyms_count_as_repetitions(tmp_path):
    (tmp_path / "synonyms.txt").write_text(
        "000001,1,0,1,0,0,0,(),値段,,\n000001,1,0,2,0,0,0,(),価格,,\n000001,1,2,3,0,0,0,(),相場,,\n\n", "utf-8"
    )
    [record] = analysed("値段が高い。価格が上がる。相場が動く。", options=f"--synonyms {tmp_path}/synonyms.txt")
    assert [value(record, phrase, "repetition") for phrase in ("値段が", "価格が", "相場が")] == [25, 25, 0]
    (tmp_path / "synonyms.txt").write_text("値段,価格\n", "utf-8")
    done = run(f"sal-compress --synonyms {tmp_path}/synonyms.txt")
    assert done.returncode == 1
    assert "synonyms.txt:1: not in the Sudachi format" in done.stderr
