"""Candidate terms: whole compound nouns, as written."""

import re
from bisect import bisect_left
from functools import cached_property
from itertools import pairwise

import numpy as np

from salsum.columns.groups import Groups, Ints, Mask, ranges
from salsum.columns.keys import first_rows, number_alike
from salsum.document.batch import Batch
from salsum.document.tokens import Tokens
from salsum.japanese.nouns import (
    ADVERBIAL_TAGS,
    ANYBODY,
    CALENDAR,
    EMPTY_NOUNS,
    ERAS,
    NUMERIC_TAGS,
    TERM_PREFIXES,
    TERM_SUFFIXES,
)
from salsum.parse import WordList, folded

ADDRESS = re.compile(r"(?<![!-~])[!-~]*?(?:://|@)[!-~]++")
LONGEST = 8  # Tokens.


class Terms:
    """A use is one run of tokens. A term is the uses in one document that have the same lemmas."""

    def __init__(self, batch: Batch, dictionary: WordList) -> None:
        self.batch, tokens = batch, batch.tokens
        listed = listed_terms(batch, dictionary)
        self.start, after = compounds(batch, listed)
        self.parts = Groups.of_sizes(after - self.start)
        self.tokens = ranges(self.start, self.parts.sizes)
        self.listed = listed[self.start] > 0
        self.key = self.parts.sum(tokens.key[self.tokens] * (self.parts.position * 2 + 1.0)).astype(np.int64)
        uses = batch.tokens_by_document.keeping(self.start)
        self.of_use = number_alike(uses.owner << 44 | self.key & (1 << 44) - 1)
        self.first = first_rows(self.of_use)
        self.by_document = uses.keeping(self.first)

    def __len__(self) -> int:
        return len(self.first)

    @cached_property
    def count(self) -> Ints:
        return np.bincount(self.of_use, minlength=len(self))

    @cached_property
    def _written(self) -> list[str]:
        tokens, first = self.batch.tokens, self.first
        return self.batch.text.lines(tokens.start[self.start[first]], tokens.end[self.tokens[self.parts.last[first]]])

    def written(self, term: int) -> str:
        return self._written[term]

    def spelling(self, term: int) -> str:
        """The form in which terms are compared."""
        return folded(self._written[term])


def listed_terms(batch: Batch, dictionary: WordList) -> Ints:
    """A number for the tokens of each use of a term in `dictionary` or in its document's own list, or else 0."""
    listed, sentences = np.zeros(len(batch.tokens), np.int64), pairwise(batch.sentences.by_document.offsets.tolist())
    for document, own in zip(batch.documents, sentences, strict=True):
        for words in (dictionary, WordList(document.listed_words)) if document.listed_words else (dictionary,):
            for first, after in words.spans(batch, slice(*own)) if words.terms else ():
                if not listed[first:after].any():
                    listed[first:after] = first + 1
    return listed


def noun_runs(batch: Batch, noun: Mask, listed: Ints) -> tuple[Groups, Mask]:
    """The tokens in runs that may be compounds, and which tokens can be part of one."""
    tokens = batch.tokens
    latin = (tokens.vocabulary.last_characters < 0x80).take(tokens.lemma)
    touching = np.roll(tokens.start, -1) == tokens.end
    linking = tokens.among("-.") & np.roll(latin, 1) & touching | tokens.among("・") & between_names(batch)
    linking = (linking | tokens.tagged("記号,空白") & np.roll(in_spaced_name(batch, 2), -1)) & np.roll(noun, -1)
    inside = noun | tokens.tagged("接頭詞,名詞接続", "接頭詞,数接続") | linking | (listed > 0)
    before = np.maximum(tokens.start - 1, 0)
    spaced = (batch.text.codes[before] == ord(" ")) & (batch.text.hidden(before, tokens.start) == 0)
    one_name = (latin & np.roll(latin, 1)) | (spaced & in_spaced_name(batch, 1))
    same_phrase = (batch.bunsetsu.parts.position > 0) | linking | np.roll(linking, 1)
    joined = (same_phrase & ~spaced | one_name) & ~np.roll(tokens.among(TERM_SUFFIXES), 1)
    joined = (joined | (listed > 0)) & (listed == np.roll(listed, 1)) & (tokens.by_sentence.position > 0)
    return Groups.of_starts(~(joined & inside & np.roll(inside, 1))), inside


def in_spaced_name(batch: Batch, back: int) -> Mask:
    """Whether a token goes on with a name that the one so far `back` is in, if a space parts the two.

    A given name follows a surname, and katakana follows katakana, unless the sentence has no stop and may be a list.
    """
    tokens = batch.tokens
    katakana = in_katakana(tokens) & tokens.by_sentence.spread(tokens.tagged("記号,句点")[tokens.by_sentence.last])
    surname = tokens.tagged("名詞,固有名詞,人名,姓")
    given = tokens.tagged("名詞,固有名詞") & ~surname  # After a space, ipadic often takes a given name for a place.
    return (katakana & np.roll(katakana, back)) | (given & np.roll(surname, back))


def in_katakana(tokens: Tokens) -> Mask:
    last = tokens.vocabulary.last_characters
    return ((last > 0x30A0) & (last < 0x30FD) & (last != ord("・"))).take(tokens.lemma)


def compounds(batch: Batch, listed: Ints) -> tuple[Ints, Ints]:
    """The first token of each compound, and the one after its last. A listed term stands by itself."""
    tokens = batch.tokens
    noun = tokens.noun & in_content(batch) & ~in_addresses(batch) & ~tokens.among(EMPTY_NOUNS)
    runs, inside = noun_runs(batch, noun, listed)
    dating = tokens.among(CALENDAR) | (tokens.among(ERAS) & np.roll(tokens.tagged("名詞,数"), -1))
    numeric = tokens.tagged(*NUMERIC_TAGS) | dating
    solid = noun & ~tokens.tagged(*ADVERBIAL_TAGS, "名詞,接尾") & ~numeric & ~tokens.among(ANYBODY.split())
    opens = (
        inside
        & ~tokens.tagged("名詞,接尾", "記号")
        & ~tokens.among(TERM_PREFIXES)
        & ~(tokens.tagged(*ADVERBIAL_TAGS) | numeric)
    )
    closes = noun & ~tokens.tagged(*ADVERBIAL_TAGS) & ~tokens.among(TERM_SUFFIXES)
    # 3次元 keeps its number, but a date that runs into a noun (12日東京) is no part of it.
    opens |= tokens.tagged("名詞,数", "接頭詞,数接続") & runs.spread(~runs.any(dating))
    first, last = runs.first_where(opens | (listed > 0)), runs.last_where(closes | (listed > 0))
    verb = np.roll(tokens.tagged("動詞") | tokens.among(("な", "だ", "ない")), -1)[last] & (first == last)
    verb &= tokens.tagged("名詞,サ変接続", "名詞,形容動詞語幹", "名詞,ナイ形容詞語幹")[last]
    whole = runs.any(solid) & ~verb & (last - first < LONGEST) & (first >= 0) & (first <= last)
    kept = whole | ((listed > 0) & in_content(batch))[runs.first]
    return first[kept], last[kept] + 1


def in_content(batch: Batch) -> Mask:
    """The tokens that are neither in a speaker's name nor in a sentence with a role."""
    return batch.tokens.by_sentence.spread(batch.sentences.content) & ~batch.tokens.label


def in_addresses(batch: Batch) -> Mask:
    """The tokens of URLs and mail addresses."""
    inside, origins = np.zeros(len(batch.tokens), bool), batch.text.by_document.first.tolist()
    for document, origin in zip(batch.documents, origins, strict=True):
        for address in ADDRESS.finditer(document.text) if "://" in document.text or "@" in document.text else ():
            first, after = (bisect_left(batch.tokens.start, origin + offset) for offset in address.span())
            inside[first:after] = True
    return inside


def between_names(batch: Batch) -> Mask:
    """Between two katakana words of a name, as in ジョン・スミス. Elsewhere ・ parts the items of a list."""
    katakana, name = in_katakana(batch.tokens), batch.tokens.tagged("名詞,固有名詞")
    return np.roll(katakana, 1) & np.roll(katakana, -1) & (np.roll(name, 1) | np.roll(name, -1))
