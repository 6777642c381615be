"""Each learner is given a habit that the shipped models do not have, and must pick it up."""

from itertools import product

import numpy as np
import pytest
from sklearn.ensemble import HistGradientBoostingRegressor
from support import bunsetsu, output, records, run

from salsum.train.learners import boosted_trees

ANIMALS, THINGS = ["猫", "犬", "馬", "牛", "猿", "熊"], ["魚", "骨", "草", "米", "豆"]


def treebank():
    """Every bunsetsu depends on the next, and the omitted subject is always the object."""
    return "".join(
        f"# S-ID:d{i}-1\n* 1D\n+ 1D\n{animal} x\nは x\n* 2D\n+ 2D\n{thing} x\nを x\n* -1D\n+ -1D\n見た x\n。 x\nEOS\n"
        f'# S-ID:d{i}-2\n* -1D\n+ -1D <rel type="ガ" target="{thing}" sid="d{i}-1" id="1"/>\n消えた x\n。 x\nEOS\n'
        for i, (animal, thing) in enumerate(product(ANIMALS, THINGS))
    )


def pairs():
    """The summary is always the sentence with 豆腐 in it, which moves about."""
    for i, (animal, thing) in enumerate(product(ANIMALS * 3, THINGS)):
        lines = [
            f"{animal}が{thing}を食べた。",
            f"{animal}が山を歩いた。",
            f"{thing}が川を流れた。",
            "雲が空を覆った。",
        ]
        lines.insert(i % 4 + 1, point := f"つまり、豆腐{i}丁へ醤油をかけた。")
        yield {"text": "".join(lines), "reference": point, "reference_keywords": ["醤油"]}


UNSEEN = "虎が肉を食べた。虎が森を歩いた。つまり、豆腐へ醤油をかけた。肉が皿を汚した。"


def test_parser(tmp_path):
    output("sal-train parser --from knp -o p.npz", treebank(), tmp_path)
    [record] = records("sal-parse --model p.npz", "虎は肉を見た。", tmp_path)
    assert (bunsetsu(record), record["bunsetsu"]["head"]) == (["虎は", "肉を", "見た。"], [1, 2, -1])


@pytest.mark.parametrize("features", ["", "--paper"])
def test_salience(features, tmp_path):
    output(f"sal-train salience --from knp {features} -o s.npz", treebank(), tmp_path)
    [record] = records("sal-parse | sal-rank --static --dynamic --model s.npz", "虎は肉を見た。", tmp_path)
    assert record["salience"]["static"]["ranking"] == record["salience"]["dynamic"]["cache"][0] == [1, 0]


@pytest.mark.parametrize("options", ["", "--features none", "--method default"])
def test_sentences(options, tmp_path):
    output(f"sal-train sentences {options} -o s.npz", list(pairs()), tmp_path)
    assert "醤油をかけた" in output("salsum --sentences 1 --model s.npz", UNSEEN, tmp_path)


def test_keywords_and_training_twice_gives_the_same_bytes(tmp_path):
    for name in "ab":
        output(f"sal-train keywords -o {name}.npz", list(pairs()), tmp_path)
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()
    assert output("sal-parse | sal-keywords --top 1 --model a.npz --to text", UNSEEN, tmp_path) == "醤油\n"


@pytest.mark.parametrize("kind", ["parser", "salience", "sentences", "keywords"])
def test_input_without_answers_writes_no_model(kind, tmp_path):
    done = run(f"sal-train {kind} -o m.npz", [{"text": UNSEEN}], tmp_path)
    assert done.returncode == 1
    assert "<stdin>:1: no " in done.stderr
    assert not list(tmp_path.iterdir())


def test_our_trees_predict_what_scikit_learns_do(monkeypatch):
    fitted, fit = [], HistGradientBoostingRegressor.fit
    monkeypatch.setattr(HistGradientBoostingRegressor, "fit", lambda *given: fitted.append(fit(*given)) or fitted[0])
    examples = np.random.default_rng(0).normal(size=(600, 3)).astype(np.float32)
    columns = dict(zip("abc", examples.T, strict=True))
    forest = boosted_trees(columns, columns["a"] * (columns["b"] > 0) + 1, np.ones(600), trees=20)
    assert forest.predict(columns.__getitem__) == pytest.approx(fitted[0].predict(examples), abs=1e-4)
