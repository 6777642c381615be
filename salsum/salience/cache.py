"""The dynamic model's cache (figure 2): after each sentence, its phrases and the cached ones are ranked."""

from collections.abc import Callable

import numpy as np

from salsum.document.connectives import BITS_BY_NAME
from salsum.document.groups import Column, Groups, Ints, ranges
from salsum.errors import BadData
from salsum.salience.phrases import NounPhrases

NAMES = ("名詞,固有名詞", "名詞,接尾,人名")
TALLIES = ("topics", "subjects", "names", "definitions")  # Sentences that bring in one of these are counted.
MOST_ENTRIES = 50_000_000  # A cache without a limit grows with the square of the text.


class Discourse:
    """What has happened up to each sentence, for a phrase to be judged by what came after it."""

    def __init__(self, phrases: NounPhrases) -> None:
        batch, bunsetsu = phrases.batch, phrases.batch.bunsetsu
        by_sentence, connective = bunsetsu.by_sentence, bunsetsu.connective
        self.phrases = phrases
        self.connectives = by_sentence.union(connective)
        # Those after each phrase, so far: at first the rest of its own sentence.
        self.between = np.zeros(len(phrases), np.int64)
        marked = np.flatnonzero(connective)
        first = phrases.by_sentence.first[by_sentence.owner[marked]]
        before = phrases.bunsetsu.searchsorted(marked) - first
        np.bitwise_or.at(self.between, ranges(first, before), connective[marked].repeat(before))
        names = phrases.main(bunsetsu.topic & bunsetsu.has(batch.tokens.tagged(*NAMES)))
        topics, subjects = phrases.has_topic | batch.sentences.heading, phrases.has_subject & ~phrases.has_topic
        self.tallies = np.cumsum([topics, subjects, names, phrases.defines], axis=1)


class Situation:
    """The phrases that compete after one sentence of each document. The zero pronoun opens the next one."""

    def __init__(self, discourse: Discourse, phrase: Ints, now: Ints) -> None:
        self.discourse, self.phrase, self.now = discourse, phrase, now
        self.then = discourse.phrases.sentence.take(phrase)
        self.age, self.between = now - self.then, discourse.between.take(phrase)
        self.since = dict(
            zip(
                TALLIES,
                np.minimum(discourse.tallies.take(now, 1) - discourse.tallies.take(self.then, 1), 2),
                strict=True,
            )
        )

    @staticmethod
    def changes(name: str) -> bool:
        return name in ("IN_CACHE", "SENT_DIST") or name.startswith(("CONN:", "since."))

    def column(self, name: str) -> Column:
        if name.startswith("CONN:"):
            return (self.between & BITS_BY_NAME[name[5:]]).astype(bool)
        match name:
            case "IN_CACHE":
                return self.age > 0
            case "SENT_DIST":
                return np.minimum(self.age, 4)
            case "since.age":
                # While no other topic comes up, a phrase does not age: it may be the omitted one.
                return np.minimum(self.age, np.where(self.since["topics"], 6, 1))
            case "since.mentioned":
                return self.discourse.phrases.mentioned_again.take(self.phrase) <= self.now
        if name.startswith("since."):
            return self.since[name[6:]]
        return self.discourse.phrases.column(name).take(self.phrase)


def fill_cache(phrases: NounPhrases, size: int | None, score: Callable[[Situation], Column]) -> tuple[Ints, Groups]:
    """The phrases in the cache after each sentence, best first. All documents advance in step."""
    documents, discourse = phrases.batch.sentences.by_document, Discourse(phrases)
    seen = documents.running(phrases.by_sentence.sizes)
    caches = Groups.of_sizes(seen if size is None else np.minimum(seen, min(size, len(phrases))))
    if caches.offsets[-1] > MOST_ENTRIES:
        raise BadData(f"the cache would hold over {MOST_ENTRIES:,} entries in all; give a smaller --cache")
    cache, held = np.empty(caches.offsets[-1], np.int64), np.empty(0, np.int64)
    step_of = documents.position[phrases.sentence]
    by_step = step_of.argsort(kind="stable")
    entering = Groups.of_owners(step_of[by_step], documents.sizes.max(initial=0)).offsets.tolist()
    opening, length = (phrases.by_document.spread(column) for column in (documents.first, documents.sizes))
    for step in range(len(entering) - 1):
        held = held[length.take(held) > step]
        discourse.between[held] |= discourse.connectives.take(opening.take(held) + step)
        pool = np.concatenate([by_step[entering[step] : entering[step + 1]], held])
        now = opening.take(pool) + step
        order = ((now << 32) - score(Situation(discourse, pool, now))).argsort(kind="stable")
        now = now.take(order)
        place = np.arange(len(now)) - now.searchsorted(now)
        stays = place < caches.sizes.take(now)
        held = pool.take(order)[stays]
        cache[(caches.first.take(now) + place)[stays]] = held
    return cache, caches
