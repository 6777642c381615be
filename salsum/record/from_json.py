"""Records into a batch. Anyone may have edited a record, so every index is checked before it is used."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any, get_args

import numpy as np
from msgspec import DecodeError, Raw, Struct, json

from salsum.columns.groups import NOWHERE, Groups, Ints, at, ints
from salsum.columns.keys import numbering
from salsum.columns.memory import cached, narrow
from salsum.document.batch import (
    Batch,
    DynamicSalience,
    OmittedSubjects,
    Scores,
    Sentences,
    StaticSalience,
    Text,
    tokens_of,
)
from salsum.document.bunsetsu import Bunsetsu, RunnersUp
from salsum.document.document import Document
from salsum.document.tokens import Tokens
from salsum.errors import BadData
from salsum.record.arrays import strings, whole_numbers
from salsum.record.contracts import PARSE
from salsum.record.entry import NULL, Record
from salsum.record.layers import (
    SUBJECT_CASE,
    BunsetsuLayer,
    Digest,
    Number,
    Omission,
    SalienceLayer,
    ScoringLayer,
    SentenceLayer,
    TokenLayer,
)
from salsum.record.to_json import checksum


class MixedRecords(BadData):
    """Records with different layers or settings cannot share a batch."""


def require(condition: Any, cause: str) -> None:
    if not np.all(condition):
        raise BadData(cause)


@cache
def decoder(shape: Any) -> json.Decoder[Any]:
    return json.Decoder(shape)


def layer(records: Sequence[Record], name: str, shape: Any) -> list[Any]:
    """Each record's field of that name, or nothing if no record has it."""
    if not same(name in record for record in records):
        return []
    try:
        return list(map(decoder(shape).decode, (record[name] for record in records)))
    except (DecodeError, UnicodeDecodeError) as error:
        raise BadData(f"{name}: {error}") from error


def same(values: Iterable[Any]) -> Any:
    distinct = set(values)
    if len(distinct) > 1:
        raise MixedRecords
    return distinct.pop() if distinct else None


def flat(lists: Iterable[list[int]]) -> Ints:
    return ints(chain.from_iterable(lists))


def sized(lists: Iterable[list[Any]]) -> Groups:
    return Groups.of_sizes(ints(map(len, lists)))


class Parallel:
    """A layer of parallel arrays, each of which becomes one column for all the records."""

    def __init__(self, records: Sequence[Record], name: str, shape: type[Struct]) -> None:
        self.records, self.name, self.shape = records, name, shape
        self.layers, self.sizes = layer(records, name, Record), list[Groups]()

    @cached
    def checked(self) -> list[Any]:
        """The slow way, which says what is wrong with a layer."""
        return layer(self.records, self.name, self.shape)

    def arrays(self, field: str) -> list[Raw]:
        return [own.get(field, NULL) for own in self.layers]

    def numbers(self, field: str) -> Ints:
        [limits] = get_args(self.shape.__annotations__[field])[0].__metadata__
        found = whole_numbers(self.arrays(field))
        if not found or not np.all((limits.ge <= found[0]) & (found[0] <= limits.le)):
            lists = [getattr(own, field) for own in self.checked]
            found = flat(lists), sized(lists)
        self.sizes.append(found[1])
        return found[0]

    def words(self, field: str) -> tuple[Ints, dict[str, int]]:
        """A number for each word, and the words that have one."""
        found = strings(self.arrays(field))
        if not found or not all(found[2]):
            lists = [getattr(own, field) for own in self.checked]
            found = np.arange(sum(map(len, lists))), sized(lists), list(chain.from_iterable(lists))
        (spelling, sizes, spelled), words = found, numbering()
        self.sizes.append(sizes)
        return ints(map(words.__getitem__, spelled)).take(spelling), words

    def optional(self, field: str) -> list[Any]:
        try:
            return [decoder(self.shape.__annotations__[field]).decode(own.get(field, b"[]")) for own in self.layers]
        except DecodeError:
            return [getattr(own, field) for own in self.checked]

    @property
    def by_record(self) -> Groups:
        """Of the arrays that were read."""
        first, *others = self.sizes
        require(
            all((own.offsets == first.offsets).all() for own in others), f"{self.name}: the arrays differ in length"
        )
        return first


def decode_documents(records: Sequence[Record]) -> list[Document]:
    fields = ({name: record[name] for name in Document.__struct_fields__ if name in record} for record in records)
    try:
        return list(map(decoder(Document).decode, map(json.encode, fields)))
    except (DecodeError, UnicodeDecodeError) as error:
        raise BadData(str(error)) from error


def decode_batch(records: Sequence[Record]) -> Batch:
    """The parsed documents, with whatever salience and scores they have."""
    parsed = all(name in record for record in records for name in PARSE)
    require(parsed, "the record has no parse; run sal-parse first")
    documents = decode_documents(records)
    text = Text.of(documents)
    sentences = decode_sentences(layer(records, "sentences", list[SentenceLayer]), text)
    tokens = decode_tokens(Parallel(records, "tokens", TokenLayer), text, sentences)
    bunsetsu = decode_bunsetsu(Parallel(records, "bunsetsu", BunsetsuLayer), text, sentences, tokens)
    batch = with_salience(Batch.of(documents, text, sentences, bunsetsu), layer(records, "salience", SalienceLayer))
    omitted = decode_omitted(batch, layer(records, "omitted", list[Omission]))
    return replace(batch, omitted=omitted, scores=decode_scores(batch, records))


def decode_sentences(layers: list[list[SentenceLayer]], text: Text) -> Sentences:
    documents, rows = sized(layers), list(chain.from_iterable(layers))
    columns = np.array([(s.start, s.end, s.body, s.paragraph, s.heading, s.level) for s in rows], np.int64)
    start, end, body, paragraph, heading, level = columns.reshape(-1, 6).T
    require(end <= documents.spread(text.by_document.sizes), "sentences: an offset is out of the text's range")
    require(
        (start < end) & (start >= documents.previous(end)) & (body <= end),
        "sentences: the offsets are out of order",
    )
    origin = documents.spread(text.by_document.first)
    start, end, body = np.stack([start, end, np.maximum(body, start)]) + origin
    gaps = map(slice, [0, *end.tolist()], [*start.tolist(), None])
    require(
        not "".join(map(text.whole.__getitem__, gaps)).strip(),
        "sentences: they do not cover the text; run sal-parse again",
    )
    speaker, role = [s.speaker for s in rows], [s.role for s in rows]
    return Sentences(start, end, body, paragraph, heading > 0, level, speaker, role, documents)


def decode_tokens(layers: Parallel, text: Text, sentences: Sentences) -> Tokens:
    gap, length, tag, form = map(layers.numbers, ("gap", "length", "tag", "form"))
    (lemma, lemmas), documents = layers.words("lemma"), layers.by_record
    end = documents.running(gap + length)
    require(end <= documents.spread(text.by_document.sizes), "tokens: an offset is out of the text's range")
    end += documents.spread(text.by_document.first)
    start = end - length
    tiling(start, end, sentences.start, sentences.end, "the tokens do not fit the sentences")
    return tokens_of(text, sentences, (start, end, tag, form, lemma), lemmas)


def decode_bunsetsu(layers: Parallel, text: Text, sentences: Sentences, tokens: Tokens) -> Bunsetsu:
    start, end, head = map(layers.numbers, ("start", "end", "head"))
    documents = layers.by_record
    require(
        np.maximum(start, end) <= documents.spread(text.by_document.sizes),
        "bunsetsu: an offset is out of the text's range",
    )
    origin = documents.spread(text.by_document.first)
    parts = tiling(tokens.start, tokens.end, start + origin, end + origin, "the bunsetsu do not fit the tokens")
    by_sentence = tiling(
        start + origin, end + origin, sentences.start, sentences.end, "the bunsetsu do not fit the sentences"
    )
    reach, root = head - documents.position, by_sentence.closes
    tree = np.where(root, head == NOWHERE, (reach > 0) & (reach <= by_sentence.remaining))
    require(tree, "bunsetsu: the heads form a cycle or leave the sentence; each points right, and the last is -1")
    head = np.where(root, NOWHERE, head + documents.spread(documents.first))
    runners_up = decode_runners_up(layers.optional("runners_up"), documents, by_sentence, head)
    return Bunsetsu(tokens, parts, narrow(head), runners_up)


def decode_runners_up(layers: list[list[Any]], documents: Groups, sentences: Groups, head: Ints) -> RunnersUp:
    """Those that no longer fit the heads are left out, since someone has corrected the parse there."""
    rows, owners = np.fromiter(chain.from_iterable(chain.from_iterable(layers)), float).reshape(-1, 4), sized(layers)
    dependent, chosen, rival = rows[:, :3].T.astype(np.int64) + owners.spread(documents.first)
    dependent = np.where(dependent <= owners.spread(documents.last), dependent, NOWHERE)
    fits = (
        (at(head, dependent, NOWHERE) == chosen)
        & (dependent < rival)
        & (rival <= dependent + at(sentences.remaining, dependent))
    )
    return RunnersUp(dependent[fits], rival[fits], rows[fits, 3])


def tiling(start: Ints, end: Ints, outer_start: Ints, outer_end: Ints, cause: str) -> Groups:
    """The spans, grouped by the outer spans that they must fill exactly."""
    groups = Groups.of_spans(start, outer_start)
    require(groups.offsets[0] == 0 and (groups.sizes > 0).all(), cause)
    require((start[groups.first] == outer_start) & (end[groups.last] == outer_end), cause)
    return groups


def with_salience(batch: Batch, layers: list[SalienceLayer]) -> Batch:
    def phrases(indices: Ints, documents: Groups) -> Ints:
        own = batch.bunsetsu_by_document
        require(indices < documents.spread(own.sizes), "salience: a bunsetsu index is out of range")
        return indices + documents.spread(own.first)

    if same(salience.static is not None for salience in layers):
        statics = [salience.static for salience in layers if salience.static]
        documents, ranking = sized(s.ranking for s in statics), flat(s.ranking for s in statics)
        static = StaticSalience(same(s.model for s in statics), phrases(ranking, documents), documents)
        batch = replace(batch, static=static)
    if same(salience.dynamic is not None for salience in layers):
        dynamics, documents = [s.dynamic for s in layers if s.dynamic], batch.sentences.by_document
        require(
            sized(d.cache for d in dynamics).sizes == documents.sizes,
            "salience: there must be one cache a sentence",
        )
        caches = [cache for dynamic in dynamics for cache in dynamic.cache]
        (model, size), by_sentence = same((d.model, d.size) for d in dynamics), sized(caches)
        cache = phrases(flat(caches), by_sentence.within(documents))
        batch = replace(batch, dynamic=DynamicSalience(model, size, cache, by_sentence))
    return batch


def decode_omitted(batch: Batch, layers: list[list[Omission]]) -> OmittedSubjects | None:
    if not layers:
        return None
    subjects = [[link for link in links if link.case == SUBJECT_CASE] for links in layers]
    links, owners, documents = list(chain.from_iterable(subjects)), sized(subjects), batch.bunsetsu_by_document
    predicate = ints(link.predicate for link in links)
    antecedent = ints(NOWHERE if link.antecedent is None else link.antecedent for link in links)
    require(
        np.maximum(predicate, antecedent) < owners.spread(documents.sizes), "omitted: a bunsetsu index is out of range"
    )
    origin, chance = owners.spread(documents.first), np.array([link.chance for link in links])
    order = (predicate + origin).argsort(kind="stable")
    antecedent = np.where(antecedent == NOWHERE, NOWHERE, antecedent + origin)
    return OmittedSubjects((predicate + origin)[order], antecedent[order], chance[order])


def scorings(records: Sequence[Record]) -> list[ScoringLayer]:
    """How the records' scores were made, or nothing if they are the user's own."""
    scores, made = layer(records, "scores", list[Number]), layer(records, "scoring", ScoringLayer)
    return made if same(how.checksum == checksum(own) for own, how in zip(scores, made, strict=False)) else []


def decode_scores(batch: Batch, records: Sequence[Record]) -> Scores | None:
    if not (scores := layer(records, "scores", list[Number])):
        return None
    for own, count in zip(scores, batch.sentences.by_document.sizes.tolist(), strict=True):
        if len(own) != count:
            raise BadData(f"scores: there are {len(own)} for {count} sentences")
    made, weights = scorings(records), None
    if same(how.words is not None for how in made):
        spellings = batch.words.by_document.split(batch.words.spellings())
        tables = (how.words or {} for how in made)
        weights = np.array([table.get(word, 0.0) for table, own in zip(tables, spellings, strict=True) for word in own])
    return Scores(same(how.method for how in made), np.fromiter(chain.from_iterable(scores), float), weights)


def in_groups(records: list[Record]) -> bool:
    """Whether the records are to be gathered into digests."""
    return bool(same("group" in record for record in records))


def is_digest(record: Record) -> bool:
    return "points" in record and "text" not in record


def decode_digest(record: Record) -> Digest:
    try:
        return decoder(Digest).decode(json.encode(record))
    except DecodeError as error:
        raise BadData(f"not a digest: {error}") from error
