"""sal-train idf"""

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.corpus import read_documents
from salsum.cli.train.files import Output, models_and_texts, saved_model
from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.models.files import Model
from salsum.models.idf import IdfTable

EXAMPLE = example("sal-train idf january.npz february.npz march.jsonl -o idf.npz")


def main(
    output: Output,
    files: opt.Files = None,
    from_: opt.From = None,
    encoding: opt.Encoding = None,
    text_field: opt.TextField = None,
) -> None:
    """Count the words of a corpus. Tables among the files (.npz) are merged in."""
    saved, texts = models_and_texts(files)
    tables = [saved_model(file, "idf").part("table", IdfTable) for file in saved]
    if texts or not saved:
        for documents in read_documents(texts, Reading(from_, encoding, text_field)):
            tables = [IdfTable.merge([*tables, IdfTable.count(steps.parse(documents).words)])]
    if not any(len(table.keys) for table in tables):
        raise BadData("the input has no words to count")
    Model.of("idf", {"table": IdfTable.merge(tables)}).save(output)
