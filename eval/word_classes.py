"""Make the word classes and short vectors of the salience model: word_classes.py FOLDER OUTPUT"""

import gzip
import sys
from pathlib import Path

import fugashi
import ipadic
import numpy as np
from sklearn.cluster import KMeans
from sudachipy import Dictionary

from salsum.columns.groups import Floats, Ints
from salsum.models.classes import CLASSES_IN_FAMILY, UNIT, Meanings
from salsum.models.files import Model
from salsum.train.lexicon import ipadic_lemmas, reduced, table

FAMILIES, DIMENSIONS = 48, 32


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
    tagger, sudachi = fugashi.GenericTagger(ipadic.MECAB_ARGS), Dictionary().tokenizer()
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        rows = {word: int(row) for word, _, row in (line.rpartition("\t") for line in lines)}
    known = {word: row for word, row in rows.items() if [token.is_unk for token in tagger(word)] == [False]}
    # The vectors know a word by its usual spelling only: 子供, and not 子ども.
    usual = {
        word: "".join(part.normalized_form() for part in sudachi.tokenize(word)) for word in sorted(ipadic_lemmas())
    }
    return {word: rows[spelling] for word, spelling in usual.items() if spelling in rows} | known


def main(folder: Path, output: Path) -> None:
    vectors, rows = np.load(folder / "vectors.npy").astype(float), dictionary_rows(folder / "words.tsv.gz")
    short = reduced(vectors)[:, :DIMENSIONS].astype(float)
    short = np.rint(short / np.linalg.norm(short, axis=1, keepdims=True) * UNIT).astype(np.int8)
    meanings = Meanings(np.insert(classes_of(vectors), 0, 0), np.insert(short, 0, 0, axis=0))
    Model.of("classes", {"rows": table(rows, np.array(list(rows.values()), np.uint16) + 1), "meanings": meanings}).save(
        output
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
