"""The bunsetsu of a batch: a content word with its function words, and the bunsetsu it depends on."""

from dataclasses import field
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask
from salsum.columns.memory import cached, cheap, columnar, narrow
from salsum.columns.trees import path_total
from salsum.document.tokens import GRAMMATICAL_SUFFIXES, LIGHT_VERBS, Tokens

FUNCTION_WORDS = (
    *("助詞", "助動詞", "記号", "動詞,非自立", "動詞,接尾", "形容詞,非自立", "形容詞,接尾"),
    *("名詞,特殊", "名詞,非自立,助動詞語幹", *GRAMMATICAL_SUFFIXES),
)
MARKERS = ("", *"は が を に も で と の から へ まで より や て other".split())


@cache
def among_markers(markers: tuple[str, ...]) -> Mask:
    return np.array([marker in markers for marker in MARKERS])


class RunnersUp(NamedTuple):
    """Where the parser nearly chose another head."""

    dependent: Ints
    head: Ints  # The next best one.
    margin: Floats  # By how much it lost, on the scale of the parser's SVM.


NO_RUNNERS_UP = RunnersUp(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0))


@columnar
class Bunsetsu:
    tokens: Tokens
    parts: Groups  # The tokens of each. An aside belongs to the bunsetsu that it follows.
    head: Ints  # Always further right in the sentence, or NOWHERE for its last bunsetsu.
    runners_up: RunnersUp = NO_RUNNERS_UP  # Another tool's parse has none.
    # See `once_a_parse`. What is kept here must not depend on the heads, since `with_heads` keeps it.
    derived: dict[str, Any] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.parts)

    def with_heads(self, head: Ints, runners_up: RunnersUp = NO_RUNNERS_UP) -> "Bunsetsu":
        """The same chunks under these heads, keeping what has been worked out about their words."""
        attached = Bunsetsu(self.tokens, self.parts, head, runners_up)
        of_words = vars(self).keys() - {"head", "runners_up", "quoted", "depth"}
        vars(attached).update({name: vars(self)[name] for name in of_words})
        return attached

    @property
    def close_calls(self) -> RunnersUp:
        """The runners-up with a row for every bunsetsu. Where no other head was close, it is NOWHERE."""
        every = RunnersUp(np.arange(len(self)), np.full(len(self), NOWHERE), np.full(len(self), np.inf))
        dependent, head, margin = self.runners_up
        every.head[dependent], every.margin[dependent] = head, margin
        return every

    @cheap
    def start(self) -> Ints:
        return self.tokens.start[self.parts.first]

    @cheap
    def end(self) -> Ints:
        return self.tokens.end[self.parts.last]

    @cached
    def by_sentence(self) -> Groups:
        return self.tokens.by_sentence.keeping(self.parts.first)

    def has(self, tokens: Mask) -> Mask:
        """Whether each has one of these tokens, asides apart."""
        return self.parts.any(tokens & ~self.tokens.aside)

    def last_of(self, tokens: Mask) -> Ints:
        return self.parts.last_where(tokens & ~self.tokens.aside)

    @cached
    def ending(self) -> Ints:
        """The last token that is no symbol (語形)."""
        ending = self.last_of(~self.tokens.tagged("記号"))
        return narrow(np.where(ending == NOWHERE, self.parts.last, ending))

    @cached
    def word(self) -> Ints:
        """The token of the head word (主辞). That of 発表する is 発表, and that of 行くのだ is 行く."""
        tokens = self.tokens
        leaning = tokens.among((*LIGHT_VERBS, "の", "ん")) & ~self.parts.opens
        word = self.last_of(~tokens.tagged(*FUNCTION_WORDS) & ~leaning)
        return narrow(np.where(word == NOWHERE, self.ending, word))

    @cheap
    def particles(self) -> Ints:
        """A key for the set of its particles."""
        tokens = self.tokens
        return self.parts.total(tokens.key, tokens.tagged("助詞") & ~tokens.aside)

    @cached
    def marker(self) -> Ints:
        """The particle that ends it, as an index into MARKERS."""
        tokens, places = self.tokens, {marker: i for i, marker in enumerate(MARKERS) if marker}
        known = tokens.vocabulary.table(places).take(tokens.lemma.take(self.ending))
        return narrow(np.where(known > 0, known, MARKERS.index("other")) * tokens.tagged("助詞").take(self.ending))

    def marked(self, *markers: str) -> Mask:
        return among_markers(markers).take(self.marker)

    @cached
    def comma(self) -> Mask:
        return self.has(self.tokens.tagged("記号,読点"))

    @cached
    def nominal(self) -> Mask:
        """A noun phrase, with or without a copula."""
        tokens = self.tokens
        return tokens.tagged("名詞")[self.word] & (self.last_of(tokens.tagged("動詞")) < self.word)

    @cached
    def predicate(self) -> Mask:
        """A verb, an adjective, or a noun with a copula."""
        return self.last_of(self.tokens.tagged("動詞", "形容詞", "助動詞")) >= self.word

    @cheap
    def compound(self) -> Ints:
        """A key for its nouns together, which mentions of one entity share."""
        tokens = self.tokens
        return self.parts.total(tokens.key, tokens.tagged("名詞") & ~tokens.aside)

    @cached
    def quoted(self) -> Mask:
        """Inside quotation marks, or in a clause that と reports."""
        reported = self.predicate & self.has(self.tokens.tagged("助詞,格助詞,引用"))
        return self.tokens.quoted[self.word] | (path_total(self.head, reported) > 0)

    @cached
    def depth(self) -> Ints:
        """How many arcs lead to the root."""
        return narrow(path_total(self.head, self.head != NOWHERE))
