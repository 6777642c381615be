"""From each document's counts to a system's figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct

from salsum import __version__
from salsum.columns.groups import Floats, Ints
from salsum.evaluate.counts import Counts, ratio
from salsum.evaluate.metrics import Metric
from salsum.evaluate.significance import interval, p_value, resampled
from salsum.formats.write.reports import Report
from salsum.record.layers import Id

NULL = np.array(None)


class Tally(Struct, array_like=True, gc=False):
    """All that is kept of a document."""

    id: Id
    references: int
    checksum: int  # Of the references, to tell whether two systems mean the same document.
    counts: list[tuple[int, int, int]]  # For each metric.


@dataclass
class System:
    name: str
    metrics: Sequence[Metric]
    tallies: dict[str, Tally] = field(default_factory=dict)
    read: int = 0  # Records, scored or not.

    def fractions(self, keys: Sequence[str]) -> Iterator[tuple[Metric, str, Ints, Ints]]:
        """Each metric's figures, with their numerators and denominators in these documents."""
        table = np.array([self.tallies[key].counts for key in keys]).transpose(1, 2, 0)
        for metric, counts in zip(self.metrics, table, strict=True):
            for figure in metric.kind.figures:
                yield metric, figure, *Counts(*counts).fraction(figure)


class Estimate(NamedTuple):
    value: float
    samples: Floats


@dataclass(frozen=True)
class Settings:
    unit: str
    resamples: int
    seed: int
    oracle: str | None  # Its budget.

    def signature(self, metrics: Sequence[Metric], references: set[int]) -> str:
        settings = {
            "metrics": ",".join(metric.name for metric in metrics),
            "unit": self.unit,
            "tok": "mecab-ipadic-1.0.0-lemma",
            "norm": "nfkc-lower",
            "nrefs": min(references) if len(references) == 1 else "var",
            "oracle": self.oracle,
            "bs": self.resamples,
            "seed": self.seed,
            "salsum": __version__,
        }
        return "|".join(f"{name}:{value}" for name, value in settings.items() if value is not None)


def estimates(system: System, keys: Sequence[str], settings: Settings) -> dict[tuple[str, str], Estimate]:
    rows = {
        (metric.name, figure): (part, whole) if metric.kind.pooled else (ratio(part, whole), np.ones(len(keys)))
        for metric, figure, part, whole in system.fractions(keys)
    }
    parts, wholes = (np.array(side, float) for side in zip(*rows.values(), strict=True))
    values = ratio(parts.sum(axis=1), wholes.sum(axis=1)).tolist()
    samples = resampled(parts, wholes, settings.resamples, settings.seed)
    return dict(zip(rows, map(Estimate, values, samples), strict=True))


def reports(systems: Sequence[System], keys: Sequence[str], settings: Settings) -> Iterator[Report]:
    """One for each system, over these documents. Each after the first is tested against the first."""
    keys = sorted(keys)  # So that the order of the input does not move an interval.
    first, figures = systems[0], [estimates(system, keys, settings) for system in systems]
    signature = settings.signature(first.metrics, {first.tallies[key].references for key in keys})
    for system, own in zip(systems, figures, strict=True):
        report = {"system": system.name, "documents": len(keys), "skipped": system.read - len(keys)}
        report |= nested({name: estimate.value for name, estimate in own.items()})
        report["intervals"] = nested({name: interval(estimate.samples) for name, estimate in own.items()})
        if system is not first:
            report["baseline"] = first.name
            report["p"] = nested(
                {name: paired(estimate, figures[0][name], len(keys)) for name, estimate in own.items()}
            )
        yield report | {"signature": signature}


def paired(ours: Estimate, theirs: Estimate, documents: int) -> float:
    """A few documents resample to much the same, so p is at least the chance that one side wins them all."""
    return max(p_value(ours.value - theirs.value, ours.samples - theirs.samples), 0.5 ** (documents - 1))


def document_reports(system: System) -> Iterator[Report]:
    """One for each document. A pooled figure is null where the document has nothing to count."""
    if not system.tallies:
        return
    columns = {
        (metric.name, figure): np.where((whole == 0) & metric.kind.pooled, NULL, ratio(part, whole)).tolist()
        for metric, figure, part, whole in system.fractions(list(system.tallies))
    }
    for row, tally in enumerate(system.tallies.values()):
        yield {"system": system.name, "id": tally.id} | nested({name: own[row] for name, own in columns.items()})


def nested(values: dict[tuple[str, str], Any]) -> Report:
    by_metric: Report = {}
    for (metric, figure), value in values.items():
        by_metric.setdefault(metric, {})[figure] = value
    return by_metric
