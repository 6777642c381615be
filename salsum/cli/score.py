"""sal-score"""

from functools import partial
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through, write_records
from salsum.document.budget import Budget
from salsum.errors import BadUsage
from salsum.models.files import Models
from salsum.record.contracts import SCORING
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch
from salsum.record.to_json import new_layers, with_layers, without

app = application("sal-score")


@app.command(epilog=example("sal-parse article.txt | sal-score --method dynamic-idf | sal-extract --sentences 3"))
def main(
    files: opt.Files = None,
    method: Annotated[str, opt.choice("--method", steps.methods("score"), "How to score")] = "default",
    idf: Annotated[str | None, typer.Option(metavar="FILE", help="A table from sal-train idf.")] = None,
    rate: Annotated[float | None, typer.Option(metavar="R", help="The summary rate, for the ranker.")] = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Give each sentence a score, and each word a weight."""
    if idf and not Models([idf]).names("idf"):
        raise BadUsage(f"{idf}: not a table from sal-train idf")
    models = Models([*(model or ()), *([idf] if idf else [])])
    write_records(through(partial(add_scores, method=method, budget=Budget(rate), models=models), inputs(files), jobs))


def add_scores(records: list[Record], method: str, budget: Budget, models: Models) -> list[Record]:
    records = without(records, SCORING.drops)
    batch = decode_batch(records)
    return with_layers(records, new_layers(batch, steps.score(batch, method, models, budget.effective_rate(batch))))
