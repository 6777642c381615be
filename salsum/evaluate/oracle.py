"""What a document shares with its reference: labels for training, and a ceiling for evaluation."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import pairwise

import numpy as np

from salsum.document.batch import Batch, Text
from salsum.document.document import Document
from salsum.document.groups import Groups, Ints, Mask
from salsum.document.tokens import Tokens
from salsum.errors import BadData
from salsum.extract.budget import Budget
from salsum.parse.morphemes import tokenize
from salsum.parse.sentences import split_sentences

Grams = Counter[Hashable]


def tokenize_texts(texts: list[str]) -> tuple[Tokens, Groups]:
    """The texts' tokens, and those by text."""
    documents = [Document(text) for text in texts]
    text = Text.of(documents)
    sentences = split_sentences(documents, text, "auto")
    tokens = tokenize(text, sentences)
    return tokens, tokens.by_sentence.within(sentences.by_document)


def grams(tokens: Tokens, groups: Groups) -> Iterator[tuple[Grams, Grams]]:
    """For each group of tokens, its content words and its pairs of any words, as keys."""
    content, words = np.flatnonzero(tokens.content), np.flatnonzero(~tokens.tagged("記号"))
    singles, sequences = (groups.keeping(rows).split(tokens.key[rows]) for rows in (content, words))
    for single, sequence in zip(singles, sequences, strict=True):
        yield Counter(single), Counter(pairwise(sequence))


class Overlap:
    """Each sentence's words and word pairs that are also in its document's references."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.wanted = list(grams(*tokenize_texts(["\n\n".join(d.references) for d in batch.documents])))
        owners = batch.sentences.by_document.owner.tolist()
        self.shared = [
            tuple(own & wanted for own, wanted in zip(both, self.wanted[owner], strict=True))
            for both, owner in zip(grams(batch.tokens, batch.tokens.by_sentence), owners, strict=True)
        ]

    def recall(self, sentence: int, document: int, missing: tuple[Grams, ...] | None = None) -> float:
        """ROUGE-1 plus ROUGE-2 recall, counting only what is `missing` so far."""
        wanted = self.wanted[document]
        parts = zip(self.shared[sentence], missing or wanted, wanted, strict=True)
        return sum((own & left).total() / max(whole.total(), 1) for own, left, whole in parts)

    def picks(self, room: Ints, count: Ints) -> list[list[int]]:
        """The greedy oracle: each document's sentences, as rows of the batch, in the order picked."""
        return [self.pick(i, int(room[i]), int(count[i])) for i in range(len(self.batch))]

    def pick(self, document: int, room: int, count: int) -> list[int]:
        documents, lengths = self.batch.sentences.by_document, self.batch.lengths
        sentences = range(documents.first[document], documents.last[document] + 1)
        # Length counts against a sentence only where characters are what is scarce.
        power = 0.7 if room < lengths[sentences].sum() else 0
        missing, picks = self.wanted[document], list[int]()
        queue = [(-self.recall(s, document) / lengths[s] ** power, s) for s in sentences]
        heapify(queue)
        while queue and len(picks) < count:
            _, sentence = heappop(queue)
            if lengths[sentence] > room:
                continue
            entry = -self.recall(sentence, document, missing) / lengths[sentence] ** power, sentence
            if queue and entry > queue[0]:
                heappush(queue, entry)
            elif entry[0] < 0:
                picks.append(sentence)
                room -= lengths[sentence]
                missing = missing[0] - self.shared[sentence][0], missing[1] - self.shared[sentence][1]
        return picks


def important_sentences(batch: Batch, percentages: Sequence[int]) -> Iterator[Mask]:
    """For each rate, the sentences that `reference_sentences` marks, or else the oracle's picks at that rate."""
    overlap, sentences = Overlap(batch), batch.sentences
    marked = np.zeros(len(sentences), bool)
    for document, origin in zip(batch.documents, batch.text.by_document.first.tolist(), strict=True):
        for start, end in document.reference_sentences or ():
            if not 0 <= start < end <= len(document.text):
                raise BadData(f"reference_sentences: [{start}, {end}] is not a span of the text")
            marked[sentences.end.searchsorted(origin + start, "right") : sentences.start.searchsorted(origin + end)] = (
                True
            )
    unmarked = ~sentences.by_document.any(marked)
    for percentage in percentages:
        budget, important = Budget(sentences=f"{percentage}%"), marked.copy()
        picks = overlap.picks(budget.room(batch), budget.count(batch) * unmarked)
        important[[sentence for own in picks for sentence in own]] = True
        yield important
