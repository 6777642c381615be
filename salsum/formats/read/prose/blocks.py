"""The prose of a marked-up document, as its paragraphs and headings."""

import re
from collections.abc import Iterable

from msgspec import Struct

from salsum.errors import BadData
from salsum.formats.read.records import prose_entry
from salsum.record.entry import Entry

JAPANESE = "　-ヿ㐀-鿿＀-￯"  # For a character class.
LEVEL = "0123456789０１２３４５６７８９+-−－"
RAISED = str.maketrans(LEVEL + "()n", "⁰¹²³⁴⁵⁶⁷⁸⁹" * 2 + "⁺⁻⁻⁻⁽⁾ⁿ")
LOWERED = str.maketrans(LEVEL, "₀₁₂₃₄₅₆₇₈₉" * 2 + "₊₋₋₋")


class Block(Struct, frozen=True):
    text: str
    level: int = 0  # Of a heading, from 1 for the highest.


def blocks_entry(name: str, blocks: Iterable[Block], title: str = "") -> Entry:
    """One document, with a blank line between blocks."""
    texts, headings, levels, start = [], [], [], 0
    for block in blocks:
        lines = [line.strip() for line in block.text.split("\n")]
        if text := re.sub(r"\n{3,}", "\n\n", "\n".join(lines).strip()):
            texts.append(text)
            if block.level:
                headings.append((start, start + len(text)))
                levels.append(block.level)
            start += len(text) + 2
    if not texts:
        raise BadData("no prose was found, only markup, code or pictures")
    return prose_entry(name, "\n\n".join(texts), title=title.strip(), headings=headings, heading_levels=levels)


def raised(text: str) -> str:
    """Set level, the 6 of 10⁶ would make it 106. Words, as in 1st, need no mark."""
    if all(ord(character) in RAISED for character in text.strip()):
        return text.translate(RAISED)
    return f"^{grouped(text)}" if re.fullmatch(r"[-−+]?\d[!-~]*|[a-z]([-−+]\d)?", text) else text


def lowered(text: str) -> str:
    return text.translate(LOWERED) if all(ord(character) in LOWERED for character in text) else text


def fraction(numerator: str, denominator: str, before: str = "") -> str:
    """The text `before` it may end in the whole part of a mixed number."""
    return " " * before[-1:].isdigit() + f"{grouped(numerator)}/{grouped(denominator)}"


def grouped(term: str) -> str:
    return term if re.fullmatch(r"[\w.]*", term) else f"({term})"
