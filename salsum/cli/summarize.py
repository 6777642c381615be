"""salsum"""

import sys
from functools import partial
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.dictionary import Dictionary, with_dictionary
from salsum.cli.grouping import PointsFile, Rows, grouped, refuse_in_digest
from salsum.cli.stream import inputs, noting_misses, through
from salsum.document.budget import Budget
from salsum.errors import BadUsage
from salsum.formats.read.options import Reading
from salsum.formats.read.points import read_points
from salsum.formats.write import write
from salsum.gathering import Digesting
from salsum.models.files import Models
from salsum.record.contracts import PARSING
from salsum.record.entry import Record
from salsum.record.from_json import decode_documents, same
from salsum.record.to_json import sentence_layer, with_layers, without
from salsum.tasks import Compressing, Extracting

app = application("salsum")


@app.command(epilog=example("salsum --chars 200 article.txt"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    query: opt.Query = None,
    per: opt.Per = None,
    restore: opt.Restore = False,
    compress: Annotated[bool, typer.Option("--compress", help="Delete phrases too.")] = False,
    headline: opt.Headline = False,
    genre: opt.Genre = None,
    group_by: opt.GroupBy = None,
    together: opt.Together = False,
    rows: Rows = False,
    points: PointsFile = None,
    from_: opt.From = None,
    encoding: opt.Encoding = None,
    split: opt.SplitBy = "auto",
    dictionary: Dictionary = None,
    text_field: opt.TextField = None,
    id_field: opt.IdField = None,
    title_field: opt.TitleField = None,
    reference_field: opt.ReferenceField = None,
    genre_field: opt.GenreField = None,
    speaker_field: opt.SpeakerField = None,
    to: opt.To = None,
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Summarize Japanese text in its own words: by default a tenth, but room for 150 characters."""
    budget, models, shortening = Budget(rate, chars, sentences), Models(model or ()), compress or headline
    if shortening and (query or restore or group_by or together or rows or points):
        raise BadUsage("--compress and --headline do not go with --query, --restore or a digest")
    if genre and not shortening:
        raise BadUsage("--genre goes with --compress; extracts need none")
    task = (
        Compressing(budget, models, genre, headline=headline, per=per)
        if shortening
        else Extracting(budget, models, query=query, per=per, restore=restore)
    )
    reading = Reading(from_, encoding, text_field, id_field, title_field, reference_field, genre_field, speaker_field)
    batches = grouped(inputs(files, reading), group_by, together or (bool(rows or points) and not group_by), files)
    digesting = Digesting(budget, models, query, read_points(points) if points else (), rows)
    step = with_dictionary(partial(summarize, split=split, task=task, digesting=digesting), dictionary)
    results = digesting.gather(noting_misses(through(step, batches, jobs), query))
    write(results, to, "point" if rows else "summary", sys.stdout.buffer)


def summarize(records: list[Record], split: str, task: Extracting | Compressing, digesting: Digesting) -> list[Record]:
    """The records get only the layers that a reader of the summary needs."""
    documents, records = decode_documents(records), without(records, PARSING.drops)
    annotated = same(document.gold is not None for document in documents)
    batch = steps.parse_as_annotated(documents) if annotated else steps.parse(documents, split, task.models)
    if isinstance(task, Compressing):
        return with_layers(records, {name: values for name, values in task(batch).items() if name != "phrases"})
    if digesting.wanted(records):
        refuse_in_digest(task.per, task.restore)
        return digesting.find(records, batch)
    layers = task(batch)  # First, so that a long text's sentences are not held twice meanwhile.
    return with_layers(records, sentence_layer(batch) | layers)
