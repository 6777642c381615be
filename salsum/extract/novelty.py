"""What a sentence would add to the words that a summary already has."""

import numpy as np

from salsum.columns.memory import narrow
from salsum.document.batch import Batch, Scores

REPEATED_WORD = 0.3, 0.75  # What is left of its weight each time a minor, or a central, word is said.
NEAR_DUPLICATE = 0.75  # The share of their words that two sentences have in common.
RAREST_WORDS, LATEST_PICKS = 3, 20  # Where a near duplicate is looked for. The limits keep time linear.


class Novelty:
    def __init__(self, batch: Batch, scores: Scores) -> None:
        words = batch.words
        weight = np.log1p(words.count) if scores.words is None else np.maximum(scores.words, 0) + 1e-9
        if scores.method != "default":  # The default's weights are chances already.
            weight = words.by_document.relative(weight)
        distinct = np.flatnonzero(words.first_in_sentence == np.arange(len(words.mentions)))
        in_sentence, word = words.by_sentence.keeping(distinct), words.of_mention[distinct]
        self.mentioned = narrow(word).data  # A list would hold an object for each mention.
        self.offsets: list[int] = in_sentence.offsets.tolist()
        self.whole: list[float] = np.maximum(in_sentence.sum(weight[word]), 1e-9).tolist()
        self.unsaid: list[float] = weight.tolist()
        self.lasting: list[float] = np.interp(weight, (0, 1), REPEATED_WORD).tolist()
        self.sayers: dict[int, list[int]] = {}  # The picks that have each word.

    def words(self, sentence: int) -> list[int]:
        """Its distinct words."""
        return self.mentioned[self.offsets[sentence] : self.offsets[sentence + 1]].tolist()

    def share(self, sentence: int) -> float:
        """How much of its words' weight is still unsaid."""
        return sum(map(self.unsaid.__getitem__, self.words(sentence))) / self.whole[sentence]

    def said_before(self, word: int, sentence: int) -> bool:
        return min(self.sayers.get(word, [sentence])) < sentence

    def say(self, sentence: int) -> None:
        for word in self.words(sentence):
            self.unsaid[word] *= self.lasting[word]
            self.sayers.setdefault(word, []).append(sentence)

    def repeats(self, sentence: int) -> bool:
        """Whether a pick says nearly the same. Such a pick has one of the sentence's least said words."""
        words = self.words(sentence)
        said = [self.sayers[word] for word in words if word in self.sayers]
        if len(said) < NEAR_DUPLICATE * len(words):
            return False
        rivals = {pick for picks in sorted(said, key=len)[:RAREST_WORDS] for pick in picks[-LATEST_PICKS:]}
        shared = map(set(words).intersection, map(self.words, rivals))
        return bool(rivals) and max(map(len, shared)) >= NEAR_DUPLICATE * len(words)
