"""Each document's distinct content words, and where they are mentioned."""

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Groups, Ints, Mask
from salsum.columns.keys import earliest_alike, first_rows, number_alike
from salsum.columns.memory import cached, cheap, columnar, narrow
from salsum.document.tokens import Tokens


@columnar
class Words:
    """A mention is a token that is a content word. A word is the mentions of one lemma in one document."""

    tokens: Tokens
    sentences_by_document: Groups
    content: Mask | None = None  # For each sentence. One that is not content mentions nothing.

    def __len__(self) -> int:
        return len(self.first)

    @cached
    def mentions(self) -> Ints:
        said = self.tokens.content & ~self.tokens.label
        if self.content is not None and not self.content.all():
            said &= self.tokens.by_sentence.spread(self.content)
        return narrow(said.nonzero()[0])

    @cached
    def by_sentence(self) -> Groups:
        """The mentions, by sentence."""
        return self.tokens.by_sentence.keeping(self.mentions)

    @cached
    def of_mention(self) -> Ints:
        """Each mention's word. Words are numbered as they first appear."""
        documents, keys = self.by_sentence.within(self.sentences_by_document), self.tokens.lemma.take(self.mentions)
        keys += documents.spread(np.arange(len(documents)) * len(self.tokens.vocabulary))
        return number_alike(keys)

    @cheap
    def of_token(self) -> Ints:
        """Each token's word, or NOWHERE if it mentions none."""
        words = np.full(len(self.tokens), NOWHERE)
        words[self.mentions] = self.of_mention
        return words

    @cached
    def first(self) -> Ints:
        """Each word's first mention."""
        return first_rows(self.of_mention)

    @cached
    def by_document(self) -> Groups:
        return self.by_sentence.within(self.sentences_by_document).keeping(self.first)

    @cached
    def lemma(self) -> Ints:
        return self.tokens.lemma[self.mentions[self.first]]

    @cached
    def count(self) -> Ints:
        return np.bincount(self.of_mention, minlength=len(self))

    @cached
    def first_in_sentence(self) -> Ints:
        """For each mention, its word's first mention in the sentence."""
        keys = self.by_sentence.spread(np.arange(len(self.by_sentence)) * len(self))
        keys += self.of_mention
        return narrow(earliest_alike(keys))

    @cached
    def count_in_sentence(self) -> Ints:
        return narrow(np.bincount(self.first_in_sentence).take(self.first_in_sentence))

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
