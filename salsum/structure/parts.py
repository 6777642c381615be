"""The parts that `--per` gives a budget each. A step sees them as documents, so it need not know of parts."""

from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import Any

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask, ints
from salsum.columns.keys import first_rows, number_alike, numbering
from salsum.document.batch import Batch
from salsum.document.document import Span
from salsum.errors import BadUsage
from salsum.japanese.utterances import turns
from salsum.structure.exchanges import exchanges
from salsum.structure.regrouping import Regrouping
from salsum.structure.topics import section_headings, topic_numbers

HEADING_MARKS = "#■□◆◇●○▼▽★☆・ 　"
BORROWED = "label"  # The role of a sentence that is in a part only because it names the speaker.


def speaker_numbers(batch: Batch) -> Ints:
    numbers = numbering()
    return ints(numbers[speaker or ""] for speaker in batch.sentences.speaker)


def section_numbers(batch: Batch) -> Ints:
    return batch.sentences.by_document.running(section_headings(batch))


def exchange_numbers(batch: Batch) -> Ints:
    """What follows an answer stays with it, such as the asker's comment, until someone else takes the floor."""
    talk, sentences = exchanges(batch), batch.sentences
    starts, present = talk.opens.copy(), set[str | None]()
    opens, answers = talk.opens.tolist(), talk.answers.tolist()
    fresh = talk.opens | sentences.by_document.opens
    for row in np.flatnonzero(fresh | (sentences.content & (sentences.body > sentences.start))).tolist():
        if fresh[row] or (present and not answers[row] and sentences.speaker[row] not in present):
            starts[row], present = True, set()
        if opens[row] or answers[row]:
            present.add(sentences.speaker[row])
    return sentences.by_document.running(starts)


NUMBERINGS: dict[str, Callable[[Batch], Ints]] = {
    "speaker": speaker_numbers,
    "section": section_numbers,
    "topic": topic_numbers,
    "exchange": exchange_numbers,
}


class Parts:
    """`batch` has a document for each part of the source's documents. A part with nothing to say is left out."""

    def __init__(self, source: Batch, per: str) -> None:
        if per not in NUMBERINGS:
            raise BadUsage(f"per takes {', '.join(NUMBERINGS)}; not {per!r}")
        self.source, self.per, documents = source, per, source.sentences.by_document
        part = number_alike(documents.owner * (len(documents.owner) + 1) + NUMBERINGS[per](source))
        says = np.bincount(part, source.sentences.content & ~source.sentences.heading) > 0
        first = first_rows(part)
        # A text that is all headings is still summarized, by its first part.
        says[part[documents.first[(documents.sizes > 0) & ~documents.any(says[part])]]] = True
        self.first = first[says]
        self.by_document = documents.keeping(self.first)
        self.rows, groups, borrowed = members(source, np.where(says[part], says.cumsum()[part] - 1, NOWHERE))
        origins = [source.documents[owner] for owner in self.by_document.owner.tolist()]
        roles = [source.sentences.role[row] for row in self.rows.tolist()]
        for row in np.flatnonzero(borrowed).tolist():
            roles[row] = roles[row] or BORROWED
        self.regrouping = Regrouping(source, self.rows, groups, origins, roles)
        self.batch = self.regrouping.batch

    def names(self) -> list[str | None]:
        """Each part's speaker or heading. It is None where the part is best named by what it says."""
        sentences, first = self.source.sentences, self.first.tolist()
        if self.per == "speaker":
            return [sentences.speaker[row] or "" for row in first]
        headed, unheaded = section_headings(self.source), "" if self.per == "section" else None
        return [self.source.lines[row].lstrip(HEADING_MARKS) if headed[row] else unheaded for row in first]

    def joined(self, labels: list[str], results: Mapping[str, Iterable[Any]]) -> dict[str, Iterable[Any]]:
        """From a step's layers for the parts, those of the whole documents: `parts`, and their results joined."""
        own = {name: list(values) for name, values in results.items() if name in JOINERS}
        if "selected" in own:
            own["selected"] = list(map(self.sentences_in_source, range(len(labels)), own["selected"]))
        if "kept" in own:
            own["kept"] = list(map(self.spans_in_source, range(len(labels)), own["kept"]))
        parts = [{"label": label} | {name: own[name][i] for name in own} for i, label in enumerate(labels)]
        wholes = {name: list(map(JOINERS[name], self.by_document.split(own[name]))) for name in own}
        return {**wholes, "parts": self.by_document.split(parts)}

    def sentences_in_source(self, part: int, selected: list[int]) -> list[int]:
        rows = self.rows[self.regrouping.documents.first[part] + ints(selected)]
        return self.source.sentences.by_document.position[rows].tolist()

    def spans_in_source(self, part: int, kept: list[Span]) -> list[Span]:
        spans = np.array(kept, np.int64).reshape(-1, 2) + self.batch.text.by_document.first[part]
        shift = self.regrouping.shift[self.regrouping.characters.first.searchsorted(spans[:, 0], "right") - 1]
        origin = self.source.text.by_document.first[self.by_document.owner[part]]
        return [(start, end) for start, end in (spans - shift[:, None] - origin).tolist()]


def members(source: Batch, part: Ints) -> tuple[Ints, Groups, Mask]:
    """The sentences by part. One that starts in mid-turn also borrows the sentence that names its speaker."""
    width, own = len(part) + 1, np.flatnonzero(part != NOWHERE)
    naming = turns(source)[own]
    keys = np.union1d(part[own] * width + own, (part[own] * width + naming)[naming != NOWHERE])
    owner, rows = np.divmod(keys, width)
    return rows, Groups.of_owners(owner, int(part.max(initial=NOWHERE)) + 1), part[rows] != owner


def in_order(lists: list[list[Any]]) -> list[Any]:
    return sorted(set(chain.from_iterable(lists)))


def distinct_terms(lists: list[list[Any]]) -> list[Any]:
    firsts: dict[str, Any] = {}
    return [keyword for keyword in chain.from_iterable(lists) if firsts.setdefault(keyword.term, keyword) is keyword]


JOINERS: dict[str, Callable[[list[Any]], Any]] = {
    "summary": lambda summaries: "\n".join(str(summary) for summary in summaries if summary),
    "selected": in_order,
    "kept": in_order,
    "keywords": distinct_terms,
}
