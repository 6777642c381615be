"""The dynamic model's cache (figure 2): after each sentence, its phrases and the cached ones are ranked."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from salsum.columns.groups import Column, Groups, Ints
from salsum.errors import BadData
from salsum.japanese.connectives import BITS_BY_NAME, connectives
from salsum.models.linear import gather
from salsum.salience.phrases import TALLIES, NounPhrases

OLDEST = np.array([1, 6, 6])  # The highest age that is told apart after no, one, and more new topics.
AGES = {"IN_CACHE": 1, "SENT_DIST": 4, "since.age": max(OLDEST)}  # The highest age that each column tells apart.
MOST_ENTRIES = 50_000_000  # A cache without a limit grows with the square of the text.


class Discourse:
    """What has happened up to each sentence, for a phrase to be judged by what came after it.

    Each kind of event has a running total. The total after a sentence, less that at a phrase, is what came between.
    """

    def __init__(self, phrases: NounPhrases, wanted: Sequence[str]) -> None:
        bunsetsu, fixed = phrases.batch.bunsetsu, [name for name in wanted if not changes(name)]
        asked = {f"CONN:{name}": bit for name, bit in BITS_BY_NAME.items() if f"CONN:{name}" in wanted}
        connective = connectives(bunsetsu)
        marked = np.flatnonzero(connective)
        bits = np.array([*asked.values()], np.int64)[:, None]
        said = (np.append(0, connective[marked]) & bits > 0).cumsum(axis=1, dtype=np.int32)
        counts = np.vstack([phrases.clock] * len(AGES) + [phrases.tallies], dtype=np.int32)
        self.totals = np.vstack([counts, said.take(marked.searchsorted(bunsetsu.by_sentence.last, "right"), 1)])
        origins = counts.take(phrases.sentence, 1), said.take(marked.searchsorted(phrases.bunsetsu, "right"), 1)
        # One matrix holds what is known of the phrases, so that a step fetches it all at once.
        known = [*origins, phrases.mentioned_again, *gather(fixed, phrases.column)]
        self.of_phrases = np.vstack(known, dtype=np.int32, casting="unsafe").T.copy()
        limits = AGES | {f"since.{tally}": 2 for tally in TALLIES} | dict.fromkeys(asked, 1)
        self.limits = np.array([*limits.values()], np.int32)[:, None]
        self.names = [*limits, "since.mentioned", *fixed]


class Situation:
    """The phrases that compete after one sentence of each document. The zero pronoun opens the next one.

    A long text has a step for every sentence, so the columns are worked out together, in few operations.
    """

    def __init__(self, discourse: Discourse, phrase: Ints, now: Ints) -> None:
        self.phrase, self.now = phrase, now
        table = discourse.of_phrases.take(phrase, 0).T.copy()
        origins = table[: len(discourse.totals)]
        np.minimum(discourse.totals.take(now, 1) - origins, discourse.limits, out=origins)
        self.columns: dict[str, Column] = dict(zip(discourse.names, table, strict=True))
        self.columns["since.mentioned"] = self.columns["since.mentioned"] <= now
        # While no other topic comes up, a phrase does not age: it may be the omitted one.
        self.columns["since.age"] = np.minimum(self.columns["since.age"], OLDEST.take(self.columns["since.topics"]))


def changes(name: str) -> bool:
    """Whether a column depends on the situation, and not only on the phrase."""
    return name in AGES or name.startswith(("CONN:", "since."))


def fill_cache(
    phrases: NounPhrases, size: int | None, columns: Sequence[str], score: Callable[[Situation], Column]
) -> tuple[Ints, Groups]:
    """The cache after each sentence, best first, by a score of these columns. Documents advance in step."""
    documents, discourse = phrases.batch.sentences.by_document, Discourse(phrases, columns)
    caches = cache_rows(phrases, size)
    cache = np.empty(caches.offsets[-1], np.int64)
    held: Ints = np.empty(0, np.int64)
    first_sentence = phrases.by_document.spread(documents.first)
    sentence_count = phrases.by_document.spread(documents.sizes)
    for step, entering in enumerate(phrases_by_step(phrases)):
        held = held[sentence_count.take(held) > step]  # A document that has ended drops out.
        pool = np.concatenate([entering, held])
        now = first_sentence.take(pool) + step
        order = ((now << 32) - score(Situation(discourse, pool, now))).argsort(kind="stable")
        pool, now = pool.take(order), now.take(order)
        rank = np.arange(len(now)) - now.searchsorted(now)
        stays = rank < caches.sizes.take(now)
        held = pool[stays]
        cache[(caches.first.take(now) + rank)[stays]] = held
    return cache, caches


def cache_rows(phrases: NounPhrases, size: int | None) -> Groups:
    """The entries of each sentence's cache: one for each phrase so far, up to the cache's size."""
    seen = phrases.batch.sentences.by_document.running(phrases.by_sentence.sizes)
    caches = Groups.of_sizes(seen if size is None else np.minimum(seen, min(size, len(phrases))))
    if caches.offsets[-1] > MOST_ENTRIES:
        raise BadData(f"the cache would hold over {MOST_ENTRIES:,} entries in all; give a smaller --cache")
    return caches


def phrases_by_step(phrases: NounPhrases) -> Iterator[Ints]:
    """The phrases of every document's first sentence, then those of every second sentence, and so on."""
    documents = phrases.batch.sentences.by_document
    step = documents.position[phrases.sentence]
    order = step.argsort(kind="stable")
    steps = Groups.of_owners(step[order], documents.sizes.max(initial=0))
    return (order[start:end] for start, end in pairwise(steps.offsets.tolist()))
