"""Learn the review of antecedents in long texts: review_omitted.py CORPORA JUDGEMENTS OUTPUT"""

import gzip
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from salsum import steps
from salsum.columns.groups import Column, Mask
from salsum.models.files import Model, shipped
from salsum.models.forest import matrix
from salsum.models.linear import Weighted
from salsum.salience import caches
from salsum.salience.omitted import weigh
from salsum.salience.options import CACHED
from salsum.salience.phrases import NounPhrases
from salsum.salience.review import evidence

COST = 1.0


def texts(corpora: Path, judgements: Sequence[dict[str, Any]]) -> dict[tuple[str, str], str]:
    wanted, found = {(own["set"], own["id"]) for own in judgements}, {}
    for name in sorted({name for name, _ in wanted}):
        with gzip.open(corpora / f"{name}.jsonl.gz") as lines:
            found |= {(name, own["id"]): own["text"] for own in map(json.loads, lines) if (name, own["id"]) in wanted}
    return found


def examples(corpora: Path, judgements: Sequence[dict[str, Any]], model: Model) -> tuple[dict[str, Column], Mask]:
    """The evidence and the verdict for each judged antecedent that is still among the model's options."""
    by_name = texts(corpora, judgements)
    batch = steps.parse([steps.Document(text) for text in by_name.values()])
    origin, phrases = dict(zip(by_name, batch.text.by_document.first.tolist(), strict=True)), NounPhrases(batch)
    options, chances, _ = weigh(phrases, caches(phrases, model, steps.CACHE_SIZE), model)
    cached = np.flatnonzero(options.kind == CACHED)
    row_of = dict(
        zip(zip(options.now[cached].tolist(), options.antecedent[cached].tolist(), strict=True), cached, strict=True)
    )
    verdicts = {}
    for own in judgements:
        start = origin[own["set"], own["id"]]
        sentence = int(batch.sentences.start.searchsorted(start + own["sentence"])) - 1
        antecedent = int(batch.bunsetsu.start.searchsorted(start + own["antecedent"], "right")) - 1
        if (sentence, antecedent) in row_of:
            verdicts[row_of[sentence, antecedent]] = own["right"]
    return evidence(options, np.array(list(verdicts)), chances), np.array(list(verdicts.values()))


def main(corpora: Path, judgements: Path, output: Path) -> None:
    model = shipped("salience")
    columns, right = examples(corpora, list(map(json.loads, judgements.read_text("utf-8").splitlines())), model)
    learner = LogisticRegression(C=COST, fit_intercept=False, max_iter=1000)
    weights = learner.fit(matrix(list(columns), columns.__getitem__), right).coef_[0].round(3)
    Model.of("antecedents", {"review": Weighted(np.array(list(columns)), weights)}).save(output)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
