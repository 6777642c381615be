"""The table of metrics, and their names as a user writes them: rouge1, ROUGE-L@char, keywords@10."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from salsum.errors import BadUsage
from salsum.evaluate.answers import Answers
from salsum.evaluate.codes import belonging, best_matches
from salsum.evaluate.counts import Counts
from salsum.evaluate.importance import sentence_accuracy, top_words
from salsum.evaluate.keywords import keywords_found
from salsum.evaluate.rouge import Matcher, best_match, sentence_subsequences, shared_grams, subsequence
from salsum.evaluate.standalone import standing_alone
from salsum.evaluate.treebank import antecedent_coverage, arcs_found, bunsetsu_found, omitted_found
from salsum.evaluate.units import UNITS, units_of

CURVE = (1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500)


@dataclass(frozen=True)
class Kind:
    count: Callable[..., Counts]  # Of the answers and of what follows the @, if it takes anything.
    figures: tuple[str, ...] = ("precision", "recall", "f")
    numbers: tuple[int, ...] = ()  # The usual ones after the @.
    highest: int = 1_000_000
    by_unit: bool = False
    pooled: bool = False  # Counts are added up over the documents. Otherwise the documents' figures are averaged.


def rouge(matcher: Matcher, answers: Answers, unit: str) -> Counts:
    references = answers.references_by_document
    return best_match(matcher, units_of(answers.texts, unit), references)


KINDS = {
    "rouge1": Kind(partial(rouge, partial(shared_grams, [0])), by_unit=True),
    "rouge2": Kind(partial(rouge, partial(shared_grams, [1])), by_unit=True),
    "rougeL": Kind(partial(rouge, subsequence), by_unit=True),
    "rougeLsum": Kind(partial(rouge, sentence_subsequences), by_unit=True),
    "rougeSU4": Kind(partial(rouge, partial(shared_grams, range(6))), by_unit=True),
    "standalone": Kind(standing_alone, ("share",), pooled=True),
    "sentences": Kind(sentence_accuracy, ("accuracy",), (10, 30, 50), highest=100),
    "words": Kind(top_words, numbers=CURVE),
    "keywords": Kind(keywords_found, numbers=(5,)),
    "points": Kind(partial(best_matches, "points"), ("match",), (40,), pooled=True),
    "themes": Kind(partial(best_matches, "themes"), ("match",), (20,), pooled=True),
    "belong": Kind(belonging, ("share",), (40,), pooled=True),
    "antecedents": Kind(antecedent_coverage, ("coverage",), (1, 3, 5), pooled=True),
    "omitted": Kind(omitted_found, pooled=True),
    "bunsetsu": Kind(bunsetsu_found, pooled=True),
    "arcs": Kind(arcs_found, pooled=True),
}
ROUGES = [name for name, kind in KINDS.items() if kind.by_unit]
OF_SUMMARIES = [*ROUGES, "standalone"]


@dataclass(frozen=True)
class Metric:
    name: str
    kind: Kind
    arguments: tuple[Any, ...] = ()

    @property
    def family(self) -> str:
        return self.name.partition("@")[0]

    def count(self, answers: Answers) -> Counts:
        return self.kind.count(answers, *self.arguments)


def metrics_named(lists: Iterable[str], unit: str) -> list[Metric]:
    """From names parted by commas. With none, every ROUGE."""
    names = " ".join(lists).replace(",", " ").split() or ROUGES
    return list({metric.name: metric for name in names for metric in expanded(name, unit)}.values())


def expanded(written: str, unit: str) -> Iterator[Metric]:
    stem, at, given = written.lower().partition("@")
    name = next((name for name in KINDS if name.lower() == stem.replace("-", "")), None)
    if name is None:
        raise BadUsage(f"--metric takes {', '.join(KINDS)}; not {written!r}")
    kind = KINDS[name]
    if kind.by_unit:
        if at and given not in UNITS:
            raise BadUsage(f"{name}@ takes {', '.join(UNITS)}; not {given!r}")
        yield Metric(name + at + given, kind, (given or unit,))
    elif kind.numbers:
        given = given.removesuffix("%")
        if at and not (given.isdecimal() and len(given) < 10 and 0 < int(given) <= kind.highest):
            raise BadUsage(f"{name}@ takes a number from 1 to {kind.highest:,}; not {given!r}")
        yield from (Metric(f"{name}@{number}", kind, (number,)) for number in ([int(given)] if at else kind.numbers))
    elif at:
        raise BadUsage(f"{name} takes nothing after an @")
    else:
        yield Metric(name, kind)
