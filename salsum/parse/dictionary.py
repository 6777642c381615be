"""The words that a user lists, each of which becomes one token."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from unicodedata import normalize

from msgspec.structs import replace

from salsum.columns.groups import Ints, Mask
from salsum.document.batch import Batch, Text
from salsum.document.document import Document, Span
from salsum.parse.spelling import WIDE

UNMISTAKABLE = 3  # A listed word of this many characters is not formed by chance where two other words meet.


def folded(term: str) -> str:
    """Width, case and spaces make no difference to a word."""
    return "".join(normalize("NFKC", term).lower().replace("~", "〜").split())


class WordList:
    def __init__(self, terms: Iterable[str] = ()) -> None:
        self.terms = {folded(term) for term in terms} - {""}
        self.beginnings = {term[:end] for term in self.terms for end in range(1, len(term) + 1)}

    def runs(self, parts: list[str]) -> Iterator[Span]:
        """Every run of these folded parts that spells a term. Of those with one start, the longest comes first."""
        for first in (number for number, part in enumerate(parts) if part in self.beginnings):
            spelled, ends = "", []
            for last in range(first, len(parts)):
                if (spelled := spelled + parts[last]) not in self.beginnings:
                    break
                ends += [last + 1] * (spelled in self.terms and bool(parts[last]))
            yield from ((first, after) for after in reversed(ends))

    def spans(self, batch: Batch, sentences: slice = slice(None)) -> Iterator[Span]:
        """The longest runs of tokens, from the left, that spell a term in these sentences."""
        tokens, reached = batch.tokens, 0
        for start, end in zip(tokens.by_sentence.first[sentences], tokens.by_sentence.last[sentences] + 1, strict=True):
            written = map(batch.text.line, tokens.start[start:end].tolist(), tokens.end[start:end].tolist())
            for first, after in self.runs(list(map(folded, written))):
                if start + first >= reached:
                    reached = start + after
                    yield start + first, reached


@lru_cache(maxsize=4)
def word_list(terms: tuple[str, ...]) -> WordList:
    return WordList(terms)


def with_dictionary(documents: Sequence[Document], dictionary: Iterable[str]) -> list[Document]:
    """The documents, with those of the words that each has added to its `listed_words`."""
    words, text, found = word_list(tuple(dictionary)), Text.of(documents), []
    for document, start in zip(documents, text.by_document.first.tolist(), strict=True):
        letters = folded(text.line(start, start + len(document.text)))
        own = {letters[first:after] for first, after in words.runs(list(letters))}
        found.append(replace(document, listed_words=tuple(sorted({*own, *document.listed_words}))))
    return found


def without_listed_stops(document: Document) -> str:
    """The text with the stops inside its listed words, as in ハロー!プロジェクト, blanked out."""
    text = document.text
    for word in document.listed_words:
        if re.search("[!?.。]", word):
            name = "(?i)" + " ?".join(map(at_any_width, word))
            text = re.sub(name, lambda found: re.sub("[!?.。！？．]", "〓", found[0]), text)
    return text


def at_any_width(letter: str) -> str:
    return f"[{re.escape(letter)}{chr(ord(letter) + WIDE)}]" if letter.isascii() else re.escape(letter)


def whole_words(letters: str, words: WordList, token: Ints, known: Mask) -> Iterator[Span]:
    """Where a sentence has listed words, as opposed to parts of other words: 東京都 does not have 京都.

    `token` is that of each letter when the sentence is read without the list, and `known` tells ipadic's own.
    """
    reached = 0
    for first, after in words.runs(list(map(folded, letters))):
        cuts = [at for at in (first, after) if 0 < at < len(letters) and token[at - 1] == token[at]]
        in_latin = any(folded(letters[at - 1 : at + 1]).isascii() for at in cuts)
        within_word = cuts and token[first] == token[after - 1] and known[token[first]]
        by_chance = after - first < UNMISTAKABLE and any(known[token[at]] for at in cuts)
        if first >= reached and not (within_word or by_chance or in_latin):
            reached = after
            yield first, after
