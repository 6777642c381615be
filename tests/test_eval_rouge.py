"""ROUGE through sal-eval: against rouge-score, and against counts made on paper."""

import random
from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest
from rouge_score.rouge_scorer import RougeScorer
from support import lines, records

SHARED = ["rouge1", "rouge2", "rougeL", "rougeLsum"]
NOUNS = ["東京", "会議", "予算", "電車", "学校", "天気", "音楽"]


def figures(precision, recall):
    f = 2 * precision * recall / (precision + recall or 1)
    return pytest.approx({"precision": precision, "recall": recall, "f": f})


def scored(summary, reference, options=""):
    return records(f"sal-eval {options}", [{"summary": summary, "reference": reference}])[0]


def generated(seed, units):
    """Summaries and references as sentences of units. So few kinds make many ties between subsequences."""
    chance = random.Random(seed)

    def text(fewest):
        return [chance.choices(units, k=chance.randint(1, 30)) for _ in range(chance.randint(fewest, 4))]

    return [(text(0), [text(1) for _ in range(chance.randint(1, 3))]) for _ in range(120)]


def written(cases, between):
    def text(sentences):
        return "".join(between.join(sentence) + "。" for sentence in sentences)

    return [{"summary": text(summary), "reference": list(map(text, references))} for summary, references in cases]


@pytest.mark.parametrize(
    ("unit", "units", "between"), [("word", NOUNS, "、"), ("content", NOUNS, "と"), ("char", "山川田中村", "")]
)
def test_agrees_with_rouge_score_given_the_same_tokens(unit, units, between):
    def spaced(sentences):
        return "\n".join(map(" ".join, sentences))

    cases, scorer = generated(1, units), RougeScorer(SHARED, tokenizer=SimpleNamespace(tokenize=str.split))
    ours = records(f"sal-eval --per-document --unit {unit}", written(cases, between))
    for (summary, references), got in zip(cases, ours, strict=True):
        for name, want in scorer.score_multi(list(map(spaced, references)), spaced(summary)).items():
            assert got[name] == figures(want.precision, want.recall)


def test_su4_counts_units_and_pairs_with_up_to_four_between():
    def grams(sentences):
        units = [unit for sentence in sentences for unit in sentence]
        return Counter(units) + Counter((a, b) for (i, a), (j, b) in combinations(enumerate(units), 2) if j - i <= 5)

    cases = [(summary, references[:1]) for summary, references in generated(2, "山川田中村木林森")]
    ours = records("sal-eval --per-document --metric ROUGE-SU4@char", written(cases, ""))
    for (summary, [reference]), got in zip(cases, ours, strict=True):
        found, wanted = grams(summary), grams(reference)
        hits = (found & wanted).total()
        assert got["rougeSU4@char"] == figures(hits / max(found.total(), 1), hits / wanted.total())


def test_a_pair_counted_on_paper():
    # 猫 が 魚 を 食べる た, against 猫 は 庭 で 魚 を 食べる.
    report = scored(
        "猫が魚を食べた。", "猫は庭で魚を食べる。", "--metric rouge1,rouge2,rougeL --metric rouge1@content,rouge1@char"
    )
    assert report["rouge1"] == report["rougeL"] == figures(4 / 6, 4 / 7)
    assert report["rouge2"] == figures(2 / 5, 2 / 6)
    assert report["rouge1@content"] == figures(3 / 3, 3 / 4)
    assert report["rouge1@char"] == figures(5 / 7, 5 / 9)


def test_documents_are_averaged_and_an_empty_summary_scores_nothing():
    given = [{"summary": summary, "reference": "会議を開く。"} for summary in ("会議を開く。", "", "。")]
    [report] = records("sal-eval", given)
    assert (report["documents"], report["rouge1"], report["rougeLsum"]) == (3, *[figures(1 / 3, 1 / 3)] * 2)


@pytest.mark.parametrize("unit", ["word", "content", "char"])
def test_width_case_and_line_breaks_do_not_move_it(unit):
    summary = "ＡＩのガイドラインを２０２４年に改定した！費用は３．５億円（税込）だ。"
    reference = "政府は2024年、AIのガイドラインを改めた。費用は3.5億円になる。"
    chance = random.Random(3)

    def broken(text):
        return "".join(character + chance.choice(["", "", "", "\n", "\r\n", "\n\n"]) for character in text)

    spellings = [summary, "aiのｶﾞｲﾄﾞﾗｲﾝを2024年に改定した!費用は3.5億円(税込)だ｡"]
    given = [{"id": 0, "summary": text, "reference": reference} for text in spellings]
    given += [{"id": 0, "summary": broken(text), "reference": broken(reference)} for text in spellings * 10]
    first, *others = records(f"sal-eval --per-document --unit {unit}", given)
    assert 0 < first["rouge2"]["f"] < 1
    assert others == [first] * 21


def test_a_document_scores_the_same_in_any_company(tmp_path):
    given = [{"id": number, **case} for number, case in enumerate(written(generated(4, NOUNS), "、") * 12)]
    (tmp_path / "a").write_text(lines(given))
    together = records("sal-eval a --per-document --jobs 2 --names x", cwd=tmp_path)
    assert records("sal-eval --per-document --names x", given[-7:]) == together[-7:]
