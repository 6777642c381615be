"""sal-extract"""

from functools import partial
from typing import Annotated

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.grouping import refuse_in_digest
from salsum.cli.stream import inputs, noting_misses, through, write_results
from salsum.document.budget import Budget
from salsum.models.files import Models
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch, in_groups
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
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Pick the sentences that summarize each document: by default a tenth, but room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    step = partial(add_extracts, task=Extracting(budget, models, select, query, per, restore))
    write_results(steps.digests(noting_misses(through(step, inputs(files), jobs), query), budget, models), to)


def add_extracts(records: list[Record], task: Extracting) -> list[Record]:
    if in_groups(records):
        refuse_in_digest(task.per, task.restore)
        return steps.statements(records, decode_batch(records), task.query, task.models)
    return add_summaries(records, task)
