"""Set sal-eval's reports out as a Markdown table: a row for each system, and a column for each report's folder."""

import argparse
import json
from pathlib import Path
from typing import Any

Figure = tuple[str, str]  # Such as ("rouge2", "recall").
Results = dict[str, dict[Figure, Any]]  # For each system and figure, the report that has it.

# The salience paper's tables, at 10%, 30% and 50% of TSC2's articles.
PUBLISHED = {
    "table3": {
        "lead": ".260 / .412 / .553",
        "tf": ".279 / .428 / .616",
        "tfidf": ".277 / .440 / .609",
        "static": ".258 / .383 / .570",
        "static-idf": ".299 / .380 / .570",
        "dynamic": ".328 / .432 / .585",
        "dynamic-idf": ".316 / .432 / .590",
    },
    "table4": {
        "none": ".320 / .434 / .604",
        "tfidf": ".334 / .463 / .626",
        "static": ".341 / .430 / .607",
        "dynamic": ".330 / .429 / .601",
        "tfidf+static": ".331 / .460 / .624",
        "tfidf+dynamic": ".330 / .460 / .624",
    },
}
SIGNIFICANT = 0.05


def read(path: Path, figures: list[Figure]) -> Results:
    results: Results = {}
    for report in map(json.loads, path.read_bytes().splitlines()):
        results.setdefault(report["system"], {}).update({figure: report for figure in figures if figure[0] in report})
    return results


def short(value: float) -> str:
    return f"{value:.3f}".removeprefix("0")


def marked(report: Any, metric: str, figure: str) -> str:
    """With a † where it differs significantly from the first row."""
    return short(report[metric][figure]) + "†" * ("p" in report and report["p"][metric][figure] < SIGNIFICANT)


def column(results: Results, figures: list[Figure]) -> dict[str, str]:
    cells = {system: " / ".join(marked(own[f], *f) for f in figures) for system, own in results.items()}
    if all(own[figures[0]]["documents"] == 1 for own in results.values()):
        return cells
    intervals = (
        [own[metric, figure]["intervals"][metric][figure] for own in results.values()] for metric, figure in figures
    )
    widest = (max(high - low for low, high in of_figure) for of_figure in intervals)
    return cells | {"± at 95%, at most": " / ".join(short(width / 2) for width in widest)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", type=Path, nargs="+")
    parser.add_argument("--cell", nargs="+", required=True, metavar="METRIC.FIGURE")
    arguments = parser.parse_args()
    figures = [tuple(name.split(".")) for name in arguments.cell]
    columns = {path.parent.name: column(read(path, figures), figures) for path in arguments.reports}
    systems = list(next(iter(columns.values())))
    if published := PUBLISHED.get(arguments.reports[0].stem):
        columns = {"the paper (TSC2)": published} | columns
    rows = [["", *columns], ["---"] * (len(columns) + 1)]
    rows += [[system, *(cells.get(system, "") for cells in columns.values())] for system in systems]
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


if __name__ == "__main__":
    main()
