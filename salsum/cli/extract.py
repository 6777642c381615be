"""sal-extract"""

from functools import partial
from typing import Annotated

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.grouping import PointsFile, Rows, refuse_in_digest
from salsum.cli.stream import inputs, noting_misses, through, write_results
from salsum.document.budget import Budget
from salsum.formats.read.points import read_points
from salsum.gathering import Digesting
from salsum.models.files import Models
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch
from salsum.tasks import Extracting, add_summaries

app = application("sal-extract")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-extract --chars 200 --to text"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    select: Annotated[str | None, opt.choice("--select", steps.methods("extract"), "How to pick")] = None,
    query: opt.Query = None,
    per: opt.Per = None,
    restore: opt.Restore = False,
    rows: Rows = False,
    points: PointsFile = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Pick the sentences that summarize each document: by default a tenth, but room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    digesting = Digesting(budget, models, query, read_points(points) if points else (), rows)
    step = partial(add_extracts, task=Extracting(budget, models, select, query, per, restore), digesting=digesting)
    write_results(
        digesting.gather(noting_misses(through(step, inputs(files), jobs), query)), to, "point" if rows else "summary"
    )


def add_extracts(records: list[Record], task: Extracting, digesting: Digesting) -> list[Record]:
    if digesting.wanted(records):
        refuse_in_digest(task.per, task.restore)
        return digesting.find(records, decode_batch(records))
    return add_summaries(records, task)
