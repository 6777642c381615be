"""A parsed document as a record: its text, one sentence a line, with the parse as `gold`."""

from dataclasses import dataclass, field

from salsum.document.document import Gold
from salsum.formats.read.decoding import with_line_feeds
from salsum.formats.read.records import prose_entry
from salsum.record.entry import Entry


@dataclass
class Annotation:
    lines: list[str] = field(default_factory=list)
    gold: Gold = field(default_factory=lambda: Gold([], [], [], []))

    @property
    def next_start(self) -> int:
        return self.gold.sentences[-1][1] + 1 if self.lines else 0

    def add_sentence(self, bunsetsu: list[str], heads: list[int]) -> None:
        """A head counts within the sentence, and is -1 for the root."""
        start = offset = self.next_start
        first = len(self.gold.start)
        if not (line := "".join(bunsetsu).rstrip()):
            return
        for text, head in zip(bunsetsu, heads, strict=True):
            self.gold.start.append(min(offset + len(text) - len(text.lstrip()), start + len(line) - 1))
            self.gold.head.append(first + head if 0 <= head < len(heads) else -1)
            offset += len(text)
        self.lines.append(line)
        self.gold.sentences.append((start, start + len(line)))

    def entry(self, name: str) -> Entry:
        return prose_entry(name, "\n".join(self.lines), gold=self.gold)


def lines_of(text: str) -> list[str]:
    return [line.rstrip(" ") for line in with_line_feeds(text).split("\n")]
