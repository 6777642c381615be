"""The dynamic model's cache (figure 2): after each sentence, its phrases and the cached ones are ranked."""

from collections.abc import Callable, Iterator
from itertools import chain, pairwise

import numpy as np

from salsum.columns.groups import Column, Groups, Ints, ranges
from salsum.errors import BadData
from salsum.japanese.connectives import BITS_BY_NAME, connectives
from salsum.models.linear import gather
from salsum.salience.phrases import TALLIES, NounPhrases

OLDEST = np.array([1, 6, 6])  # The highest age that is told apart after no, one, and more new topics.
MOST_ENTRIES = 50_000_000  # A cache without a limit grows with the square of the text.


class Discourse:
    """What has happened up to each sentence, for a phrase to be judged by what came after it."""

    def __init__(self, phrases: NounPhrases, wanted: list[str]) -> None:
        bunsetsu = phrases.batch.bunsetsu
        by_sentence, connective = bunsetsu.by_sentence, connectives(bunsetsu)
        self.connectives = by_sentence.union(connective)
        # The connectives that have come since each phrase. At first they are those later in its own sentence.
        self.between = np.zeros(len(phrases), np.int64)
        marked = np.flatnonzero(connective)
        first = phrases.by_sentence.first[by_sentence.owner[marked]]
        before = phrases.bunsetsu.searchsorted(marked) - first
        np.bitwise_or.at(self.between, ranges(first, before), connective[marked].repeat(before))
        self.tallies, self.clock = phrases.tallies, phrases.clock
        fixed = [name for name in wanted if not changes(name)]
        asked = [name for name in BITS_BY_NAME if f"CONN:{name}" in wanted]
        # One matrix holds what is known of the phrases, so that a step fetches it all at once.
        self.of_phrases = np.array(
            [phrases.sentence, phrases.mentioned_again, *gather(fixed, phrases.column)], np.int64
        )
        self.asked = np.array([BITS_BY_NAME[name] for name in asked], np.int64)[:, None]
        self.names = [*fixed, *(f"since.{tally}" for tally in TALLIES), *(f"CONN:{name}" for name in asked)]


class Situation:
    """The phrases that compete after one sentence of each document. The zero pronoun opens the next one.

    A long text has a step for every sentence, so the columns are worked out together, in few operations.
    """

    def __init__(self, discourse: Discourse, phrase: Ints, now: Ints) -> None:
        self.phrase, self.now = phrase, now
        then, again, *fixed = discourse.of_phrases.take(phrase, 1)
        age = discourse.clock.take(now) - discourse.clock.take(then)
        since = np.minimum(discourse.tallies.take(now, 1) - discourse.tallies.take(then, 1), 2)
        between = (discourse.between.take(phrase) & discourse.asked).astype(bool)
        self.columns: dict[str, Column] = dict(zip(discourse.names, chain(fixed, since, between), strict=True)) | {
            "IN_CACHE": age.astype(bool),
            "SENT_DIST": np.minimum(age, 4),
            # While no other topic comes up, a phrase does not age: it may be the omitted one.
            "since.age": np.minimum(age, OLDEST.take(since[TALLIES.index("topics")])),
            "since.mentioned": again <= now,
        }


def changes(name: str) -> bool:
    """Whether a column depends on the situation, and not only on the phrase."""
    return name in ("IN_CACHE", "SENT_DIST") or name.startswith(("CONN:", "since."))


def fill_cache(
    phrases: NounPhrases, size: int | None, columns: list[str], score: Callable[[Situation], Column]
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
        discourse.between[held] |= discourse.connectives.take(first_sentence.take(held) + step)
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
