"""The dynamic model's cache (figure 2): after each sentence, its phrases and the cached ones are ranked."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Column, Groups, Ints, ints, ranges
from salsum.columns.lockstep import Lockstep
from salsum.columns.matrix import Matrix, as_rows
from salsum.columns.memory import narrow
from salsum.errors import BadData
from salsum.japanese.connectives import BITS_BY_NAME, connectives
from salsum.models.linear import gather
from salsum.salience.phrases import TALLIES, NounPhrases

OLDEST = np.array([1, 6, 6], np.int32)  # The highest age that is told apart after no, one, and more new topics.
AGES = {"IN_CACHE": 1, "SENT_DIST": 4, "since.age": max(OLDEST)}  # The highest age that each column tells apart.
MOST_ENTRIES = 50_000_000  # A cache without a limit grows with the square of the text.


class Situation(NamedTuple):
    """The phrases that compete after one sentence of each document. The zero pronoun opens the next one."""

    phrase: Ints
    now: Ints
    columns: Matrix


class Discourse:
    """What has happened up to each moment, for a phrase to be judged by what came after it.

    Each sentence and each connective starts a moment, and each kind of event has a running total. The total at the
    end of a sentence, less that at a phrase, is what came between.
    """

    def __init__(self, phrases: NounPhrases, wanted: Sequence[str]) -> None:
        bunsetsu, fixed = phrases.batch.bunsetsu, [name for name in wanted if not changes(name)]
        asked = {f"CONN:{name}": bit for name, bit in BITS_BY_NAME.items() if f"CONN:{name}" in wanted}
        connective, sentences = connectives(bunsetsu), bunsetsu.by_sentence
        starts = sentences.opens | (connective != 0)
        moments, moment = starts.nonzero()[0], starts.cumsum() - 1
        counts = np.vstack([phrases.clock] * len(AGES) + [phrases.tallies]).take(sentences.owners_of(moments), 1)
        said = (connective.take(moments) & ints(asked.values())[:, None] != 0).cumsum(axis=1)
        self.totals, self.ends = as_rows([*counts, *said]), moment.take(sentences.last)
        self.moment = narrow(moment.take(phrases.bunsetsu))
        self.of_phrases = as_rows([phrases.mentioned_again, *gather(fixed, phrases.column)])
        limits = AGES | {f"since.{tally}": 2 for tally in TALLIES} | dict.fromkeys(asked, 1)
        self.limits = np.array([*limits.values()], np.int32)[:, None]
        self.names = (*limits, "since.mentioned", *fixed)
        self.age, self.topics = map(self.names.index, ("since.age", "since.topics"))

    def situation(self, phrase: Ints, now: Ints) -> Situation:
        """A long text has a step for every sentence, so the columns are worked out together, in few operations."""
        values, events = np.empty((len(self.names), len(phrase)), np.int32), len(self.limits)
        between = self.totals.take(self.ends.take(now), 0) - self.totals.take(self.moment.take(phrase), 0)
        np.minimum(between.T, self.limits, out=values[:events])
        values[events:] = self.of_phrases.take(phrase, 0).T
        values[events] = values[events] <= now
        # While no other topic comes up, a phrase does not age: it may be the omitted one.
        values[self.age] = np.minimum(values[self.age], OLDEST.take(values[self.topics]))
        return Situation(phrase, now, Matrix(self.names, values))


def changes(name: str) -> bool:
    """Whether a column depends on the situation, and not only on the phrase."""
    return name in AGES or name.startswith(("CONN:", "since."))


def fill_cache(
    phrases: NounPhrases, size: int | None, columns: Sequence[str], score: Callable[[Situation], Column]
) -> tuple[Ints, Groups]:
    """The cache after each sentence, best first, by a score of these columns. Documents advance in step."""
    documents, discourse = phrases.batch.sentences.by_document, Discourse(phrases, columns)
    caches, steps = cache_rows(phrases, size), Lockstep(documents)
    # How many phrases enter, compete and stay after each sentence is known beforehand, though not which.
    entering, staying = phrases.by_sentence.sizes.take(steps.rows), caches.sizes.take(steps.rows)
    inherited = documents.previous(caches.sizes).take(steps.rows)
    new, new_spans = ranges(phrases.by_sentence.first.take(steps.rows), entering), steps.spans(entering)
    winners = narrow(ranges(steps.before(entering + inherited), staying))
    first_sentence, lane = phrases.by_document.spread(documents.first), documents.spread(steps.lane << 32)
    by_step, held = np.empty_like(winners), new[:0]
    # A pool is sorted by document and then by score. The documents that have ended are the last of those held.
    for step, (own, kept, old) in enumerate(zip(new_spans, steps.spans(staying), steps.spans(inherited), strict=True)):
        pool = np.concatenate((new[own], held[: old.stop - old.start]))
        now = first_sentence.take(pool) + step
        scores = score(discourse.situation(pool, now))
        by_step[kept] = held = pool.take((lane.take(now) - scores).argsort(kind="stable").take(winners[kept]))
    cache = np.empty_like(by_step)
    cache[ranges(caches.first.take(steps.rows), staying)] = by_step
    return cache, caches


def cache_rows(phrases: NounPhrases, size: int | None) -> Groups:
    """The entries of each sentence's cache: one for each phrase so far, up to the cache's size."""
    seen = phrases.batch.sentences.by_document.running(phrases.by_sentence.sizes)
    caches = Groups.of_sizes(seen if size is None else np.minimum(seen, min(size, len(phrases))))
    if caches.offsets[-1] > MOST_ENTRIES:
        raise BadData(f"the cache would hold over {MOST_ENTRIES:,} entries in all; give a smaller --cache")
    return caches
