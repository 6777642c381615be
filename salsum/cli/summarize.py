"""salsum"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.grouping import grouped
from salsum.cli.stream import inputs, through
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.errors import BadUsage
from salsum.formats.read.options import Reading
from salsum.formats.write import write
from salsum.models.files import Models
from salsum.record.contracts import PARSING
from salsum.record.entry import Record
from salsum.record.from_json import decode_documents, in_groups
from salsum.record.to_json import layers_of, sentence_layer, with_layers, without

app = application("salsum")

Summarize = Callable[[list[Record], Batch], list[Record]]


@app.command(epilog=example("salsum --chars 200 article.txt"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    query: opt.Query = None,
    compress: Annotated[bool, typer.Option("--compress", help="Delete phrases too.")] = False,
    genre: opt.Genre = None,
    group_by: opt.GroupBy = None,
    together: opt.Together = False,
    from_: opt.From = None,
    encoding: opt.Encoding = None,
    split: opt.SplitBy = "auto",
    text_field: opt.TextField = None,
    id_field: opt.IdField = None,
    title_field: opt.TitleField = None,
    reference_field: opt.ReferenceField = None,
    genre_field: opt.GenreField = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Summarize Japanese text in its own words: by default a tenth, but room for 150 characters."""
    budget, models = Budget(rate, chars, sentences), Models(model or ())
    if compress and (query or group_by or together):
        raise BadUsage("--compress does not go with --query, --group-by or --together")
    if genre and not compress:
        raise BadUsage("--genre goes with --compress; extracts need none")
    summarize = (
        compressor(budget, genre, models) if compress else partial(extracts, budget=budget, query=query, models=models)
    )
    reading = Reading(from_, encoding, text_field, id_field, title_field, reference_field, genre_field)
    batches = grouped(inputs(files, reading), group_by, together)
    step = partial(add_summaries, split=split, summarize=summarize, models=models)
    write(steps.digests(through(step, batches, jobs), budget, models), to, "summary", sys.stdout.buffer)


def add_summaries(records: list[Record], split: str, summarize: Summarize, models: Models) -> list[Record]:
    return summarize(without(records, PARSING.drops), steps.parse(decode_documents(records), split, models))


def extracts(records: list[Record], batch: Batch, budget: Budget, query: str | None, models: Models) -> list[Record]:
    if in_groups(records):
        return steps.statements(records, batch, query, models)
    return with_layers(
        records, sentence_layer(batch) | layers_of(steps.extract(batch, budget, query=query, models=models))
    )


def compressor(budget: Budget, genre: str | None, models: Models) -> Summarize:
    steps.check_genre(genre, models)
    return partial(compressions, budget=budget, genre=genre, models=models)


def compressions(
    records: list[Record], batch: Batch, budget: Budget, genre: str | None, models: Models
) -> list[Record]:
    layers = layers_of(steps.compress(batch, budget, genre, models=models))
    return with_layers(records, {"summary": layers["summary"], "kept": layers["kept"]})
