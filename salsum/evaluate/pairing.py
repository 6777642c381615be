"""Pairs the documents of several systems, and their references, by id."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from msgspec import DecodeError
from msgspec.structs import replace

from salsum.evaluate.report import System
from salsum.formats.listing import abridged
from salsum.record.entry import Entry, Record, encoded
from salsum.record.from_json import decoder
from salsum.record.layers import Id

REFERENCE_FIELDS = ("reference", "reference_keywords", "reference_sentences")


class Pairing:
    def __init__(self) -> None:
        self.ids: list[tuple[str, Collection[str]]] = []  # The name of each file that was read, and its ids.
        self.references: dict[str, Record] = {}

    def identified(self, name: str, entries: Iterable[Entry], unique: bool) -> Iterator[Entry]:
        """A record without an id goes by its line number, as in sal-parse."""
        seen: dict[str, None] = {}
        self.ids.append((name, seen))
        for entry in entries:
            if not entry.fault:
                entry.record.setdefault("id", encoded(int(entry.place.rpartition(":")[2])))
                try:
                    key = key_of(entry)
                except DecodeError:
                    entry = replace(entry, fault="the id must be a string or a number")
                else:
                    if unique and key in seen:
                        entry = replace(entry, fault=f"the id {listed([key])} comes twice, so it cannot be paired")
                    seen[key] = None
            yield entry

    def completed(self, entry: Entry) -> Entry:
        """The entry with its references added. A text of its own stays, since its layers point into it."""
        if entry.fault or not self.references:
            return entry
        if (given := self.references.get(key_of(entry))) is None:
            return replace(entry, fault=f"the id {listed([key_of(entry)])} is not in {self.ids[0][0]}")
        text = {"text": given["text"]} if "text" in given else {}
        references = {name: given[name] for name in REFERENCE_FIELDS if name in given}
        return replace(entry, record=text | entry.record | references)

    def common(self, systems: Sequence[System]) -> tuple[list[str], list[str]]:
        """The ids that every system was scored on, and a message for whatever keeps others out."""
        problems = []
        everyone = self.references or dict.fromkeys(key for _, ids in self.ids for key in ids)
        for name, ids in self.ids:
            if missing := [key for key in everyone if key not in ids]:
                lack = f"lacks {len(missing)} of the {len(everyone)} ids"
                problems.append(f"{name}: {lack}, so no system is scored on: {listed(missing)}")
        first, *others = systems
        keys = [key for key in first.tallies if all(key in system.tallies for system in others)]
        for system in others:
            if unlike := [key for key in keys if system.tallies[key].checksum != first.tallies[key].checksum]:
                problems.append(f"{system.name}: has other references than {first.name} for: {listed(unlike)}")
        return keys, problems


def key_of(entry: Entry) -> str:
    return str(decoder(Id).decode(entry.record["id"]))


def listed(ids: list[str]) -> str:
    return abridged([key[:60] for key in ids], 5)
