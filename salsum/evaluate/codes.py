"""A digest's points and themes against those that a coder gave the same answers."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from salsum.evaluate.answers import Answers
from salsum.evaluate.counts import Counts
from salsum.record.from_json import decode_digest, require
from salsum.record.layers import Id

SMALLEST_CODE = 6  # A code that fewer answers have is not one that a digest must find, unless all are that rare.
THOUSANDTHS = 1000  # Counts are whole numbers, and an F is not.


def best_matches(level: str, answers: Answers, top: int) -> Counts:
    """Each code takes the F of the group that matches it best, weighted by the code's size."""

    def counts(groups: list[set[Id]], codes: list[set[Id]]) -> tuple[int, int, int]:
        codes = [code for code in codes if len(code) >= min(SMALLEST_CODE, max(map(len, codes)))]
        best = (
            max((2 * len(code & own) / (len(code) + len(own)) for own in groups), default=0) * len(code)
            for code in codes
        )
        whole = THOUSANDTHS * sum(map(len, codes))
        return round(THOUSANDTHS * sum(best)), whole, whole

    return Counts.of(counts(*both) for both in groups_and_codes(answers, level, top))


def belonging(answers: Answers, top: int) -> Counts:
    """The answers counted for a point that have the commonest code among that point's answers."""

    def counts(groups: list[set[Id]], codes: list[set[Id]]) -> tuple[int, int, int]:
        whole = sum(map(len, groups))
        return sum(max(len(own & code) for code in codes) for own in groups), whole, whole

    return Counts.of(counts(*both) for both in groups_and_codes(answers, "points", top))


def groups_and_codes(answers: Answers, level: str, top: int) -> Iterator[tuple[list[set[Id]], list[set[Id]]]]:
    """For each digest, the ids of its first points or themes, and those of each of the coder's."""
    answers.field("points", Any, "give a digest, from salsum --together")
    for digest in map(decode_digest, answers.records):
        codes = defaultdict(set)
        for answer in digest.answers:
            for code in getattr(answer, f"reference_{level}") or ():
                codes[code].add(answer.id)
        require(bool(codes), f"no reference_{level}; give the answers that field before they are digested")
        yield [set(group.ids) for group in getattr(digest, level)[:top]], list(codes.values())
