"""The JSON form of each layer that a step adds to a record. Offsets and indices count within one document."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, field

from salsum.document.tags import FORMS, TAGS

Index = Annotated[int, Meta(ge=0, le=1 << 31)]
Head = Annotated[int, Meta(ge=-1, le=1 << 31)]
Number = Annotated[float, Meta(ge=-1e100, le=1e100)]
Id = str | int | float

SUBJECT_CASE = "が"


class SentenceLayer(Struct, omit_defaults=True, gc=False):
    """A sentence is `.text[.start:.end]`. `body` is where it goes on after a speaker's name.

    `role` says what it is if it is not content. `level` is that of a heading, from 1 for the highest.
    """

    start: Index
    end: Index
    paragraph: Index = 0
    heading: bool = False
    speaker: str | None = None
    body: Index = 0
    role: str | None = None
    level: Index = 0


class TokenLayer(Struct):
    """Parallel arrays. A token starts `gap` characters after the end of the one before it."""

    gap: list[Index]
    length: list[Annotated[int, Meta(ge=1, le=1 << 31)]]
    tag: list[Annotated[int, Meta(ge=0, le=len(TAGS) - 1)]]
    form: list[Annotated[int, Meta(ge=0, le=len(FORMS) - 1)]]
    lemma: list[Annotated[str, Meta(min_length=1)]]


class BunsetsuLayer(Struct):
    """Parallel arrays. `head` is an index, or -1 for a sentence's last; `quoted` lists indices.

    Each of `runners_up` is a bunsetsu, the head that the parser chose, the one it nearly chose, and by how much
    that lost. It holds only while `head` still has the parser's choice.
    """

    start: list[Index]
    end: list[Index]
    head: list[Head]
    quoted: list[Index] = []
    runners_up: list[tuple[Index, Index, Index, Number]] = []


class StaticLayer(Struct):
    """The noun phrases as bunsetsu indices, best first."""

    ranking: list[Index]
    model: str = ""


class DynamicLayer(Struct):
    """The bunsetsu in the cache after each sentence, best first. A null `size` keeps all."""

    cache: list[list[Index]]
    model: str = ""
    size: Index | None = None


class SalienceLayer(Struct, omit_defaults=True):
    static: StaticLayer | None = None
    dynamic: DynamicLayer | None = None


class Omission(Struct, gc=False):
    """An argument that a predicate leaves unsaid. Both are bunsetsu indices.

    `antecedent` is null for the writer, the reader, or nobody in the text. `chance` is that of being right.
    """

    predicate: Index
    case: str
    antecedent: Index | None
    chance: Annotated[float, Meta(ge=0, le=1)] = 1.0


class ScoringLayer(Struct, omit_defaults=True):
    """How `scores` was made. It holds only while `digest`, a checksum, matches them. `words` weighs each lemma."""

    method: str
    checksum: str = field(name="digest")
    words: dict[str, Number] | None = None


class Keyword(Struct):
    """`score` is a share of the best term's. In a group's keywords, `count` is the documents that have the term."""

    term: str
    score: float = 1.0
    count: int | UnsetType = UNSET


class Part(Struct, omit_defaults=True):
    """One speaker, section, topic or exchange of a document, with the results of the step that was run on it."""

    label: str
    summary: str | None = None
    selected: list[Index] | None = None
    kept: list[tuple[Index, Index]] | None = None
    keywords: list[Keyword] | None = None


class PhraseLayer(Struct, gc=False):
    """What compression found. Each array has an entry for each bunsetsu, but `relation` has one for each sentence."""

    method: str
    genre: str
    total: list[float]
    repetition: list[int]
    topic: list[int]
    position: list[int]
    opinion: list[int]
    context: list[int]
    mood: list[int]
    entity: list[int]
    type: list[str]
    case: list[str]
    moods: list[str]
    relation: list[str]


class Point(Struct):
    """Something that `count` answers say. `text` is a typical one, and `wordings` are the commonest ways to say it."""

    text: str
    count: int
    ids: list[Id]
    label: str = ""
    theme: str = ""
    wordings: list[str] = []


class Theme(Struct):
    """What `count` answers are about. It also counts those whose point is too rare to be shown."""

    label: str
    count: int
    ids: list[Id]


class CodedAnswer(Struct, omit_defaults=True, gc=False):
    """An answer's text, cut short if it is long, with the commonest point that it makes and any others."""

    id: Id
    text: str
    theme: str = ""
    point: str = ""
    other_points: list[str] = []
    reference_themes: list[str] | None = None
    reference_points: list[str] | None = None


class Digest(Struct, kw_only=True):
    """One group's answers, counted. `empty` has the ids of non-answers, and `unplaced` those in no point shown."""

    id: Id = "all"
    documents: int = 0
    summary: str = ""
    points: list[Point]
    themes: list[Theme] = []
    empty: list[Id] = []
    unplaced: list[Id] = []
    answers: list[CodedAnswer] = []
