"""sal-compress"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through, write_results
from salsum.document.budget import Budget
from salsum.formats.read import read_text
from salsum.japanese.synonyms import Synonyms, parse_synonyms
from salsum.models.files import Models
from salsum.record.contracts import compressing
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch
from salsum.record.to_json import layers_of, new_layers, with_layers, without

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
    method: Annotated[str, opt.choice("--method", steps.methods("compression"), "How to score phrases")] = "default",
    synonyms: SynonymFile = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Shorten each document by deleting phrases: by default to a tenth, but with room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    steps.check_genre(genre, models)
    table = read_synonyms(synonyms)
    step = partial(add_compressions, budget=budget, genre=genre, method=method, models=models, synonyms=table)
    write_results(through(step, inputs(files), jobs), to)


def read_synonyms(file: Path | None) -> Synonyms | None:
    return parse_synonyms(read_text(file), str(file)) if file else None


def add_compressions(
    records: list[Record], budget: Budget, genre: str | None, method: str, models: Models, synonyms: Synonyms | None
) -> list[Record]:
    batch, contract = decode_batch(records), compressing(method)
    scored = steps.prepare(batch, contract, budget, models)
    compressions = steps.compress(scored, budget, genre, method, models, synonyms)
    return with_layers(without(records, contract.drops), new_layers(batch, scored) | layers_of(compressions))
