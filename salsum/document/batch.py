"""Documents analysed together. Every layer is flat columns over the whole batch."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import field, fields
from itertools import pairwise
from typing import Any

import numpy as np

from salsum.columns.groups import Floats, Groups, Ints, Mask, ints
from salsum.columns.memory import LONG, cached, cheap, columnar, narrowest
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.clutter import Clean, codes_of
from salsum.document.document import Document
from salsum.document.memo import once_a_parse
from salsum.document.tokens import Tokens, Vocabulary
from salsum.document.words import Words
from salsum.errors import BadData

CACHE_SIZE = 10  # The phrases that dynamic salience keeps after a sentence, unless told otherwise.
LINE_BREAKS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
HARD_WRAP = re.compile(f"[{LINE_BREAKS}]\\s*")
WRAP_IN_LATIN = re.compile(f"(?<=[!-~])[{LINE_BREAKS}]\\s*(?=[!-~])")


def unwrap(text: str) -> str:
    """The text on one line. Between Latin words a line break stood for a space."""
    return text if text.isprintable() else HARD_WRAP.sub("", WRAP_IN_LATIN.sub(" ", text))


@columnar
class Text:
    """The documents' texts end to end. All offsets in a batch point into it."""

    whole: str
    by_document: Groups

    @classmethod
    def of(cls, documents: Sequence[Document]) -> "Text":
        texts = [document.text for document in documents]
        return cls("".join(texts), Groups.of_sizes(ints(map(len, texts))))

    @cheap
    def codes(self) -> Ints:
        return codes_of(self.whole)

    @cached
    def clean(self) -> Clean | None:
        """The text without ruby, timestamps and other clutter, or None if it has none."""
        spans = pairwise(self.by_document.offsets.tolist())
        return Clean.of((self.whole[start:end] for start, end in spans), self.whole)

    def line(self, start: int, end: int) -> str:
        """A span as a summary prints it."""
        return unwrap(self.clean.between(start, end) if self.clean else self.whole[start:end])

    def lines(self, start: Ints, end: Ints) -> list[str]:
        """`line` for many spans at once."""
        whole = self.whole
        if clean := self.clean:
            whole, start, end = clean.whole, clean.places(start), clean.places(end)
        return [unwrap(whole[first:after]) for first, after in zip(start.tolist(), end.tolist(), strict=True)]

    def has_at(self, offsets: Ints, characters: str) -> Mask:
        """Whether one of these characters stands at each offset. For a few offsets this is cheaper than `codes`."""
        return np.fromiter(map(characters.__contains__, map(self.whole.__getitem__, offsets.tolist())), bool)

    def hidden(self, start: Ints, end: Ints) -> Ints | int:
        """How many characters of each span are clutter."""
        return narrowest(end - start - (self.clean.places(end) - self.clean.places(start))) if self.clean else 0


@columnar
class Sentences:
    start: Ints
    end: Ints
    body: Ints  # Where it goes on after a speaker's name; `start` if there is none.
    paragraph: Ints  # Counted in each document from 0.
    heading: Mask
    level: Ints  # Of a heading, from 1 for the highest. It is 0 where it is not known.
    speaker: list[str | None]
    role: list[str | None]  # What it is if it is not content, such as a link or a stage direction.
    by_document: Groups

    def __len__(self) -> int:
        return len(self.start)

    def between(self, first: int, after: int) -> "Sentences":
        rows = {own.name: getattr(self, own.name)[first:after] for own in fields(self) if own.name != "by_document"}
        return Sentences(**rows, by_document=Groups(self.by_document.offsets.clip(first, after) - first))

    @cached
    def content(self) -> Mask:
        return np.array([role is None for role in self.role], bool)

    @cached
    def spoken(self) -> Mask:
        """Those whose speaker is known."""
        return np.array([speaker is not None for speaker in self.speaker], bool)

    @cached
    def by_paragraph(self) -> Groups:
        return Groups.of_starts(self.paragraph != self.by_document.previous(self.paragraph, -1))


def tokens_of(text: Text, sentences: Sentences, columns: Iterable[Ints], lemmas: Mapping[str, int]) -> Tokens:
    """From the columns `start`, `end`, `tag`, `form` and `lemma`, and the number of each lemma."""
    start, end, tag, form, lemma = columns
    by_sentence = Groups.of_spans(start, sentences.start)
    label = start < by_sentence.spread(sentences.body)
    tag, form = tag.astype(np.int8, copy=False), form.astype(np.int8, copy=False)
    return Tokens(start, end, tag, form, lemma, Vocabulary(dict(lemmas)), by_sentence, label, text.hidden(start, end))


@columnar
class StaticSalience:
    model: str
    ranking: Ints  # Each document's noun phrases, best first.
    by_document: Groups


@columnar
class DynamicSalience:
    model: str
    size: int | None  # None keeps every phrase.
    cache: Ints  # The noun phrases in the cache after each sentence, best first.
    by_sentence: Groups


@columnar
class OmittedSubjects:
    """A row for each predicate that leaves its subject unsaid, in reading order."""

    predicate: Ints
    antecedent: Ints  # NOWHERE for the writer, the reader, or nobody in the text.
    chance: Floats


@columnar
class Scores:
    method: str | None  # None for a user's own.
    sentences: Floats
    words: Floats | None  # For each of the batch's `words`, if the method weighs them.


@columnar
class Batch:
    documents: Sequence[Document]
    text: Text
    sentences: Sentences
    bunsetsu: Bunsetsu
    words: Words
    static: StaticSalience | None = None
    dynamic: DynamicSalience | None = None
    omitted: OmittedSubjects | None = None
    scores: Scores | None = None
    derived: dict[str, Any] = field(default_factory=dict)  # See `once_a_parse`.

    @classmethod
    def of(cls, documents: Sequence[Document], text: Text, sentences: Sentences, bunsetsu: Bunsetsu) -> "Batch":
        return cls(
            documents, text, sentences, bunsetsu, Words(bunsetsu.tokens, sentences.by_document, sentences.content)
        )

    def __len__(self) -> int:
        return len(self.documents)

    @property
    def tokens(self) -> Tokens:
        return self.bunsetsu.tokens

    @property
    def caches(self) -> DynamicSalience:
        """The dynamic salience, for a step that has declared that it needs it."""
        if not self.dynamic:
            raise BadData("no dynamic salience; run sal-rank first")
        return self.dynamic

    @property
    def scoring(self) -> Scores:
        """The scores, for a step that has declared that it needs them."""
        if not self.scores:
            raise BadData("no scores; run sal-score first")
        return self.scores

    @cached
    def tokens_by_document(self) -> Groups:
        return self.tokens.by_sentence.within(self.sentences.by_document)

    @cached
    def bunsetsu_by_document(self) -> Groups:
        return self.bunsetsu.by_sentence.within(self.sentences.by_document)

    @property
    @once_a_parse
    def lines(self) -> list[str]:
        """Each sentence as a summary would print it."""
        return self.text.lines(self.sentences.start, self.sentences.end)

    @property
    @once_a_parse
    def lengths(self) -> Ints:
        """What each sentence costs in a budget. A very long text's lines are not kept, until a step prints some."""
        start, end = self.sentences.start, self.sentences.end
        return ints(map(len, self.text.lines(start, end) if len(self.tokens) > LONG else self.lines))
