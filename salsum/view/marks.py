"""A document's sentences, cut where the marks for deleted phrases and key terms change."""

from difflib import SequenceMatcher
from itertools import pairwise

import numpy as np

from salsum.columns.groups import Mask, covered
from salsum.document.batch import WRAP_IN_LATIN, Batch, unwrap
from salsum.terms import WordList
from salsum.view.results import Results
from salsum.view.shapes import Piece

LONGEST_TERM = 200  # Looking for a term costs the square of its length.


def pieces(batch: Batch, results: Results, lines: dict[int, str]) -> list[list[Piece]]:
    """`lines` has the summary's line for each pick, where that is known."""
    # A wrap between Latin words becomes its space now, since a cut may hide the neighbours that tell.
    text = WRAP_IN_LATIN.sub(lambda wrap: " ".ljust(len(wrap[0]), "\n"), batch.text.whole)
    deleted, term = deletions(batch, text, results, lines), uses(batch, results.terms)
    changes = np.flatnonzero((deleted[1:] != deleted[:-1]) | (term[1:] != term[:-1])) + 1

    def cut(start: int, end: int) -> list[Piece]:
        edges = [start, *changes[changes.searchsorted(start, "right") : changes.searchsorted(end)].tolist(), end]
        return [Piece(own, bool(deleted[a]), bool(term[a])) for a, b in pairwise(edges) if (own := unwrap(text[a:b]))]

    return list(map(cut, batch.sentences.start.tolist(), batch.sentences.end.tolist()))


def deletions(batch: Batch, text: str, results: Results, lines: dict[int, str]) -> Mask:
    """The characters of the picks that the summary lacks."""
    start, end = batch.sentences.start, batch.sentences.end
    if results.kept is not None:
        return covered(start[results.picked], end[results.picked], len(text)) & ~results.kept
    # An extract does not say where it dropped a connective or met its cap.
    deleted = np.zeros(len(text), bool)
    for pick, line in lines.items():
        if not line.endswith(batch.lines[pick]):
            own = slice(start[pick], end[pick])
            deleted[own] = True
            for first, _, size in SequenceMatcher(None, text[own], line, autojunk=False).get_matching_blocks():
                deleted[own][first : first + size] = False
    return deleted


def uses(batch: Batch, terms: list[str]) -> Mask:
    """The characters that spell a term in whole tokens: 京都 is not found in 東京都."""
    spans = WordList(term for term in terms if len(term) <= LONGEST_TERM).spans(batch)
    first, after = np.array(list(spans), np.int64).reshape(-1, 2).T
    spelled = covered(batch.tokens.start[first], batch.tokens.end[after - 1], len(batch.text.whole))
    return spelled & (batch.text.codes != ord("　"))  # A term takes in the wide spaces around it.
