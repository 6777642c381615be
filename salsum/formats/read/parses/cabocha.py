"""CaboCha's lattice (-f1), which J.DepP and GiNZA write too. A file is a document."""

import re
from collections.abc import Iterator

from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.parses.annotation import Annotation, lines_of
from salsum.formats.read.source import Source
from salsum.record.entry import Entry

BUNSETSU = re.compile(r"\* \d+ (-?\d{1,9})[A-Z]+(?: [^\t]*)?$")
LATIN_WORDS = re.compile("[A-Za-z]{2}")


def read_cabocha(source: Source, reading: Reading) -> Iterator[Entry]:
    annotation = Annotation()
    bunsetsu: list[str] = []
    heads: list[int] = []
    last = ""
    for number, line in enumerate(lines_of(source.text(reading.encoding)), 1):
        surface, tab, _ = line.partition("\t")
        if opening := BUNSETSU.match(line):
            bunsetsu.append("")
            heads.append(int(opening[1]))
        elif tab and bunsetsu:
            # The lattice has no spaces, but two Latin words cannot have touched.
            bunsetsu[-1] += " " * bool(LATIN_WORDS.match(last[-1:] + surface[:1])) + surface
            last = surface
        elif line == "EOS":
            annotation.add_sentence(bunsetsu, heads)
            bunsetsu, heads, last = [], [], ""
        elif line.strip() and not line.startswith("#"):
            raise BadData(f"line {number} is not part of a lattice with bunsetsu; run cabocha with -f1")
    if bunsetsu:
        raise BadData("the last sentence lacks its EOS; the file may be cut off")
    if annotation.lines:
        yield annotation.entry(source.name)
