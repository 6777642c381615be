"""The record's JSON Schema, from the types that read it: python -m salsum.record.schema"""

import json
from typing import Any, Literal

import msgspec

from salsum.document.document import Document
from salsum.record import layers


class FullRecord(Document, frozen=True, kw_only=True):
    """One document, with the layers that steps have added. Other fields pass through every step untouched."""

    text: str = ""  # A digest has none.
    salsum: Literal[1]
    meta: dict[str, Any] = {}
    source: str = ""
    sentences: list[layers.SentenceLayer] = []
    tokens: layers.TokenLayer | None = None
    bunsetsu: layers.BunsetsuLayer | None = None
    salience: layers.SalienceLayer | None = None
    omitted: list[layers.Omission] = []
    scores: list[layers.Number] = []
    scoring: layers.ScoringLayer | None = None
    summary: str = ""
    selected: list[layers.Index] = []
    kept: list[tuple[layers.Index, layers.Index]] = []
    phrases: layers.PhraseLayer | None = None
    keywords: list[layers.Keyword] = []
    parts: list[layers.Part] = []
    matches: layers.Index = 0
    documents: layers.Index = 0
    points: list[layers.Point] = []
    themes: list[layers.Theme] = []
    empty: list[layers.Id] = []
    unplaced: list[layers.Id] = []
    answers: list[layers.CodedAnswer] = []
    theme: str = ""
    point: str = ""
    other_points: list[str] = []


def schema() -> dict[str, Any]:
    whole = {"$schema": "https://json-schema.org/draft/2020-12/schema"} | msgspec.json.schema(FullRecord)
    return json.loads(msgspec.json.encode(whole))


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1, ensure_ascii=False))
