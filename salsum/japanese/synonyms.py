"""A table of synonyms, in the format of the Sudachi synonym dictionary."""

from collections.abc import Mapping
from typing import NamedTuple
from unicodedata import normalize

from salsum.errors import BadData


class Sense(NamedTuple):
    group: int
    expands: bool  # False for a one-way entry: the group's other words stand for it, but it does not stand for them.


Synonyms = Mapping[str, tuple[Sense, ...]]

GROUP, EXPANSION, WORD = 0, 2, 8
ONE_WAY, NEVER = "1", "2"


def parse_synonyms(text: str, name: str = "synonyms") -> Synonyms:
    table: dict[str, tuple[Sense, ...]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        columns = line.split(",")
        if len(columns) <= WORD or not columns[GROUP].isdecimal() or len(columns[GROUP]) > 9:
            raise BadData(f"{name}:{number}: not in the Sudachi format, with a group number first and the word ninth")
        if columns[EXPANSION] != NEVER:
            word = normalize("NFKC", columns[WORD]).strip().lower()
            table[word] = (*table.get(word, ()), Sense(int(columns[GROUP]), columns[EXPANSION] != ONE_WAY))
    return table
