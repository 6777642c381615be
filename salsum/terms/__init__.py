"""Keywords: choose candidate terms, weigh them, and select those that do not overlap."""

from itertools import pairwise

import numpy as np

from salsum.columns.groups import Floats
from salsum.document.batch import Batch
from salsum.errors import BadUsage
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.models.forest import Forest
from salsum.models.linear import Linear
from salsum.parse import WordList, folded
from salsum.record.layers import Keyword
from salsum.score import WORD_METHODS
from salsum.terms.candidates import Terms
from salsum.terms.features import lexical_columns, of_tokens, term_columns

__all__ = ["METHODS", "Keyword", "Terms", "WordList", "folded", "keywords"]

METHODS = ("default", *WORD_METHODS)
LOOKAHEAD = 4
NO_WORDS = WordList()
LISTED, IN_TITLE = 2.0, 1.5  # Factors for a term that the user's dictionary has, or the title.


def keywords(
    batch: Batch,
    top: int = 10,
    method: str = "default",
    models: Models = DEFAULT_MODELS,
    dictionary: WordList = NO_WORDS,
    stop: WordList = NO_WORDS,
) -> list[list[Keyword]]:
    """Each document's best terms. Those in `dictionary` stay whole, and those in `stop` are left out."""
    if method not in METHODS:
        raise BadUsage(f"unknown method {method!r}; use one of {', '.join(METHODS)}")
    if top < 1:
        raise BadUsage(f"top must be at least 1, not {top}")
    terms = Terms(batch, dictionary)
    scores = learned(terms, models) if method == "default" else summed(terms, WORD_METHODS[method](batch, models))
    scores = scores * np.where(terms.listed[terms.first], LISTED, 1)
    order, spans = terms.by_document.order(scores).tolist(), pairwise(terms.by_document.offsets.tolist())
    return [select(terms, order[start:end], scores, top, stop) for start, end in spans]


def learned(terms: Terms, models: Models) -> Floats:
    model = models["keywords"]
    familiarity = model.part("wording", Linear).predict(lexical_columns(terms).__getitem__)
    scores = np.maximum(model.part("trees", Forest).predict(term_columns(terms, models, familiarity).__getitem__), 1e-4)
    for document, own in zip(terms.batch.documents, pairwise(terms.by_document.offsets.tolist()), strict=True):
        if title := folded(document.title or ""):
            scores[[term for term in range(*own) if terms.spelling(term) in title]] *= IN_TITLE
    return scores


def summed(terms: Terms, weights: Floats) -> Floats:
    """A word's weight is shared out among its mentions, and a term collects the shares of those in its uses."""
    words = terms.batch.words
    shares = terms.parts.sum(of_tokens(terms, weights / words.count[words.of_mention]))
    return np.bincount(terms.of_use, shares, len(terms)).astype(np.float64)


def select(terms: Terms, ranked: list[int], scores: Floats, top: int, stop: WordList) -> list[Keyword]:
    """The best-ranked of overlapping variants holds the place, but a longer one used twice as often fills it."""
    chosen: dict[int, int] = {}
    keys: dict[int, str] = {}
    for place, term in enumerate(ranked):
        if len(chosen) == top and place > top * LOOKAHEAD:
            break
        key = terms.spelling(term)
        stray = len(key) == 1 and key < "㐀" and not terms.listed[terms.first[term]]  # A lone letter or kana.
        if stray or key in stop.terms:
            continue
        match [holder for holder, other in keys.items() if key in other or other in key]:
            case [] if len(chosen) < top:
                chosen[term], keys[term] = term, key
            case [holder] if keys[holder] in key and terms.count[term] >= 2 * terms.count[chosen[holder]]:
                chosen[holder], keys[holder] = term, key
    best = max((scores[holder] for holder in chosen), default=0) or 1
    return [Keyword(terms.written(term), round(float(scores[holder] / best), 4)) for holder, term in chosen.items()]
