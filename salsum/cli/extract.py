"""sal-extract"""

from functools import partial
from typing import Annotated

from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.digests import add_voices, gathered, in_groups
from salsum.cli.stream import inputs, through, write_results
from salsum.document.decoding import decode_batch
from salsum.document.document import Record
from salsum.document.encoding import SUMMARY, layers_of, new_layers, with_layers, without
from salsum.extract import SELECTORS, Budget, with_scores
from salsum.models.files import Models
from salsum.steps import extract

app = application("sal-extract")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-extract --chars 200 --to text"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    select: Annotated[str | None, opt.choice("--select", SELECTORS, "How to pick")] = None,
    query: opt.Query = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Pick the sentences that summarize each document: by default a tenth, but room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    step = partial(add_extracts, budget=budget, select=select, query=query, models=models)
    write_results(gathered(through(step, inputs(files), jobs), budget, models), to)


def add_extracts(
    records: list[Record], budget: Budget, select: str | None, query: str | None, models: Models
) -> list[Record]:
    batch = decode_batch(records)
    if in_groups(records):
        return add_voices(records, batch, query, models)
    scored = with_scores(batch, budget, models)
    extracts = extract(scored, budget, select, query, models)
    return with_layers(without(records, SUMMARY), new_layers(batch, scored) | layers_of(extracts))
