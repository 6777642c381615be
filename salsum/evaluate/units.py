"""Texts as the units that ROUGE counts: words, content words or characters."""

import re
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

import numpy as np

from salsum.document.batch import LINE_BREAKS, Sentences, Text
from salsum.document.document import Document
from salsum.document.groups import Groups, Ints, ranges
from salsum.document.tokens import Tokens
from salsum.parse.morphemes import tokenize
from salsum.parse.sentences import split_sentences

UNITS = ("word", "content", "char")
BREAKS = re.compile(f"[{LINE_BREAKS}]")


def plain(text: str) -> str:
    """The text without what must not move a score: line breaks, width and case."""
    return normalize("NFKC", BREAKS.sub("", text)).lower()


@dataclass(frozen=True)
class Units:
    number: Ints  # Equal units have equal numbers.
    by_sentence: Groups
    sentences_by_text: Groups

    @cached_property
    def by_text(self) -> Groups:
        return self.by_sentence.within(self.sentences_by_text)


class Texts:
    """Loose texts, such as summaries and references, analysed together and no further than is asked."""

    def __init__(self, texts: list[str]) -> None:
        documents = [Document(text) for text in texts]
        self.text = Text.of(documents)
        self.sentences: Sentences = split_sentences(documents, self.text, "auto")

    @cached_property
    def tokens(self) -> Tokens:
        return tokenize(self.text, self.sentences)

    @property
    def tokens_by_text(self) -> Groups:
        return self.tokens.by_sentence.within(self.sentences.by_document)

    def units(self, unit: str) -> Units:
        """Words are lemmas. Punctuation, symbols and spaces are never units."""
        number: Ints
        if unit == "char":
            by_sentence = Groups.of_sizes(self.sentences.end - self.sentences.start)
            codes, number = np.unique(self.text.codes, return_inverse=True)
            number = number[ranges(self.sentences.start, by_sentence.sizes)]
            counted = np.array([chr(code).isalnum() for code in codes.tolist()], bool)[number]
        else:
            by_sentence, number = self.tokens.by_sentence, self.tokens.lemma
            counted = self.tokens.content if unit == "content" else ~self.tokens.tagged("記号")
        rows = np.flatnonzero(counted)
        return Units(number[rows], by_sentence.keeping(rows), self.sentences.by_document)
