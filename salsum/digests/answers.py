"""Each answer's claims, as plain values that a worker process can hand on."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from salsum.columns.groups import NOWHERE, Column, Groups, Ints, Mask
from salsum.columns.trees import topmost
from salsum.digests.labels import Labels
from salsum.document.batch import Batch
from salsum.document.document import Document, group_of
from salsum.japanese.acts import doing
from salsum.japanese.claims import POLITE_PREFIXES, VAGUE_NOUNS, Claims
from salsum.japanese.clauses import Clauses
from salsum.japanese.non_answers import non_answers
from salsum.japanese.syntax import Syntax
from salsum.record.layers import CodedAnswer

NO_OWNER = NOWHERE - 1  # NOWHERE is the thing of a claim that has none.
LONGEST_ANSWER, BEST_SENTENCES = 12, 5
LONGEST_EXCERPT = 400  # Characters of an answer that a digest keeps, to show what is behind a count.


class Claim(Struct, array_like=True, frozen=True, gc=False):
    """A word here is a verb, an adjective, or a compound noun with spaces between its parts."""

    thing: tuple[str, ...]  # The head word first, and then the words that modify it.
    predicate: str  # Empty where an answer only names a thing.
    negated: bool
    wished: bool
    context: tuple[str, ...]  # The other words of the clause.
    aside: bool
    narrating: bool
    nouns: tuple[str, ...]  # Those of the thing, as they are written.
    name: str  # The thing as the label words it.
    label: str
    sentence: str
    queried: bool


class Answer(Struct, array_like=True, gc=False):
    row: CodedAnswer  # As yet without its codes.
    group: str
    empty: bool
    claims: list[Claim]


def answers(batch: Batch, queried: Mask | None = None) -> list[Answer]:
    """`queried` marks the sentences that are about the user's query."""
    wording = Wording(Claims(Clauses(Syntax(batch))))
    rows, thing = wording.claims.pairs
    bunsetsu, queried = batch.bunsetsu, np.zeros(len(batch.sentences), bool) if queried is None else queried
    wanted = (bunsetsu.by_sentence.spread(heard(batch, queried)) & bunsetsu.has(~batch.tokens.tagged("記号")))[rows]
    rows, thing = rows[wanted], thing[wanted]
    claims = batch.bunsetsu_by_document.keeping(rows).split(list(wording.of(rows, thing, queried)))
    return [
        Answer(row_of(document), group_of(document), empty, [] if empty else own)
        for document, empty, own in zip(batch.documents, non_answers(batch).tolist(), claims, strict=True)
    ]


def is_long(batch: Batch) -> Mask:
    """The documents of which only the best sentences are heard. A batch that has any needs scores."""
    return batch.sentences.by_document.sizes > LONGEST_ANSWER


def heard(batch: Batch, queried: Mask) -> Mask:
    """The sentences that claims are taken from."""
    documents, content, long = batch.sentences.by_document, batch.sentences.content, is_long(batch)
    if not long.any():
        return content
    best = documents.rank(np.where(content, batch.scoring.sentences, -np.inf)) < BEST_SENTENCES
    return content & (best | ~documents.spread(long) | queried)


def row_of(document: Document) -> CodedAnswer:
    text = document.text.strip()
    excerpt = text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1] + "…"
    return CodedAnswer(
        document.id, excerpt, reference_themes=document.reference_themes, reference_points=document.reference_points
    )


class Wording:
    """Sorts a batch's words into the thing, the predicate and the context of each claim."""

    def __init__(self, claims: Claims) -> None:
        self.claims, self.syntax, self.batch = claims, claims.syntax, claims.syntax.batch
        tokens, phrases = claims.tokens, claims.bunsetsu.parts
        is_predicate = np.zeros(len(tokens), bool)
        is_predicate[claims.word[claims.stating & claims.predicating]] = True
        honorific = tokens.among(POLITE_PREFIXES) & tokens.tagged("接頭詞")
        meant = (tokens.content | honorific) & ~tokens.aside & ~is_predicate & ~claims.auxiliary
        meant &= ~tokens.tagged("名詞,数", "名詞,接尾,助数詞") & ~tokens.among(VAGUE_NOUNS.split())
        meant &= ~phrases.spread(claims.frame)
        rows = np.flatnonzero(meant)
        compounded = tokens.noun & phrases.previous(meant & (tokens.noun | honorific), False)
        parts, lemmas = Groups.of_starts(~compounded[rows]), np.array(tokens.vocabulary.lemmas, object)
        first, last = rows[parts.first], rows[parts.last]
        self.words = np.array(list(map(" ".join, parts.split(lemmas[tokens.lemma[rows]]))), object)
        self.written = np.array(self.batch.text.lines(tokens.start[first], tokens.end[last]), object)
        self.is_noun, self.phrase = tokens.noun[last], phrases.owner[first]
        self.predicate = np.where(is_predicate[claims.word], lemmas[tokens.lemma[claims.word]], "")

    def of(self, rows: Ints, thing: Ints, queried: Mask) -> Iterator[Claim]:
        claims, syntax = self.claims, self.syntax
        sentence = self.batch.bunsetsu.by_sentence.owner[rows]
        is_thing = np.zeros(len(syntax.row), bool)
        is_thing[thing[thing != NOWHERE]] = True
        top = topmost(np.where(is_thing | (claims.clause == syntax.row), syntax.row, syntax.head))
        of_thing = np.where(is_thing[top], top, NO_OWNER)[self.phrase]
        of_clause = np.where(is_thing[top], NO_OWNER, claims.clause)[self.phrase]
        labels = Labels(claims)
        return map(
            Claim,
            gathered(self.words, of_thing, thing),
            self.predicate[rows].tolist(),
            claims.negated[rows].tolist(),
            claims.wished[rows].tolist(),
            gathered(self.words, of_clause, rows),
            (claims.aside[rows] | doing(syntax.acts, "courtesy")[sentence]).tolist(),
            claims.narrating[rows].tolist(),
            gathered(self.written, np.where(self.is_noun, of_thing, NO_OWNER), thing),
            map(labels.name, thing.tolist()),
            map(labels.label, thing.tolist(), rows.tolist()),
            map(self.batch.lines.__getitem__, sentence.tolist()),
            queried[sentence].tolist(),
        )


def gathered(words: Column, owner: Ints, rows: Ints) -> Iterator[tuple[str, ...]]:
    """For each of `rows`, the words whose owner it is, from the last backwards."""
    order = np.lexsort((-np.arange(len(owner)), owner))
    listed, owner = words[order].tolist(), owner[order]
    spans = zip(owner.searchsorted(rows).tolist(), owner.searchsorted(rows, "right").tolist(), strict=True)
    return (tuple(listed[first:after]) for first, after in spans)
