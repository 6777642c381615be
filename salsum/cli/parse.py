"""sal-parse"""

import sys
from functools import partial
from typing import Annotated

from msgspec import json

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.dictionary import Dictionary, with_dictionary
from salsum.cli.grouping import grouped
from salsum.cli.stream import inputs, through, write_records
from salsum.document.batch import Batch
from salsum.formats.read.options import Reading
from salsum.formats.write.cabocha import lattices
from salsum.formats.write.conllu import treebanks
from salsum.formats.write.terminal import printable
from salsum.models.files import Models
from salsum.record.contracts import PARSING
from salsum.record.entry import Record
from salsum.record.from_json import decode_documents, same
from salsum.record.to_json import parse_layers, with_layers, without

NOTATIONS = {"cabocha": lattices, "conllu": treebanks}

app = application("sal-parse")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-extract --rate 0.1"))
def main(
    files: opt.Files = None,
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
    group_by: opt.GroupBy = None,
    together: opt.Together = False,
    to: Annotated[str, opt.choice("--to", ("jsonl", *NOTATIONS), "The output's format")] = "jsonl",
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Split Japanese text into sentences, morphemes and bunsetsu, and find their dependencies."""
    reading = Reading(from_, encoding, text_field, id_field, title_field, reference_field, genre_field, speaker_field)
    batches = grouped(inputs(files, reading), group_by, together, files)
    add = add_parse if to == "jsonl" else partial(add_notation, to)
    step = with_dictionary(partial(add, split=split, models=Models(model or ())), dictionary)
    if to == "jsonl":
        return write_records(through(step, batches, jobs))
    for batch in through(step, batches, jobs):
        text = "".join(json.decode(entry.record["notation"]) for entry in batch if not entry.fault)
        sys.stdout.buffer.write((printable(text) if sys.stdout.isatty() else text).encode())
        sys.stdout.flush()


def parsed(records: list[Record], split: str, models: Models) -> Batch:
    """A treebank or another parser's output comes in as it is. Parsed again, its sentences get our own parse."""
    documents = decode_documents(records)
    if not same(document.gold is not None for document in documents):
        return steps.parse(documents, split, models)
    again = same("bunsetsu" in record for record in records)
    return steps.parse(documents, "lines", models) if again else steps.parse_as_annotated(documents)


def add_parse(records: list[Record], split: str, models: Models) -> list[Record]:
    return with_layers(without(records, PARSING.drops), parse_layers(parsed(records, split, models)))


def add_notation(to: str, records: list[Record], split: str, models: Models) -> list[Record]:
    return with_layers([{} for _ in records], {"notation": NOTATIONS[to](parsed(records, split, models))})
