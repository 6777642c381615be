"""Treebanks in KNP format: a document's text, one sentence a line, with its annotation as `gold`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from salsum.document.document import Argument, Gold, Span
from salsum.record.entry import FORMAT, Entry, encoded

HEADER = re.compile(r"^# S-ID:", re.MULTILINE)
DOCUMENT_ID = re.compile(r"w\d+-\d+|[^-\s]*")
UNIT = re.compile(r"([*+]) (?:\d+ )?(-?\d+)[DPIA]")
RELATION = re.compile(r'<rel type="([ァ-ヶ]+)"(?: mode="[^"]*")? target="([^"]*)"(?: sid="([^"]*)" id="(\d+)")?')
NOT_CASES = ("ノ", "トイウ")


@dataclass
class Annotation:
    text: str = ""
    gold: Gold = field(default_factory=lambda: Gold([], [], [], []))
    phrases: dict[tuple[str, str], int] = field(default_factory=dict)  # Offsets, by sentence id and number.
    relations: list[tuple[int, tuple[str, ...]]] = field(default_factory=list)

    def add_sentence(self, header: str, lines: list[str]) -> None:
        self.text += "\n" if self.text else ""
        start, first, phrase = len(self.text), len(self.gold.start), 0
        for line in lines[: lines.index("EOS")]:
            if not (unit := UNIT.match(line)):
                self.text += "" if line.startswith("# ") else line.split(" ")[0]
            elif unit[1] == "*":
                self.gold.start.append(len(self.text))
                self.gold.head.append(first + int(unit[2]) if int(unit[2]) >= 0 else -1)
            else:
                self.phrases[header.split()[0], str(phrase)] = len(self.text)
                self.relations += [(len(self.text), relation) for relation in RELATION.findall(line)]
                phrase += 1
        self.gold.sentences.append((start, len(self.text)))

    def resolve(self) -> Gold:
        for predicate, (case, word, sentence, phrase) in self.relations:
            if case not in NOT_CASES and (not sentence or (sentence, phrase) in self.phrases):
                place = self.locate(word, self.phrases[sentence, phrase]) if sentence else None
                self.gold.arguments.append(Argument(predicate, case, place))
        return self.gold

    def locate(self, word: str, phrase: int) -> Span:
        start = self.text.find(word, phrase, phrase + len(word) + 4)  # A bracket or prefix may come first.
        return (start, start + len(word)) if start >= 0 else (phrase, phrase + 1)


def read_knp(text: str, name: str) -> Iterator[Entry]:
    preamble, *blocks = HEADER.split(text)
    if preamble.strip():
        yield Entry(name, {}, "not a KNP treebank: it does not start with '# S-ID:'")
        return
    for identifier, sentences in groupby(blocks, lambda block: DOCUMENT_ID.findall(block)[0]):
        annotation, place = Annotation(), f"{name}:{identifier}"
        try:
            for header, *lines in map(str.splitlines, sentences):
                if "括弧始" not in header:  # An aside that the treebank cut out is no sentence.
                    annotation.add_sentence(header, lines)
        except (ValueError, IndexError):
            yield Entry(place, {}, "a sentence lacks its id or its EOS; the file may be cut off")
            continue
        fields = {"salsum": FORMAT, "id": identifier, "text": annotation.text, "gold": annotation.resolve()}
        yield Entry(place, {key: encoded(value) for key, value in fields.items()})
