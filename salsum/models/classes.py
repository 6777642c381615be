"""Classes of words that are used alike, so that a model can carry what it learned of one word over to the others."""

from salsum.columns.groups import Ints
from salsum.document.tokens import Vocabulary
from salsum.models.files import shipped
from salsum.models.lexicon import KeyTable

CLASSES_IN_FAMILY = 8  # A class divided by this is its family, a coarser class.


def word_classes(vocabulary: Vocabulary) -> Ints:
    """Each lemma's class, or 0 if it has none."""
    return shipped("classes").part("table", KeyTable).get(vocabulary.keys, 0)
