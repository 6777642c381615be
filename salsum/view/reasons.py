"""Why a sentence was picked: facts of the record, and only of the kinds that its scoring method looks at."""

from collections import Counter, defaultdict
from functools import cached_property
from heapq import nlargest
from math import inf

import numpy as np

from salsum.columns.groups import Groups, Ints, Mask
from salsum.compression.abisys.scores import SEVEN_SCORES
from salsum.document.batch import Batch
from salsum.japanese.acts import addressed
from salsum.view.acts import Acts
from salsum.view.cuts import phrase_as_written, weighed
from salsum.view.entities import Entities
from salsum.view.lines import Line
from salsum.view.results import Results
from salsum.view.shapes import Reason

WORDS = 3
LEADING_ENTITIES = 3  # To name an entity is a reason only if it is one of so many most salient in the text.
SALIENT_METHODS = ("default", "dynamic", "dynamic-idf")


class Reasons:
    def __init__(self, batch: Batch, entities: Entities, results: Results) -> None:
        self.batch, self.entities, self.results = batch, entities, results
        self.method, self.documents = batch.scores.method if batch.scores else None, batch.sentences.by_document

    def of(self, line: Line) -> list[Reason]:
        # A compression weighs phrases and not words, and can shorten what does not fit.
        whole = self.results.kept is None
        kinds = (self.score, *[self.words] * whole, self.names, self.act, self.place, *[self.length] * whole)
        found = [reason for kind in kinds if self.batch.scores and (reason := kind(line.sentence))]
        return found + self.phrases(line.sentence) if weighed(self.results, line) else found

    @cached_property
    def places(self) -> tuple[Ints, Mask]:
        """Each sentence's place by score in its document, from 1, and whether it shares that place."""
        order = self.documents.order(self.batch.scoring.sentences)
        scores, back = self.batch.scoring.sentences[order], order.argsort()
        ties = Groups.of_starts(scores != self.documents.previous(scores, np.nan))
        return ties.spread(self.documents.position[ties.first] + 1)[back], ties.spread(ties.sizes > 1)[back]

    def score(self, pick: int) -> Reason:
        (place, shared), count = self.places, self.documents.sizes[self.documents.owner[pick]]
        rank = "joint " * bool(shared[pick]) + ordinal(int(place[pick]))
        return Reason("score", f"{rank} of {count:,} ({self.batch.scoring.sentences[pick]:.3g})")

    @cached_property
    def compounds(self) -> Groups:
        """The tokens, with each run of nouns in a bunsetsu as one group. 十 alone would tell a reader nothing."""
        tokens = self.batch.tokens
        noun = tokens.noun | tokens.tagged("接頭詞,名詞接続", "接頭詞,数接続")
        return Groups.of_starts(~(noun & self.batch.bunsetsu.parts.previous(noun & ~tokens.label, False)))

    def spelling(self, token: int) -> str:
        tokens, compounds = self.batch.tokens, self.compounds
        if not tokens.noun[token]:
            return tokens.vocabulary.lemmas[tokens.lemma[token]]
        own = compounds.owner[token]
        return self.batch.text.line(tokens.start[compounds.first[own]], tokens.end[compounds.offsets[own + 1] - 1])

    def words(self, pick: int) -> Reason | None:
        if (weights := self.batch.scoring.words) is None:
            return None
        words, best = self.batch.words, dict[str, None]()
        own = slice(*words.by_sentence.offsets[pick : pick + 2])
        weights = weights[words.of_mention[own]]
        for token in words.mentions[own][(-weights).argsort(kind="stable")[: (weights > 0).sum()]]:
            best[self.spelling(token)] = None
            if len(best) == WORDS:
                break
        return Reason("words", words=list(best)) if best else None

    @cached_property
    def leading(self) -> list[list[str]]:
        """Each document's most salient entities, by equation 2."""
        totals = [defaultdict[str, float](float) for _ in self.batch.documents]
        for document, ranks in zip(self.documents.owner.tolist(), self.entities.ranks, strict=True):
            for name, rank in ranks.items():
                totals[document][name] += 1 / rank
        return [nlargest(LEADING_ENTITIES, own, key=own.__getitem__) for own in totals]

    def names(self, pick: int) -> Reason | None:
        if self.method in SALIENT_METHODS:
            for rank, name in enumerate(self.leading[self.documents.owner[pick]], 1):
                if name in self.entities.named[pick]:
                    return Reason("names", f"{ordinal(rank)} in the text's salience", [name])
        return None

    @cached_property
    def addressed(self) -> Mask:
        """The sentences that the default scorer rates by what they do, and not by where they stand."""
        if self.method != "default":
            return np.zeros(len(self.batch.sentences), bool)
        return self.documents.spread(addressed(self.batch))

    @cached_property
    def acts(self) -> Acts:
        return Acts(self.batch, self.results.picked)

    def act(self, pick: int) -> Reason | None:
        return self.acts.act(pick) if self.addressed[pick] else None

    @cached_property
    def openings(self) -> dict[str, Mask]:
        sentences, paragraphs = self.batch.sentences, self.batch.sentences.by_paragraph
        prose = sentences.content & ~sentences.heading
        openings = {"opens the text": prose & (self.documents.running(prose) == 1)}
        if self.method == "default":
            first = sentences.content & (paragraphs.running(sentences.content) == 1)
            openings["opens a paragraph"] = first & paragraphs.spread(paragraphs.count(sentences.content) > 1)
        return openings if self.method in ("default", "lead") else {}

    def place(self, pick: int) -> Reason | None:
        if self.addressed[pick]:
            return self.acts.place(pick)
        return next((Reason("place", wording) for wording, marked in self.openings.items() if marked[pick]), None)

    @cached_property
    def shortest_rival(self) -> dict[tuple[int, int], float]:
        """By document and place, the length of the shortest sentence that scored higher and was left out."""
        place, rival = self.places[0], self.batch.sentences.content & ~self.results.picked
        found: dict[tuple[int, int], float] = {}
        for document, order in enumerate(self.documents.split(self.documents.order(-place))):
            shortest = inf
            for sentence in order:
                found.setdefault((document, place[sentence]), shortest)
                shortest = min(shortest, self.batch.lengths[sentence] if rival[sentence] else inf)
        return found

    def length(self, pick: int) -> Reason | None:
        """The default's selector and --per pass over better sentences for other causes too."""
        document = self.documents.owner[pick]
        if self.method == "default" or self.results.parts[document]:
            return None
        fits = self.batch.lengths[pick] < self.shortest_rival[document, self.places[0][pick]] < inf
        return Reason("length", "shorter than every better sentence left out") if fits else None

    def phrases(self, pick: int) -> list[Reason]:
        """A compressed sentence's best phrases, and which of ABISYS's scores gave its phrases most points."""
        if self.results.kept is None:
            return []
        batch, bunsetsu, document = self.batch, self.batch.bunsetsu, self.documents.owner[pick]
        layer, origin = self.results.phrases[document], batch.bunsetsu_by_document.first[document]
        own = np.arange(*bunsetsu.by_sentence.offsets[pick : pick + 2])
        kept = (own[self.results.kept[batch.tokens.start[bunsetsu.word[own]]]] - origin).tolist()
        best = [
            phrase_as_written(batch, origin + phrase) for phrase in nlargest(WORDS, kept, key=layer.total.__getitem__)
        ]
        reasons = [Reason("phrases", words=best)] if best else []
        points = Counter({name: sum(getattr(layer, name)[phrase] for phrase in kept) for name in SEVEN_SCORES})
        if self.results.abisys and (most := (+points).most_common(WORDS)):
            reasons.append(Reason("points", ", ".join(f"{name} {total}" for name, total in most)))
        return reasons


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{suffix}"
