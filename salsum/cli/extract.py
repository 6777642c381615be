"""sal-extract"""

from functools import partial
from typing import Annotated

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through, write_results
from salsum.document.budget import Budget
from salsum.models.files import Models
from salsum.record.contracts import EXTRACTING
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch, in_groups
from salsum.record.to_json import layers_of, new_layers, with_layers, without

app = application("sal-extract")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-extract --chars 200 --to text"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    select: Annotated[str | None, opt.choice("--select", steps.methods("extract"), "How to pick")] = None,
    query: opt.Query = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Pick the sentences that summarize each document: by default a tenth, but room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    step = partial(add_extracts, budget=budget, select=select, query=query, models=models)
    write_results(steps.digests(through(step, inputs(files), jobs), budget, models), to)


def add_extracts(
    records: list[Record], budget: Budget, select: str | None, query: str | None, models: Models
) -> list[Record]:
    batch = decode_batch(records)
    if in_groups(records):
        return steps.statements(records, batch, query, models)
    scored = steps.prepare(batch, EXTRACTING, budget, models)
    extracts = steps.extract(scored, budget, select, query, models)
    return with_layers(without(records, EXTRACTING.drops), new_layers(batch, scored) | layers_of(extracts))
