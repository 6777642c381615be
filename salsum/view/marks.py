"""The sentences, cut where the marks for deleted phrases, key terms and speakers' names change."""

from functools import cache
from unicodedata import normalize

import numpy as np

from salsum.columns.groups import Groups, Mask, covered, ints
from salsum.document.batch import WRAP_IN_LATIN, Batch, unwrap
from salsum.terms import WordList, folded
from salsum.view.cuts import Cut
from salsum.view.shapes import Piece

LONGEST_TERM = 200  # Looking for a term costs the square of its length.
BLANK = ord(" ")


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
        [unwrap(text[first:after]) for first, after in zip(start.tolist(), end.tolist(), strict=True)],
        map(whys.__getitem__, cut[start].tolist()),
        term[start].tolist(),
        (start < by_sentence.spread(sentences.body)).tolist(),
    )
    return [[piece for piece in own if piece.text] for own in by_sentence.split(list(found))]


def uses(batch: Batch, terms: list[list[str]]) -> Mask:
    """The characters that spell a term in whole tokens: 京都 is not found in 東京都."""
    terms = [[term for term in own if len(term) <= LONGEST_TERM] for own in terms]
    tokens, rows = batch.tokens, np.flatnonzero(may_be_in(terms, batch))
    spellings = list(map(cache(folded), batch.text.lines(tokens.start[rows], tokens.end[rows])))
    documents = batch.tokens_by_document.keeping(rows)
    spans = [
        (origin + first, origin + after - 1)
        for origin, own, parts in zip(documents.first.tolist(), terms, documents.split(spellings), strict=True)
        for first, after in WordList(own).runs(parts)
    ]
    places = np.array(spans, np.int64).reshape(-1, 2).T
    first, last = rows[places]
    sentence = tokens.by_sentence.owner
    unbroken = (last - first == places[1] - places[0]) & (sentence[first] == sentence[last])
    spelled = covered(tokens.start[first[unbroken]], tokens.end[last[unbroken]], len(batch.text.whole))
    return spelled & (batch.text.codes != ord("　"))  # A term takes in the wide spaces around it.


def may_be_in(terms: list[list[str]], batch: Batch) -> Mask:
    """The tokens whose first letter is in one of their document's terms. Only these few need to be spelled out."""
    start, clean = batch.tokens.start, batch.text.clean
    codes = (clean.codes if clean else batch.text.codes)[start]
    distinct = np.flatnonzero(np.bincount(codes))
    initial = ints(map(base_letter, distinct.tolist()))[distinct.searchsorted(codes)]
    spelled = enumerate(folded("".join(own)) for own in terms)
    letters = ints(document << 32 | base_letter(ord(letter)) for document, own in spelled for letter in set(own))
    found = np.isin(batch.tokens_by_document.owner.astype(np.int64) << 32 | initial, letters) | (initial == BLANK)
    return found | clean.hidden[start] if clean else found


@cache
def base_letter(code: int) -> int:
    """The same for a letter however it is written, and whether or not a mark follows it: ｶ, カ and ガ."""
    return ord(normalize("NFD", folded(chr(code)))[:1] or chr(BLANK))
