"""sal-train sentences"""

from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.corpus import corpus
from salsum.cli.train.files import Output
from salsum.document.batch import CACHE_SIZE
from salsum.errors import BadUsage
from salsum.formats.read.options import Reading
from salsum.models.files import Models

EXAMPLE = example("sal-train sentences pairs.jsonl --features tfidf,static -o mine.npz")


def main(
    output: Output,
    files: opt.Files = None,
    method: Annotated[str, opt.choice("--method", ("ranker", "default", "needs"), "The scorer to train")] = "ranker",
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
    from salsum.train.needs import train_needs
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
    elif method == "needs":
        train_needs(batch).save(output)
    else:
        train_scorer(batch, models, salience="DYNAMIC" in importances).save(output)
