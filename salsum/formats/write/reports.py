"""sal-eval's reports as JSON Lines, as CSV, or as tables to read."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from msgspec import json

from salsum.formats.write.csv import formatted
from salsum.formats.write.terminal import columns_of, printable, printable_json

Report = dict[str, Any]

SIGNIFICANT = 0.05


def written(reports: Iterable[Report], to: str, terminal: bool) -> Iterator[bytes]:
    if to == "jsonl":
        lines = (json.encode(report) + b"\n" for report in reports)
        yield from map(printable_json, lines) if terminal else lines
    elif to == "csv":
        text = formatted(csv_rows(list(reports)))
        yield printable(text).encode() if terminal else BOM_UTF8 + text.encode()
    else:
        yield "".join(f"{line}\n" for line in text_lines(list(reports))).encode()


def metrics_of(report: Report) -> list[str]:
    return [name for name, value in report.items() if isinstance(value, dict) and name not in ("intervals", "p")]


def csv_rows(reports: list[Report]) -> Iterator[list[str]]:
    """A row for each figure."""
    whole = "intervals" in reports[0]
    of_whole = ["low", "high", "p", "signature"] if whole else []
    yield ["system", "documents" if whole else "id", "metric", "figure", "value", *of_whole]
    for report in reports:
        for metric in metrics_of(report):
            for figure, value in report[metric].items():
                cells = [report["system"], report["documents" if whole else "id"], metric, figure, value]
                if whole:
                    cells += [*report["intervals"][metric][figure], p_of(report, metric, figure), report["signature"]]
                yield ["" if cell is None else str(cell) for cell in cells]


def p_of(report: Report, metric: str, figure: str) -> float | None:
    return report["p"][metric][figure] if "p" in report else None


def text_lines(reports: list[Report]) -> Iterator[str]:
    """A table for each run of metrics that have the same figures."""
    first = reports[0]
    names = ["system", "id"] if "id" in first else ["system"]
    for figures, metrics in groupby(metrics_of(first), lambda metric: list(first[metric])):
        rows = [
            [metric, *(label(report[name]) for name in names), *(cell(report, metric, f) for f in figures)]
            for metric in metrics
            for report in reports
            if metric in report
        ]
        yield from aligned([["metric", *names, *figures], *rows])
        yield ""
    if "signature" in first:
        tested = f" * differs from {label(first['system'])} at p < {SIGNIFICANT}." if len(reports) > 1 else ""
        yield f"Documents: {first['documents']:,}. ± is half the 95% interval.{tested}"
        yield from (f"Skipped in {label(r['system'])}: {r['skipped']:,}." for r in reports if r["skipped"])
        yield first["signature"]


def label(name: object) -> str:
    return " ".join(printable(str(name)).split())


def cell(report: Report, metric: str, figure: str) -> str:
    value = report[metric][figure]
    if "intervals" not in report:
        return "-" if value is None else f"{value:.3f}"
    low, high = report["intervals"][metric][figure]
    return f"{value:.3f} ±{(high - low) / 2:.3f}" + "*" * ((p_of(report, metric, figure) or 1) < SIGNIFICANT)


def aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(text + " " * (room - width(text)) for text, room in zip(row, widths, strict=True)).rstrip()


def width(text: str) -> int:
    return sum(map(columns_of, text))
