"""sal-train parser"""

from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.corpus import corpus
from salsum.cli.train.files import Output
from salsum.formats.read.options import Reading

EXAMPLE = example("sal-train parser kwdlc.knp wac.knp -o parser.npz")


def main(output: Output, files: opt.Files = None, from_: opt.From = None) -> None:
    """Learn bunsetsu and dependencies from treebanks."""
    from salsum.train.parser import train_parser

    train_parser(corpus(files, Reading(from_), "gold")).save(output)
