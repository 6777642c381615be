"""The pieces that a summary is put together from. A unit is a bunsetsu with all that it cannot do without."""

from functools import cached_property

import numpy as np

from salsum.document.groups import NOWHERE, Groups, Ints, Mask, at
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.extract.context import fragments, turns
from salsum.phrases.closing import Closer, Closing
from salsum.phrases.rules import HEDGES, LIMITS, Rules

RESERVATIONS = f"{HEDGES} {LIMITS} ただし 但し 場合 ない ぬ 仮称 見込 税別 税抜 当時"


class Units:
    """The units of some sentences, as plain lists, for a generator that goes one pick at a time.

    Unless `strict`, only the essential rules hold. A `terse` sentence is written as a headline is.
    """

    def __init__(self, rules: Rules, sentences: Mask, terse: Mask, strict: bool = True) -> None:
        self.rules, self.syntax, self.batch, self.strict = rules, rules.syntax, rules.syntax.batch, strict
        self.terse = self.batch.bunsetsu.by_sentence.spread(terse)
        self.required = rules.required if strict else rules.essential
        tokens, bunsetsu = self.batch.tokens, self.batch.bunsetsu
        anchor = np.where(tokens.by_sentence.spread(sentences) | tokens.label, self.anchors(), NOWHERE)
        self.anchor = np.flatnonzero(anchor == np.arange(len(tokens)))
        number = np.full(len(tokens), NOWHERE)
        number[self.anchor] = np.arange(len(self.anchor))
        self.of_token = at(number, anchor, NOWHERE)
        self.of_phrase = self.of_token[self.handle[self.top]]
        self.phrase = phrase = bunsetsu.parts.owner[self.anchor]
        self.by_sentence = tokens.by_sentence.keeping(self.anchor)
        self.label, whole = tokens.label[self.anchor], self.handle[phrase] == self.anchor
        parent = at(self.of_phrase, np.where(whole, self.syntax.head[phrase], phrase), NOWHERE)
        self.parent: list[int] = np.where(self.label, NOWHERE, parent).tolist()
        self.sentence: list[int] = self.by_sentence.owner.tolist()
        self.ends: list[bool] = (self.closable[phrase] & whole & ~self.label).tolist()
        self.length: list[int] = self.sum(self.widths).astype(np.int64).tolist()
        self.needs = self.needed()
        self.closings: dict[int, tuple[Closing, int] | None] = {}

    def sum(self, values: np.ndarray) -> np.ndarray:
        """A value for each token becomes their total for each unit."""
        return np.bincount(self.of_token + 1, values, len(self.anchor) + 1)[1:]

    @cached_property
    def earlier(self) -> Ints:
        return self.rules.clauses.earlier(self.required)

    @cached_property
    def closable(self) -> Mask:
        """Where a sentence may end. What is required before that point must be able to go with the clause."""
        syntax, bunsetsu, clauses = self.syntax, self.batch.bunsetsu, self.rules.clauses
        clause = clauses.continuative | clauses.finite | clauses.conditional | clauses.source
        movable = syntax.subject | clause | syntax.time | bunsetsu.marked("は") | syntax.word_tagged("副詞")
        passing = bunsetsu.with_heads(self.earlier)
        stranded, subjects = (at(passing.path_total(marked), self.earlier) > 0 for marked in (~movable, syntax.subject))
        cut = clauses.asserted & ~stranded & ~(subjects & (syntax.governs(syntax.subject) | clauses.presupposed))
        broken = syntax.ends_tagged("助詞,格助詞", "助詞,連体化", "助詞,係助詞", "助詞,並立助詞") & ~bunsetsu.predicate
        broken |= bunsetsu.by_sentence.spread(fragments(self.batch))
        return np.where(syntax.root, ~(broken & self.strict), cut)

    @cached_property
    def carried(self) -> Mask:
        """What a clause takes along when it ends the sentence, such as the topic."""
        carried, rows = np.zeros(len(self.earlier), bool), self.earlier[self.closable]
        while len(rows := rows[(rows != NOWHERE) & ~carried[rows]]):
            carried[rows] = True
            rows = self.earlier[rows]
        return carried

    @cached_property
    def top(self) -> Ints:
        """The bunsetsu at the head of each one's unit."""
        top = np.where(self.required & ~self.closable & ~self.carried, self.syntax.head, self.syntax.row)
        while (top != (higher := top[top])).any():
            top = higher
        return top

    @cached_property
    def handle(self) -> Ints:
        """The token that stands for each bunsetsu."""
        return self.batch.bunsetsu.word

    def anchors(self) -> Ints:
        """For each token, the token that stands for its unit. An aside, a speaker's name or a comma may be its own."""
        tokens, parts, row = self.batch.tokens, self.batch.bunsetsu.parts, np.arange(len(self.batch.tokens))
        anchor = parts.spread(self.handle[self.top])
        # Bracket completion: a pair stays or goes together, and a bracket without a partner goes.
        opener, closer = tokens.pairs()
        stray = tokens.among(OPENERS + CLOSERS) & ~np.roll(tokens.end - tokens.start == 1, 1) | tokens.among(OPENERS)
        stray[opener] = stray[closer] = stray[self.handle] = False
        anchor[opener] = anchor[closer]
        anchor[stray] = NOWHERE
        for apart in (self.asides(), tokens.label):
            opens = apart & ~tokens.by_sentence.previous(apart, False)
            anchor = np.where(apart, tokens.by_sentence.latest(opens), anchor)
        needless = self.terse & self.batch.bunsetsu.marked("は", "が", "を", "に", "も", "で", "から") & ~self.closable
        needless &= self.batch.bunsetsu.nominal
        comma = tokens.tagged("記号,読点") & (parts.remaining == 0) & parts.spread(needless) & ~tokens.aside
        return np.where(comma, row, anchor)

    def asides(self) -> Mask:
        """The tokens of the asides that can go: not a reservation, nor one that stands for a word or parts two."""
        tokens, codes = self.batch.tokens, self.batch.text.codes
        aside = tokens.aside & ~tokens.label
        runs = Groups.of_starts((aside != np.roll(aside, 1)) | (tokens.by_sentence.position == 0))
        before, after = runs.first - 1, np.minimum(runs.last + 1, len(tokens) - 1)
        plain = tokens.tagged("名詞,数") | (codes[tokens.start] < 128) & ~tokens.tagged("記号")
        after_noun = tokens.tagged("名詞", "記号,括弧閉")[before] & (tokens.by_sentence.position[runs.first] > 0)
        word = tokens.tagged("助詞", "助動詞")[after] & (~after_noun | tokens.among("式図表例")[before])
        has_handle = runs.keeping(self.handle).sizes > 0
        stays = runs.any(tokens.among(RESERVATIONS.split())) | (plain[before] & plain[after]) | word | has_handle
        return aside & ~runs.spread(stays | tokens.quoted[runs.first])

    @cached_property
    def widths(self) -> Ints:
        """What each token costs, with any space after it. A name on a line of its own will be given one."""
        tokens, line = self.batch.tokens, self.batch.text.line
        widths, following = tokens.end - tokens.start, tokens.by_sentence.following(tokens.start)
        for token in np.flatnonzero((following > tokens.end) & (self.of_token != NOWHERE)).tolist():
            widths[token] += len(line(tokens.end[token] - 1, following[token] + 1)) - 2
        return widths + (tokens.label & (tokens.by_sentence.remaining == 0))

    def needed(self) -> dict[int, list[int]]:
        """The other units that a unit cannot do without."""
        syntax, unit = self.syntax, self.of_phrase
        apart = np.flatnonzero(self.required & (self.top == syntax.row))
        taking = np.flatnonzero((self.closable | self.carried) & (self.earlier != NOWHERE))
        pairs = [(unit[syntax.head[apart]], unit[apart]), (unit[taking], unit[self.earlier[taking]])]
        if self.strict:
            name = at(self.of_token[self.batch.tokens.by_sentence.first], turns(self.batch), NOWHERE)
            pairs.append((unit[self.closable], self.batch.bunsetsu.by_sentence.spread(name)[self.closable]))
        needs: dict[int, list[int]] = {}
        for needing, needed in pairs:
            known = (needing != NOWHERE) & (needed != NOWHERE)
            for one, other in zip(needing[known].tolist(), needed[known].tolist(), strict=True):
                needs.setdefault(one, []).append(other)
        return needs

    @cached_property
    def closer(self) -> Closer:
        return Closer(self.rules.clauses)

    def closing(self, unit: int) -> tuple[Closing, int] | None:
        """How a sentence that ends on this unit is closed, and how many characters that adds."""
        if unit not in self.closings:
            phrase = int(self.phrase[unit])
            closing = self.closer.close(phrase, self.terse[phrase])
            replaced = range(closing.token, self.batch.bunsetsu.parts.offsets[phrase + 1]) if closing else ()
            saved = sum(int(self.widths[token]) for token in replaced if self.of_token[token] == unit)
            self.closings[unit] = closing and (closing, len(closing.text) - saved)
        return self.closings[unit]
