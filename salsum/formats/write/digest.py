"""A digest as a report to read, and as the rows of a table."""

from collections import defaultdict
from collections.abc import Iterator

from salsum.formats.listing import abridged
from salsum.record.layers import Digest, Id, Point, Theme

IDS_SHOWN = 5
LEFT_OUT = ("(no answer)", "(unplaced)")
BETWEEN_WORDINGS = " | "


def report(digest: Digest) -> Iterator[str]:
    """The themes with their points, and then what was left out."""
    width = len(f"{digest.documents:,}")

    def line(count: int, label: str) -> str:
        return f"{count:>{width},} {share(count, digest):>4}  {label}"

    yield f"{digest.documents:,} answer{'s' * (digest.documents != 1)}"
    for theme, points in outline(digest):
        # A theme of one answer would only give its point a second name, often one from another group.
        lone = theme.count == len(points) == 1 and points[0].label
        yield line(theme.count, lone or theme.label)
        for point in points:
            if point.label and not lone:
                yield line(point.count, f"  {point.label}")
            if point.count:
                yield f"{'':{width}}           {point.text} [{some_ids(point.ids)}]"
    for label, ids in left_out(digest):
        yield line(len(ids), label + (f" [{some_ids(ids)}]" if ids else ""))


def outline(digest: Digest) -> list[tuple[Theme, list[Point]]]:
    """Each theme with its points. In a digest of a release without themes, each point is its own."""
    points: defaultdict[str, list[Point]] = defaultdict(list)
    for point in digest.points:
        points[point.theme].append(point)
    themes = [(theme, points.pop(theme.label, [])) for theme in digest.themes]
    return themes + [
        (Theme(point.label or point.text, point.count, point.ids), [point]) for own in points.values() for point in own
    ]


def left_out(digest: Digest) -> list[tuple[str, list[Id]]]:
    """Nothing, for a digest of a release that did not record this."""
    recorded = digest.themes or digest.empty or digest.unplaced
    return list(zip(LEFT_OUT, (digest.empty, digest.unplaced), strict=True)) if recorded else []


def share(count: int, digest: Digest) -> str:
    percent = 100 * count / max(digest.documents, 1)
    return "<1%" if 0 < percent < 0.5 else f"{percent:.0f}%"


def some_ids(ids: list[Id]) -> str:
    return " ".join(abridged(ids, IDS_SHOWN).split())


def table(digest: Digest) -> Iterator[list[tuple[str, str]]]:
    """A row for each point, and one for each kind of answer that was left out. A cell comes with its column."""
    rest = [Point("", len(ids), ids, label) for label, ids in left_out(digest) if ids]
    for point in [*digest.points, *rest]:
        cells = {
            "summary": point.text,
            "count": str(point.count),
            "ids": "、".join(map(str, point.ids)),
            "theme": point.theme,
            "label": point.label,
            "share": f"{point.count / max(digest.documents, 1):.3f}",
            "wordings": BETWEEN_WORDINGS.join(point.wordings),
        }
        yield list(cells.items())
