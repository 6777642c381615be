"""A long text is parsed a slice of sentences at a time, so that the parser's working memory does not grow with it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, ints
from salsum.columns.keys import numbering
from salsum.document.batch import Sentences
from salsum.document.bunsetsu import Bunsetsu, RunnersUp
from salsum.document.document import BATCH_CHARACTERS
from salsum.document.tokens import Tokens, Vocabulary

SLICE = BATCH_CHARACTERS  # In characters. A slice has up to twice as many, so a usual batch is not cut.


def slices(sentences: Sentences) -> list[Sentences]:
    """Each has all the documents, though most may have no sentence in it."""
    length = int(sentences.end[-1]) if len(sentences) else 0
    if (count := length // SLICE) < 2:
        return [sentences]
    cuts = {0, *sentences.start.searchsorted(np.arange(count) * length // count).tolist(), len(sentences)}
    return [sentences.between(first, after) for first, after in pairwise(sorted(cuts))]


def end_to_end(parses: Iterator[Bunsetsu], count: int) -> Bunsetsu:
    """The parses of `count` slices as one. Of each, only the stored columns are kept while the next is made."""
    if count == 1:
        return next(parses)
    pieces, lemmas, origin = defaultdict[str, list[Column]](list), numbering(), 0
    for parse in parses:
        tokens, (rival, margin) = parse.tokens, parse.close_calls
        own = {name: getattr(tokens, name) for name in ("start", "end", "tag", "form", "label")} | {
            "lemma": ints(map(lemmas.__getitem__, tokens.vocabulary.index)).take(tokens.lemma),
            "hidden": np.broadcast_to(tokens.hidden, len(tokens)).astype(np.int16),
            "sentences": tokens.by_sentence.sizes,
            "parts": parse.parts.sizes,
            "head": np.where(parse.head == NOWHERE, NOWHERE, parse.head + origin),
            "rival": np.where(rival == NOWHERE, NOWHERE, rival + origin),
            "margin": margin,
        }
        for name, column in own.items():
            pieces[name].append(column)
        origin += len(parse)

    def whole(name: str) -> Column:
        return np.concatenate(pieces.pop(name))

    tokens = Tokens(
        *map(whole, ("start", "end", "tag", "form", "lemma")),
        Vocabulary(dict(lemmas)),
        Groups.of_sizes(whole("sentences")),
        whole("label"),
        whole("hidden"),
    )
    return Bunsetsu(tokens, Groups.of_sizes(whole("parts")), whole("head"), RunnersUp(whole("rival"), whole("margin")))
