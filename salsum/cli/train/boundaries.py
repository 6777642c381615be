"""sal-train boundaries"""

from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.corpus import corpus
from salsum.cli.train.files import Output
from salsum.formats.read.options import Reading

EXAMPLE = example("sal-train boundaries minutes/*.txt -o boundaries.npz")


def main(output: Output, files: opt.Files = None) -> None:
    """Learn from punctuated text where sentences end in text that has no stops."""
    from salsum.train.boundaries import train_boundaries

    train_boundaries(corpus(files, Reading())).save(output)
