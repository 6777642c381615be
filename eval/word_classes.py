"""Cluster word vectors into the classes that the parser and the salience model use: word_classes.py FOLDER OUTPUT"""

import gzip
import sys
from pathlib import Path

import fugashi
import ipadic
import numpy as np
from sklearn.cluster import KMeans

from salsum.columns.groups import Floats, Ints
from salsum.models.classes import CLASSES_IN_FAMILY
from salsum.models.files import Model
from salsum.train.lexicon import table

FAMILIES = 48


def clusters(vectors: Floats, count: int) -> Ints:
    return KMeans(count, n_init=1, max_iter=30, random_state=0).fit_predict(vectors)


def classes_of(vectors: Floats) -> Ints:
    """The words are clustered into families, and each family into classes. Family 0 is left for unknown words."""
    family = clusters(vectors, FAMILIES)
    classes = (family + 1) * CLASSES_IN_FAMILY
    for members in (family == number for number in range(FAMILIES)):
        classes[members] += clusters(vectors[members], CLASSES_IN_FAMILY)
    return classes.astype(np.uint16)


def dictionary_rows(path: Path) -> dict[str, int]:
    """The row of each word that ipadic knows. The others are many, and are seldom one token of ours."""
    tagger = fugashi.GenericTagger(ipadic.MECAB_ARGS)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = [line.rpartition("\t") for line in lines]
    return {word: int(row) for word, _, row in rows if [token.is_unk for token in tagger(word)] == [False]}


def main(folder: Path, output: Path) -> None:
    classes = classes_of(np.load(folder / "vectors.npy").astype(np.float32))
    rows = dictionary_rows(folder / "words.tsv.gz")
    Model.of("classes", {"table": table(rows, classes[list(rows.values())])}).save(output)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
