import json
from random import Random
from unicodedata import normalize

import pytest
from msgspec import Raw
from msgspec.json import encode
from support import EXAMPLES, ROOT, bunsetsu, documents, output, records, run, sentences

import salsum
from salsum import steps
from salsum.models.files import Models
from salsum.record.from_json import decode_batch
from salsum.record.to_json import parse_layers, with_layers

CASES = json.loads((ROOT / "tests/data/sentences.json").read_text()) | {
    "crlf_wrap": ["政府は来年度の予算案を\r\n閣議で決定した。", "総額は過去最大となる。"],
    "wrap_inside_words": [
        "市は十二日、予約に応じて走る乗り合いバスを来年四\n月から市の北部で本格的に運行すると記者会見で発表\nした。",
        "料金は三百円だ。",
    ],
    "title_line": ["はじめに\n", "本稿では新しい手法を述べる。"],
    "lines_without_stops": ["配送が遅い\n", "箱が潰れていた\n", "返金希望"],
    "english": ["Dr. Smith arrived at 3.30 p.m. on Monday. ", "He said no. ", "会議は延期になった。"],
    "name_with_bang": ["Yahoo!ニュースが伝えた。", "本当だ。"],
    "two_quotes_then_verb": ["「高い。」「遅い。」と客は言う。", "店は謝った。"],
    "whole_aside": ["会は終わった。", "（詳細は後日。）", "次は来月だ。"],
    "stray_closer": ["もう帰る。」と彼は言った。", "誰も止めなかった。"],
    "ellipsis": ["まだ届かない...どうなっているのか。", "連絡がほしい。"],
    "trailing_off": ["まだ届きません...。", "返事もありません…", "もう帰ります・・・", "え…何それ。"],
    "ellipsis_before_a_particle": ["つい買いました……などの声がある。", "店は喜んだ。"],
    "stray_break": ["　" + "長い" * 30 + "話だ。", "国連の信頼\n性を高める。"],
    "faces": ["助かりました(^o^)", "間違えましたm(_ _)m", "楽しかった＼(^o^)／", "また来ます^^", "残念です。"],
    "vertical": ["彼は﹁行く︒﹂と言った︒", "本当か︖", "そうだ︒"],
    "marks_in_names": [
        "元モーニング!ガールズの人だ。",
        "Go! Go! BANDの曲だ。",
        "対応がサイコー！",
        "リピートを決めた。",
    ],
    "no_stops": ["それでは始めます", "今日の議題は予算です", "費用はいくらですか", "三百万円です"],
    "commas_only": ["お電話ありがとうございます", "先週買ったのですが、水が漏れます", "では、交換いたします"],
    "one_last_stop": ["それでは会議を始めます", "今日の議題は予算です", "来年度は一割減らします。"],
    "one_long_clause": ["市が来年度から導入する新しい制度について住民が強く反発している問題で市長が会見"],
}


def parse(*texts, options=""):
    return records(f"sal-parse {options}", documents(*texts))


def tokens(record):
    layer, end, found = record["tokens"], 0, []
    for gap, length in zip(layer["gap"], layer["length"], strict=True):
        end += gap + length
        found.append(record["text"][end - length : end])
    return found


def arcs(record):
    chunks = bunsetsu(record)
    return {chunk: chunks[head] for chunk, head in zip(chunks, record["bunsetsu"]["head"], strict=True) if head >= 0}


@pytest.fixture(scope="module")
def split_cases():
    return dict(zip(CASES, parse(*map("".join, CASES.values())), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_sentence_boundaries(name, split_cases):
    assert sentences(split_cases[name]) == [sentence.strip() for sentence in CASES[name]]


def test_split_lines_takes_each_line_whole():
    [record] = parse("晴れた。暑い。\n\n予算案を\n決めた", options="--split lines")
    assert sentences(record) == ["晴れた。暑い。", "予算案を", "決めた"]


def test_headings_paragraphs_and_speakers():
    report, minutes, fields = parse(
        "■経過\n装置が止まった。夜に直った。\n原因は不明だ。",
        "○委員長　開会します。議題は予算です。\n○総務課長\n説明します。",
        "日時：四月一日に開く。\n場所：本館で行う。",
    )
    layout = [(s.get("paragraph", 0), s.get("heading", False)) for s in report["sentences"]]
    assert layout == [(0, True), (1, False), (1, False), (2, False)]
    assert [s["speaker"] for s in minutes["sentences"]] == ["委員長", "委員長", "総務課長", "総務課長"]
    assert not any("speaker" in s for s in fields["sentences"])


def test_morphemes_survive_the_dictionarys_traps():
    expected = {
        "令和元年に3.5%": (["令和", "元年", "に", "3.5", "%"], ["令和", "元年", "に", "3.5", "%"]),
        "ﾊﾞｯﾃﾘｰとＵＳＢ": (["ﾊﾞｯﾃﾘｰ", "と", "ＵＳＢ"], ["バッテリー", "と", "usb"]),
        "猫\0犬♪。": (["猫", "\0", "犬", "♪", "。"], ["猫", "〓", "犬", "♪", "。"]),
        "①②": (["①", "②"], ["①", "②"]),
        "葛\U000e0100城": (["葛\U000e0100城"], ["葛城"]),
        "⻑野と⻘森": (["⻑野", "と", "⻘森"], ["長野", "と", "青森"]),
        "か\u3099ん": (["か\u3099ん"], ["がん"]),
    }
    assert [(tokens(record), record["tokens"]["lemma"]) for record in parse(*expected)] == list(expected.values())


def test_dependencies_also_with_asides_and_half_width_text():
    plain, aside, narrow = parse(
        "太郎は花子が書いた本を読んだ。",
        "太郎（５歳の男の子）は花子が書いた本を読んだ。",
        "ﾀﾛｳはﾊﾅｺが書いたﾉｰﾄを読んだ｡",
    )
    assert arcs(plain) == {"太郎は": "読んだ。", "花子が": "書いた", "書いた": "本を", "本を": "読んだ。"}
    assert bunsetsu(aside)[0] == "太郎（５歳の男の子）は"
    assert aside["bunsetsu"]["head"] == narrow["bunsetsu"]["head"] == plain["bunsetsu"]["head"]


def test_quotations():
    [record] = parse("社長は「品質を守る」と述べた。")
    assert [bunsetsu(record)[i] for i in record["bunsetsu"]["quoted"]] == ["「品質を", "守る」と"]


def test_cabocha_lattice():
    assert output("sal-parse --to cabocha", "山田　花子が来た。").splitlines() == [
        "* 0 1D 2/3 0.000000",
        "山田\t名詞,固有名詞,人名,姓,*,*,山田",
        "　\t記号,空白,*,*,*,*,　",
        "花子\t名詞,固有名詞,人名,名,*,*,花子",
        "が\t助詞,格助詞,一般,*,*,*,が",
        "* 1 -1D 0/1 0.000000",
        "来\t動詞,自立,*,*,*,連用形,来る",
        "た\t助動詞,*,*,*,*,基本形,た",
        "。\t記号,句点,*,*,*,*,。",
        "EOS",
    ]


def test_a_treebank_comes_in_as_annotated_and_can_be_parsed_again():
    # The annotation is wrong on purpose, so that it cannot be mistaken for our own parse.
    knp = "# S-ID:doc-1\n* 1D\n+ 1D\n猫 x\nが x\n* 2D\n+ 2D\n魚 x\nを x\n* -1D\n+ -1D\n食べた x\n。 x\nEOS\n"
    [gold], [own] = records("sal-parse --from knp", knp), records("sal-parse --from knp | sal-parse", knp)
    assert (gold["text"], gold["bunsetsu"]["head"]) == ("猫が魚を食べた。", [1, 2, -1])
    assert (own["bunsetsu"]["head"], own["gold"]) == ([2, 2, -1], gold["gold"])
    assert "cut off" in run("sal-parse --from knp", knp.removesuffix("EOS\n")).stderr


@pytest.mark.parametrize(
    "text",
    [
        "1" * 100_000,
        "猫" + " " * 70_000 + "犬",
        "雨が降り" * 50_000,
        "「" * 10_000,
        "😊👍🎉",
        "\0",
        "(" * 5000 + "。" * 5000,
    ],
    ids=["digits", "spaces", "no stop", "brackets", "emoji", "nul", "stops"],
)
def test_extreme_text_is_kept_whole_and_summarized(text):
    [record] = records("sal-parse | sal-rank | sal-extract", documents(text))
    assert "".join(tokens(record)) == "".join(text.split())
    assert max(map(len, sentences(record))) <= 1000
    assert record["summary"]


def test_a_lone_surrogate_costs_no_other_text():
    [record] = records("salsum", '{"text": "猫\\ud800が来た。"}\n')
    assert record["summary"] == "猫\ufffdが来た。"


def test_speakers_in_the_forms_that_minutes_use():
    expected = {
        "○市長（佐藤君）　足りています。\n○５番（田中君）　納得できません。増やすべきだ。": [
            "市長（佐藤君）",
            *["５番（田中君）"] * 2,
        ],
        "◆５番（田中議員）　伺います。\n◎市長　答えます。": ["５番（田中議員）", "市長"],
        "■議事\n田中：終わりました。\n佐藤：了解です。\n■決定事項\n・延期する\n・次回は来週": [
            None,
            "田中",
            "佐藤",
            None,
            None,
            None,
        ],
        "（田中委員）\n反対です。": ["田中委員"] * 2,
        "客：届きません\n担当：調べます": ["客", "担当"],
        "玉簪：玉を付けた簪。\n花簪：花を付けた簪。": [None, None],
        "○○さん　こんにちは。": [None],
    }
    assert [[s.get("speaker") for s in record["sentences"]] for record in parse(*expected)] == list(expected.values())


def test_labelled_examples_in_a_long_text_are_no_dialogue():
    [record] = parse("本文である。\n" * 20 + "【苦情】部屋が狭いです。\n【称賛】親切でした。\n本文である。")
    assert not any("speaker" in sentence for sentence in record["sentences"])


def test_a_listed_word_is_one_token_for_every_step(tmp_path):
    (tmp_path / "words.txt").write_text("健診\nそよかぜX\nハロー!プロジェクト\n京都\nAI\nリング\n未使用\n")
    text = "東京都で健診する。ハロー！プロジェクトがそよかぜＸを売る。MAILのスプリングだ。"
    [record] = records("sal-parse --dictionary words.txt | sal-rank | sal-keywords", text, tmp_path)
    assert " ".join(tokens(record)) == (
        "東京 都 で 健診 する 。 ハロー！プロジェクト が そよかぜＸ を 売る 。 MAIL の スプリング だ 。"
    )
    assert {"健診", "そよかぜＸ"} <= {keyword["term"] for keyword in record["keywords"]}
    asked = "--query そよかぜX --sentences 1"
    assert (
        output(f"sal-parse --dictionary words.txt | sal-extract {asked} --to text", text, tmp_path).strip()
        == output(f"salsum --dictionary words.txt {asked}", text, tmp_path).strip()
        == salsum.summarize(text, dictionary=["そよかぜX", "ハロー!プロジェクト"], query="そよかぜX", sentences=1)
        == "ハロー！プロジェクトがそよかぜＸを売る。"
    )


@pytest.mark.parametrize("budget", [{}, {"sentences": 2}, {"chars": 70}])
def test_decomposed_text_gets_the_same_summary(budget):
    texts = [path.read_text("utf-8") for path in sorted(EXAMPLES.glob("*.txt"))]
    decomposed = [normalize("NFD", text) for text in texts]
    assert decomposed != texts
    assert salsum.summarize(decomposed, **budget) == salsum.summarize(texts, **budget)


def test_the_boundary_model_is_loaded_only_for_text_that_runs_on():
    class Noting(Models):
        def __getitem__(self, kind):
            used.append(kind)
            return super().__getitem__(kind)

    for text, needed in {
        (EXAMPLES / "article.txt").read_text("utf-8"): False,
        "".join(CASES["no_stops"]): True,
    }.items():
        used = []
        steps.parse([steps.Document(text)], models=Noting())
        assert ("boundaries" in used) == needed


def test_a_trained_boundary_model_follows_its_corpus(tmp_path):
    things = "猫 犬 空 海 山 川 花 星".split()
    corpus = ["".join(f"{thing}がきれいなので。" for thing in things[start:] + things[:start]) for start in range(8)]
    output("sal-train boundaries -o mine.npz", documents(*corpus * 10), tmp_path)
    said = [f"{thing}がきれいなので" for thing in things]
    [own], [shipped] = (records(f"sal-parse {option}", "".join(said), tmp_path) for option in ("--model mine.npz", ""))
    assert sentences(own) == said != sentences(shipped)


def test_any_mix_of_clutter_and_layout_keeps_the_text_and_ignores_the_batch():
    pieces = [
        *"畔 《ほとり》 ｜ ［＃注］ （拍手） 0:05 [00:01.000] 田中： ○議長 > -- ■関連記事 です 健診 … ︒ 。".split(),
        "m(_ _)m",
        *["か\u3099", "\u3099", " の ", " ", "　", "\n", "\n", "\n\n", "\n森 9:05\n", "今日は晴れています"],
    ]
    chance = Random(0)
    texts = ["".join(chance.choices(pieces, k=chance.randrange(14))) for _ in range(300)]

    def layers(some):
        batch = steps.parse(steps.with_dictionary([steps.Document(text) for text in some], ["健診", "畔の"]))
        for layer in (batch.sentences, batch.tokens):
            spelled = "".join(batch.text.whole[start:end] for start, end in zip(layer.start, layer.end, strict=True))
            assert "".join(spelled.split()) == "".join("".join(some).split())
        assert batch.sentences.by_document.any(batch.sentences.content).tolist() == [bool(t.strip()) for t in some]
        written = with_layers([{"text": Raw(encode(text))} for text in some], parse_layers(batch))
        assert decode_batch(written).lines == batch.lines
        return list(map(encode, written))

    assert layers(texts) == [record for start in range(0, 300, 7) for record in layers(texts[start : start + 7])]
