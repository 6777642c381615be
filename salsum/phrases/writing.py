"""Selections as text: spans of the original, a line a sentence."""

from collections.abc import Iterator, Sequence

import numpy as np

from salsum.document.document import Span
from salsum.document.groups import NOWHERE, Floats, Mask, at
from salsum.phrases.generation import Selection
from salsum.phrases.syntax import Syntax
from salsum.phrases.units import Units

Written = tuple[str, list[Span]]


def write(units: Units, selections: Sequence[Selection]) -> Iterator[Written]:
    """A summary and its spans for each document."""
    batch, tokens = units.batch, units.batch.tokens
    chosen = np.zeros(len(units.anchor), bool)
    chosen[[unit for selection in selections for unit in selection.kept]] = True
    kept, closings = at(chosen, units.of_token, False), {}
    for sentence, end in (pair for selection in selections for pair in selection.ends.items()):
        closing = units.closing(end)
        assert closing
        kept[closing[0].token : tokens.by_sentence.offsets[sentence + 1]] = False
        closings[sentence] = closing[0].text
    first = np.flatnonzero(kept & ~tokens.by_sentence.previous(kept, False))
    last = np.flatnonzero(kept & ~tokens.by_sentence.following(kept, False))
    # A name keeps the space that parts it from the speech.
    named = tokens.label[last] & (tokens.by_sentence.remaining[last] > 0)
    start, end = (
        tokens.start[first],
        np.where(named, at(tokens.start, np.where(named, last + 1, NOWHERE)), tokens.end[last]),
    )
    pieces, by_sentence = list(map(batch.text.line, start.tolist(), end.tolist())), tokens.by_sentence.keeping(first)
    for sentence, closing_text in closings.items():
        pieces[by_sentence.offsets[sentence + 1] - 1] += closing_text + "\n"
    for piece in np.flatnonzero(tokens.label[last] & ~named).tolist():
        pieces[piece] += "　"
    documents = by_sentence.within(batch.sentences.by_document)
    origin = documents.spread(batch.text.by_document.first)
    spans = list(zip((start - origin).tolist(), (end - origin).tolist(), strict=True))
    return zip(("".join(own)[:-1] for own in documents.split(pieces)), documents.split(spans), strict=True)


def noun_phrase(syntax: Syntax, document: int, scores: Floats, cap: int) -> Written:
    """The last resort: the best noun phrase, with as much before it as fits, and …."""
    batch, bunsetsu, tokens = syntax.batch, syntax.bunsetsu, syntax.tokens
    rows = np.arange(*batch.bunsetsu_by_document.offsets[document : document + 2])
    start, end = nouns_of(syntax, rows)
    fits = end - start < cap
    best = int(np.lexsort((-scores[rows], ~fits, ~bunsetsu.nominal[rows], ~tokens.content[bunsetsu.word[rows]]))[0])
    first = best
    while (
        first
        and syntax.adjacent[rows[first - 1]]
        and end[best] - start[first - 1] < cap
        and joins(syntax)[rows[first - 1]]
    ):
        first -= 1
    span = int(start[first]), int(min(end[best], start[first] + max(cap - 1, 1)))
    origin = int(batch.text.by_document.first[document])
    return batch.text.line(*span) + "…" * (cap > 1), [(span[0] - origin, span[1] - origin)]


def joins(syntax: Syntax) -> Mask:
    return (syntax.bunsetsu.marked("の") | syntax.bare) & ~syntax.bunsetsu.parts.any(
        syntax.tokens.tagged("記号,括弧", "記号,読点")
    )


def nouns_of(syntax: Syntax, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    tokens, word = syntax.tokens, syntax.bunsetsu.word[rows]
    fence = syntax.bunsetsu.parts.latest(tokens.tagged("記号,括弧") | tokens.label)[word]
    first = np.minimum(np.maximum(syntax.bunsetsu.parts.first[rows], fence + 1), word)
    return tokens.start[first], tokens.end[word]
