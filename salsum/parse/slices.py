"""A long text is parsed a slice of sentences at a time, so that the parser's working memory does not grow with it."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, ints
from salsum.columns.keys import numbering
from salsum.columns.memory import narrow
from salsum.document.batch import Sentences, Text, tokens_of
from salsum.document.bunsetsu import Bunsetsu, RunnersUp
from salsum.document.document import BATCH_CHARACTERS
from salsum.parse.morphemes import close_dictionary

SLICE = BATCH_CHARACTERS  # In characters. A slice has up to twice as many, so a usual batch is not cut.


def slices(sentences: Sentences) -> list[Sentences]:
    """Each has all the documents, though most may have no sentence in it."""
    length = int(sentences.end[-1]) if len(sentences) else 0
    if (count := length // SLICE) < 2:
        return [sentences]
    cuts = {0, *sentences.start.searchsorted(np.arange(count) * length // count).tolist(), len(sentences)}
    return [sentences.between(first, after) for first, after in pairwise(sorted(cuts))]


def in_slices(text: Text, sentences: Sentences, parse: Callable[[Sentences], Bunsetsu]) -> Bunsetsu:
    """What `parse` would give for all the sentences. Of a slice, only the columns that a record stores are kept."""
    if len(pieces := slices(sentences)) == 1:
        return parse(sentences)
    stored, lemmas, origin = defaultdict[str, list[Column]](list), numbering(), 0
    for bunsetsu in map(parse, pieces):
        tokens, (rival, margin) = bunsetsu.tokens, bunsetsu.close_calls
        own = {name: getattr(tokens, name) for name in ("start", "end", "tag", "form")} | {
            "lemma": ints(map(lemmas.__getitem__, tokens.vocabulary.index)).take(tokens.lemma),
            "parts": bunsetsu.parts.sizes,
            "head": np.where(bunsetsu.head == NOWHERE, NOWHERE, bunsetsu.head + origin),
            "rival": np.where(rival == NOWHERE, NOWHERE, rival + origin),
            "margin": margin,
        }
        for name, column in own.items():
            stored[name].append(column)
        origin += len(bunsetsu)
    close_dictionary()
    *of_tokens, parts, head, rival, margin = (np.concatenate(stored.pop(name)) for name in list(stored))
    tokens = tokens_of(text, sentences, of_tokens, lemmas)
    return Bunsetsu(tokens, Groups.of_sizes(parts), narrow(head), RunnersUp(narrow(rival), margin))
