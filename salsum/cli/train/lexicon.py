"""sal-train lexicon"""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from salsum import steps
from salsum.cli.app import example
from salsum.cli.corpus import read_documents
from salsum.cli.train.files import Output
from salsum.columns.groups import Floats
from salsum.errors import BadData, BadUsage
from salsum.formats.read import Reading, read_text
from salsum.japanese.synonyms import parse_synonyms

EXAMPLE = example("sal-train lexicon v.npy words.tsv synonyms.txt good.csv bad.csv -o lexicon.npz")


def main(
    vectors: Annotated[Path, typer.Argument(help="A matrix of word vectors (.npy), the commonest word first.")],
    words: Annotated[Path, typer.Argument(help="Lines of a word, a tab and its row, in Sudachi's spelling.")],
    synonyms: Annotated[Path, typer.Argument(help="A synonym dictionary in the Sudachi format.")],
    praise: Annotated[Path, typer.Argument(help="Answers that praise.")],
    complaints: Annotated[Path, typer.Argument(help="Answers that complain.")],
    output: Output,
) -> None:
    """Build the lexicon of digests: spellings, synonyms, vectors and polarity."""
    from salsum.train.lexicon import train_lexicon

    try:
        from sudachipy import Dictionary
    except ImportError:
        raise BadUsage("this needs Sudachi for its spellings; install salsum[lexicon]") from None
    sudachi = Dictionary().create()

    def normalize(word: str) -> str:
        morphemes = sudachi.tokenize(word)
        return morphemes[0].normalized_form() if len(morphemes) == 1 else word

    good, bad = ([own for batch in read_documents([file], Reading()) for own in batch] for file in (praise, complaints))
    kinds = np.repeat([True, False], [len(good), len(bad)])
    table = parse_synonyms(read_text(synonyms), str(synonyms))
    train_lexicon(*read_vectors(vectors, words), table, normalize, steps.parse(good + bad), kinds).save(output)


def read_vectors(vectors: Path, words: Path) -> tuple[Floats, dict[str, int]]:
    try:
        matrix = np.load(vectors).astype(float)
        rows = {
            word: int(row) for word, _, row in (line.rpartition("\t") for line in read_text(words).split("\n") if line)
        }
    except ValueError as error:
        raise BadData(f"{vectors} and {words} are not a matrix and a list of its rows") from error
    if matrix.ndim != 2 or not all(0 <= row < min(len(matrix), 1 << 16) for row in rows.values()):
        raise BadData(f"{words}: a row is not among the first 65,536 of {vectors}")
    return matrix, rows
