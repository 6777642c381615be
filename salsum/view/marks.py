"""The sentences, cut where the marks for deleted phrases, key terms and speakers' names change."""

from functools import cache

import numpy as np

from salsum.columns.groups import Groups, Mask, covered
from salsum.document.batch import WRAP_IN_LATIN, Batch, unwrap
from salsum.terms import WordList, folded
from salsum.view.cuts import Cut
from salsum.view.shapes import Piece

LONGEST_TERM = 200  # Looking for a term costs the square of its length.


def pieces(batch: Batch, cuts: list[Cut], terms: list[list[str]]) -> list[list[Piece]]:
    """Those of each sentence. `terms` has each document's."""
    sentences, size = batch.sentences, len(batch.text.whole)
    # A wrap between Latin words becomes its space now, since a cut may hide the neighbours that tell.
    text = WRAP_IN_LATIN.sub(lambda wrap: " ".ljust(len(wrap[0]), "\n"), batch.text.whole)
    cut, whys, term = np.zeros(size, np.int32), ["", *(own.why for own in cuts)], uses(batch, terms)
    for number, own in enumerate(cuts, 1):
        cut[own.start : own.end] = number
    changes = np.flatnonzero((cut[1:] != cut[:-1]) | (term[1:] != term[:-1])) + 1
    edges = np.unique(np.concatenate([changes, sentences.start, sentences.body, sentences.end]))
    inside = covered(sentences.start, sentences.end, size)[edges[:-1]]
    start, end = edges[:-1][inside], edges[1:][inside]
    by_sentence = Groups(np.append(start.searchsorted(sentences.start), len(start)))
    found = map(
        Piece,
        map(unwrap, map(text.__getitem__, map(slice, start.tolist(), end.tolist()))),
        map(whys.__getitem__, cut[start].tolist()),
        term[start].tolist(),
        (start < by_sentence.spread(sentences.body)).tolist(),
    )
    return [[piece for piece in own if piece.text] for own in by_sentence.split(list(found))]


def uses(batch: Batch, terms: list[list[str]]) -> Mask:
    """The characters that spell a term in whole tokens: 京都 is not found in 東京都."""
    tokens, documents = batch.tokens, batch.tokens_by_document
    spellings = list(map(cache(folded), map(batch.text.line, tokens.start.tolist(), tokens.end.tolist())))
    spans = [
        (origin + first, origin + after - 1)
        for origin, own, parts in zip(documents.first.tolist(), terms, documents.split(spellings), strict=True)
        for first, after in WordList(term for term in own if len(term) <= LONGEST_TERM).runs(parts)
    ]
    first, last = np.array(spans, np.int64).reshape(-1, 2).T
    unbroken = tokens.by_sentence.owner[first] == tokens.by_sentence.owner[last]
    spelled = covered(tokens.start[first[unbroken]], tokens.end[last[unbroken]], len(batch.text.whole))
    return spelled & (batch.text.codes != ord("　"))  # A term takes in the wide spaces around it.
