"""Summaries made by deleting phrases.

荻本輝明・佐藤知里・田代奈津美・松田源立・原田実「要約システムABISYSの精度向上とクレーム文要約への対応」.
docs/compression.md lists where we depart from it.
"""

from typing import NamedTuple

from salsum.compression.abisys.genres import Genres
from salsum.compression.abisys.layer import phrase_layers
from salsum.compression.abisys.scores import PhraseScores
from salsum.compression.compressor import Compressor
from salsum.compression.methods import METHODS, Abisys, Default
from salsum.compression.rules import Rules
from salsum.compression.rules.frames import Frames
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.document.document import Span
from salsum.errors import BadUsage
from salsum.japanese.synonyms import Synonyms
from salsum.japanese.syntax import Syntax
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.record.layers import PhraseLayer

__all__ = ["METHODS", "Compression", "Genres", "compress"]


class Compression(NamedTuple):
    summary: str
    kept: list[Span]
    phrases: PhraseLayer


def compress(
    batch: Batch,
    budget: Budget = Budget(),
    genre: str | None = None,
    method: str = "default",
    models: Models = DEFAULT_MODELS,
    synonyms: Synonyms | None = None,
) -> list[Compression]:
    if method not in METHODS:
        raise BadUsage(f"unknown method {method!r}; use one of {', '.join(METHODS)}")
    genres = Genres(models)
    scores = PhraseScores(Syntax(batch), genres.of(batch.documents, genre), synonyms)
    chooser = Default(scores, genres, budget, models) if method == "default" else Abisys(scores, genres, budget, method)
    rules = Rules(Frames(scores.syntax, genres.frames))
    written = Compressor(chooser, rules, budget).summaries()
    return [Compression(*summary, layer) for summary, layer in zip(written, phrase_layers(chooser), strict=True)]
