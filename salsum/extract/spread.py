"""Spreads a summary over a long text's topics, so that each is covered before more is said of one."""

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints
from salsum.document.batch import Batch
from salsum.japanese.acts import addressed, speech_acts
from salsum.structure import reach, section_headings, topic_breaks

# An article or a paper has a thread, and its summary should follow that. How far its words reach tells how much of
# one it has: about 0.2 for unrelated texts in a row, and 0.7 for a paper. Between these two reaches, the log odds that
# a break needs rise from none to the most. Past them, only the headings of a long text part it.
NO_THREAD, ONE_THREAD, MOST_ODDS = 0.3, 0.55, 80
LONG_TEXT = 2000  # In characters.
LIFT = 0.7  # How far the best sentence of a topic is raised towards the best of the text.
NEW_TOPIC = 2.5  # A factor for the first pick of a topic.


def breaks_that_count(batch: Batch) -> Floats:
    """A speech or a meeting is a list of matters, so all its breaks count."""
    documents, strength = batch.sentences.by_document, topic_breaks(batch)
    least = np.interp(reach(batch), (NO_THREAD, ONE_THREAD), (0, MOST_ODDS), right=1e9)
    least[addressed(batch, speech_acts(batch))] = 0
    headed = section_headings(batch) & documents.spread(documents.sum(batch.lengths) >= LONG_TEXT)
    return np.where(headed | (strength > documents.spread(least)), strength, 0)


class Spread:
    """A document is parted at its strongest breaks, into no more topics than it has room for `picks`."""

    def __init__(self, batch: Batch, worth: Floats, picks: Ints) -> None:
        documents = batch.sentences.by_document
        strength = breaks_that_count(batch)
        opens = (strength > 0) & (documents.rank(strength) < documents.spread(np.maximum(picks, 1)))
        topics, several = Groups.of_starts(opens), documents.spread(documents.count(opens) > 1)
        # Scores favour the opening and the commonest words, which would hide the later and the shorter topics.
        lift = topics.spread(NEW_TOPIC / np.maximum(topics.max(worth), 1e-9) ** LIFT)
        self.while_uncovered: list[float] = np.where(several, worth * lift, worth).tolist()
        self.once_covered: list[float] = worth.tolist()
        self.topic: list[int] = topics.owner.tolist()
        self.covered: set[int] = set()

    def worth(self, sentence: int) -> float:
        return (self.once_covered if self.topic[sentence] in self.covered else self.while_uncovered)[sentence]

    def cover(self, sentence: int) -> None:
        self.covered.add(self.topic[sentence])
