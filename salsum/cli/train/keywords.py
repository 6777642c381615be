"""sal-train keywords"""

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import example
from salsum.cli.corpus import corpus
from salsum.cli.train.files import Output
from salsum.formats.read.options import Reading
from salsum.models.files import Models

EXAMPLE = example("sal-train keywords papers.jsonl -o keywords.npz")


def main(output: Output, files: opt.Files = None, model: opt.ModelNames = None) -> None:
    """Learn to rank terms from records that have reference_keywords."""
    from salsum.train.keywords import train_keywords

    models = Models(model or ())
    train_keywords(steps.parse(corpus(files, Reading(), "reference_keywords"), models=models), models).save(output)
