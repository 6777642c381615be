"""sal-train"""

import re
from pathlib import Path
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.compress import SynonymFile, read_synonyms
from salsum.cli.corpus import corpus, read_documents
from salsum.document.batch import CACHE_SIZE
from salsum.errors import BadData, BadUsage
from salsum.formats.read.options import Reading
from salsum.formats.write.csv import formatted
from salsum.models.files import Model, Models
from salsum.models.idf import IdfTable

app = application("sal-train")

Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write the model.")]


@app.callback(epilog=example("sal-train sentences pairs.csv --reference-field 要約 -o mine.npz"))
def main(version: opt.Version = False) -> None:
    """Train a model for --model."""


@app.command(epilog=example("sal-train parser kwdlc.knp wac.knp -o parser.npz"))
def parser(output: Output, files: opt.Files = None, from_: opt.From = None) -> None:
    """Learn bunsetsu and dependencies from treebanks."""
    from salsum.train.parser import train_parser

    train_parser(corpus(files, Reading(from_), "gold")).save(output)


@app.command(epilog=example("sal-train salience kwdlc.knp wac.knp -o salience.npz"))
def salience(
    output: Output,
    files: opt.Files = None,
    from_: opt.From = None,
    paper: Annotated[bool, typer.Option("--paper", help="Use the features of the paper's table 1 only.")] = False,
    model: opt.ModelNames = None,
) -> None:
    """Learn the static and dynamic rankers from a treebank's zero anaphora."""
    from salsum.train.salience import train_salience

    train_salience(corpus(files, Reading(from_), "gold"), paper, Models(model or ())).save(output)


@app.command(epilog=example("sal-train sentences pairs.jsonl --features tfidf,static -o mine.npz"))
def sentences(
    output: Output,
    files: opt.Files = None,
    method: Annotated[str, opt.choice("--method", ("ranker", "default"), "The scorer to train")] = "ranker",
    features: Annotated[
        str, typer.Option(metavar="NAMES", help="The word importances to use, or none.")
    ] = "tfidf,static,dynamic",
    cache: opt.Cache = str(CACHE_SIZE),
    from_: opt.From = None,
    encoding: opt.Encoding = None,
    text_field: opt.TextField = None,
    title_field: opt.TitleField = None,
    reference_field: opt.ReferenceField = None,
    model: opt.ModelNames = None,
) -> None:
    """Learn to score sentences from texts and their summaries."""
    importances = [name for name in features.upper().replace(",", " ").split() if name != "NONE"]
    from salsum.train.ranker import IMPORTANCES, train_ranker
    from salsum.train.scorer import train_scorer

    if not set(importances) <= IMPORTANCES.keys():
        raise BadUsage(f"--features takes some of tfidf, static and dynamic, or none; not {features!r}")

    reading, models = (
        Reading(from_, encoding, text_field, None, title_field, reference_field),
        Models(model or ()),
    )
    batch = steps.parse(corpus(files, reading, "reference"), models=models)
    batch = steps.rank(batch, cache=opt.cache_size(cache), models=models)
    if method == "ranker":
        train_ranker(batch, models, importances).save(output)
    else:
        train_scorer(batch, models, salience="DYNAMIC" in importances).save(output)


@app.command(epilog=example("sal-train phrases pairs.csv --reference-field 要約 --genre support -o support.npz"))
def phrases(
    output: Output,
    files: opt.Files = None,
    genre: Annotated[str, typer.Option(metavar="NAME", help="The genre that the model declares.")] = "general",
    folds: Annotated[int, typer.Option(metavar="N", min=0, max=100, help="To cross-validate in; 0 for none.")] = 5,
    labels: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the labelled phrases, as CSV.")] = None,
    treebank: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="To learn cases from.")] = None,
    synonyms: SynonymFile = None,
    from_: opt.From = None,
    encoding: opt.Encoding = None,
    text_field: opt.TextField = None,
    reference_field: opt.ReferenceField = None,
    model: opt.ModelNames = None,
) -> None:
    """Learn to compress a genre from texts and their summaries. Models among the files (.npz) are merged in."""
    if not re.fullmatch(r"[^./\x00]+", genre) or folds == 1:
        raise BadUsage("--folds takes 0, or 2 or more" if folds == 1 else "--genre takes a name without . or /")
    from salsum.train.frames import train_frames
    from salsum.train.phrases import PhraseExamples

    saved, texts = models_and_texts(files)
    arrays = {name: array for file in saved for name, array in saved_model(file, "phrases").arrays.items()}
    if treebank:
        arrays |= Model.of("phrases", train_frames(corpus(treebank, Reading("knp"), "gold"))).arrays
    if texts or not arrays:
        reading, models = Reading(from_, encoding, text_field, reference_field=reference_field), Models(model or ())
        batch = steps.parse(corpus(texts, reading, "reference"), models=models)
        examples = PhraseExamples(batch, genre, models, read_synonyms(synonyms))
        if labels:
            labels.write_text(formatted(examples.table()), "utf-8-sig", newline="")
        arrays |= Model.of("phrases", examples.parts).arrays
        print(examples.report(folds), end="")
    Model("phrases", arrays=arrays).save(output)


@app.command(epilog=example("sal-train keywords papers.jsonl -o keywords.npz"))
def keywords(output: Output, files: opt.Files = None, model: opt.ModelNames = None) -> None:
    """Learn to rank terms from records that have reference_keywords."""
    from salsum.train.keywords import train_keywords

    models = Models(model or ())
    train_keywords(steps.parse(corpus(files, Reading(), "reference_keywords"), models=models), models).save(output)


@app.command(epilog=example("sal-train idf january.npz february.npz march.jsonl -o idf.npz"))
def idf(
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


def models_and_texts(files: list[Path] | None) -> tuple[list[Path], list[Path]]:
    saved = [file for file in files or () if file.suffix.lower() == ".npz"]
    return saved, [file for file in files or () if file not in saved]


def saved_model(file: Path, kind: str) -> Model:
    if (model := Model.load(file)).kind != kind:
        raise BadData(f"{file}: a {model.kind} model, not {'an idf table' if kind == 'idf' else 'a model of ' + kind}")
    return model
