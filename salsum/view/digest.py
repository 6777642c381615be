"""Digests as one table: a row for each theme and point, and a column for each group."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from salsum.formats.write.digest import left_out, outline, share
from salsum.formats.write.terminal import printable
from salsum.record.layers import CodedAnswer, Digest, Id

MOST_POINTS = 300  # Many groups may have thousands between them. The commonest are shown.
OPEN_POINTS = 3  # A theme's other points are folded away, so that the next theme is in sight.
SMALL_GROUP = 0.1  # A group with under this share of the largest one's answers does not set the scale.


class Bar(NamedTuple):
    size: int
    share: str
    length: float  # As a share of the scale. A small group's bar may be over 1.
    answers: list[int]  # Their places in the group's `answers`.


@dataclass
class Line:
    kind: str  # theme, point, folded (a point) or rest.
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
        self.sections = [self.section(theme) for theme in lines if theme.total >= self.least]
        self.rest = list(rest.values())
        self.places = list(map(places_by_id, self.groups))
        least = SMALL_GROUP * self.groups[0].documents
        large = [group for group, digest in enumerate(self.groups) if digest.documents >= least]
        self.scale = max((self.fraction(line, group) for line in lines for group in large), default=0) or 1

    def section(self, theme: Line) -> list[Line]:
        """A theme with its points. A single point is not worth folding."""
        points = [point for point in commonest_first(theme.points) if point.total >= self.least]
        for point in points[OPEN_POINTS:] if len(points) > OPEN_POINTS + 1 else ():
            point.kind = "folded"
        return [theme, *points]

    def fraction(self, line: Line, group: int) -> float:
        return len(line.ids.get(group, ())) / max(self.groups[group].documents, 1)

    def bars(self, line: Line) -> Iterator[Bar | None]:
        """One for each group, or None where its digest does not have the line."""
        for group, digest in enumerate(self.groups):
            if not (ids := line.ids.get(group)):
                yield None
                continue
            length = 0 if line.kind == "rest" else self.fraction(line, group) / self.scale
            yield Bar(len(ids), share(len(ids), digest), length, list(self.behind(line, group)))

    def behind(self, line: Line, group: int) -> Iterator[int]:
        """The places of a bar's answers. Where answers share an id, their own labels tell them apart."""
        answers = self.groups[group].answers
        for own, count in Counter(line.ids[group]).items():
            places = self.places[group].get(own, [])
            yield from places if len(places) <= count else (at for at in places if counts_for(answers[at], line))

    @property
    def answers(self) -> list[list[tuple[str, str]]]:
        return [[(str(answer.id), printable(answer.text)) for answer in digest.answers] for digest in self.groups]


def places_by_id(digest: Digest) -> dict[Id, list[int]]:
    places = defaultdict(list)
    for place, answer in enumerate(digest.answers):
        places[answer.id].append(place)
    return places


def counts_for(answer: CodedAnswer, line: Line) -> bool:
    points = {answer.point, *answer.other_points}
    if line.kind == "rest":
        return answer.point in ("", line.label)
    if line.kind == "theme":
        return answer.theme == line.label or bool(points & line.points.keys())
    return line.label in points


def commonest_first(lines: dict[str, Line]) -> list[Line]:
    return sorted(lines.values(), key=lambda line: -line.total)
