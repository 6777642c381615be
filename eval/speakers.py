"""Speakers' labels in the Tokyo minutes, against what their typesetting shows. Prints the figures of docs/parsing.md.

There a turn opens with ○ in the first column, and its later paragraphs are indented by one space. The parser does
not look at indentation, so the two are independent. Each disagreement is printed on standard error, to be read.
"""

import gzip
import json
import re
import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

from salsum import steps

LABEL = r"○([^\s、。]{3,}?(?:[（(][^）)]*[）)])?)(?:\s+\S|(?<=長)\s*$)"


def turns(text: str) -> Iterator[tuple[int, str | None, bool]]:
    """Each line's offset, its speaker, and whether it opens the turn. A flush title or the close ends a turn."""
    speaker = None
    for line in re.finditer(".+", text):
        if label := re.match(LABEL, line[0]):
            speaker = label[1]
        elif not re.match(r"　[^　]|\s*(?:[〔（(]|午[前後]|$)|.*。$", line[0]):
            speaker = None
        yield line.start(), speaker, bool(label)
        if re.search("[閉散]会いたします。$", line[0]):
            speaker = None


def verdicts(text: str) -> Iterator[str]:
    sentences, lines = steps.parse([steps.Document(text)]).sentences, list(turns(text))
    starts = [start for start, *_ in lines]
    for start, end, body, found, role in zip(
        sentences.start, sentences.end, sentences.body, sentences.speaker, sentences.role, strict=True
    ):
        opening, speaker, opens = lines[bisect_right(starts, start) - 1]
        if opens and start == opening:
            yield "labels found" if found == speaker and body > start else "labels missed"
        elif body > start:
            yield "false labels"
        if role in (None, "procedure") and (found or speaker):
            yield "sentences credited rightly" if found == speaker else "wrongly" if found else "to no one"
            if found != speaker:
                print(found, speaker, text[start:end][:40], sep="\t", file=sys.stderr)


with gzip.open(f"{sys.argv[1]}/raw/minutes.jsonl.gz") as meetings:
    counts = Counter(verdict for meeting in meetings for verdict in verdicts(json.loads(meeting)["text"]))
print(*(f"{count:,} {verdict}" for verdict, count in counts.most_common()), sep="\n")
