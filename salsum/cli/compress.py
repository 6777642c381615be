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
from salsum.tasks import Compressing, add_summaries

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
    headline: opt.Headline = False,
    per: opt.Per = None,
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
    task = Compressing(budget, models, genre, method, headline, per, read_synonyms(synonyms))
    write_results(through(partial(add_summaries, task=task), inputs(files), jobs), to)


def read_synonyms(file: Path | None) -> Synonyms | None:
    return parse_synonyms(read_text(file), str(file)) if file else None
