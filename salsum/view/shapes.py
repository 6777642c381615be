"""What is shown of one document. The terminal view and the page are two renderings of it."""

from msgspec import Struct


class Piece(Struct, array_like=True):
    """A stretch of a sentence that is marked alike."""

    text: str
    deleted: bool
    term: bool


class Sentence(Struct):
    pieces: list[Piece]
    opens_paragraph: bool
    heading: bool
    picked: bool
    score: float | None
    salient: list[str]  # The first entities in the cache after it.
    omitted: str | None  # The entity that it likely leaves unsaid as its subject.

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def remainder(self) -> str:
        return "".join(piece.text for piece in self.pieces if not piece.deleted)


class Reason(Struct):
    label: str
    text: str = ""
    words: list[str] = []  # The document's own, shown before the text.


class Pick(Struct):
    sentence: int
    line: str
    reasons: list[Reason]


class Lane(Struct):
    """One entity's row in the map. The numbers are sentences."""

    name: str
    ranks: dict[int, int]  # Its best place in the cache, from 1, after each sentence that leaves it there.
    named: list[int]
    omitted: list[int]


class View(Struct):
    title: str | None
    method: str | None  # Where the scores come from, if there are any.
    sentences: list[Sentence]
    picks: list[Pick]
    unmatched: list[str]  # The record's summary, if it is not made of the picks.
    terms: list[str]
    lanes: list[Lane]

    @property
    def tally(self) -> str:
        whole, kept = sum(len(sentence.text) for sentence in self.sentences), sum(len(pick.line) for pick in self.picks)
        return f"{len(self.picks):,} of {len(self.sentences):,} sentences, {kept:,} of {whole:,} characters"
