"""Each document's distinct content words, and where they are mentioned."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from salsum.columns.groups import Column, Floats, Groups, Ints, Mask
from salsum.columns.keys import earliest_alike, first_rows, number_alike
from salsum.document.tokens import Tokens


@dataclass(frozen=True)
class Words:
    """A mention is a token that is a content word. A word is the mentions of one lemma in one document."""

    tokens: Tokens
    sentences_by_document: Groups
    content: Mask | None = None  # For each sentence. One that is not content mentions nothing.

    def __len__(self) -> int:
        return len(self.first)

    @cached_property
    def mentions(self) -> Ints:
        said = self.tokens.content & ~self.tokens.label
        return np.flatnonzero(said if self.content is None else said & self.tokens.by_sentence.spread(self.content))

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
