"""Learn from treebanks which cases a predicate needs (R1), and which nouns need a modifier (R2)."""

from collections.abc import Sequence

import numpy as np

from salsum.columns.groups import Column, Mask, ints
from salsum.compression.rules.frames import case_columns, noun_columns
from salsum.document.bunsetsu import MARKERS
from salsum.document.document import Document
from salsum.japanese.particles import CASES
from salsum.japanese.syntax import Syntax
from salsum.models.linear import Linear, Templates
from salsum.parse.gold import annotation, parse_as_annotated
from salsum.train.learners import logistic

CASE_TEMPLATES = "case tag verb voice, case word voice verb, case word"
NOUN_TEMPLATES = "tag size named, word size, word, character size, predicate size"


def train_frames(documents: Sequence[Document]) -> dict[str, Linear]:
    syntax = Syntax(parse_as_annotated(documents))
    bunsetsu, origins = syntax.bunsetsu, syntax.batch.text.by_document.first.tolist()
    # Omitted arguments are annotated too, so this tells what a predicate needs and not only what is said.
    arguments = [
        (origin + argument.predicate, MARKERS.index(CASES[argument.case]))
        for document, origin in zip(documents, origins, strict=True)
        for argument in annotation(document).arguments
        if argument.case in CASES
    ]
    offset, case = np.array(arguments, np.int64).reshape(-1, 2).T
    has = np.zeros((len(bunsetsu), len(MARKERS)), bool)
    has[bunsetsu.start.searchsorted(offset, "right") - 1, case] = True
    predicates = np.flatnonzero(bunsetsu.predicate | syntax.word_tagged("名詞,サ変接続"))
    cases = ints(map(MARKERS.index, CASES.values()))
    predicate, case = predicates.repeat(len(cases)), np.tile(cases, len(predicates))
    nouns = np.flatnonzero(bunsetsu.nominal)
    return {
        "cases": fit(CASE_TEMPLATES, case_columns(syntax, predicate, case), has[predicate, case], 17),
        "nouns": fit(NOUN_TEMPLATES, noun_columns(syntax, nouns), syntax.governs(syntax.adnominal)[nouns], 16),
    }


def fit(templates: str, columns: dict[str, Column], positive: Mask, bits: int) -> Linear:
    hasher = Templates.of(templates, bits)
    return logistic(hasher, hasher.features(columns.__getitem__), positive, np.ones(len(positive)), 0.5)
