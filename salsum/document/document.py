"""A document as it comes in, before any analysis."""

from msgspec import Struct

from salsum.errors import BadData

MAX_CHARACTERS = 20_000_000
TOO_LONG = f"the text is over the limit of {MAX_CHARACTERS:,} characters; split it"
BATCH_CHARACTERS, BATCH_DOCUMENTS = 250_000, 10_000

EVERYTHING, BLANK = "all", "(blank)"  # The names of the groups that have no value.

Span = tuple[int, int]


class Argument(Struct, frozen=True, array_like=True):
    """An annotated argument of a predicate. It is omitted unless the two are joined by an arc."""

    predicate: int  # An offset in the predicate.
    case: str  # As the treebank writes it: ガ, ヲ, ニ, デ, …
    word: Span | None  # None for what the text never names, such as the writer.


class Gold(Struct, frozen=True):
    """A treebank's annotation. Its bunsetsu may start inside one of our tokens."""

    sentences: list[Span]
    start: list[int]
    head: list[int]
    arguments: list[Argument]


class Document(Struct, frozen=True, omit_defaults=True):
    """The fields of a record that describe the input."""

    text: str
    id: str | int | float = ""
    title: str | None = None
    genre: str | None = None
    headings: tuple[Span, ...] = ()  # Those that markup declared. Others are told by their form.
    heading_levels: tuple[int, ...] = ()  # One for each of `headings`, from 1 for the highest, if the markup has them.
    speakers: tuple[Span, ...] = ()  # The names that a transcript or a table declared. Each opens a line, before ：.
    listed_words: tuple[str, ...] = ()  # Those of the user's dictionary that the text has. Each is one token.
    reference: str | list[str] | None = None
    reference_keywords: list[str] | None = None
    reference_sentences: list[Span] | None = None
    sentence_labels: list[tuple[int, int, str]] | None = None  # Spans with a reader's verdict, to train on.
    gold: Gold | None = None
    reference_themes: list[str] | None = None  # A coder's, for sal-eval to compare a digest with.
    reference_points: list[str] | None = None
    group: str | int | float | None = None  # The digest that it goes into.

    def __post_init__(self) -> None:
        if len(self.text) > MAX_CHARACTERS:
            raise BadData(TOO_LONG)

    @property
    def references(self) -> list[str]:
        given = [self.reference] if isinstance(self.reference, str) else self.reference or []
        return [reference for reference in given if reference.strip()]


def group_of(document: Document) -> str:
    return EVERYTHING if document.group is None else str(document.group) or BLANK
