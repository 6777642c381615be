"""sal-train"""

from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.train import boundaries, idf, keywords, lexicon, parser, phrases, salience, sentences

app = application("sal-train")


@app.callback(epilog=example("sal-train sentences pairs.csv --reference-field 要約 -o mine.npz"))
def main(version: opt.Version = False) -> None:
    """Train a model for --model."""


for verb in (parser, boundaries, salience, sentences, phrases, keywords, idf, lexicon):
    app.command(verb.__name__.rpartition(".")[2], epilog=verb.EXAMPLE)(verb.main)
