"""The recall-precision curves of systems' top words, as in the salience paper's figure 6."""

import logging
import warnings
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from salsum.errors import BadData, BadUsage
from salsum.formats.write.reports import Report, label

# With no handler at all, Python would print the library's remarks on its font cache.
logging.getLogger("matplotlib").addHandler(logging.NullHandler())

try:
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
except ModuleNotFoundError:
    raise BadData("--plot needs an extra: pip install 'salsum[plot]'") from None

# Each format's metadata: without a date, the same curves give the same bytes.
FORMATS: dict[str, dict[str, None]] = {".svg": {"Date": None}, ".png": {}, ".pdf": {"CreationDate": None}}
# Text stays text, so that a viewer's own fonts draw a Japanese name, and $ in one starts no formula.
STYLE: Any = {"svg.hashsalt": "salsum", "svg.fonttype": "none", "text.parse_math": False}


def check_format(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise BadUsage(f"--plot takes a file that ends in {', '.join(FORMATS)}; not {path.name!r}")


def draw_curves(reports: Sequence[Report], path: Path) -> None:
    with rc_context(STYLE), warnings.catch_warnings(action="ignore"):  # Of glyphs that its own font lacks.
        figure = Figure(figsize=(4.8, 3.6), layout="constrained")
        draw_on(figure.subplots(), reports)
        figure.savefig(path, dpi=150, metadata=FORMATS[path.suffix.lower()])


def draw_on(axes: Axes, reports: Sequence[Report]) -> None:
    curves = {label(report["system"]): points for report in reports if (points := curve(report))}
    lines = [
        axes.plot(*zip(*points, strict=True), marker=marker, markersize=4)[0]
        for points, marker in zip(curves.values(), cycle("os^Dv"))
    ]
    axes.legend(lines, curves)
    axes.set(xlabel="recall", ylabel="precision", xlim=(0, 1.02), ylim=(0, 1.02))
    axes.grid(alpha=0.3)


def curve(report: Report) -> list[tuple[float, float]]:
    names = sorted((name for name in report if name.startswith("words@")), key=lambda name: int(name[6:]))
    return [(report[name]["recall"], report[name]["precision"]) for name in names]
