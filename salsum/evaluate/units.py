"""Texts as the units that ROUGE counts: words, content words or characters."""

import re
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

import numpy as np

from salsum.columns.groups import Groups, Ints, ranges
from salsum.document.batch import LINE_BREAKS
from salsum.parse.texts import Texts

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


def units_of(texts: Texts, unit: str) -> Units:
    """Words are lemmas. Punctuation, symbols and spaces are never units."""
    number: Ints
    if unit == "char":
        by_sentence = Groups.of_sizes(texts.sentences.end - texts.sentences.start)
        codes, number = np.unique(texts.text.codes, return_inverse=True)
        number = number[ranges(texts.sentences.start, by_sentence.sizes)]
        counted = np.array([chr(code).isalnum() for code in codes.tolist()], bool)[number]
    else:
        by_sentence, number = texts.tokens.by_sentence, texts.tokens.lemma
        counted = texts.tokens.content if unit == "content" else ~texts.tokens.tagged("記号")
    rows = np.flatnonzero(counted)
    return Units(number[rows], by_sentence.keeping(rows), texts.sentences.by_document)
