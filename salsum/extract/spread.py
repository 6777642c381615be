"""Spreads a summary over a long text's topics, so that each is covered before more is said of one."""

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints, Mask
from salsum.document.batch import Batch
from salsum.japanese.acts import long
from salsum.structure import narrowed, reach, section_headings, topic_breaks

# An article or a paper has a thread, and its summary should follow that. How far its words reach tells how much of
# one it has: about 0.2 for unrelated texts in a row, and 0.7 for a paper. Between these two reaches, the log odds that
# a break needs rise from none to the most. Past them, only the headings of a long text part it.
NO_THREAD, ONE_THREAD, MOST_ODDS = 0.3, 0.55, 80
# In characters. A text that is shorter than these is not parted.
SHORTEST_TALK, SHORTEST_ARTICLE = 400, 1200
FEWEST_FOR_SECTIONS = 4  # Picks. A shorter summary is better spent on the thread than on each section.
# Factors for the first pick of a topic. A talk's is lower, since some of its topics are only greetings or appeals.
NEW_TOPIC, NEW_TOPIC_IN_TALK = 2.5, 1.6
# An article's scores favour its opening and its commonest words, which would hide the later and the shorter topics.
# So the best sentence of each is raised this far towards the best of the text.
LIFT = 0.7
SIZE_POWER = 0.2  # In a speech or a meeting, a topic weighs this power of its length.


class Spread:
    """A document is parted at its strongest breaks, into no more topics than it has room for `picks`.

    `factor` is how well each sentence reads, which no topic makes up for. `talk` marks the sentences of texts that
    address someone.
    """

    def __init__(self, batch: Batch, worth: Floats, factor: Floats, picks: Ints, talk: Mask) -> None:
        documents = batch.sentences.by_document
        length = documents.sum(batch.lengths * batch.sentences.content)
        parted = (picks > 1) & (length >= np.where(documents.any(talk), SHORTEST_TALK, SHORTEST_ARTICLE))
        strength = np.where(documents.opens, np.inf, 0)
        if parted.any():
            own, rows = narrowed(batch, parted)
            wanted, roomy = documents.spread(parted), documents.spread(picks >= FEWEST_FOR_SECTIONS)
            strength[rows] = breaks_that_count(own, wanted[rows], talk[rows], roomy[rows])
        opens = (strength > 0) & (documents.rank(strength) < documents.spread(np.maximum(picks, 1)))
        topics, several = Groups.of_starts(opens), documents.spread(documents.count(opens) > 1)
        size = documents.relative(topics.spread(topics.sum(batch.lengths * batch.sentences.content)))
        lift = np.where(talk, size**SIZE_POWER, topics.spread(np.maximum(topics.max(worth), 1e-9)) ** -LIFT)
        worth = worth * factor
        first_pick = worth * lift * np.where(talk, NEW_TOPIC_IN_TALK, NEW_TOPIC)
        self.while_uncovered: list[float] = np.where(several, first_pick, worth).tolist()
        self.once_covered: list[float] = (worth * np.minimum(lift, 1)).tolist()
        self.topic: list[int] = topics.owner.tolist()
        self.covered: set[int] = set()

    def worth(self, sentence: int) -> float:
        return (self.once_covered if self.topic[sentence] in self.covered else self.while_uncovered)[sentence]

    def plain(self, sentence: int, gain: float) -> float:
        """What a gain would be if the sentence's topic had been covered."""
        return gain * self.once_covered[sentence] / max(self.worth(sentence), 1e-12)

    def cover(self, sentence: int) -> None:
        self.covered.add(self.topic[sentence])


def breaks_that_count(batch: Batch, wanted: Mask, talk: Mask, roomy: Mask) -> Floats:
    """A speech or a meeting is a list of matters, so all its breaks count. So do a `roomy` summary's headings."""
    documents = batch.sentences.by_document
    headed = long(batch) & section_headings(batch) & roomy
    thread = np.where(documents.any(talk), 0, reach(batch))
    strength = topic_breaks(batch, documents.any(wanted) & ((thread <= ONE_THREAD) | documents.any(headed)))
    least = np.interp(thread, (NO_THREAD, ONE_THREAD), (0, MOST_ODDS), right=np.finfo(float).max)
    return np.where(headed | (strength > documents.spread(least)), strength, 0)
