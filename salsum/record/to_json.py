"""A batch's layers into records."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress, repeat
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints
from salsum.document.batch import Batch
from salsum.record.entry import Record, encoded
from salsum.record.layers import (
    SUBJECT_CASE,
    BunsetsuLayer,
    DynamicLayer,
    Omission,
    SalienceLayer,
    ScoringLayer,
    SentenceLayer,
    StaticLayer,
    TokenLayer,
)

# Each field's value in each record.
Layers = dict[str, Iterable[Any]]


def without(records: Sequence[Record], names: Sequence[str]) -> list[Record]:
    return [{name: value for name, value in record.items() if name not in names} for record in records]


def with_layers(records: Sequence[Record], layers: Layers) -> list[Record]:
    extended = [dict(record) for record in records]
    for name, values in layers.items():
        for record, value in zip(extended, values, strict=True):
            record[name] = encoded(value)
    return extended


def checksum(scores: Sequence[float]) -> str:
    """It is taken of the values, so that it survives a program that only spells the numbers differently."""
    return f"{crc32(array('d', scores)):08x}"


def sentence_layer(batch: Batch) -> Layers:
    sentences = batch.sentences
    origin = sentences.by_document.spread(batch.text.by_document.first)
    body = np.where(sentences.body > sentences.start, sentences.body - origin, 0)
    columns = (sentences.start - origin, sentences.end - origin, sentences.paragraph, sentences.heading)
    rows = map(
        SentenceLayer,
        *(column.tolist() for column in columns),
        sentences.speaker,
        body.tolist(),
        sentences.role,
        sentences.level.tolist(),
    )
    return {"sentences": sentences.by_document.split(list(rows))}


def parse_layers(batch: Batch) -> Layers:
    return sentence_layer(batch) | {"tokens": token_layers(batch), "bunsetsu": bunsetsu_layers(batch)}


def arrays(documents: Groups, column: Column) -> list[Any]:
    """Each document's part of a column. It is encoded at once, so that only one column at a time is Python objects."""
    return list(map(encoded, documents.split(column)))


def token_layers(batch: Batch) -> Iterable[TokenLayer]:
    tokens, documents = batch.tokens, batch.tokens_by_document
    gap = tokens.start - documents.previous(tokens.end, documents.spread(batch.text.by_document.first))
    lemmas = np.array(tokens.vocabulary.lemmas, object).take(tokens.lemma)
    columns = gap, tokens.end - tokens.start, tokens.tag, tokens.form, lemmas
    return map(TokenLayer, *(arrays(documents, column) for column in columns))


def bunsetsu_layers(batch: Batch) -> Iterable[BunsetsuLayer]:
    bunsetsu, documents = batch.bunsetsu, batch.bunsetsu_by_document
    origin, quoted = documents.spread(batch.text.by_document.first), np.flatnonzero(bunsetsu.quoted)
    head = np.where(bunsetsu.head == NOWHERE, NOWHERE, bunsetsu.head - documents.spread(documents.first))
    columns = [arrays(documents, column) for column in (bunsetsu.start - origin, bunsetsu.end - origin, head)]
    columns += [arrays(documents.keeping(quoted), documents.position[quoted]), runner_up_rows(batch)]
    return map(BunsetsuLayer, *columns)


def runner_up_rows(batch: Batch) -> list[list[tuple[int, int, int, float]]]:
    documents, (_, rival, margin) = batch.bunsetsu_by_document, batch.bunsetsu.close_calls
    close = np.flatnonzero(rival != NOWHERE)
    indices = (documents.position[rows].tolist() for rows in (close, batch.bunsetsu.head[close], rival[close]))
    return documents.keeping(close).split(list(zip(*indices, margin[close].tolist(), strict=True)))


def omitted_layer(batch: Batch) -> Layers:
    if not (omitted := batch.omitted):
        return {}
    documents = batch.bunsetsu_by_document
    antecedent = np.where(omitted.antecedent == NOWHERE, np.array(None), documents.position[omitted.antecedent])
    predicate = documents.position[omitted.predicate].tolist()
    rows = map(Omission, predicate, repeat(SUBJECT_CASE), antecedent.tolist(), omitted.chance.tolist())
    return {"omitted": documents.keeping(omitted.predicate).split(list(rows))}


def salience_layer(batch: Batch) -> Layers:
    def indices(phrases: Ints, groups: Groups) -> list[list[int]]:
        return groups.split(batch.bunsetsu_by_document.position[phrases])

    layers = [SalienceLayer() for _ in batch.documents]
    if static := batch.static:
        for layer, ranking in zip(layers, indices(static.ranking, static.by_document), strict=True):
            layer.static = StaticLayer(ranking, static.model)
    if dynamic := batch.dynamic:
        caches = batch.sentences.by_document.split(indices(dynamic.cache, dynamic.by_sentence))
        for layer, cache in zip(layers, caches, strict=True):
            layer.dynamic = DynamicLayer(cache, dynamic.model, dynamic.size)
    return {"salience": layers} | omitted_layer(batch)


def score_layers(batch: Batch) -> Layers:
    scores, words = batch.sentences.by_document.split(batch.scoring.sentences), batch.words.by_document
    made = [ScoringLayer(batch.scoring.method or "", checksum(own)) for own in scores]
    if (weights := batch.scoring.words) is not None:
        for how, lemmas, own in zip(made, words.split(batch.words.spellings()), words.split(weights), strict=True):
            how.words = dict(compress(zip(lemmas, own, strict=True), own))
    return {"scores": scores, "scoring": made}


def new_layers(before: Batch, after: Batch) -> Layers:
    """The salience and scores that a step has worked out."""
    ranked = any(getattr(after, name) is not getattr(before, name) for name in ("static", "dynamic", "omitted"))
    return (salience_layer(after) if ranked else {}) | (
        score_layers(after) if after.scores is not before.scores else {}
    )


def layers_of(results: Sequence[NamedTuple]) -> Layers:
    """A layer for each field of the documents' results."""
    return dict(zip(results[0]._fields, zip(*results, strict=True), strict=True))
