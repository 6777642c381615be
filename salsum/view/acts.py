"""What a pick does, in a text that addresses someone. It is said only where it is sure."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.document.batch import Batch
from salsum.japanese.acts import doing, speech_acts, spoken, under_telling_heading, worded_acts
from salsum.japanese.discourse import (
    announcements,
    ending,
    letter_demands,
    motions,
    question_marks,
    questions,
    resolutions,
)
from salsum.japanese.formalities import decisions
from salsum.japanese.polarity import denied
from salsum.japanese.requests import requests
from salsum.structure import exchanges
from salsum.view.cuts import phrase_as_written
from salsum.view.shapes import Reason


class Acts:
    def __init__(self, batch: Batch, picked: Mask) -> None:
        self.batch, acts, documents = batch, speech_acts(batch), batch.sentences.by_document
        asks = (doing(acts, "demand") | ending(batch, "asking")) & ~announcements(batch) & ~doing(acts, "courtesy")
        self.talk, self.headed = exchanges(batch), under_telling_heading(batch)
        inquires = questions(batch) & ((asks & ~letter_demands(batch)) | (self.talk.asked != NOWHERE))
        decided = decisions(batch)
        self.plain = {
            "records what was decided": decided & resolutions(batch),
            "puts a motion that was adopted": decided,
            "adopts the motion before it": spoken(batch) & (motions(batch) != NOWHERE),
            "asks for an answer": inquires,
            "asks for something or urges it": asks & ~merely_ought(batch),
        }
        # These two are known only by a list of words, so the reason quotes the word and claims no more.
        worded, final = worded_acts(batch.bunsetsu) * ~denied(batch.bunsetsu), batch.bunsetsu.head == NOWHERE
        in_letter = documents.spread(documents.any(letter_demands(batch)) & ~documents.any(doing(acts, "decision")))
        self.cues = {
            "the wording of a decision or plan": self.cue(worded * final, "decision", ~question_marks(batch)),
            "taken for the wording of a complaint": self.cue(worded, "grievance", in_letter),
        }
        self.heading = documents.latest(batch.sentences.heading)
        asked = np.flatnonzero(picked & (self.talk.asked != NOWHERE))
        self.question = dict(zip(self.talk.asked[asked].tolist(), documents.position[asked].tolist(), strict=True))

    def cue(self, worded: Ints, act: str, wanted: Mask) -> Ints:
        """Each wanted sentence's last bunsetsu with the words of the act, or NOWHERE."""
        return np.where(wanted, self.batch.bunsetsu.by_sentence.last_where(doing(worded, act)), NOWHERE)

    def act(self, pick: int) -> Reason | None:
        for wording, marked in self.plain.items():
            if marked[pick]:
                return Reason("act", wording)
        for wording, cue in self.cues.items():
            if cue[pick] != NOWHERE:
                return Reason("act", wording, [phrase_as_written(self.batch, cue[pick])])
        return None

    def place(self, pick: int) -> Reason | None:
        if (question := self.question.get(self.talk.answered[pick])) is not None:
            return Reason("place", f"in a turn that follows the question in sentence {question + 1}")
        if self.headed[pick]:
            return Reason("place", "is the heading above it", [self.batch.lines[self.heading[pick]]])
        return None


def merely_ought(batch: Batch) -> Mask:
    """The sentences whose べき may only describe something, as in 再開すべく調整しています."""
    bunsetsu, sentences = batch.bunsetsu, batch.bunsetsu.by_sentence
    inner = bunsetsu.has(batch.tokens.among(("べし",))) & (sentences.remaining > 0)
    return sentences.any(inner) & ~sentences.any(requests(bunsetsu))
