"""Summaries made by deleting phrases.

荻本輝明・佐藤知里・田代奈津美・松田源立・原田実「要約システムABISYSの精度向上とクレーム文要約への対応」.
docs/compression.md lists where we depart from it.
"""

from typing import NamedTuple

from salsum.document.batch import Batch
from salsum.document.document import Span
from salsum.errors import BadUsage
from salsum.extract import Budget, with_scores
from salsum.models.files import DEFAULT_MODELS, Models
from salsum.phrases.compressor import Compressor
from salsum.phrases.doubts import runners_up
from salsum.phrases.frames import Frames
from salsum.phrases.genres import Genres
from salsum.phrases.layer import PhraseLayer, phrase_layers
from salsum.phrases.methods import METHODS, Abisys, Default
from salsum.phrases.rules import Rules
from salsum.phrases.scores import PhraseScores
from salsum.phrases.synonyms import Synonyms, parse_synonyms
from salsum.phrases.syntax import Syntax
from salsum.salience import with_dynamic

__all__ = ["METHODS", "Compression", "Synonyms", "compress", "parse_synonyms", "prepared"]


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
    """Each document's summary. Where `genre` is None, a document's own applies."""
    if method not in METHODS:
        raise BadUsage(f"unknown method {method!r}; use one of {', '.join(METHODS)}")
    batch, genres = prepared(batch, budget, method, models), Genres(models)
    scores = PhraseScores(Syntax(batch), genres.of(batch.documents, genre), synonyms)
    chooser = Default(scores, genres, budget, models) if method == "default" else Abisys(scores, genres, budget, method)
    rules = Rules(Frames(scores.syntax, genres.frames), runners_up(batch.bunsetsu, chooser.sentences, models["parser"]))
    written = Compressor(chooser, rules, budget).summaries()
    return [Compression(*summary, layer) for summary, layer in zip(written, phrase_layers(chooser), strict=True)]


def prepared(batch: Batch, budget: Budget, method: str, models: Models) -> Batch:
    """The batch with the salience and sentence scores that the method uses."""
    return with_scores(with_dynamic(batch, models), budget, models) if method == "default" else batch
