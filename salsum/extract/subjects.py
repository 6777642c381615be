"""Whom a reader of the summary takes for the subject of a sentence that names none."""

import numpy as np

from salsum.columns.groups import NOWHERE, at
from salsum.document.batch import Batch
from salsum.extract.context import antecedents, omitted_subject, restorations
from salsum.japanese.subjects import main_subjects


class Subjects:
    """A reader takes the subject of the line above. All lists have an entry for each sentence."""

    def __init__(self, batch: Batch, restore: bool) -> None:
        bunsetsu, words = batch.bunsetsu, batch.words
        stated, omitted = bunsetsu.by_sentence.first_where(main_subjects(bunsetsu)), omitted_subject(batch)
        self.omitted: list[int] = omitted.tolist()
        self.omitting = set(np.flatnonzero(omitted != NOWHERE).tolist())
        self.source: list[int] = at(bunsetsu.by_sentence.owner, antecedents(batch), NOWHERE).tolist()
        self.about: list[int] = np.where(
            omitted != NOWHERE, omitted, at(words.of_token[bunsetsu.word], stated, NOWHERE)
        ).tolist()
        self.restored = restorations(batch) if restore else [""] * len(omitted)

    def carried(self, sentence: int, previous: int) -> bool:
        """Whether the line above gives the sentence the subject that it omits."""
        return previous != NOWHERE and (
            previous == self.source[sentence] or self.about[previous] == self.omitted[sentence]
        )

    def mistaken(self, sentence: int, previous: int) -> bool:
        """Whether the line above is about someone else, and nothing warns the reader."""
        if sentence not in self.omitting or self.restored[sentence]:
            return False
        return self.about[previous] != NOWHERE and not self.carried(sentence, previous)
