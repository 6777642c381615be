"""One group's coded answers, as the digest that counts them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import structs

from salsum.columns.groups import NOWHERE, ranges
from salsum.digests.answers import Answer
from salsum.digests.coding import Coding
from salsum.document.budget import Budget
from salsum.record.layers import CodedAnswer, Digest, Id, Point, Theme

FEW_ANSWERS = 30  # In a group this small, a point that one answer makes is worth showing.
RARITY = 12  # In a larger one, a point needs the square root of the number of answers, divided by this.
SHORT_EXAMPLE = 25  # Characters. A longer sentence has to be that much more typical to be a point's example.


class Example(NamedTuple):
    """The greatest is the best."""

    queried: bool
    merit: float
    earliness: int
    sentence: str


class Votes:
    """The answers of a group that make each point, and the claim that puts each point best."""

    def __init__(self, coding: Coding, members: list[int]) -> None:
        self.coding, sizes = coding, coding.by_answer.sizes[members]
        rows = ranges(coding.by_answer.first[members], sizes)
        self.voters: defaultdict[int, dict[int, None]] = defaultdict(dict)
        self.examples: dict[int, Example] = {}
        columns = rows, coding.by_answer.owner[rows], coding.point[rows], coding.typicality[rows]
        for row, member, point, fit in zip(*(column.tolist() for column in columns), strict=True):
            if point != NOWHERE:
                claim = coding.claims[row]
                self.voters[point][member] = None
                labelled = claim.label == coding.codes[point].label
                merit = (fit + labelled) * min(SHORT_EXAMPLE / len(claim.sentence), 1)
                example = Example(claim.queried, merit, -row, claim.sentence)
                self.examples[point] = max(example, self.examples.get(point, example))

    def example(self, point: int) -> str:
        return self.examples[point].sentence if point in self.examples else ""

    def ranked(self) -> list[int]:
        """Points about the query come first, and then the commonest. Of equals, the one made first comes first."""
        return sorted(self.voters, key=lambda point: (not self.examples[point].queried, -len(self.voters[point])))

    def distinct(self) -> list[int]:
        """The ranked points, less any that has the theme, the answers and the example of an earlier one."""
        firsts: dict[tuple[str | int, ...], int] = {}
        for point in self.ranked():
            firsts.setdefault((self.coding.codes[point].theme, self.example(point), *self.voters[point]), point)
        return list(firsts.values())


def counted(pile: Sequence[Answer], members: list[int], coding: Coding, budget: Budget, keep_all: bool) -> Digest:
    """With `keep_all` and no budget, every code is shown, also one that no answer has."""
    votes, codes = Votes(coding, members), coding.codes
    if budget != Budget():
        shown = list(within(votes, budget, sum(len(pile[member].row.text) for member in members)))
    elif keep_all:
        shown = list(dict.fromkeys([*votes.ranked(), *range(len(codes))]))
    else:
        shown = common(votes, len(members))

    def ids(voters: Iterable[int]) -> list[Id]:
        return [pile[member].row.id for member in sorted(voters)]

    points = [
        Point(
            votes.example(own),
            len(votes.voters[own]),
            ids(votes.voters[own]),
            codes[own].label,
            codes[own].theme,
            codes[own].wordings,
        )
        for own in shown
    ]
    themes = themes_shown(votes, shown)
    # A given table ranks an answer's points itself, so that a row does not depend on the rest of its pile.
    answers = coded(pile, members, votes, sorted(shown) if keep_all else shown, themes)
    return Digest(
        id=pile[members[0]].group,
        documents=len(members),
        points=points,
        themes=[Theme(label, len(voters), ids(voters)) for label, voters in themes.items()],
        empty=ids(member for member in members if pile[member].empty),
        unplaced=ids(
            member for member, own in zip(members, answers, strict=True) if not (own.point or pile[member].empty)
        ),
        answers=answers,
    )


def common(votes: Votes, answers: int) -> list[int]:
    """The points that enough answers make. The first always stays, and so do those about the query."""
    least = 1 if answers <= FEW_ANSWERS else max(2, round(answers**0.5 / RARITY))
    ranked = votes.distinct()
    wanted = {point for point in ranked if len(votes.voters[point]) >= least or votes.examples[point].queried}
    return [point for point in ranked if point in wanted or point == ranked[0]]


def within(votes: Votes, budget: Budget, length: int) -> Iterator[int]:
    """The points whose examples fit the budget. The first always stays."""
    ranked, room = votes.distinct(), int(budget.room_in(np.array([length]))[0])
    for place, point in enumerate(ranked[: budget.count_of(np.array([len(ranked)]))[0]]):
        if len(votes.example(point)) <= room or place == 0:
            room -= len(votes.example(point))
            yield point


def themes_shown(votes: Votes, shown: list[int]) -> dict[str, set[int]]:
    """The answers of each theme, the commonest first. One with no point shown must outnumber the rarest point."""
    themes: defaultdict[str, set[int]] = defaultdict(set)
    for point, voters in votes.voters.items():
        themes[votes.coding.codes[point].theme].update(voters)
    wanted = {votes.coding.codes[point].theme for point in shown}
    rarest = min((len(votes.voters[point]) for point in shown), default=0)
    labels = [label for label in themes if label in wanted or len(themes[label]) > rarest]
    return {label: themes[label] for label in sorted(labels, key=lambda label: -len(themes[label]))}


def coded(
    pile: Sequence[Answer], members: list[int], votes: Votes, shown: list[int], themes: dict[str, set[int]]
) -> list[CodedAnswer]:
    answers = {member: structs.replace(pile[member].row, other_points=[]) for member in members}
    for point in shown:
        code = votes.coding.codes[point]
        for answer in map(answers.__getitem__, votes.voters[point]):
            if answer.point:
                answer.other_points.append(code.label)
            else:
                answer.theme, answer.point = code.theme, code.label
    for label, voters in themes.items():
        for answer in map(answers.__getitem__, voters):
            answer.theme = answer.theme or label
    return list(answers.values())
