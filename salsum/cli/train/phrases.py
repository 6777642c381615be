"""sal-train phrases"""

import re
from pathlib import Path
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.compress import SynonymFile, read_synonyms
from salsum.cli.corpus import corpus
from salsum.cli.train.files import Output, models_and_texts, saved_model
from salsum.errors import BadUsage
from salsum.formats.read.options import Reading
from salsum.formats.write.csv import formatted
from salsum.models.files import Model, Models

EXAMPLE = example("sal-train phrases pairs.csv --reference-field 要約 --genre support -o support.npz")


def main(
    output: Output,
    files: opt.Files = None,
    genre: Annotated[str, typer.Option(metavar="NAME", help="The genre that the model declares.")] = "general",
    folds: Annotated[int, typer.Option(metavar="N", min=0, max=100, help="To cross-validate in; 0 for none.")] = 5,
    labels: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the labelled phrases, as CSV.")] = None,
    treebank: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="To learn cases from.")] = None,
    headlines: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="To learn headlines from.")] = None,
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
    from salsum.train.headlines import train_headlines
    from salsum.train.phrases import PhraseExamples

    saved, texts = models_and_texts(files)
    arrays = {name: array for file in saved for name, array in saved_model(file, "phrases").arrays.items()}
    if treebank:
        arrays |= Model.of("phrases", train_frames(corpus(treebank, Reading("knp"), "gold"))).arrays
    reading, models = Reading(from_, encoding, text_field, reference_field=reference_field), Models(model or ())
    if headlines:
        articles = steps.parse(corpus(headlines, reading, "reference"), models=models)
        arrays |= Model.of("phrases", train_headlines(articles, models)).arrays
    if texts or not arrays:
        batch = steps.parse(corpus(texts, reading, "reference"), models=models)
        examples = PhraseExamples(batch, genre, models, read_synonyms(synonyms))
        if labels:
            labels.write_text(formatted(examples.table()), "utf-8-sig", newline="")
        arrays |= Model.of("phrases", examples.parts).arrays
        print(examples.report(folds), end="")
    Model("phrases", arrays=arrays).save(output)
