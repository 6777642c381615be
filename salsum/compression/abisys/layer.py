"""The record's `phrases`: what was found of each bunsetsu."""

from collections.abc import Iterator

import numpy as np

from salsum.columns.groups import Column
from salsum.compression.abisys.scores import SEVEN_SCORES, PhraseScores
from salsum.compression.methods import Abisys, Default
from salsum.japanese.moods import BIT
from salsum.japanese.relations import RELATIONS
from salsum.japanese.syntax import DEEP_CASES, TYPES
from salsum.record.layers import PhraseLayer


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
