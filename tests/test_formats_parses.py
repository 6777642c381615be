"""Exchange with other parsers: KNP, CaboCha's lattice and CoNLL-U."""

import re

import conllu
import pytest
import support
from support import ROOT, bunsetsu, output, sentences
from test_formats import fault, in_empty_folder, records  # noqa: F401

GINZA = "tests/data/ginza/bus"
TEXT = "市は十二日、Aoba Go という「予約アプリ」を始めると発表した。運賃は#1の路線で300円だ。\n"


def arcs(record):
    texts = bunsetsu(record)
    return [
        (text, texts[head] if head >= 0 else None) for text, head in zip(texts, record["bunsetsu"]["head"], strict=True)
    ]


@pytest.mark.parametrize("command", [f"sal-parse {GINZA}.conllu", f"sal-parse < {GINZA}.conllu"])
def test_ginzas_text_and_arcs_are_followed(command):
    [record] = support.records(command)
    assert sentences(record) == re.findall("# text = (.*)", (ROOT / f"{GINZA}.conllu").read_text("utf-8"))
    assert arcs(record)[-7:] == [
        ("運賃は", "300円で、"),
        ("300円で、", "走る。"),
        ("#1 の", "路線は"),
        ("路線は", "走る。"),
        ("「駅前」から", "走る。"),
        ("病院まで", "走る。"),
        ("走る。", None),
    ]


def test_ginzas_two_notations_give_one_parse():
    first, second = support.records(f"sal-parse {GINZA}.conllu {GINZA}.cabocha")
    assert first["bunsetsu"]["head"] == second["bunsetsu"]["head"]
    assert first["text"].replace(" ", "") == second["text"].replace(" ", "")
    assert "Aoba Go" in second["text"]


def test_later_steps_keep_a_parse_that_ours_would_not_give():
    lattice = "* 0 1D\n猫\tx\nが\tx\n* 1 2D\n魚\tx\nを\tx\n* 2 -1D\n食べた\tx\n。\tx\nEOS\n"
    [record] = support.records("sal-parse --from cabocha | sal-rank | sal-extract", lattice)
    assert (record["bunsetsu"]["head"], record["summary"]) == ([1, 2, -1], "猫が魚を食べた。")


def test_our_conllu_is_read_by_the_conllu_package():
    first, second = conllu.parse(output("sal-parse --to conllu", TEXT))
    assert first.metadata["text"] + second.metadata["text"] == TEXT.strip()
    for sentence in (first, second):
        spelled = "".join(word["form"] + " " * (word["misc"].get("SpaceAfter") != "No") for word in sentence)
        assert spelled == sentence.metadata["text"]
        assert [word["deprel"] for word in sentence if word["head"] == 0] == ["root"]
    tree = first.to_tree()
    assert (tree.token["form"], tree.children[0].token["form"], tree.children[0].token["deprel"]) == (
        "発表",
        "市",
        "nsubj",
    )


@pytest.mark.parametrize("notation", ["conllu", "cabocha"])
def test_what_is_written_reads_back_with_the_same_arcs(notation):
    [ours] = support.records("sal-parse examples/article.txt")
    [back] = support.records(f"sal-parse --to {notation} examples/article.txt | sal-parse")
    assert back["bunsetsu"]["head"] == ours["bunsetsu"]["head"]


def word(number, form, head, notes="SpaceAfter=No|BunsetuBILabel=B"):
    return f"{number}\t{form}\t_\t_\t_\t_\t{head}\tdep\t_\t{notes}\n"


def test_conllu_documents_stay_apart():
    content = f"# newdoc id = 甲\n{word(1, '雨', 0)}\n# newdoc\n{word(1, '#', 2)}{word(2, '雪', 0)}"
    assert [(record["id"], record["text"]) for record in records("a.conllu", content)] == [
        ("甲", "雨"),
        ("a.conllu:2", "#雪"),
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.conllu", word(1, "雨", 0, "_"), "BunsetuBILabel"),
        ("a.conllu", word(1, "雨", 0)[:9], "line 1"),
        ("a.cabocha", "* 0 -1D\n雨\tx\n", "EOS"),
        ("a.cabocha", "雨\t名詞\nEOS\n", "-f1"),
    ],
)
def test_an_incomplete_parse_is_refused(name, content, cause):
    assert cause in fault(name, content)


def test_knp_documents_are_told_by_all_of_their_ids():
    ids = "news-2020-001-1 news-2020-001-2 news-2020-002-1 wiki01-00-01 wiki01-01 w20-003-1-01 w20-003-2".split()
    sentence = "* -1D\n+ -1D\n# # # 特殊 1 記号 5 * 0 * 0\n雨 あめ 雨 名詞 6\nEOS\n"
    found = records("a.knp", "".join(f"# S-ID:{name}\n{sentence}" for name in ids))
    assert [record["id"] for record in found] == ["news-2020-001", "news-2020-002", "wiki01", "w20-003"]
    assert found[0]["text"] == "#雨\n#雨"
