"""Why a sentence was picked: facts of the record, and only of the kinds that its scoring method looks at."""

from collections import Counter
from functools import cached_property
from heapq import nlargest
from math import inf

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints
from salsum.columns.keys import first_of_kind
from salsum.compression.abisys.scores import SEVEN_SCORES
from salsum.document.batch import Batch
from salsum.japanese.acts import POINTS, addressed, doing, speech_acts
from salsum.view.entities import Entities
from salsum.view.results import Results
from salsum.view.shapes import Reason

WORDS = 3
SALIENT_METHODS = ("default", "dynamic", "dynamic-idf")
ACT_WORDING = {
    "demand": "asks for something",
    "grievance": "voices a grievance",
    "decision": "states a decision or plan",
    "conclusion": "draws a conclusion",
}


class Reasons:
    """From the sentence scores of a batch of one document."""

    def __init__(self, batch: Batch, entities: Entities, results: Results) -> None:
        self.batch, self.entities, self.results = batch, entities, results
        self.method = batch.scores.method if batch.scores else None

    def of(self, pick: int) -> list[Reason]:
        if not self.batch.scores:
            return []
        # A compression weighs phrases and not words, and can shorten what does not fit.
        whole = self.results.kept is None
        kinds = (self.score, *[self.words] * whole, self.topic, self.act, self.place, *[self.length] * whole)
        return [reason for kind in kinds if (reason := kind(pick))]

    @cached_property
    def ascending(self) -> Floats:
        return np.sort(self.batch.scoring.sentences)

    def score(self, pick: int) -> Reason:
        score, count = self.batch.scoring.sentences[pick], len(self.ascending)
        below, up_to = self.ascending.searchsorted(score), self.ascending.searchsorted(score, "right")
        shared = "joint " if up_to - below > 1 else ""
        return Reason("score", f"{shared}{ordinal(int(count - up_to) + 1)} of {count:,} ({score:.3g})")

    @cached_property
    def compounds(self) -> Groups:
        """The tokens, with each run of nouns in a bunsetsu as one group. 十 alone would tell a reader nothing."""
        tokens = self.batch.tokens
        noun = tokens.noun | tokens.tagged("接頭詞,名詞接続", "接頭詞,数接続")
        return Groups.of_starts(~(noun & self.batch.bunsetsu.parts.previous(noun, False)))

    def spelling(self, token: int) -> str:
        tokens, compounds = self.batch.tokens, self.compounds
        if not tokens.noun[token]:
            return tokens.vocabulary.lemmas[tokens.lemma[token]]
        own = compounds.owner[token]
        return self.batch.text.line(tokens.start[compounds.first[own]], tokens.end[compounds.last[own]])

    def words(self, pick: int) -> Reason | None:
        if not self.batch.scores or self.batch.scores.words is None:
            return None
        words = self.batch.words
        own = slice(words.by_sentence.first[pick], words.by_sentence.last[pick] + 1)
        weights = self.batch.scores.words[words.of_mention[own]]
        heaviest = words.mentions[own][(-weights).argsort(kind="stable")[: (weights > 0).sum()]]
        best = dict.fromkeys(map(self.spelling, heaviest[first_of_kind(self.compounds.owner[heaviest])]))
        return Reason("words", words=list(best)[:WORDS]) if best else None

    def topic(self, pick: int) -> Reason | None:
        if self.method not in SALIENT_METHODS:
            return None
        if omitted := self.entities.omitted[pick]:
            return Reason("about", "likely, though unsaid", [omitted])
        for name, rank in self.entities.ranks[pick].items():
            if name in self.entities.named[pick]:
                return Reason("names", f"{ordinal(rank)} in salience", [name])
        return None

    @cached_property
    def acts(self) -> Ints:
        return speech_acts(self.batch)

    @cached_property
    def addressed(self) -> bool:
        return bool(addressed(self.batch, self.acts)[0])

    def act(self, pick: int) -> Reason | None:
        """An act is sure to raise the score only in a text that addresses someone."""
        if self.method != "default" or not self.addressed:
            return None
        done = [ACT_WORDING[act] for act in POINTS if doing(self.acts[pick], act)]
        return Reason("act", ", ".join(done)) if done else None

    @cached_property
    def opening(self) -> int:
        return int(self.batch.sentences.heading.argmin())

    def place(self, pick: int) -> Reason | None:
        if self.method != "lead" and (self.method != "default" or self.addressed):
            return None
        paragraph = self.batch.sentences.paragraph
        if pick == self.opening:
            return Reason("place", "opens the text")
        opens = self.method == "default" and pick > 0 and paragraph[pick] != paragraph[pick - 1]
        return Reason("place", "opens a paragraph") if opens else None

    @cached_property
    def shortest_rival(self) -> dict[float, float]:
        """For each score, the length of the shortest sentence that scored higher and was left out."""
        scores, shortest, found = self.batch.scoring.sentences, inf, dict[float, float]()
        for sentence in self.batch.sentences.by_document.order(scores).tolist():
            found.setdefault(scores[sentence], shortest)
            if not self.results.picked[sentence]:
                shortest = min(shortest, self.batch.lengths[sentence])
        return found

    def length(self, pick: int) -> Reason | None:
        if self.batch.lengths[pick] < self.shortest_rival[self.batch.scoring.sentences[pick]] < inf:
            return Reason("length", "shorter than every better sentence left out")
        return None


def phrase_reasons(batch: Batch, results: Results, pick: int) -> list[Reason]:
    """A compressed sentence's best phrases, and which of ABISYS's scores gave its phrases most points."""
    if results.phrases is None or results.kept is None:
        return []
    layer, bunsetsu = results.phrases, batch.bunsetsu
    own = range(bunsetsu.by_sentence.first[pick], bunsetsu.by_sentence.last[pick] + 1)
    kept = [phrase for phrase in own if results.kept[batch.tokens.start[bunsetsu.word[phrase]]]]
    best = nlargest(WORDS, kept, key=layer.total.__getitem__)
    start = np.maximum(bunsetsu.start[best], batch.sentences.body[pick])
    written = list(map(batch.text.line, start, batch.tokens.end[bunsetsu.ending[best]]))
    reasons = [Reason("phrases", words=written)] if written else []
    points = Counter({name: sum(getattr(layer, name)[phrase] for phrase in kept) for name in SEVEN_SCORES})
    if layer.method != "default" and (most := (+points).most_common(WORDS)):
        reasons.append(Reason("points", ", ".join(f"{name} {total}" for name, total in most)))
    return reasons


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"
