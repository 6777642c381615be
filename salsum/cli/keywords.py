"""sal-keywords"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through, write_results
from salsum.document.batch import Batch
from salsum.formats.read import read_text
from salsum.models.files import Models
from salsum.record.contracts import SCORES
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch
from salsum.record.layers import Keyword
from salsum.record.to_json import with_layers, without

app = application("sal-keywords")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-keywords --top 5 --to text"))
def main(
    files: opt.Files = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many terms.")] = 10,
    method: Annotated[str, opt.choice("--method", steps.methods("terms"), "How to weigh terms")] = "default",
    dictionary: Annotated[Path | None, typer.Option(metavar="FILE", help="Terms to keep whole, one a line.")] = None,
    stop: Annotated[Path | None, typer.Option(metavar="FILE", help="Terms to leave out, one a line.")] = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Find each document's key terms: whole compounds, as they are written."""
    models = Models(model or ())
    find = partial(
        steps.keywords, top=top, method=method, models=models, dictionary=listed(dictionary), stop=listed(stop)
    )
    write_results(through(partial(add_keywords, find=find), inputs(files), jobs), to, "keywords")


def listed(path: Path | None) -> list[str]:
    return read_text(path).splitlines() if path else []


def add_keywords(records: list[Record], find: Callable[[Batch], list[list[Keyword]]]) -> list[Record]:
    return with_layers(records, {"keywords": find(decode_batch(without(records, SCORES)))})
