"""Selections as text: spans of the original, a line a sentence."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np

from salsum.document.document import Span
from salsum.document.groups import NOWHERE, Floats, Ints, Mask, at
from salsum.document.tags import TAGS
from salsum.phrases.generation import Selection
from salsum.phrases.syntax import Syntax
from salsum.phrases.units import Units

FENCES = [TAGS.index(tag) for tag in ("記号,括弧開", "記号,括弧閉", "記号,空白")]

Written = tuple[str, list[Span]]


def write(units: Units, selections: Sequence[Selection]) -> Iterator[Written]:
    """A summary and its spans for each document."""
    batch, tokens, sentences = units.batch, units.batch.tokens, units.batch.tokens.by_sentence
    kept, end, added = closed(units, selections)
    # A comma that parted a phrase from what is gone would now part it from its own head.
    rows, owner = np.flatnonzero(kept), batch.bunsetsu.parts.owner
    comma, after = rows[:-1], rows[1:]
    kept[comma[units.commas[comma] & (after > comma + 1) & (units.syntax.head[owner[comma]] == owner[after])]] = False
    first = np.flatnonzero(kept & ~sentences.previous(kept, False))
    last = np.flatnonzero(kept & ~sentences.following(kept, False))
    # A name keeps the space that parts it from the speech, or is given one.
    named, by_sentence = tokens.label[last] & (sentences.remaining[last] > 0), sentences.keeping(first)
    start, end = tokens.start[first], np.where(named, sentences.following(tokens.start)[last], end[last])
    pieces = list(map(batch.text.line, start.tolist(), end.tolist()))
    for piece in np.flatnonzero(tokens.label[last] & ~named).tolist():
        pieces[piece] += "　"
    for piece in np.flatnonzero(units.runs_on[last] & (by_sentence.remaining > 0)).tolist():
        pieces[piece] += "" if pieces[piece + 1][0] in "、，," else "、"
    for sentence, ending in added.items():
        pieces[by_sentence.offsets[sentence + 1] - 1] += ending + "\n"
    documents = by_sentence.within(batch.sentences.by_document)
    origin = documents.spread(batch.text.by_document.first)
    spans = list(zip((start - origin).tolist(), (end - origin).tolist(), strict=True))
    return zip(("".join(own)[:-1] for own in documents.split(pieces)), documents.split(spans), strict=True)


def closed(units: Units, selections: Sequence[Selection]) -> tuple[Mask, Ints, dict[int, str]]:
    """The tokens that are kept, how far each is, and what is added at the end of each sentence."""
    tokens, text, chosen = units.batch.tokens, units.batch.text.whole, np.zeros(len(units.anchor), bool)
    chosen[[unit for selection in selections for unit in selection.kept]] = True
    kept, end, added = at(chosen, units.of_token, False), tokens.end.copy(), {}
    for selection in selections:
        for sentence, unit in selection.ends.items():
            closing = units.closing(unit)
            assert closing
            token, stem = closing.token, 0
            if closing.text:  # 運び is closed as 運んだ, and its 運 is the original's.
                stem = len(list(takewhile(bool, map(str.__eq__, closing.text, text[tokens.start[token] : end[token]]))))
                end[token] = tokens.start[token] + stem
            kept[token + (stem > 0) : tokens.by_sentence.offsets[sentence + 1]] = False
            # A headline has its full stop only if there is room left for it.
            added[sentence] = closing.text[stem:] + closing.stop * (not units.terse[unit] or selection.room > 0)
    return kept, end, added


def word_of(syntax: Syntax, document: int, scores: Floats, cap: int) -> Written:
    """Where not even a noun phrase fits: the best word that does, or else the start of the best, and …."""
    batch, bunsetsu, tokens = syntax.batch, syntax.bunsetsu, syntax.tokens
    rows = np.arange(*batch.bunsetsu_by_document.offsets[document : document + 2])
    word = bunsetsu.word[rows]
    own = slice(bunsetsu.parts.first[rows[0]], word[-1] + 1)
    fences = np.flatnonzero(tokens.label[own] | np.isin(tokens.tag[own], FENCES)) + own.start
    fence = np.append(NOWHERE, fences)[fences.searchsorted(word)]
    start, end = tokens.start[np.maximum(bunsetsu.parts.first[rows], fence + 1)], tokens.end[word]
    drawbacks = syntax.number[rows], end - start >= cap, ~tokens.content[word], ~tokens.noun[word]
    best = np.lexsort((-scores[rows], *drawbacks, tokens.tagged("記号")[word]))[0]
    span = int(start[best]), int(min(end[best], start[best] + max(cap - 1, 1)))
    origin = int(batch.text.by_document.first[document])
    return batch.text.line(*span) + "…" * (cap > 1), [(span[0] - origin, span[1] - origin)]
