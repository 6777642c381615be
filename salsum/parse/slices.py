"""A long text is parsed a slice of sentences at a time, so that the parser's working memory does not grow with it."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, ints
from salsum.columns.keys import numbering
from salsum.document.batch import Sentences, Text, tokens_of
from salsum.document.bunsetsu import Bunsetsu, RunnersUp
from salsum.document.document import BATCH_CHARACTERS
from salsum.parse.morphemes import read_morpheme

SLICE = BATCH_CHARACTERS  # In characters. A slice has up to twice as many, so a usual batch is not cut.


class Table:
    """Columns that are filled piece by piece."""

    def __init__(self, room: int, *types: type) -> None:
        self.room: list[Column] = [np.empty(room, own) for own in types]
        self.size = 0

    def extend(self, *pieces: Column) -> None:
        for column, piece in zip(self.room, pieces, strict=True):
            column[self.size : self.size + len(piece)] = piece
        self.size += len(pieces[0])

    def columns(self) -> list[Column]:
        return [column[: self.size] for column in self.room]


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
    # There are no more tokens than characters, and room that is never written to takes no memory.
    room, lemmas = int(sentences.end[-1]), numbering()
    of_tokens = Table(room, np.int32, np.int32, np.int8, np.int8, np.int64)
    of_bunsetsu, runners_up = Table(room, np.int32, np.int32), list[RunnersUp]()
    for bunsetsu in map(parse, pieces):
        tokens, (dependent, rival, margin), origin = bunsetsu.tokens, bunsetsu.runners_up, of_bunsetsu.size
        number = ints(map(lemmas.__getitem__, tokens.vocabulary.index))
        of_tokens.extend(tokens.start, tokens.end, tokens.tag, tokens.form, number.take(tokens.lemma))
        of_bunsetsu.extend(bunsetsu.parts.sizes, np.where(bunsetsu.head == NOWHERE, NOWHERE, bunsetsu.head + origin))
        runners_up.append(RunnersUp(dependent + origin, rival + origin, margin))
    read_morpheme.cache_clear()  # The later steps need the room.
    tokens, (sizes, head) = tokens_of(text, sentences, of_tokens.columns(), lemmas), of_bunsetsu.columns()
    close = RunnersUp(*map(np.concatenate, zip(*runners_up, strict=True)))
    return Bunsetsu(tokens, Groups.of_sizes(sizes), head, close)
