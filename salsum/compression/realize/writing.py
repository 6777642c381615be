"""Selections as text: spans of the original, a line a sentence."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask, at
from salsum.compression.search.generation import Selection
from salsum.compression.search.units import Units
from salsum.document.batch import Text
from salsum.document.document import Span
from salsum.document.tags import TAGS
from salsum.japanese.syntax import Syntax

FENCES = [TAGS.index(tag) for tag in ("記号,括弧開", "記号,括弧閉", "記号,空白")]

Written = tuple[str, list[Span]]


def write(units: Units, selections: Sequence[Selection]) -> Iterator[Written]:
    """A summary and its spans for each document."""
    batch, tokens, sentences = units.batch, units.batch.tokens, units.batch.tokens.by_sentence
    kept, end, respelled, endings = closed(units, selections)
    kept[needless_commas(units, kept)] = False
    # A piece is a run of tokens that are kept as they are, or one that is spelled otherwise.
    copied = kept & ~respelled
    first = np.flatnonzero(kept & ~(copied & sentences.previous(copied, False)))
    last = np.flatnonzero(kept & ~(copied & sentences.following(copied, False)))
    by_sentence = sentences.keeping(first)
    # A speaker's name keeps the space that parts it from the speech. On a line of its own, it is given one.
    inline_name = tokens.label[last] & (sentences.remaining[last] > 0)
    start, end = tokens.start[first], np.where(inline_name, sentences.following(tokens.start)[last], end[last])
    pieces = list(map(batch.text.line, start.tolist(), end.tolist()))
    for piece in np.flatnonzero(respelled[first]).tolist():
        pieces[piece] = units.spellings[int(first[piece])]
        end[piece] = stem_end(batch.text, int(start[piece]), int(end[piece]), pieces[piece]) or start[piece]
    for piece in np.flatnonzero(tokens.label[last] & ~inline_name).tolist():
        pieces[piece] += "　"
    for piece in np.flatnonzero(units.runs_on[last] & (by_sentence.remaining > 0)).tolist():
        pieces[piece] += "" if pieces[piece + 1].startswith(tuple("、，,")) else "、"
    for sentence, ending in endings.items():
        pieces[by_sentence.offsets[sentence + 1] - 1] += ending + "\n"
    documents = by_sentence.within(batch.sentences.by_document)
    origin = documents.spread(batch.text.by_document.first)
    own = np.flatnonzero(end > start)
    spans = list(zip((start - origin)[own].tolist(), (end - origin)[own].tolist(), strict=True))
    summaries = ("".join(lines).removesuffix("\n") for lines in documents.split(pieces))
    return zip(summaries, documents.keeping(own).split(spans), strict=True)


def needless_commas(units: Units, kept: Mask) -> Ints:
    """A comma that parted a phrase from something deleted would now part it from its own head."""
    rows, phrase = np.flatnonzero(kept), units.batch.bunsetsu.parts.owner
    token, next_kept = rows[:-1], rows[1:]
    before_gap = next_kept > token + 1
    before_head = units.syntax.head[phrase[token]] == phrase[next_kept]
    return token[units.commas[token] & before_gap & before_head]


def closed(units: Units, selections: Sequence[Selection]) -> tuple[Mask, Ints, Mask, dict[int, str]]:
    """The kept tokens, the offset up to which each is kept, the respelled ones, and each sentence's ending."""
    tokens, text, chosen = units.batch.tokens, units.batch.text, np.zeros(len(units.anchor), bool)
    chosen[[unit for selection in selections for unit in selection.kept]] = True
    kept, end, endings = at(chosen, units.of_token, False), tokens.end.copy(), {}
    respelled = np.zeros(len(tokens), bool)
    respelled[list(units.spellings)] = True
    for selection in selections:
        for sentence, unit in selection.ends.items():
            token, final_form, stop, _ = selection.closing_of(unit)
            stem = final_form and stem_end(text, int(tokens.start[token]), int(end[token]), final_form)
            if stem:
                respelled[token] = False
                end[token], final_form = stem, final_form.removeprefix(text.line(tokens.start[token], stem))
            kept[token + bool(stem) : tokens.by_sentence.offsets[sentence + 1]] = False
            endings[sentence] = final_form + stop
    return kept, end, respelled, endings


def stem_end(text: Text, start: int, end: int, final_form: str) -> int | None:
    """When 運び is closed as 運んだ, the stem 運 is still the original's. This is where that ends, if there is one."""
    word = text.line(start, end)
    stem = word[: sum(takewhile(bool, map(str.__eq__, word, final_form)))]
    return next((cut for cut in range(end, start, -1) if text.line(start, cut) == stem), None) if stem else None


def word_of(syntax: Syntax, document: int, scores: Floats, cap: int, content: Mask) -> Written:
    """For a cap that no noun phrase fits: the best word that does, or else the start of the best, with …."""
    batch, bunsetsu, tokens = syntax.batch, syntax.bunsetsu, syntax.tokens
    rows = np.arange(*batch.bunsetsu_by_document.offsets[document : document + 2])
    rows = rows[content[bunsetsu.by_sentence.owner[rows]]]
    word = bunsetsu.word[rows]
    # A word starts with its bunsetsu, but after any bracket, space or speaker's name.
    own = slice(bunsetsu.parts.first[rows[0]], word[-1] + 1)
    fences = np.flatnonzero(tokens.label[own] | np.isin(tokens.tag[own], FENCES)) + own.start
    last_fence = np.append(NOWHERE, fences)[fences.searchsorted(word)]
    start, end = tokens.start[np.maximum(bunsetsu.parts.first[rows], last_fence + 1)], tokens.end[word]
    too_long, symbol = end - start >= cap, tokens.tagged("記号")[word]
    gravest_last = syntax.number[rows], too_long, ~tokens.content[word], ~tokens.noun[word], symbol
    best = np.lexsort((-scores[rows], *gravest_last))[0]
    span = int(start[best]), int(min(end[best], start[best] + max(cap - 1, 1)))
    origin = int(batch.text.by_document.first[document])
    return batch.text.line(*span) + ("…" if cap > 1 else ""), [(span[0] - origin, span[1] - origin)]
