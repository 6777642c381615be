"""The record's `phrases`: what was found of each bunsetsu."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from salsum.document.groups import Column
from salsum.phrases.methods import Abisys, Default
from salsum.phrases.moods import BIT
from salsum.phrases.relations import RELATIONS
from salsum.phrases.scores import SEVEN_SCORES, PhraseScores
from salsum.phrases.syntax import DEEP_CASES, TYPES


class PhraseLayer(Struct, gc=False):
    """Arrays parallel to `bunsetsu`'s, but for `relation`, which is parallel to `sentences`."""

    method: str
    genre: str
    total: list[float]
    repetition: list[int]
    topic: list[int]
    position: list[int]
    opinion: list[int]
    context: list[int]
    mood: list[int]
    entity: list[int]
    type: list[str]
    case: list[str]
    moods: list[str]
    relation: list[str]


def described(scores: PhraseScores) -> dict[str, Column]:
    """Each bunsetsu's scores, type, deep case and moods, as a person reads them."""
    syntax = scores.syntax
    sets, moods = np.unique(syntax.moods, return_inverse=True)
    names = [" ".join(mood for mood, bit in BIT.items() if own & bit) for own in sets.tolist()]
    return {name: getattr(scores, name) for name in SEVEN_SCORES} | {
        "type": np.array(TYPES, object)[syntax.type],
        "case": np.array(DEEP_CASES, object)[syntax.deep_case],
        "moods": np.array(names, object)[moods],
    }


def phrase_layers(method: Abisys | Default) -> Iterator[PhraseLayer]:
    scores, batch = method.scores, method.scores.batch
    columns = map(batch.bunsetsu_by_document.split, (method.total.round(3), *described(scores).values()))
    relations = batch.sentences.by_document.split(np.array(RELATIONS, object)[scores.relation])
    return map(PhraseLayer, method.methods, scores.genres, *columns, relations)
