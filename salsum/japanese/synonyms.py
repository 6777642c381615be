"""A table of synonyms, in the format of the Sudachi synonym dictionary."""

from collections.abc import Mapping
from unicodedata import normalize

from salsum.errors import BadData

# Each word's groups.
Synonyms = Mapping[str, tuple[int, ...]]

GROUP, EXPANSION, WORD = 0, 2, 8
NEVER = "2"


def parse_synonyms(text: str, name: str = "synonyms") -> Synonyms:
    table: dict[str, tuple[int, ...]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        columns = line.split(",")
        if len(columns) <= WORD or not columns[GROUP].isdecimal() or len(columns[GROUP]) > 9:
            raise BadData(f"{name}:{number}: not in the Sudachi format, with a group number first and the word ninth")
        if columns[EXPANSION] != NEVER:
            word = normalize("NFKC", columns[WORD]).strip().lower()
            table[word] = (*table.get(word, ()), int(columns[GROUP]))
    return table
