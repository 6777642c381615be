"""Which words are used alike, so that a model can carry what it learned of one word over to the others."""

from salsum.columns.groups import Ints
from salsum.columns.memory import columnar, narrow
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.document.tokens import Vocabulary
from salsum.models.files import shipped
from salsum.models.lexicon import KeyTable

CLASSES_IN_FAMILY = 8  # A class divided by this is its family, which is a coarser class.
UNIT = 64  # The length of a vector.


@columnar
class Meanings:
    """A row for each common word. A rare word shares a similar word's row, and row 0 is blank for unknown words."""

    classes: Ints
    vectors: Ints


def meanings() -> Meanings:
    return shipped("classes").part("meanings", Meanings)


def lemma_rows(vocabulary: Vocabulary) -> Ints:
    return shipped("classes").part("rows", KeyTable).get(vocabulary.keys, 0)


@once_a_parse
def meaning_rows(bunsetsu: Bunsetsu) -> Ints:
    """The row of each bunsetsu's head word."""
    tokens = bunsetsu.tokens
    return narrow(lemma_rows(tokens.vocabulary).take(tokens.lemma.take(bunsetsu.word)))


def word_classes(bunsetsu: Bunsetsu) -> Ints:
    return meanings().classes.take(meaning_rows(bunsetsu))
