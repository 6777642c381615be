"""Learn where sentences end from punctuated text, by taking its stops out."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from random import Random
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask, ints
from salsum.document.document import Document
from salsum.errors import BadData
from salsum.models.files import Model
from salsum.models.linear import Templates
from salsum.parse import Texts
from salsum.parse.boundaries import STOPS, Gaps
from salsum.train.learners import logistic, stored

TEMPLATES = """
    commas, word-1, word+0, word-2, word+1, tag-1, tag+0, tag-1 tag+0, word-1 word+0, word-1 tag+0, tag-1 word+0,
    word-2 word-1, word+0 word+1, tag-2 word-1 tag+0, word-2 word-1 tag+0, word-2 word-1 word+0, word-3 word-2 word-1,
    word-1 word+0 word+1, tag-1 word+0 word+1, tag-1 tag+0 word+1, word-1 tag+0 tag+1, tag-2 tag-1 tag+0 tag+1,
    word+0 word+1 word+2, tag+0 tag+1 word+2, tag-3 tag-2 tag-1, tag-1 tag+0 tag+1 tag+2, polite word-1,
    polite tag-1 tag+0, polite word-2 word-1, commas word-1, commas tag-1 tag+0, commas word+0, tag-1 word+1,
    space tag-1, space word-1, space tag+0, size tag-1, size tag-1 tag+0, before tag-1, after tag-1, after tag+0,
    case tag-1, case word-1, case tag-1 tag+0, case particle tag-1, particle tag-1, particle word-1, topic tag-1,
    topic case tag-1, noun tag-1, noun case tag-1
"""
BITS, COST = 20, 0.15
SENTENCES, BATCH = 12, 2000  # The sentences in a stretch, and the stretches that are analysed together.
PLAIN_GAPS = 0.12  # Gaps that follow no predicate are many and easy, so only this share of them is learned from.
COMMA, MARKS = "[、，､]", "[、，､「」『』\\s]"


class Stretch(NamedTuple):
    text: str
    ends: list[int]  # Where each sentence but the first starts.


def stopped_runs(documents: Sequence[Document]) -> Iterator[list[str]]:
    """Runs of sentences that end in a stop and hold no other, without that stop."""
    texts = Texts([document.text for document in documents])
    sentences = texts.sentences
    lines = list(map(texts.text.line, sentences.body.tolist(), sentences.end.tolist()))
    for own in sentences.by_document.split(lines):
        said = [re.fullmatch(f"([^{STOPS}]+)[{STOPS}]+", line) for line in own if line]
        for _, matches in groupby(said, bool):
            run = [match[1].strip() for match in matches if match]
            yield from (run[start : start + SENTENCES] for start in range(0, len(run), SENTENCES))


def run_together(sentences: list[str], style: str, chance: Random) -> Stretch:
    """With its "commas", "bare", or with "spaces" at some of the pauses, as recognizers variously write."""

    def pause(share: float) -> str:
        return " " if style == "spaces" and chance.random() < share else ""

    if style != "commas":
        sentences = [
            re.sub(MARKS, lambda mark: pause(0.5 * bool(re.match(COMMA, mark[0]))), line).strip() for line in sentences
        ]
    written = [line + pause(0.8) for line in sentences if line]
    return Stretch("".join(written).rstrip(), list(accumulate(map(len, written)))[:-1])


def examples(stretches: list[Stretch], hasher: Templates, seed: int) -> tuple[Ints, Mask, Floats]:
    gaps = Gaps([stretch.text for stretch in stretches])
    answers = ints(number << 32 | end for number, stretch in enumerate(stretches) for end in stretch.ends)
    ends = np.isin(gaps.by_stretch.owner << 32 | gaps.offset, answers)
    telling = ends | gaps.by_stretch.previous(gaps.tagged("動詞", "形容詞", "助動詞", "助詞,終助詞"), False)
    rows = np.flatnonzero(gaps.open & (telling | (np.random.default_rng(seed).random(len(ends)) < PLAIN_GAPS)))
    features = hasher.features(lambda name: gaps.column(name)[rows])
    return features, ends[rows], np.where(telling, 1, 1 / PLAIN_GAPS)[rows]


def train_boundaries(documents: Sequence[Document]) -> Model:
    chance, hasher = Random(0), Templates.of(TEMPLATES, BITS)
    styles = ("bare", "bare", "bare", "commas", "commas", "spaces")
    stretches = [run_together(run, chance.choice(styles), chance) for run in stopped_runs(documents)]
    stretches = [stretch for stretch in stretches if stretch.text]
    if not any(stretch.ends for stretch in stretches):
        raise BadData("too little to learn from: give texts of several sentences, with their full stops")
    parts = [examples(stretches[start : start + BATCH], hasher, start) for start in range(0, len(stretches), BATCH)]
    features, ends, weight = map(np.concatenate, zip(*parts, strict=True))
    exact = logistic(hasher, features, ends, weight, COST)
    return Model.of("boundaries", {"gaps": stored(hasher, exact.weights * float(exact.unit), np.int8)})
