"""Summaries made by deleting phrases, as sentences or as a headline.

荻本輝明・佐藤知里・田代奈津美・松田源立・原田実「要約システムABISYSの精度向上とクレーム文要約への対応」.
docs/compression.md lists where we depart from it.
"""

from functools import partial
from typing import NamedTuple

from salsum.compression.abisys.genres import Genres
from salsum.compression.abisys.layer import phrase_layers
from salsum.compression.abisys.scores import PhraseScores
from salsum.compression.compressor import Compressor
from salsum.compression.headline import Headlines
from salsum.compression.methods import METHODS, Abisys, Default
from salsum.compression.rules import Rules
from salsum.compression.rules.frames import Frames
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.document.document import Span
from salsum.errors import BadUsage
from salsum.japanese.attachments import cutting_heads
from salsum.japanese.heads import safe_heads
from salsum.japanese.synonyms import Synonyms
from salsum.japanese.syntax import Syntax
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.models.linear import Linear
from salsum.record.layers import PhraseLayer

__all__ = ["METHODS", "Compression", "Genres", "compress", "headline_budget"]

HEADLINE_CHARS = 35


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
    headline: bool = False,
) -> list[Compression]:
    if method not in METHODS:
        raise BadUsage(f"unknown method {method!r}; use one of {', '.join(METHODS)}")
    budget, genres = headline_budget(budget, method) if headline else budget, Genres(models)
    scores = PhraseScores(
        Syntax(batch, cutting_heads if method == "default" else safe_heads), genres.of(batch.documents, genre), synonyms
    )
    rules = Rules(Frames(scores.syntax, genres.frames))
    chooser = (
        Default(scores, genres, budget, models, rules.clauses, headline)
        if method == "default"
        else Abisys(scores, genres, budget, method, rules.clauses)
    )
    headlines = partial(Headlines, rules, genres.headlines.part("headline", Linear), models, chooser.emphasis)
    written = Compressor(chooser, rules, budget, headlines).summaries(headline)
    return [Compression(*summary, layer) for summary, layer in zip(written, phrase_layers(chooser), strict=True)]


def headline_budget(budget: Budget, method: str = "default") -> Budget:
    if budget.rate is not None or budget.sentences is not None:
        raise BadUsage("a headline is one line; give its length in chars, not as a rate or in sentences")
    if method != "default":
        raise BadUsage(f"{method} writes no headlines; use the default method")
    return Budget(chars=budget.chars or HEADLINE_CHARS, sentences=1)
