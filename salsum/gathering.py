"""The steps that see many records at once: digests, and the keywords of groups.

Workers put what they find of each record into one field of it. The main process then gathers these.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING, Any

from msgspec import structs

from salsum import steps
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.models.files import Models
from salsum.record.contracts import CODES, PARSING, SCORES
from salsum.record.entry import FORMAT, Batches, Entry, Record, encoded, shown
from salsum.record.from_json import decode_batch, decoder, in_groups
from salsum.record.layers import Point
from salsum.record.to_json import with_layers, without
from salsum.tasks import FindingKeywords

if TYPE_CHECKING:
    from salsum.digests import Answer, Codebook

FOUND = "salsum found"  # This field only travels from the workers to the main process.


@dataclass(frozen=True)
class Digesting:
    budget: Budget
    models: Models
    query: str | None = None
    points: Sequence[Point] = ()
    rows: bool = False

    def wanted(self, records: list[Record]) -> bool:
        return self.rows or bool(self.points) or in_groups(records)

    def find(self, records: list[Record], batch: Batch) -> list[Record]:
        kept = without(records, PARSING.drops) if self.rows else only(records, ["source"])
        return with_layers(kept, {FOUND: steps.answers(batch, self.query, self.models)})

    def gather(self, batches: Batches) -> Batches:
        """Records outside any group pass as they come. The digests follow, in the order that their groups came."""
        codebook = steps.codebook(self.points, self.models) if self.points else None
        if self.rows:
            streams = codebook and self.budget == Budget()
            for batch in batches if streams else [list(chain.from_iterable(batches))]:
                yield self.coded_rows(batch, codebook)
            return
        pile: list[Entry] = []
        yield from passing(batches, pile)
        if pile:
            digests = steps.digests(with_distinct_ids(pile), self.budget, codebook, self.models)
            yield [gathered_entry(pile[members[0]], structs.asdict(digest)) for digest, members in digests]

    def coded_rows(self, entries: list[Entry], codebook: "Codebook | None") -> list[Entry]:
        """A row with a fault keeps its place, and gets no codes."""
        sound = [entry for entry in entries if not entry.fault]
        for digest, members in steps.digests(answers_of(sound), self.budget, codebook, self.models) if sound else ():
            for member, answer in zip(members, digest.answers, strict=True):
                del sound[member].record[FOUND]
                sound[member].record.update({name: encoded(getattr(answer, name)) for name in CODES})
        return entries


def passing(batches: Batches, pile: list[Entry]) -> Batches:
    """Entries that are to be gathered go on the pile, and the others pass."""
    for batch in batches:
        pile += [entry for entry in batch if FOUND in entry.record]
        yield [entry for entry in batch if FOUND not in entry.record]


def only(records: list[Record], names: list[str]) -> list[Record]:
    return [{name: record[name] for name in names if name in record} for record in records]


def answers_of(entries: list[Entry]) -> list["Answer"]:
    from salsum.digests import Answer

    return [decoder(Answer).decode(entry.record[FOUND]) for entry in entries]


def with_distinct_ids(entries: list[Entry]) -> list["Answer"]:
    """Where an id comes in two files, as row numbers do, every id gets its file's name."""
    answers = answers_of(entries)
    sources = [shown(entry.record["source"]) if "source" in entry.record else entry.source for entry in entries]
    ids = [answer.row.id for answer in answers]
    if len(set(zip(ids, sources, strict=True))) > len(set(ids)):
        for answer, source in zip(answers, sources, strict=True):
            answer.row.id = f"{source}:{answer.row.id}"
    return answers


def gathered_entry(first: Entry, fields: dict[str, Any]) -> Entry:
    return structs.replace(
        first, record={name: encoded(value) for name, value in ({"salsum": FORMAT} | fields).items()}
    )


def find_terms(records: list[Record], task: FindingKeywords) -> list[Record]:
    batch = decode_batch(without(records, SCORES))
    return with_layers(only(records, []), {FOUND: steps.terms(batch, task.dictionary, task.stop)})


def gather_keywords(batches: Batches, top: int) -> Batches:
    """One record for each group."""
    from salsum.digests import Mentioned

    pile: list[Entry] = []
    yield from passing(batches, pile)
    documents = [decoder(Mentioned).decode(entry.record[FOUND]) for entry in pile]
    sizes = Counter(document.group for document in documents)
    groups = steps.group_keywords(documents, top).items()
    yield [gathered_entry(pile[0], {"id": name, "documents": sizes[name], "keywords": own}) for name, own in groups]
