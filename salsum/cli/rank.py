"""sal-rank"""

from functools import partial
from typing import Annotated

import typer

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, example
from salsum.cli.stream import inputs, through, write_records
from salsum.document.batch import CACHE_SIZE
from salsum.models.files import Models
from salsum.record.contracts import RANKING, SCORES
from salsum.record.entry import Record
from salsum.record.from_json import decode_batch, same, scorings
from salsum.record.to_json import salience_layer, with_layers, without

app = application("sal-rank")

SALIENT_METHODS = ("default", "ranker", "static", "dynamic")


@app.command(epilog=example("sal-parse article.txt | sal-rank --static --dynamic > article.jsonl"))
def main(
    files: opt.Files = None,
    static: Annotated[bool, typer.Option("--static", help="Rank all noun phrases at once.")] = False,
    dynamic: Annotated[bool, typer.Option("--dynamic", help="Rank after each sentence (the default).")] = False,
    cache: opt.Cache = str(CACHE_SIZE),
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Rank noun phrases by how likely a later sentence is to leave them unsaid, and find omitted subjects."""
    size, models = opt.cache_size(cache), Models(model or ())
    step = partial(add_salience, static=static, dynamic=dynamic or not static, size=size, models=models)
    write_records(through(step, inputs(files), jobs))


def add_salience(records: list[Record], static: bool, dynamic: bool, size: int | None, models: Models) -> list[Record]:
    derived = same(how.method.startswith(SALIENT_METHODS) for how in scorings(records))
    records = without(records, RANKING.drops + (SCORES if derived else ()))
    batch = steps.rank(decode_batch(without(records, SCORES)), static, dynamic, size, models)
    return with_layers(records, salience_layer(batch))
