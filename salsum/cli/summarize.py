"""salsum"""

import sys
from functools import partial

from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through
from salsum.document.decoding import decode_documents
from salsum.document.document import Record
from salsum.document.encoding import PARSE, layers_of, sentence_layer, with_layers, without
from salsum.extract import Budget, extract
from salsum.formats.reading import Reading
from salsum.formats.writing import write
from salsum.models.files import Models
from salsum.parse import parse

app = application("salsum")


@app.command(epilog=example("salsum --chars 200 article.txt"))
def main(
    files: opt.Files = None,
    rate: opt.Rate = None,
    chars: opt.Chars = None,
    sentences: opt.SentenceCount = None,
    query: opt.Query = None,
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
    batches = inputs(files, Reading(from_, encoding, text_field, id_field, title_field, reference_field, genre_field))
    step = partial(add_summaries, split=split, budget=budget, query=query, models=models)
    write(through(step, batches, jobs), to, "summary", sys.stdout.buffer)


def add_summaries(records: list[Record], split: str, budget: Budget, query: str | None, models: Models) -> list[Record]:
    batch = parse(decode_documents(records), split, models)
    extracts = extract(batch, budget, query=query, models=models)
    return with_layers(without(records, PARSE), sentence_layer(batch) | layers_of(extracts))
