"""sal-train salience"""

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
    paper: Annotated[bool, typer.Option("--paper", help="Use the features of the paper's table 1 only.")] = False,
    model: opt.ModelNames = None,
) -> None:
    """Learn the static and dynamic rankers from a treebank's zero anaphora."""
    from salsum.train.salience import train_salience

    train_salience(corpus(files, Reading(from_), "gold"), paper, Models(model or ())).save(output)
