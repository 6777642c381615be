"""sal-eval"""

import sys
from collections.abc import Iterable
from dataclasses import asdict
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from salsum.cli import options as opt
from salsum.cli.app import application, complain, example
from salsum.cli.systems import SystemReader
from salsum.document.budget import Budget
from salsum.errors import BadUsage
from salsum.evaluate.metrics import KINDS, OF_SUMMARIES, Metric, metrics_named
from salsum.evaluate.report import Settings, document_reports, reports
from salsum.evaluate.units import UNITS
from salsum.formats.write.reports import Report, label, written

app = application("sal-eval")

METRIC_HELP = (
    f"{', '.join(KINDS)}. Separate several with commas. An @ adds a unit or a number: rouge1@char, keywords@10."
)


@app.command(epilog=example("sal-eval lead.jsonl mine.jsonl --metric rouge1@content,rouge2 --oracle"))
def main(
    files: Annotated[
        list[Path] | None, typer.Argument(help="JSON Lines, a file a system. Without any, stdin.", readable=False)
    ] = None,
    metric: Annotated[list[str] | None, typer.Option(metavar="NAMES", help=METRIC_HELP)] = None,
    unit: Annotated[str, opt.choice("--unit", UNITS, "What ROUGE counts")] = "word",
    references: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Take references and texts from here, by id.", readable=False)
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="A,B", help="Names for the systems, in place of their files'.")
    ] = None,
    oracle: Annotated[bool, typer.Option("--oracle", help="Add the oracle's extract, as a ceiling.")] = False,
    rate: Annotated[float | None, typer.Option(metavar="R", help="The oracle's share of the characters.")] = None,
    chars: Annotated[int | None, typer.Option(metavar="N", help="The oracle's cap.")] = None,
    sentences: Annotated[str | None, typer.Option(metavar="N[%]", help="The oracle's sentences.")] = None,
    per_document: Annotated[bool, typer.Option("--per-document", help="Write each document's figures.")] = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw the curve of --metric words.", readable=False)
    ] = None,
    resamples: Annotated[int, typer.Option(metavar="N", min=40, max=100_000, help="For the bootstrap.")] = 1000,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="For the bootstrap.")] = 1,
    to: opt.To = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Score systems against references, by ROUGE unless told otherwise. Each is tested against the first."""
    metrics, budget = metrics_named(metric or (["words"] if plot else []), unit), Budget(rate, chars, sentences)
    check(metrics, oracle, budget, plot, per_document)
    labels = [label(name) for name in names.split(",")] if names else []
    if labels and len(labels) != max(len(files or ()), 1):
        raise BadUsage("--names takes one name for each file")
    reader = SystemReader(metrics, references, jobs)
    systems = reader.systems(files, budget if oracle else None)
    keys, problems = reader.pairing.common(systems)
    for problem in problems:
        complain(problem)
    if not keys:
        return
    for system, name in zip(systems, labels, strict=False):
        system.name = name
    if per_document:
        return write(chain.from_iterable(map(document_reports, systems)), to)
    results = list(reports(systems, keys, Settings(unit, resamples, seed, described(budget) if oracle else None)))
    write(results, to)
    if plot:
        from salsum.formats.write.plot import draw_curves

        draw_curves(results, plot)


def check(metrics: list[Metric], oracle: bool, budget: Budget, plot: Path | None, per_document: bool) -> None:
    families = {metric.family for metric in metrics}
    if budget != Budget() and not oracle:
        raise BadUsage("--rate, --chars and --sentences are the oracle's budget; add --oracle")
    if oracle and families.isdisjoint(OF_SUMMARIES):
        raise BadUsage("--oracle needs a metric of summaries, such as rouge1")
    if plot and (per_document or "words" not in families):
        raise BadUsage("--plot needs --metric words, and does not go with --per-document")
    if plot:
        from salsum.formats.write.plot import check_format

        check_format(plot)


def described(budget: Budget) -> str:
    return ",".join(f"{name}={limit}" for name, limit in asdict(budget).items() if limit) or "as-long"


def write(results: Iterable[Report], to: str | None) -> None:
    terminal = sys.stdout.isatty()
    sys.stdout.buffer.writelines(written(results, to or ("text" if terminal else "jsonl"), terminal))
    sys.stdout.flush()
