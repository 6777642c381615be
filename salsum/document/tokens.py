"""The morphemes of a batch."""

from collections.abc import Iterable, Mapping
from functools import cache
from operator import itemgetter

import numpy as np

from salsum.columns.groups import Groups, Ints, Mask, covered
from salsum.columns.keys import keys_of
from salsum.columns.memory import cached, cheap, columnar
from salsum.document.clutter import codes_of
from salsum.document.tags import FORMS, TAGS

OPENERS, CLOSERS = "([{「『【〔〈《“‘", ")]}」』】〕〉》”’"
ASIDES, QUOTES = ("([〔", ")]〕"), ("「『“", "」』”")
FORMAL_NOUNS = "名詞,非自立 名詞,代名詞 名詞,特殊 名詞,動詞非自立的 名詞,引用文字列 名詞,接続詞的".split()
GRAMMATICAL_SUFFIXES = ("名詞,接尾,助動詞語幹", "名詞,接尾,特殊")
ROOM_FOR_FORMS = 32  # More than there are FORMS. Stored models depend on it.
LIGHT_VERBS = ("する", "できる", "出来る", "いたす", "致す", "なさる")


@cache
def starting_with(names: tuple[str, ...], prefixes: tuple[str, ...]) -> bytes:
    return bytes(name.startswith(prefixes) for name in names).ljust(256, b"\0")


def named(numbers: Ints, names: tuple[str, ...], prefixes: tuple[str, ...]) -> Mask:
    """Whether each number's name has one of the prefixes. `translate` looks bytes up faster than numpy does."""
    return np.frombuffer(bytearray(numbers.data).translate(starting_with(names, prefixes)), bool)


@columnar
class Vocabulary:
    """The distinct lemmas of a batch, in lower case and with ASCII at half width."""

    index: dict[str, int]

    def __len__(self) -> int:
        return len(self.index)

    @cached
    def lemmas(self) -> list[str]:
        return list(self.index)

    @cached
    def keys(self) -> Ints:
        return keys_of(self.index)

    @cached
    def last_characters(self) -> Ints:
        return codes_of("".join(map(itemgetter(-1), self.index))).astype(np.int64)

    def table(self, values: Mapping[str, int]) -> Ints:
        """For each lemma its entry in `values`, or 0."""
        index, table = self.index, np.zeros(len(self.index), np.int64)
        for lemma in index.keys() & values.keys():
            table[index[lemma]] = values[lemma]
        return table


@columnar
class Tokens:
    start: Ints  # Offsets into the batch's text.
    end: Ints
    tag: Ints  # Into TAGS, a byte each.
    form: Ints  # Into FORMS, likewise.
    lemma: Ints  # Into the vocabulary.
    vocabulary: Vocabulary
    by_sentence: Groups
    label: Mask  # Part of a speaker's name at the head of a line.
    hidden: Ints | int = 0  # How many of its characters are clutter, such as ruby.

    def __len__(self) -> int:
        return len(self.start)

    @property
    def length(self) -> Ints:
        """In characters, as a summary prints it."""
        return self.end - self.start - self.hidden

    def tagged(self, *prefixes: str) -> Mask:
        return named(self.tag, TAGS, prefixes)

    def inflected(self, *prefixes: str) -> Mask:
        return named(self.form, FORMS, prefixes)

    def among(self, lemmas: Iterable[str]) -> Mask:
        index, listed = self.vocabulary.index, np.zeros(len(self.vocabulary), bool)
        listed.put([index[lemma] for lemma in lemmas if lemma in index], True)
        return listed.take(self.lemma)

    def ending_in(self, characters: str) -> Mask:
        """Whether each one's lemma ends in one of these."""
        return np.array([lemma[-1] in characters for lemma in self.vocabulary.index], bool).take(self.lemma)

    def look_up(self, values: Mapping[str, int]) -> Ints:
        return self.vocabulary.table(values).take(self.lemma)

    @cheap
    def key(self) -> Ints:
        return self.vocabulary.keys.take(self.lemma)

    @property
    def tag_and_form(self) -> Ints:
        return self.tag.astype(np.int16) * ROOM_FOR_FORMS + self.form

    @cached
    def noun(self) -> Mask:
        """Nouns and suffixes that mean something: not こと, これ or そう."""
        return self.tagged("名詞") & ~self.tagged(*FORMAL_NOUNS, *GRAMMATICAL_SUFFIXES)

    @cached
    def content(self) -> Mask:
        """Nouns, verbs and adjectives that mean something."""
        light = self.among((*LIGHT_VERBS, "ある", "なる", "いる", "ない"))
        return self.noun | (self.tagged("動詞,自立", "形容詞,自立") & ~light)

    @cached
    def aside(self) -> Mask:
        """Outside the sentence's grammar: a remark in round brackets, or a speaker's name."""
        aside = self.enclosed(*ASIDES) | self.label
        has_rest = self.by_sentence.any(~aside & ~self.tagged("記号"))
        return aside & self.by_sentence.spread(has_rest)

    @cached
    def quoted(self) -> Mask:
        return self.enclosed(*QUOTES)

    def enclosed(self, openers: str, closers: str) -> Mask:
        """Between a pair of these brackets, or one of the pair. A bracket with no partner encloses nothing."""
        opener, closer = self.pairs(openers, closers)
        return covered(opener, closer + 1, len(self))

    def pairs(self, openers: str = OPENERS, closers: str = CLOSERS) -> tuple[Ints, Ints]:
        """The opening and the closing token of each pair of these brackets within a sentence."""
        steps = self.vocabulary.table(dict.fromkeys(openers, 1) | dict.fromkeys(closers, -1))
        brackets = (steps != 0).take(self.lemma).nonzero()[0]
        step, sentences = steps[self.lemma[brackets]], self.by_sentence.keeping(brackets)
        # Partners are neighbours among the brackets of one depth.
        depth = sentences.running(step) + (step < 0)
        order = np.lexsort((depth, sentences.owner))
        a, b = order[:-1], order[1:]
        paired = (step[a] > step[b]) & (depth[a] == depth[b]) & (sentences.owner[a] == sentences.owner[b])
        return brackets[a[paired]], brackets[b[paired]]
