"""The prose of a marked-up document, as its paragraphs and headings."""

import re
from collections.abc import Iterable

from msgspec import Struct

from salsum.errors import BadData
from salsum.formats.read.records import prose_entry
from salsum.record.entry import Entry

JAPANESE = "　-ヿ㐀-鿿＀-￯"  # For a character class.


class Block(Struct, frozen=True):
    text: str
    heading: bool = False


def blocks_entry(name: str, blocks: Iterable[Block], title: str = "") -> Entry:
    """One document, with a blank line between blocks."""
    texts, headings, start = [], [], 0
    for block in blocks:
        lines = [line.strip() for line in block.text.split("\n")]
        if text := re.sub(r"\n{3,}", "\n\n", "\n".join(lines).strip()):
            texts.append(text)
            if block.heading:
                headings.append((start, start + len(text)))
            start += len(text) + 2
    if not texts:
        raise BadData("no prose was found, only markup, code or pictures; for a text file, use --from text")
    return prose_entry(name, "\n\n".join(texts), headings, title.strip())
