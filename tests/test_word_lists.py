"""Every entry of a word list is something that the tokenizer can give, or it would never match."""

import gc
from itertools import product

import pytest
from support import EXAMPLES

from salsum import steps
from salsum.document.tokens import Vocabulary
from salsum.japanese.cues import Cues
from salsum.japanese.inflection import GODAN
from salsum.parse import Texts

BEFORE = ["", "猫", "行く", "行き", "行って", "行か", "読ん", "高く", "彼が", "これを", "三", "猫に", "猫と", "行け"]
AFTER = ["。", "、", "を見る。", "猫がいる。", "た。", "に行く。", ""]
SURFACES = {
    "する": "し さ せ すれ",
    "ます": "ませ まし ましょ",
    "です": "でしょ でし",
    "だ": "で だろ だっ な なら",
    "ない": "なく なけれ なきゃ なかっ",
    "ぬ": "ず ね ざる",
    "べし": "べき べから",
    "た": "たら",
    "くださる": "ください",
    "下さる": "下さい",
    "ござる": "ござい",
}


def surfaces(lemma):
    """The ways in which a word with this lemma may be written."""
    stem, last = lemma[:-1], lemma[-1]
    endings = {"い": "く", "る": "ら れ ろ っ", "う": "わ っ", "く": "か い", "す": "さ"}.get(last, "").split()
    endings += [GODAN[last][0], ""] if last in GODAN else []
    return [lemma, *SURFACES[lemma].split()] if lemma in SURFACES else [lemma, *(stem + end for end in endings)]


def never_found(entries):
    """The sequences of lemmas that no spelling gives in any of the contexts."""
    missing = set(entries)
    for before, after in product(BEFORE, AFTER):
        trials = [(entry, "".join(words)) for entry in missing for words in product(*map(surfaces, entry))]
        texts = Texts([before + written + after for _, written in trials] or [""], "lines")
        lemmas = texts.tokens_by_text.split([texts.tokens.vocabulary.lemmas[lemma] for lemma in texts.tokens.lemma])
        missing -= {
            e for (e, _), own in zip(trials, lemmas, strict=False) if f" {' '.join(e)} " in f" {' '.join(own)} "
        }
    return sorted(map(" ".join, missing))


@pytest.fixture(scope="module")
def looked_up():
    """Every lemma that any step looks for, wherever its list is written."""
    asked, table = set(), Vocabulary.table
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Vocabulary, "table", lambda self, values: asked.update(values) or table(self, values))
        batch = steps.parse([steps.Document(path.read_text("utf-8")) for path in EXAMPLES.glob("*.txt")])
        steps.extract(batch)
        steps.keywords(batch)
        for method, chars in product(("default", "abisys"), (4, 30, 200)):
            steps.compress(batch, steps.Budget(chars=chars), method=method)
    return asked


def test_every_listed_word_can_occur(looked_up):
    assert len(looked_up) > 500
    assert never_found((lemma,) for lemma in looked_up) == []


def test_every_set_expression_can_occur(looked_up):
    tables = [table for table in gc.get_objects() if isinstance(table, Cues)]
    assert len(tables) > 5
    assert never_found(tuple(lemmas) for table in tables for _, lemmas in table.expressions) == []


def test_an_entry_that_the_tokenizer_splits_is_caught():
    assert never_found([("税抜",), ("税", "抜"), ("ます", "ん", "か"), ("ませ", "ん", "か")]) == ["ませ ん か", "税抜"]
