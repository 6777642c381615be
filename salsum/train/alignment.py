"""§5: which bunsetsu of an original its summary was made from."""

from dataclasses import replace

import msgspec
import numpy as np

from salsum.columns.groups import NOWHERE, Mask
from salsum.document.batch import Batch, Sentences
from salsum.document.budget import Budget
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.document import Document
from salsum.evaluate.oracle import Grams, Overlap

LEAST_ROOM = 12  # Or a tenth of a short text would hold no bunsetsu at all.


def as_sentences(batch: Batch) -> Batch:
    """The same text with each bunsetsu for a sentence, so that the oracle picks among those."""
    bunsetsu, count = batch.bunsetsu, len(batch.bunsetsu)
    nothing, start = np.zeros(count, np.int64), bunsetsu.start
    sentences = Sentences(
        start,
        bunsetsu.end,
        start,
        nothing,
        nothing > 0,
        nothing,
        [None] * count,
        [None] * count,
        batch.bunsetsu_by_document,
    )
    tokens = replace(batch.tokens, by_sentence=bunsetsu.parts)
    return Batch.of(batch.documents, batch.text, sentences, Bunsetsu(tokens, bunsetsu.parts, nothing + NOWHERE))


def with_reference(document: Document) -> Document:
    """Marked sentences serve as a summary."""
    marked = "\n".join(document.text[start:end] for start, end in document.reference_sentences or ())
    return document if document.references else msgspec.structs.replace(document, reference=marked)


class Alignment(Overlap):
    """Of two bunsetsu with the same words, the one whose sentence is more like the summary is its source."""

    def __init__(self, batch: Batch) -> None:
        batch = replace(batch, documents=list(map(with_reference, batch.documents)))
        super().__init__(as_sentences(batch))
        self.whole, sentences = Overlap(batch), batch.sentences.by_document
        recall = np.array([self.whole.recall(*pair) for pair in enumerate(sentences.owner.tolist())])
        likeness = batch.bunsetsu.by_sentence.spread(sentences.relative(recall / np.maximum(batch.lengths, 1) ** 0.5))
        # To share only an ending, such as しました, is no sign of being the source.
        words, shared = self.batch.words.by_sentence, self.whole.in_reference[batch.words.of_mention]
        self.likeness: list[float] = (likeness * (words.any(shared) | (words.sizes == 0))).tolist()

    def recall(self, sentence: int, document: int, missing: tuple[Grams, ...] | None = None) -> float:
        return self.likeness[sentence] and self.likeness[sentence] * super().recall(sentence, document, missing)

    def important(self, percentage: int) -> Mask:
        """The greedy oracle's picks at that rate."""
        budget, important = Budget(rate=percentage / 100), np.zeros(len(self.batch.sentences), bool)
        picks = self.picks(np.maximum(budget.room(self.batch), LEAST_ROOM), budget.count(self.batch))
        important[[phrase for own in picks for phrase in own]] = True
        return important
