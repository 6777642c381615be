"""Which noun phrases a later sentence is likely to leave unsaid.

飯田龍・徳永健伸「談話の顕現性を考慮した重要語抽出とその応用」, §2.
"""

from dataclasses import replace
from functools import lru_cache

from salsum.document.batch import CACHE_SIZE, Batch, DynamicSalience, StaticSalience
from salsum.models.files import DEFAULT_MODELS, Model, Models, shipped
from salsum.models.linear import Linear
from salsum.salience.cache import changes, fill_cache
from salsum.salience.omitted import resolve
from salsum.salience.phrases import NounPhrases


def rank_static(batch: Batch, models: Models = DEFAULT_MODELS) -> StaticSalience:
    """§2.1: rank all of a document's noun phrases at once."""
    model, phrases = models["salience"], NounPhrases(batch)
    order = phrases.by_document.order(model.part("static", Linear).score(phrases.column))
    return StaticSalience(model.name, phrases.bunsetsu[order], phrases.by_document)


def rank_dynamic(batch: Batch, models: Models = DEFAULT_MODELS, size: int | None = CACHE_SIZE) -> DynamicSalience:
    """§2.2: after each sentence, keep the `size` most salient phrases so far. None keeps them all."""
    return caches(NounPhrases(batch), models["salience"], size)


@lru_cache(maxsize=4)
def fixed_and_changing(ranker: Linear) -> tuple[Linear, Linear]:
    return ranker.split(changes)


def caches(phrases: NounPhrases, model: Model, size: int | None) -> DynamicSalience:
    fixed, changing = fixed_and_changing(model.part("dynamic", Linear))
    base = fixed.score(phrases.column)
    cache, by_sentence = fill_cache(
        phrases,
        size,
        changing.hasher.names,
        lambda now: base.take(now.phrase) + changing.score(now.columns),
    )
    return DynamicSalience(model.name, size, phrases.bunsetsu.take(cache), by_sentence)


def with_dynamic(batch: Batch, models: Models = DEFAULT_MODELS, size: int | None = CACHE_SIZE) -> Batch:
    """The batch with a dynamic salience and omitted subjects: its own, or else new ones.

    A model that has only the rankers, such as the paper's, borrows the shipped model of omitted subjects.
    """
    if batch.dynamic and batch.omitted:
        return batch
    model, phrases = models["salience"], NounPhrases(batch)
    dynamic = batch.dynamic or caches(phrases, model, size)
    resolver = model if "omission" in model.parts else shipped("salience")
    return replace(batch, dynamic=dynamic, omitted=batch.omitted or resolve(phrases, dynamic, resolver))
