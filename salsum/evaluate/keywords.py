"""Keywords against those that a person chose."""

import numpy as np
from msgspec import Struct

from salsum.evaluate.answers import Answers
from salsum.evaluate.counts import Counts
from salsum.parse import folded
from salsum.record.from_json import require

REMEDY = "add the field, or give a file of them with --references"


class Keyword(Struct):
    term: str


def keywords_found(answers: Answers, top: int) -> Counts:
    """Exact matches among the first `top`. A shorter list gains nothing: precision is always out of `top`."""
    lists = answers.field("keywords", list[Keyword | str], "run sal-keywords first, or add the field")
    found = [spellings([entry if isinstance(entry, str) else entry.term for entry in own[:top]]) for own in lists]
    wanted = list(map(spellings, answers.field("reference_keywords", list[str], REMEDY)))
    require(all(wanted), f"no reference_keywords; {REMEDY}")
    return Counts.of_sets(found, wanted)._replace(found=np.full(len(found), top))


def spellings(terms: list[str]) -> set[str]:
    return set(map(folded, terms)) - {""}
