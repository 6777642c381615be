"""What a document shares with its reference: labels for training, and a ceiling for evaluation."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise

import numpy as np

from salsum.columns.greedy import LazyGreedy
from salsum.columns.groups import Groups, Ints, Mask, ints
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.document.document import Span
from salsum.document.tokens import Tokens
from salsum.errors import BadData
from salsum.parse.texts import Texts

LENGTH_EXPONENT = 0.7  # A sentence's recall is divided by this power of its length.

Grams = Counter[Hashable]


def grams(tokens: Tokens, groups: Groups) -> Iterator[tuple[Iterable[Hashable], ...]]:
    """For each group of tokens, its content words and its pairs of any words, as keys."""
    content, words = np.flatnonzero(tokens.content), np.flatnonzero(~tokens.tagged("記号"))
    singles, sequences = (groups.keeping(rows).split(tokens.key[rows]) for rows in (content, words))
    for single, sequence in zip(singles, sequences, strict=True):
        yield single, pairwise(sequence)


class Overlap:
    """Each sentence's words and word pairs that are also in its document's references."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        references = Texts(["\n\n".join(document.references) for document in batch.documents])
        wanted = grams(references.tokens, references.tokens_by_text)
        self.wanted: list[tuple[Grams, ...]] = [tuple(map(Counter, both)) for both in wanted]
        self.totals = [[max(wanted.total(), 1) for wanted in both] for both in self.wanted]

    @cached_property
    def shared(self) -> list[tuple[Grams, ...]]:
        batch, owners = self.batch, self.batch.sentences.by_document.owner.tolist()
        return [
            tuple(Counter(filter(want.__contains__, own)) for own, want in zip(both, self.wanted[owner], strict=True))
            for both, owner in zip(grams(batch.tokens, batch.tokens.by_sentence), owners, strict=True)
        ]

    def recall(self, sentence: int, document: int, missing: tuple[Grams, ...] | None = None) -> float:
        """ROUGE-1 plus ROUGE-2 recall, counting only what is `missing` so far."""
        parts = zip(self.shared[sentence], missing or self.wanted[document], self.totals[document], strict=True)
        return sum(sum(map(min, own.values(), map(left.__getitem__, own))) / total for own, left, total in parts)

    def picks(self, room: Ints, count: Ints) -> list[list[int]]:
        """The greedy oracle: each document's sentences, as rows of the batch, in the order picked."""
        return [self.pick(i, int(room[i]), int(count[i])) for i in range(len(self.batch))]

    def pick(self, document: int, room: int, count: int) -> list[int]:
        documents, lengths = self.batch.sentences.by_document, self.batch.lengths
        sentences = range(documents.first[document], documents.last[document] + 1)
        # Length counts against a sentence only where characters are what is scarce.
        power = LENGTH_EXPONENT if room < lengths[sentences].sum() else 0
        missing, picks = tuple(map(Counter.copy, self.wanted[document])), list[int]()

        def gain(sentence: int) -> float | None:
            recall = lengths[sentence] <= room and self.recall(sentence, document, missing)
            return recall / lengths[sentence] ** power if recall else None

        for sentence in islice(LazyGreedy(gain, ((s, gain(s) or 0) for s in sentences)), count):
            picks.append(sentence)
            room -= lengths[sentence]
            for left, own in zip(missing, self.shared[sentence], strict=True):
                left.subtract(own & left)
        return picks

    @cached_property
    def in_reference(self) -> Mask:
        """Which of the batch's words a reference has."""
        words = self.batch.words
        keys, owners = words.tokens.vocabulary.keys[words.lemma].tolist(), words.by_document.owner.tolist()
        return ints(key in self.wanted[owner][0] for key, owner in zip(keys, owners, strict=True)) > 0

    def important(self, percentage: int) -> Mask:
        """The sentences that `reference_sentences` marks, or else the oracle's picks at that rate."""
        batch, budget, important = self.batch, Budget(sentences=f"{percentage}%"), marked(self.batch)
        unmarked = ~batch.sentences.by_document.any(important)
        picks = self.picks(budget.room(batch), budget.count(batch) * unmarked)
        important[[sentence for own in picks for sentence in own]] = True
        return important


def marked(batch: Batch) -> Mask:
    """The sentences that a span of `reference_sentences` touches."""
    found = np.zeros(len(batch.sentences), bool)
    for number, document in enumerate(batch.documents):
        for span in document.reference_sentences or ():
            found[touched(batch, number, span, "reference_sentences")] = True
    return found


def touched(batch: Batch, document: int, span: Span, field: str) -> slice:
    """The sentences that a span from this field of a document touches."""
    (start, end), origin, sentences = span, batch.text.by_document.first[document], batch.sentences
    if not 0 <= start < end <= len(batch.documents[document].text):
        raise BadData(f"{field}: [{start}, {end}] is not a span of the text")
    return slice(sentences.end.searchsorted(origin + start, "right"), sentences.start.searchsorted(origin + end))
