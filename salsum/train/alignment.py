"""§5: which bunsetsu of an original its summary was made from."""

from dataclasses import replace

import numpy as np

from salsum.document.batch import Batch, Sentences
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.groups import NOWHERE, Groups, Mask
from salsum.evaluate.oracle import Grams, Overlap
from salsum.extract import Budget


def as_sentences(batch: Batch) -> Batch:
    """The same text with each bunsetsu for a sentence, so that the oracle picks among those."""
    bunsetsu, count = batch.bunsetsu, len(batch.bunsetsu)
    nothing = np.zeros(count, np.int64)
    start, end = bunsetsu.start, bunsetsu.end
    sentences = Sentences(start, end, start, nothing, nothing > 0, [None] * count, batch.bunsetsu_by_document)
    tokens = replace(batch.tokens, by_sentence=bunsetsu.parts)
    return Batch.of(batch.documents, batch.text, sentences, Bunsetsu(tokens, bunsetsu.parts, nothing + NOWHERE))


class Alignment(Overlap):
    """Of two bunsetsu with the same words, the one whose sentence is more like the summary is its source."""

    def __init__(self, batch: Batch) -> None:
        super().__init__(as_sentences(batch))
        self.whole, sentences = Overlap(batch), batch.sentences.by_document
        recall = np.array([self.whole.recall(*pair) for pair in enumerate(sentences.owner.tolist())])
        likeness = sentences.relative(recall / np.maximum(batch.lengths, 1) ** 0.5)
        self.likeness: list[float] = batch.bunsetsu.by_sentence.spread(likeness).tolist()

    def recall(self, sentence: int, document: int, missing: tuple[Grams, ...] | None = None) -> float:
        return super().recall(sentence, document, missing) * self.likeness[sentence]

    def important(self, percentage: int) -> Mask:
        """The greedy oracle's picks at that rate."""
        budget, important = Budget(rate=percentage / 100), np.zeros(len(self.batch.sentences), bool)
        picks = self.picks(budget.room(self.batch), budget.count(self.batch))
        important[[phrase for own in picks for phrase in own]] = True
        return important
