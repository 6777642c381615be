"""The paper's equations, on an example small enough to work out on paper."""

from math import log

import numpy as np
import pytest
from support import documents, output, records

# Bunsetsu: 0 猫が 1 魚を 2 食べた。 3 猫が 4 犬を 5 見た。 6 魚を 7 焼いた 8 犬が 9 来た。
TEXT = "猫が魚を食べた。猫が犬を見た。魚を焼いた犬が来た。"
SALIENCE = {"static": {"ranking": [3, 1, 0, 8, 4, 6]}, "dynamic": {"cache": [[0, 1], [3, 0, 4], [8, 3]]}}
# 4 documents and 6 words: 猫 is in 2 documents 3 times, 魚 in 1 once, and 犬 in none, which counts as one.
CORPUS = documents("猫と猫。", "猫と魚。", "山。", "川。")
IDF = {"猫": log(4 / 2), "魚": log(4 / 1), "犬": log(4 / 1)}
WORDS = {
    "tf": {"猫": 2 / 6, "魚": 2 / 6, "犬": 2 / 6},
    "static": {"猫": 1 / 1, "魚": 1 / 2, "犬": 1 / 4},
    "dynamic": {"猫": 1 + 1 + 1 / 2, "魚": 1 / 2, "犬": 1 / 3 + 1},
    "hara": {"猫": (1 / 2 + 1 / 2) / 3, "魚": (1 / 2 + 1 / 2) / 3, "犬": (1 / 2 + 1 / 2) / 3},
}
WORDS |= {
    name: {word: weight * IDF[word] for word, weight in WORDS[plain].items()}
    for name, plain in (("tfidf", "tf"), ("static-idf", "static"), ("dynamic-idf", "dynamic"))
}


@pytest.fixture(scope="module")
def score(tmp_path_factory):
    table = tmp_path_factory.mktemp("idf") / "idf.npz"
    output(f"sal-train idf -o {table}", CORPUS)
    [parsed] = records("sal-parse", TEXT)
    parsed["bunsetsu"]["head"] = [2, 2, -1, 5, 5, -1, 7, 8, 9, -1]
    return lambda method: records(f"sal-score --method {method} --idf {table}", [parsed | {"salience": SALIENCE}])[0]


@pytest.mark.parametrize("method", WORDS)
def test_word_weights_and_their_sums(method, score):
    weight, record = WORDS[method], score(method)
    assert record["scoring"]["words"] == pytest.approx(weight)
    assert record["scores"] == pytest.approx([weight[a] + weight[b] for a, b in ("猫魚", "猫犬", "魚犬")])


def test_clarke_weighs_by_clause_depth(score):
    cat, fish, dog = 2 * log(6 / 3), 2 * log(6 / 1), 2 * log(6 / 1)
    # In the last sentence, 魚 is in the inner of two clauses and 犬 in the outer.
    assert score("clarke")["scores"] == pytest.approx([cat + fish, cat + dog, fish * 2 / 2 + dog * 1 / 2])


def test_hara_ranges_over_paragraphs():
    [record] = records("sal-parse | sal-score --method hara", "猫が魚を食べた。猫が犬を見た。\n猫が来た。")
    assert record["scoring"]["words"] == pytest.approx({"猫": (1 / 4 + 1 / 1) / 2, "魚": 1 / 4 / 2, "犬": 1 / 4 / 2})


def test_lexrank_is_pagerank_on_cosines(score):
    cat, rare = IDF["猫"], log(4)
    #                   猫   魚    犬    食べる 見る  焼く  来る
    vectors = np.array(
        [[cat, rare, 0, rare, 0, 0, 0], [cat, 0, rare, 0, rare, 0, 0], [0, rare, rare, 0, 0, rare, rare]]
    )
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    cosines = vectors @ vectors.T
    expected = np.linalg.solve(np.eye(3) - 0.85 * cosines / cosines.sum(axis=0), np.full(3, 0.15 / 3))
    assert score("lexrank")["scores"] == pytest.approx(expected, rel=1e-3)


def test_lead_and_random(score):
    assert score("lead")["scores"] == pytest.approx([1, 1 / 2, 1 / 3])
    assert score("random")["scores"] == score("random")["scores"] != score("lead")["scores"]


def test_merged_idf_tables_equal_one_of_the_whole(tmp_path):
    for name, corpus in (("a", CORPUS[:1]), ("b", CORPUS[1:]), ("whole", CORPUS)):
        output(f"sal-train idf -o {name}.npz", corpus, tmp_path)
    output("sal-train idf a.npz b.npz -o merged.npz", cwd=tmp_path)
    assert (tmp_path / "merged.npz").read_bytes() == (tmp_path / "whole.npz").read_bytes()


def test_needs_are_learned_from_marked_sentences(tmp_path):
    """Here a reader needs the weather, and requests are empty: the opposite of what the shipped model has learned."""
    text = "窓口を増やしてください。今朝は雨が降りました。案内の係も置いてください。"
    marked = {"text": text, "sentence_labels": [[0, 12, "0"], [12, 23, "3"], [23, 36, "0"]]}
    output("sal-train sentences --method needs -o mine.npz", [marked] * 30, tmp_path)
    assert output("salsum --sentences 1 --model mine.npz", text, tmp_path) == "今朝は雨が降りました。\n"
    assert "ください" in output("salsum --sentences 1", text)
