"""Each document's distinct content words, and where they are mentioned."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from salsum.document.groups import Column, Floats, Groups, Ints, Mask
from salsum.document.tokens import Tokens


@dataclass(frozen=True)
class Words:
    """A mention is a token that is a content word. A word is the mentions of one lemma in one document."""

    tokens: Tokens
    sentences_by_document: Groups

    def __len__(self) -> int:
        return len(self.first)

    @cached_property
    def mentions(self) -> Ints:
        return np.flatnonzero(self.tokens.content)

    @cached_property
    def by_sentence(self) -> Groups:
        """The mentions, by sentence."""
        return self.tokens.by_sentence.keeping(self.mentions)

    @cached_property
    def of_mention(self) -> Ints:
        """Each mention's word. Words are numbered as they first appear."""
        document = self.by_sentence.within(self.sentences_by_document).owner
        return number_alike(document * len(self.tokens.vocabulary) + self.tokens.lemma[self.mentions])

    @cached_property
    def first(self) -> Ints:
        """Each word's first mention."""
        return first_rows(self.of_mention)

    @cached_property
    def by_document(self) -> Groups:
        return self.by_sentence.within(self.sentences_by_document).keeping(self.first)

    @cached_property
    def lemma(self) -> Ints:
        return self.tokens.lemma[self.mentions[self.first]]

    @cached_property
    def count(self) -> Ints:
        return np.bincount(self.of_mention, minlength=len(self))

    @cached_property
    def first_in_sentence(self) -> Ints:
        """For each mention, its word's first mention in the sentence."""
        return earliest_alike(self.by_sentence.owner * len(self) + self.of_mention)

    @cached_property
    def count_in_sentence(self) -> Ints:
        return np.bincount(self.first_in_sentence)[self.first_in_sentence]

    def sum(self, values: Column) -> Floats:
        """A value for each mention becomes their total for each word."""
        return np.bincount(self.of_mention, values, len(self)).astype(np.float64, copy=False)

    def max(self, values: Column) -> Column:
        """As `sum`, for values that are not negative."""
        highest = np.zeros(len(self), values.dtype)
        np.maximum.at(highest, self.of_mention, values)
        return highest

    def spellings(self) -> list[str]:
        lemmas = self.tokens.vocabulary.lemmas
        return [lemmas[lemma] for lemma in self.lemma.tolist()]


def earliest_alike(keys: Ints) -> Ints:
    """For each row, the first row with the same key."""
    order = keys.argsort()
    alike = Groups.of_starts(np.diff(keys[order], prepend=-1) != 0)
    earliest = np.empty(len(keys), np.int64)
    earliest[order] = alike.spread(np.minimum.reduceat(order, alike.first))
    return earliest


def first_of_kind(keys: Ints) -> Mask:
    return earliest_alike(keys) == np.arange(len(keys))


def number_alike(keys: Ints) -> Ints:
    """Number the distinct keys from 0 as they first appear. Keys are not negative."""
    earliest = earliest_alike(keys)
    return ((earliest == np.arange(len(keys))).cumsum() - 1)[earliest]


def first_rows(numbers: Ints) -> Ints:
    """Where each number from `number_alike` first appears."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(numbers), prepend=-1))
