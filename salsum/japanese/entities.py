"""The things that a text names, and what each is called."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask
from salsum.columns.trees import Tree
from salsum.document.batch import Batch
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.heads import bracketed, runs_into_next
from salsum.japanese.nouns import (
    ADVERBIAL_TAGS,
    ANYBODY,
    EMPTY_NOUNS,
    LOCAL_BODIES,
    NAME_TAGS,
    PEOPLE,
    PERSON_TAGS,
    SAME_PREFIXES,
    times,
)
from salsum.japanese.particles import adnominals


def things(bunsetsu: Bunsetsu) -> Mask:
    """The noun phrases that name something. Pronouns, times, 方々 and a suffix with no stem do not."""
    tokens, word = bunsetsu.tokens, bunsetsu.word
    stem = tokens.noun & ~tokens.tagged("名詞,接尾", "名詞,数") & ~tokens.among(ANYBODY.split())
    has_stem = bunsetsu.has(stem | tokens.among(LOCAL_BODIES))
    return bunsetsu.nominal & tokens.noun[word] & has_stem & ~times(bunsetsu) & ~unfinished(bunsetsu)


def unfinished(bunsetsu: Bunsetsu) -> Mask:
    """The bunsetsu whose name goes on in the next."""
    return runs_into_next(bunsetsu) | bunsetsu.tokens.among("・=")[bunsetsu.parts.last]


def name_starts(bunsetsu: Bunsetsu) -> Ints:
    """The bunsetsu in which each one's name begins. A title in brackets may take several."""
    closes_title = bunsetsu.last_of(bunsetsu.tokens.tagged("記号,括弧閉")) > bunsetsu.word
    sentences = bunsetsu.by_sentence
    after_title = sentences.latest(~sentences.previous(bracketed(bunsetsu), False))
    return np.where(closes_title, after_title, sentences.latest(~sentences.previous(unfinished(bunsetsu), False)))


def name_spans(bunsetsu: Bunsetsu) -> tuple[Ints, Ints]:
    """The offsets of each one's name, without its particles but with its brackets."""
    tokens, first = bunsetsu.tokens, name_starts(bunsetsu)
    closer = bunsetsu.last_of(tokens.tagged("記号,括弧閉"))
    opens = tokens.tagged("記号,括弧開") & bunsetsu.parts.spread(bracketed(bunsetsu) | (closer != NOWHERE))
    adverb = tokens.tagged(*ADVERBIAL_TAGS) & tokens.by_sentence.following(tokens.tagged("名詞,固有名詞"), False)
    worded = ~(tokens.tagged("記号", "接続詞") | tokens.among("-*") | adverb) | tokens.tagged("記号,アルファベット")
    # The chunker may have missed the end of a clause before the name.
    rows = np.arange(len(tokens))
    inner = tokens.tagged("助動詞") & (rows < bunsetsu.parts.spread(bunsetsu.word)) & ~tokens.quoted
    worded &= rows > bunsetsu.parts.spread(bunsetsu.last_of(inner))
    opener, start = (bunsetsu.parts.first_where(own & ~tokens.aside)[first] for own in (worded | opens, worded))
    start = np.where(closer != NOWHERE, opener, start)
    return tokens.start[np.where(start == NOWHERE, bunsetsu.word, start)], tokens.end[np.maximum(bunsetsu.word, closer)]


def proper(bunsetsu: Bunsetsu) -> Mask:
    return bunsetsu.has(bunsetsu.tokens.tagged(*NAME_TAGS))


def agents(bunsetsu: Bunsetsu, rows: Ints) -> Mask:
    """Whether each of these is a person or a body, which can act."""
    tokens, word = bunsetsu.tokens, bunsetsu.word[rows]
    named = bunsetsu.has(tokens.tagged(*PERSON_TAGS, "名詞,固有名詞,組織"))[rows]
    return named | tokens.ending_in(PEOPLE)[word]


def entity_names(batch: Batch) -> list[str | None]:
    """The thing that each bunsetsu mentions. 市 and 同市 are 青葉野市 in a document that names no other city."""
    bunsetsu, (start, end) = batch.bunsetsu, name_spans(batch.bunsetsu)
    rows, modified = things(bunsetsu).nonzero()[0], Tree(bunsetsu.head).governs(adnominals(bunsetsu))
    written = batch.text.lines(start[rows], end[rows])
    mentions = list(zip(written, proper(bunsetsu)[rows].tolist(), modified[rows].tolist(), strict=True))
    names = np.full(len(bunsetsu), None)
    names[rows] = [name for own in batch.bunsetsu_by_document.keeping(rows).split(mentions) for name in in_full(own)]
    return names.tolist()


def in_full(mentions: list[tuple[str, bool, bool]]) -> Iterable[str | None]:
    """From each mention's name, whether that is proper, and whether it is modified, as in 隣の市."""
    by_last_character, empty = defaultdict(set), set(EMPTY_NOUNS)
    for name, is_proper, _ in mentions:
        if is_proper and len(name) > 1 and name not in empty:
            by_last_character[name[-1]].add(name)
    for name, _, modified in mentions:
        short = not modified and (name in LOCAL_BODIES or (len(name) == 2 and name[0] in SAME_PREFIXES))
        fitting = by_last_character[name[-1]] if short else ()
        yield next(iter(fitting)) if len(fitting) == 1 else None if name in empty else name
