"""A batch whose documents are made of another batch's sentences, with all that is known about them."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask, at, ints, ranges
from salsum.columns.memory import cached
from salsum.document.batch import Batch, DynamicSalience, OmittedSubjects, Scores, Sentences, Text
from salsum.document.bunsetsu import Bunsetsu, RunnersUp
from salsum.document.document import Document
from salsum.document.memo import once_a_parse

FEW = 0.25  # Under this share of a batch's sentences, it is quicker to copy them out than to work on all.


class Regrouping:
    """`rows` are sentences of `source`, and `documents` groups them. Each group is in order and from one document."""

    def __init__(
        self, source: Batch, rows: Ints, documents: Groups, origins: list[Document], roles: list[str | None]
    ) -> None:
        self.source, self.rows, self.documents, self.origins, self.roles = source, rows, documents, origins, roles
        tokens, bunsetsu = source.tokens.by_sentence, source.bunsetsu.by_sentence
        self.tokens, self.token_rows = (
            Groups.of_sizes(tokens.sizes[rows]),
            ranges(tokens.first[rows], tokens.sizes[rows]),
        )
        self.phrases = Groups.of_sizes(bunsetsu.sizes[rows])
        self.phrase_rows = ranges(bunsetsu.first[rows], bunsetsu.sizes[rows])
        # Each sentence brings along the white space after it.
        sentences = source.sentences
        self.start, self.stop = (
            sentences.start[rows],
            sentences.by_document.following(sentences.start, sentences.end)[rows],
        )
        self.characters = Groups.of_sizes(self.stop - self.start)
        self.shift = self.characters.first - self.start

    @cached
    def batch(self) -> Batch:
        whole, spans = self.source.text.whole, map(slice, self.start.tolist(), self.stop.tolist())
        texts = map("".join, self.documents.split([whole[span] for span in spans]))
        documents = [Document(text, genre=origin.genre) for text, origin in zip(texts, self.origins, strict=True)]
        text = Text.of(documents)
        batch = Batch.of(documents, text, self.sentences(), self.bunsetsu(text))
        return replace(batch, dynamic=self.dynamic(), omitted=self.omitted(), scores=self.scores(batch))

    def sentences(self) -> Sentences:
        old, rows = self.source.sentences, self.rows
        start, end, body = (offsets[rows] + self.shift for offsets in (old.start, old.end, old.body))
        paragraph = old.paragraph[rows]
        paragraph = self.documents.running(paragraph != self.documents.previous(paragraph, NOWHERE)) - 1
        speaker, role = [old.speaker[row] for row in rows.tolist()], self.roles
        return Sentences(start, end, body, paragraph, old.heading[rows], old.level[rows], speaker, role, self.documents)

    def bunsetsu(self, text: Text) -> Bunsetsu:
        old, rows, shift = self.source.tokens, self.token_rows, self.tokens.spread(self.shift)
        columns = {name: getattr(old, name)[rows] for name in ("tag", "form", "lemma", "label")}
        start, end = old.start[rows] + shift, old.end[rows] + shift
        tokens = replace(old, start=start, end=end, hidden=text.hidden(start, end), by_sentence=self.tokens, **columns)
        phrases, rows, sentence = self.source.bunsetsu, self.phrase_rows, self.phrases.owner
        _, rival, margin = phrases.close_calls
        head, rival = (self.moved(heads[rows], sentence) for heads in (phrases.head, rival))
        (close,) = (rival != NOWHERE).nonzero()
        runners_up = RunnersUp(close, rival[close], margin[rows[close]])
        return Bunsetsu(tokens, Groups.of_sizes(phrases.parts.sizes[rows]), head, runners_up)

    def moved(self, phrases: Ints, sentences: Ints) -> Ints:
        """The new rows of old bunsetsu, each in the new document of the sentence beside it, or NOWHERE if not in it."""
        width = len(self.source.bunsetsu) + 1
        keys = self.phrases.spread(self.documents.owner) * width + self.phrase_rows
        wanted = self.documents.owner[sentences] * width + phrases
        found = keys.searchsorted(wanted)
        return np.where(np.append(keys, -2)[found] == wanted, found, NOWHERE)

    def dynamic(self) -> DynamicSalience | None:
        if not (old := self.source.dynamic):
            return None
        caches = Groups.of_sizes(old.by_sentence.sizes[self.rows])
        cache = self.moved(old.cache[ranges(old.by_sentence.first[self.rows], caches.sizes)], caches.owner)
        kept = np.flatnonzero(cache != NOWHERE)
        return replace(old, cache=cache[kept], by_sentence=caches.keeping(kept))

    def omitted(self) -> OmittedSubjects | None:
        if not (old := self.source.omitted):
            return None
        link = np.full(len(self.source.bunsetsu), NOWHERE)
        link[old.predicate] = np.arange(len(old.predicate))
        predicate = np.flatnonzero(link[self.phrase_rows] != NOWHERE)
        link = link[self.phrase_rows[predicate]]
        return OmittedSubjects(
            predicate, self.moved(old.antecedent[link], self.phrases.owner[predicate]), old.chance[link]
        )

    def scores(self, batch: Batch) -> Scores | None:
        if not (old := self.source.scores):
            return None
        if old.words is None:
            return replace(old, sentences=old.sentences[self.rows])
        word = self.source.words.of_token[self.token_rows[batch.words.mentions[batch.words.first]]]
        return Scores(old.method, old.sentences[self.rows], at(old.words, word))


def narrowed(batch: Batch, wanted: Mask) -> tuple[Batch, Ints]:
    """A parse that has at least the `wanted` documents, for work that only they need, and the rows of its sentences."""
    documents = batch.sentences.by_document
    rows = np.flatnonzero(documents.spread(wanted))
    # Clutter is told by its surroundings, which a copy may lack.
    if len(rows) > FEW * len(batch.sentences) or (wanted & cluttered(batch)).any():
        return batch, np.arange(len(batch.sentences))
    if (key := wanted.tobytes()) not in (known := copies(batch)):
        origins = [batch.documents[document] for document in np.flatnonzero(wanted).tolist()]
        roles = [batch.sentences.role[row] for row in rows.tolist()]
        parse = replace(batch, dynamic=None, omitted=None, scores=None)
        known[key] = Regrouping(parse, rows, Groups.of_sizes(documents.sizes[wanted]), origins, roles).batch
    return known[key], rows


@once_a_parse
def copies(_: Batch) -> dict[bytes, Batch]:
    """By the documents that they have. Those who want the same ones share what is worked out about them."""
    return {}


@once_a_parse
def cluttered(batch: Batch) -> Mask:
    starts = sorted(clutter.start for clutter in batch.text.clean.clutter) if batch.text.clean else []
    return batch.text.by_document.keeping(ints(starts)).sizes > 0


def where_needed(batch: Batch, needed: Mask, derive: Callable[[Batch], Column], otherwise: float) -> Column:
    """What `derive` gives for the `needed` sentences, from the parse alone of as few documents as is worth while."""
    values = np.full(len(needed), otherwise)
    if needed.any():
        own, rows = narrowed(batch, batch.sentences.by_document.any(needed))
        values[rows] = np.where(needed[rows], derive(own), otherwise)
    return values
