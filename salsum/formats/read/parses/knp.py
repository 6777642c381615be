"""KNP's format, as treebanks use it: bunsetsu, dependencies and the arguments of predicates."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from salsum.document.document import Argument, Span
from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.parses.annotation import Annotation, lines_of
from salsum.formats.read.records import VERSION
from salsum.formats.read.source import Source
from salsum.record.entry import Entry, encoded

HEADER = re.compile(r"(?<![^\r\n])# S-ID:")
# A sentence's id is its document's and a number. Two Kyoto corpora add a second number where they split one.
SENTENCE_ID = re.compile(r"(w\d+-\d+|wiki\d+)-\d+-\d+$|(.*)-\d+$|(.*)")
UNIT = re.compile(r"([*+]) (?:\d+ )?(-?\d{1,9})[DPIA]")
COMMENT = re.compile(r"# (?!\S+ \S+ \S+ \d+ |[#＃] )")  # A morpheme # has a reading, a lemma and a numbered tag.
RELATION = re.compile(r'<rel type="([ァ-ヶ]+)"(?: mode="[^"]*")? target="([^"]*)"(?: sid="([^"]*)" id="(\d+)")?')
NOT_CASES = ("ノ", "トイウ")


@dataclass
class Treebank(Annotation):
    phrases: dict[tuple[str, str], int] = field(default_factory=dict)  # Offsets, by sentence id and number.
    relations: list[tuple[int, tuple[str, ...]]] = field(default_factory=list)

    def add_block(self, header: str, lines: list[str]) -> None:
        bunsetsu: list[str] = []
        heads, offset, phrase = [], self.next_start, 0
        for line in lines[: lines.index("EOS")]:
            if (unit := UNIT.match(line)) and unit[1] == "*":
                bunsetsu.append("")
                heads.append(int(unit[2]))
            elif unit:
                self.phrases[header.split()[0], str(phrase)] = offset
                self.relations += [(offset, relation) for relation in RELATION.findall(line)]
                phrase += 1
            elif bunsetsu and not COMMENT.match(line):
                surface = " " if line.startswith("\\ ") else line.split(" ")[0].replace("\\␣", " ")
                bunsetsu[-1] += surface
                offset += len(surface)
            elif line.strip() and not line.startswith("#"):
                raise ValueError
        self.add_sentence(bunsetsu, heads)

    def resolve(self, text: str) -> None:
        for predicate, (case, word, sentence, phrase) in self.relations:
            if case not in NOT_CASES and (not sentence or (sentence, phrase) in self.phrases):
                place = locate(text, word, self.phrases[sentence, phrase]) if sentence else None
                self.gold.arguments.append(Argument(predicate, case, place))


def locate(text: str, word: str, phrase: int) -> Span:
    start = text.find(word, phrase, phrase + len(word) + 4)  # A bracket or prefix may come first.
    return (start, start + len(word)) if start >= 0 else (phrase, phrase + 1)


def document_id(block: str) -> str:
    return "".join(SENTENCE_ID.findall(re.split(r"\s", block, maxsplit=1)[0])[0])


def read_knp(source: Source, reading: Reading) -> Iterator[Entry]:
    preamble, *blocks = HEADER.split(source.text(reading.encoding))
    if preamble.strip():
        raise BadData("not a KNP treebank: it does not start with '# S-ID:'")
    for identifier, sentences in groupby(blocks, document_id):
        treebank, place = Treebank(), f"{source.name}:{identifier}"
        try:
            for header, *lines in map(lines_of, sentences):
                if "括弧始" not in header:  # An aside that the treebank cut out is no sentence.
                    treebank.add_block(header, lines)
        except (ValueError, IndexError):
            yield Entry(place, {}, "a sentence lacks its id, its bunsetsu or its EOS; the file may be cut off")
            continue
        treebank.resolve(text := "\n".join(treebank.lines))
        fields = {"id": identifier, "text": text, "gold": treebank.gold}
        yield Entry(place, {"salsum": VERSION} | {key: encoded(value) for key, value in fields.items()})
