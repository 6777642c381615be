"""Why a summary is what it is: the text with its marks, each pick's reasons, and what is salient where."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice

from salsum.document.batch import Batch
from salsum.record.entry import Record
from salsum.view.cuts import PUNCTUATION, Cut, Cuts
from salsum.view.entities import Entities, clipped
from salsum.view.lanes import lanes
from salsum.view.lines import Line, Matcher, lines_of
from salsum.view.marks import pieces
from salsum.view.reasons import Reasons
from salsum.view.results import Results
from salsum.view.shapes import Pick, Reason, Sentence, View
from salsum.view.topics import topics_of

__all__ = ["View", "views"]

SALIENT = 3  # The entities that are named beside a sentence.


def views(batch: Batch, records: Sequence[Record]) -> list[View]:
    """The batch has the records' parse, salience and scores. Their summaries and keywords are read here."""
    results = Results.of(records, batch)
    # ABISYS does not look at sentence scores.
    viewer = Viewer(replace(batch, scores=None) if results.abisys else batch, results)
    return [viewer.view(document) for document in range(len(batch))]


class Viewer:
    def __init__(self, batch: Batch, results: Results) -> None:
        self.batch, self.results, self.entities = batch, results, Entities(batch)
        self.lines = list(map(Matcher(batch, results).lines, range(len(batch))))
        self.reasons, self.topics = Reasons(batch, self.entities, results), topics_of(batch)
        cuts = list(Cuts(batch, results, list(chain.from_iterable(self.lines))))
        self.sentences = self.marked(cuts)
        self.cuts: defaultdict[int, list[Reason]] = defaultdict(list)
        for cut in cuts:
            if cut.why != PUNCTUATION:
                self.cuts[cut.sentence].append(Reason("cut", cut.why, [clipped(batch.text.line(cut.start, cut.end))]))

    def marked(self, cuts: list[Cut]) -> list[Sentence]:
        batch, sentences = self.batch, self.batch.sentences
        opens = sentences.paragraph != sentences.by_document.previous(sentences.paragraph, sentences.paragraph)
        return list(
            map(
                Sentence,
                pieces(batch, cuts, self.results.terms),
                *(flags.tolist() for flags in (opens, sentences.heading, self.results.picked)),
                sentences.speaker,
                sentences.role,
                batch.scores.sentences.tolist() if batch.scores else [None] * len(sentences),
                [list(islice(ranks, SALIENT)) for ranks in self.entities.ranks],
                self.entities.omitted,
            )
        )

    def view(self, document: int) -> View:
        first, after = self.batch.sentences.by_document.offsets[document : document + 2].tolist()
        sentences, lines, terms = self.sentences[first:after], self.lines[document], self.results.terms[document]
        topics = self.topics[document]
        return View(
            self.batch.documents[document].title,
            self.method(document),
            sentences,
            [self.pick(line, first) for line in lines],
            [] if lines and lines[0].text else lines_of(self.results.summaries[document]),
            terms,
            lanes(self.entities, range(first, after), [sentence.pieces for sentence in sentences], terms, topics),
            topics,
        )

    def method(self, document: int) -> str | None:
        if self.results.abisys:
            return self.results.phrases[document].method
        return (self.batch.scores.method or "your own") if self.batch.scores else None

    def pick(self, line: Line, first: int) -> Pick:
        text, lenders = line.text or self.sentences[line.sentence].remainder, [own - first for own in line.lenders]
        return Pick(line.sentence - first, text, self.reasons.of(line), self.cuts[line.sentence], lenders, line.part)
