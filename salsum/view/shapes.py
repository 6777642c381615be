"""What is shown of one document. The terminal view and the page are two renderings of it."""

from msgspec import Struct


class Piece(Struct, array_like=True):
    """A stretch of a sentence that is marked alike."""

    text: str
    cut: str  # Why the summary lacks it, or nothing if it is not deleted.
    term: bool
    name: bool  # It is the speaker's name.


class Sentence(Struct):
    pieces: list[Piece]
    opens_paragraph: bool
    heading: bool
    picked: bool
    speaker: str | None
    role: str | None  # What it is, if it was set aside as not content.
    score: float | None
    salient: list[str]  # The first entities in the cache after it.
    omitted: str | None  # The entity that it likely leaves unsaid as its subject.

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def remainder(self) -> str:
        return "".join(piece.text for piece in self.pieces if not piece.cut)


class Reason(Struct):
    label: str
    text: str = ""
    words: list[str] = []  # The document's own, shown before the text.


class Pick(Struct):
    """A line of the summary."""

    sentence: int
    line: str
    reasons: list[Reason]
    cuts: list[Reason]
    lenders: list[int]  # The other sentences that a headline takes words from.
    part: str | None  # The label of the part that it opens, in a summary made with --per.


class Topic(Struct):
    first: int
    size: int  # In sentences.
    names: list[str]


class Lane(Struct):
    """One entity's row in the map. The numbers are sentences."""

    name: str
    ranks: dict[int, int]  # Its best place in the cache, from 1, after each sentence that leaves it there.
    named: list[int]
    omitted: list[int]
    compounds: list[str] = []  # The entities that a key term's row stands for.


class View(Struct):
    title: str | None
    method: str | None  # Where the scores come from, if there are any.
    sentences: list[Sentence]
    picks: list[Pick]
    unmatched: list[str]  # The record's summary, if it is not made of the picks.
    terms: list[str]
    lanes: list[Lane]
    topics: list[Topic]  # Empty if the text has only one.

    @property
    def tally(self) -> str:
        whole, kept = sum(len(sentence.text) for sentence in self.sentences), sum(len(pick.line) for pick in self.picks)
        picked = sum(sentence.picked for sentence in self.sentences)
        return f"{picked:,} of {len(self.sentences):,} sentences, {kept:,} of {whole:,} characters"

    @property
    def speakers(self) -> dict[str, list[int]]:
        """Each one's sentences. Whoever says most comes first."""
        said: dict[str, list[int]] = {}
        for number, sentence in enumerate(self.sentences):
            if sentence.speaker and not sentence.role:
                said.setdefault(sentence.speaker, []).append(number)
        return dict(sorted(said.items(), key=lambda own: -len(own[1])))

    @property
    def lane_of(self) -> dict[str, int]:
        """The index of each entity's row, if the map has one."""
        return {name: number for number, lane in enumerate(self.lanes) for name in (lane.name, *lane.compounds)}

    @property
    def topic_at(self) -> dict[int, int]:
        """The index of the topic that begins at a sentence."""
        return {topic.first: number for number, topic in enumerate(self.topics)}

    @property
    def line_of(self) -> dict[int, int]:
        """For each picked sentence, the pick whose line has its words: itself, unless it lends them to a headline."""
        return {sentence: pick.sentence for pick in self.picks for sentence in (pick.sentence, *pick.lenders)}

    @property
    def set_aside(self) -> list[int]:
        return [number for number, sentence in enumerate(self.sentences) if sentence.role]
