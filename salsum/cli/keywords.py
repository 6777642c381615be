"""sal-keywords"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.dictionary import Dictionary, read_words
from salsum.cli.stream import inputs, through, write_results
from salsum.document.budget import PARTS
from salsum.gathering import find_terms, gather_keywords
from salsum.models.files import Models
from salsum.record.contracts import SCORES
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch, layer
from salsum.record.layers import Part
from salsum.record.to_json import with_layers, without
from salsum.tasks import FindingKeywords

app = application("sal-keywords")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-keywords --top 5 --to text"))
def main(
    files: opt.Files = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="How many terms.")] = 10,
    method: Annotated[str, opt.choice("--method", steps.methods("terms"), "How to weigh terms")] = "default",
    per: Annotated[str | None, opt.choice("--per", (*PARTS, "group"), "Find terms for each")] = None,
    dictionary: Dictionary = None,
    stop: Annotated[Path | None, typer.Option(metavar="FILE", help="Terms to leave out, one a line.")] = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Find each document's key terms: whole compounds, as they are written."""
    task = FindingKeywords(top, method, Models(model or ()), read_words(dictionary), read_words(stop), per)
    if per == "group":
        results = gather_keywords(through(partial(find_terms, task=task), inputs(files), jobs), top)
    else:
        results = through(partial(add_keywords, task=task), inputs(files), jobs)
    write_results(results, to, "keywords")


def add_keywords(records: list[Record], task: FindingKeywords) -> list[Record]:
    return with_layers(list(map(without_keyword_parts, records)), task(decode_batch(without(records, SCORES))))


def without_keyword_parts(record: Record) -> Record:
    """The parts of an earlier `sal-keywords --per` are out of date. Those of a summary are not."""
    stale = "parts" in record and any(
        part.keywords is not None for parts in layer([record], "parts", list[Part]) for part in parts
    )
    return without([record], ["parts"])[0] if stale else record
