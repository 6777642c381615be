"""CoNLL-U with the bunsetsu marks of GiNZA and of the Japanese UD treebanks."""

import re
from collections.abc import Iterator
from itertools import accumulate

from msgspec import Struct

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.parses.annotation import Annotation, lines_of
from salsum.formats.read.source import Source
from salsum.record.entry import Entry

NEW_DOCUMENT = re.compile(r"# newdoc\b(?: id\s*=(.*))?")
WORD = re.compile(r"\d+\t([^\t]*)(?:\t[^\t]*){4}\t(\d{1,9})\t[^\t]*\t[^\t]*\t([^\t]*)$")
NOT_A_WORD = re.compile(r"#|\d+[-.]\d+\t")  # A comment, a range of words, or an empty node.


class Word(Struct, frozen=True):
    text: str  # With any space after it.
    head: int  # From 1, or 0 for the root.
    opens_bunsetsu: bool


def read_conllu(source: Source, reading: Reading) -> Iterator[Entry]:
    annotation, name, documents = Annotation(), source.name, 0
    words: list[Word] = []
    for number, line in enumerate([*lines_of(source.text(reading.encoding)), ""], 1):
        if opening := NEW_DOCUMENT.match(line):
            if annotation.lines:
                yield annotation.entry(name)
            documents += 1
            annotation, name = Annotation(), (opening[1] or "").strip() or f"{source.name}:{documents}"
        elif not line.strip():
            annotation.add_sentence(*bunsetsu_of(words))
            words = []
        elif not NOT_A_WORD.match(line):
            words.append(word_of(line, number, first=not words))
    if annotation.lines:
        yield annotation.entry(name)


def word_of(line: str, number: int, first: bool) -> Word:
    if not (fields := WORD.match(line)):
        raise BadData(f"line {number} is not a word of CoNLL-U, with ten columns and a head; the file may be cut off")
    notes = fields[3].split("|")
    if first and "BunsetuBILabel=" not in fields[3]:
        raise BadData(f"line {number} has no BunsetuBILabel; parse the text with GiNZA, or give the text itself")
    return Word(fields[1] + " " * ("SpaceAfter=No" not in notes), int(fields[2]), first or "BunsetuBILabel=B" in notes)


def bunsetsu_of(words: list[Word]) -> tuple[list[str], list[int]]:
    """The text and the head of each. It depends on where its last word that depends on a later bunsetsu does."""
    owners = [count - 1 for count in accumulate(word.opens_bunsetsu + 0 for word in words)]
    texts, heads = [""] * len(set(owners)), [-1] * len(set(owners))
    for word, own in zip(words, owners, strict=True):
        texts[own] += word.text
        if 0 < word.head <= len(words) and owners[word.head - 1] > own:
            heads[own] = owners[word.head - 1]
    return texts, heads
