"""sal-train salience"""

from pathlib import Path
from typing import Annotated

import typer

from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.corpus import corpus
from salsum.cli.train.files import Output
from salsum.formats.read.options import Reading
from salsum.models.files import Models

EXAMPLE = example("sal-train salience kwdlc.knp wac.knp -o salience.npz")


def main(
    output: Output,
    files: opt.Files = None,
    from_: opt.From = None,
    dialogue: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A treebank of speech, to learn omitted subjects only.")
    ] = None,
    paper: Annotated[bool, typer.Option("--paper", help="Use the features of the paper's table 1 only.")] = False,
    model: opt.ModelNames = None,
) -> None:
    """Learn salience and omitted subjects from a treebank's zero anaphora."""
    from salsum.train.salience import train_salience

    documents = corpus(files, Reading(from_), "gold")
    dialogues = corpus(dialogue, Reading(from_), "gold") if dialogue else []
    train_salience(documents, dialogues, paper, Models(model or ())).save(output)
