"""Digests as one table: a row for each theme and point, and a column for each group."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from salsum.formats.write.digest import left_out, outline, share
from salsum.formats.write.terminal import printable
from salsum.record.layers import Digest, Id

MOST_POINTS = 300  # Many groups may have thousands between them. The commonest are shown.


class Bar(NamedTuple):
    size: int
    share: str
    length: float  # As a share of the longest bar.
    answers: list[int]  # Their places in the group's `answers`.


@dataclass
class Line:
    kind: str  # theme, point or rest.
    label: str
    ids: dict[int, list[Id]] = field(default_factory=dict)  # By the number of the group.
    points: dict[str, "Line"] = field(default_factory=dict)

    @property
    def total(self) -> int:
        return sum(map(len, self.ids.values()))


class Chart:
    def __init__(self, digests: Iterable[Digest]) -> None:
        self.groups = sorted(digests, key=lambda digest: -digest.documents)
        themes: dict[str, Line] = {}
        rest: dict[str, Line] = {}
        for group, digest in enumerate(self.groups):
            for theme, points in outline(digest):
                line = themes.setdefault(theme.label, Line("theme", theme.label))
                line.ids[group] = theme.ids
                for point in filter(lambda point: point.label, points):
                    line.points.setdefault(point.label, Line("point", point.label)).ids[group] = point.ids
            for label, ids in left_out(digest):
                rest.setdefault(label, Line("rest", label)).ids[group] = ids
        lines = commonest_first(themes)
        totals = sorted((point.total for theme in lines for point in theme.points.values()), reverse=True)
        self.least = totals[MOST_POINTS] + 1 if len(totals) > MOST_POINTS else 0
        shown = (own for theme in lines for own in (theme, *commonest_first(theme.points)))
        self.lines = [line for line in shown if line.total >= self.least] + list(rest.values())
        self.places = [{answer.id: place for place, answer in enumerate(digest.answers)} for digest in self.groups]
        counted = (self.fraction(line, group) for line in self.lines if line.kind != "rest" for group in line.ids)
        self.longest = max(counted, default=0) or 1

    def fraction(self, line: Line, group: int) -> float:
        return len(line.ids[group]) / max(self.groups[group].documents, 1)

    def bars(self, line: Line) -> Iterator[Bar | None]:
        """One for each group, or None where its digest does not have the line."""
        for group, digest in enumerate(self.groups):
            if not (ids := line.ids.get(group)):
                yield None
                continue
            answers = [self.places[group][own] for own in ids if own in self.places[group]]
            yield Bar(len(ids), share(len(ids), digest), min(self.fraction(line, group) / self.longest, 1), answers)

    @property
    def answers(self) -> list[list[tuple[str, str]]]:
        return [[(str(answer.id), printable(answer.text)) for answer in digest.answers] for digest in self.groups]


def commonest_first(lines: dict[str, Line]) -> list[Line]:
    return sorted(lines.values(), key=lambda line: -line.total)
