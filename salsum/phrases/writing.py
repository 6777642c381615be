"""Selections as text: spans of the original, a line a sentence."""

from collections.abc import Iterator, Sequence

import numpy as np

from salsum.document.document import Span
from salsum.document.groups import NOWHERE, Floats, at
from salsum.document.tags import TAGS
from salsum.phrases.generation import Selection
from salsum.phrases.syntax import Syntax
from salsum.phrases.units import Units

BRACKETS = [TAGS.index("記号,括弧開"), TAGS.index("記号,括弧閉")]

Written = tuple[str, list[Span]]


def write(units: Units, selections: Sequence[Selection]) -> Iterator[Written]:
    """A summary and its spans for each document."""
    batch, tokens = units.batch, units.batch.tokens
    chosen = np.zeros(len(units.anchor), bool)
    chosen[[unit for selection in selections for unit in selection.kept]] = True
    kept, closings = at(chosen, units.of_token, False), {}
    for selection in selections:
        for sentence, unit in selection.ends.items():
            closing = units.closing(unit)
            assert closing
            kept[closing.token : tokens.by_sentence.offsets[sentence + 1]] = False
            # A headline has its full stop only if there is room left for it.
            stopped = not units.form.terse[units.phrase[unit]] or selection.room >= len(selection.ends)
            closings[sentence] = closing.text + closing.stop * stopped
    first = np.flatnonzero(kept & ~tokens.by_sentence.previous(kept, False))
    last = np.flatnonzero(kept & ~tokens.by_sentence.following(kept, False))
    # A name keeps the space that parts it from the speech.
    named = tokens.label[last] & (tokens.by_sentence.remaining[last] > 0)
    start, end = (
        tokens.start[first],
        np.where(named, at(tokens.start, np.where(named, last + 1, NOWHERE)), tokens.end[last]),
    )
    pieces, by_sentence = list(map(batch.text.line, start.tolist(), end.tolist())), tokens.by_sentence.keeping(first)
    for piece in np.flatnonzero(units.runs_on[last] & (by_sentence.remaining > 0)).tolist():
        pieces[piece] += "" if pieces[piece + 1][0] in "、，," else "、"
    for sentence, closing_text in closings.items():
        pieces[by_sentence.offsets[sentence + 1] - 1] += closing_text + "\n"
    for piece in np.flatnonzero(tokens.label[last] & ~named).tolist():
        pieces[piece] += "　"
    documents = by_sentence.within(batch.sentences.by_document)
    origin = documents.spread(batch.text.by_document.first)
    spans = list(zip((start - origin).tolist(), (end - origin).tolist(), strict=True))
    return zip(("".join(own)[:-1] for own in documents.split(pieces)), documents.split(spans), strict=True)


def word_of(syntax: Syntax, document: int, scores: Floats, cap: int) -> Written:
    """Where not even a noun phrase fits: the best word that does, or else the start of the best, and …."""
    batch, bunsetsu, tokens = syntax.batch, syntax.bunsetsu, syntax.tokens
    rows = np.arange(*batch.bunsetsu_by_document.offsets[document : document + 2])
    word = bunsetsu.word[rows]
    own = slice(bunsetsu.parts.first[rows[0]], word[-1] + 1)
    fences = np.flatnonzero(tokens.label[own] | np.isin(tokens.tag[own], BRACKETS)) + own.start
    fence = np.append(NOWHERE, fences)[fences.searchsorted(word)]
    start, end = tokens.start[np.maximum(bunsetsu.parts.first[rows], fence + 1)], tokens.end[word]
    best = np.lexsort((-scores[rows], end - start >= cap, ~tokens.content[word], ~tokens.noun[word]))[0]
    span = int(start[best]), int(min(end[best], start[best] + max(cap - 1, 1)))
    origin = int(batch.text.by_document.first[document])
    return batch.text.line(*span) + "…" * (cap > 1), [(span[0] - origin, span[1] - origin)]
