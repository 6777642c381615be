"""sal-compress"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through, write_results
from salsum.document.decoding import decode_batch
from salsum.document.document import Record
from salsum.document.encoding import SUMMARY, layers_of, new_layers, with_layers, without
from salsum.extract import Budget
from salsum.formats.reading import read_text
from salsum.models.files import Models
from salsum.phrases import METHODS, Synonyms, compress, parse_synonyms, prepared
from salsum.phrases.genres import Genres

app = application("sal-compress")

SynonymFile = Annotated[
    Path | None, typer.Option("--synonyms", metavar="FILE", help="A synonym dictionary in the Sudachi format.")
]


@app.command(epilog=example("sal-parse complaint.txt | sal-rank | sal-compress --rate 0.4 --genre complaint --to text"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    genre: opt.Genre = None,
    method: Annotated[str, opt.choice("--method", METHODS, "How to score phrases")] = "default",
    synonyms: SynonymFile = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Shorten each document by deleting phrases: by default to a tenth, but with room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    Genres(models).check(genre)
    table = read_synonyms(synonyms)
    step = partial(add_compressions, budget=budget, genre=genre, method=method, models=models, synonyms=table)
    write_results(through(step, inputs(files), jobs), to)


def read_synonyms(file: Path | None) -> Synonyms | None:
    return parse_synonyms(read_text(file), str(file)) if file else None


def add_compressions(
    records: list[Record], budget: Budget, genre: str | None, method: str, models: Models, synonyms: Synonyms | None
) -> list[Record]:
    batch = decode_batch(records)
    scored = prepared(batch, budget, method, models)
    compressions = compress(scored, budget, genre, method, models, synonyms)
    return with_layers(without(records, SUMMARY), new_layers(batch, scored) | layers_of(compressions))
