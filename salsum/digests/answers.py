"""Each answer's claims, as plain values that a worker process can hand on."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask
from salsum.columns.trees import topmost
from salsum.digests.labels import Labels
from salsum.document.batch import Batch
from salsum.japanese.claims import VAGUE_NOUNS, Claims
from salsum.japanese.clauses import Clauses
from salsum.japanese.syntax import Syntax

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
    subject: str  # The thing as it is written.
    label: str
    sentence: str
    queried: bool


class Answer(Struct, array_like=True, gc=False):
    id: str | int | float
    excerpt: str
    claims: list[Claim]


def answers(batch: Batch, heard: Mask, queried: Mask) -> list[Answer]:
    """`heard` marks the sentences to take claims from, and `queried` those that are about the query."""
    wording = Wording(Claims(Clauses(Syntax(batch))))
    rows, thing = wording.claims.pairs
    wanted = heard[batch.bunsetsu.by_sentence.owner[rows]]
    rows, thing = rows[wanted], thing[wanted]
    claims = batch.bunsetsu_by_document.keeping(rows).split(list(wording.of(rows, thing, queried)))
    return [
        Answer(document.id, excerpt(document.text), own) for document, own in zip(batch.documents, claims, strict=True)
    ]


def excerpt(text: str) -> str:
    text = text.strip()
    return text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1] + "…"


class Wording:
    """Sorts a batch's words into the thing, the predicate and the context of each claim."""

    def __init__(self, claims: Claims) -> None:
        self.claims, self.syntax, self.batch = claims, claims.syntax, claims.syntax.batch
        tokens = self.batch.tokens
        self.is_predicate = np.zeros(len(tokens), bool)
        self.is_predicate[claims.word[claims.stating & claims.predicating]] = True
        meant = tokens.content & ~tokens.aside & ~tokens.tagged("名詞,数", "名詞,接尾,助数詞") & ~self.is_predicate
        meant &= (
            ~claims.auxiliary & ~self.batch.bunsetsu.parts.spread(claims.frame) & ~tokens.among(VAGUE_NOUNS.split())
        )
        rows = np.flatnonzero(meant)
        compounded = tokens.noun & self.batch.bunsetsu.parts.previous(meant & tokens.noun, False)
        parts, lemmas = Groups.of_starts(~compounded[rows]), np.array(tokens.vocabulary.lemmas, object)
        self.words = np.array(list(map(" ".join, parts.split(lemmas[tokens.lemma[rows]]))), object)
        self.phrase = self.batch.bunsetsu.parts.owner[rows[parts.first]]
        self.predicate = np.where(self.is_predicate[claims.word], lemmas[tokens.lemma[claims.word]], "")

    def gathered(self, owner: Ints, rows: Ints) -> Iterator[tuple[str, ...]]:
        """For each of `rows`, the words of the bunsetsu that it is the `owner` of, from the last backwards."""
        own = owner[self.phrase]
        order = np.lexsort((-np.arange(len(own)), own))
        words, first, after = (
            self.words[order].tolist(),
            *(own[order].searchsorted(rows, side).tolist() for side in ("left", "right")),
        )
        return map(tuple, map(words.__getitem__, map(slice, first, after)))

    def of(self, rows: Ints, thing: Ints, queried: Mask) -> Iterator[Claim]:
        claims, syntax = self.claims, self.syntax
        sentence = self.batch.bunsetsu.by_sentence.owner[rows]
        is_thing = np.zeros(len(syntax.row), bool)
        is_thing[thing[thing != NOWHERE]] = True
        top = topmost(np.where(is_thing | (claims.clause == syntax.row), syntax.row, syntax.head))
        labels = Labels(claims)
        return map(
            Claim,
            self.gathered(np.where(is_thing[top], top, NOWHERE - 1), thing),
            self.predicate[rows].tolist(),
            claims.negated[rows].tolist(),
            claims.wished[rows].tolist(),
            self.gathered(np.where(is_thing[top], NOWHERE - 1, claims.clause), rows),
            claims.aside[rows].tolist(),
            claims.narrating[rows].tolist(),
            map(labels.subject, thing.tolist()),
            map(labels.label, thing.tolist(), rows.tolist()),
            map(self.batch.lines.__getitem__, sentence.tolist()),
            queried[sentence].tolist(),
        )
