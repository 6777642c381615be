"""The pieces that a summary is put together from. A unit is a bunsetsu with all that it cannot do without."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at, ints
from salsum.columns.trees import topmost
from salsum.compression.realize.brevity import Spellings
from salsum.compression.realize.closing import Closer, Closing
from salsum.compression.realize.trimmings import asides, commas, runs_on, stray_brackets
from salsum.compression.rules.forms import NounPhrase, Sentence
from salsum.japanese.pointers import pointing_out
from salsum.japanese.utterances import turns


class Units:
    """The units of some sentences in reading order, as plain lists, for a generator that goes one pick at a time."""

    def __init__(self, form: Sentence, sentences: Mask, padding: Mask, spellings: Spellings) -> None:
        """`padding` marks further tokens that can go by themselves."""
        self.spellings = spellings
        self.form, self.syntax, self.batch = form, form.syntax, form.syntax.batch
        tokens, bunsetsu, self.runs_on = self.batch.tokens, form.bunsetsu, runs_on(form.syntax)
        anchor = np.where(tokens.by_sentence.spread(sentences) | tokens.label, self.anchors(padding), NOWHERE)
        self.anchor = np.flatnonzero(anchor == np.arange(len(tokens)))
        self.of_token = np.where(anchor == NOWHERE, NOWHERE, self.anchor.searchsorted(anchor))
        self.of_phrase = self.of_token[bunsetsu.word[self.top]]
        self.phrase = phrase = bunsetsu.parts.owner[self.anchor]
        self.by_sentence = tokens.by_sentence.keeping(self.anchor)
        label, self.whole = tokens.label[self.anchor], bunsetsu.word[phrase] == self.anchor
        parent = at(self.of_phrase, np.where(self.whole, form.head[phrase], phrase), NOWHERE)
        self.parent: list[int] = np.where(label, NOWHERE, parent).tolist()
        self.sentence: list[int] = self.by_sentence.owner.tolist()
        self.ends: list[bool] = (form.closable[phrase] & self.whole & ~label).tolist()
        # What a text's first sentence recalls is not in the text, so no summary leaves it out.
        recalling = form.clauses.preface | form.clauses.sequel
        opening = bunsetsu.by_sentence.spread(self.batch.sentences.by_document.opens) & recalling
        self.link: list[bool] = ((form.clauses.link & ~opening)[phrase] & self.whole).tolist()
        pointer = pointing_out(form.clauses) & form.has_context
        self.points_back: list[bool] = (np.bincount(self.of_phrase + 1, pointer, len(phrase) + 1)[1:] > 0).tolist()
        self.length: list[int] = np.bincount(self.of_token + 1, self.widths, len(phrase) + 1)[1:].astype(int).tolist()
        self.needs = self.needed()
        self.closings: dict[int, Closing | None] = {}

    @cached_property
    def carried(self) -> Mask:
        """What a clause takes along when it ends the sentence, such as the topic."""
        earlier = self.form.earlier
        carried, rows = np.zeros(len(earlier), bool), earlier[self.form.closable]
        while len(rows := rows[(rows != NOWHERE) & ~carried[rows]]):
            carried[rows] = True
            rows = earlier[rows]
        return carried

    @cached_property
    def top(self) -> Ints:
        """The bunsetsu at the head of each one's unit."""
        joined = self.form.required & ~self.form.closable & ~self.carried
        return topmost(np.where(joined, self.form.host, self.syntax.row))

    @cached_property
    def commas(self) -> Mask:
        return commas(self.form.clauses)

    def anchors(self, padding: Mask) -> Ints:
        """For each token, the token that stands for its unit. A trimming or a speaker's name is a unit of its own."""
        tokens, bunsetsu = self.batch.tokens, self.form.bunsetsu
        anchor = bunsetsu.parts.spread(bunsetsu.word[self.top])
        # Bracket completion: a pair stays or goes together.
        opener, closer = tokens.pairs()
        anchor[opener] = anchor[closer]
        anchor[stray_brackets(self.syntax)] = NOWHERE
        for apart in (padding, asides(self.syntax), tokens.label):
            opens = apart & ~tokens.by_sentence.previous(apart, False)
            anchor = np.where(apart, tokens.by_sentence.latest(opens), anchor)
        return at(anchor, anchor, NOWHERE)

    @cached_property
    def widths(self) -> Ints:
        """What each token costs, with any space or comma that goes after it."""
        tokens, line = self.batch.tokens, self.batch.text.line
        widths, following = tokens.length, tokens.by_sentence.following(tokens.start)
        for token in np.flatnonzero((following > tokens.end) & (self.of_token != NOWHERE)).tolist():
            widths[token] = len(line(tokens.start[token], following[token] + 1)) - 1
        respelled = ints(self.spellings)
        widths[respelled] += ints(map(len, self.spellings.values())) - tokens.length[respelled]
        return widths + (tokens.label & (tokens.by_sentence.remaining == 0)) + self.runs_on

    def needed(self) -> dict[int, list[int]]:
        """The other units that a unit cannot do without."""
        form, syntax, unit = self.form, self.syntax, self.of_phrase
        name = at(self.of_token[self.batch.tokens.by_sentence.first], turns(self.batch), NOWHERE)
        pairs = (
            (form.required & (self.top == syntax.row), at(unit, syntax.head, NOWHERE), unit),
            (form.closable | self.carried, unit, at(unit, form.earlier, NOWHERE)),
            (form.closable & form.has_context, unit, form.bunsetsu.by_sentence.spread(name)),
        )
        needs: dict[int, list[int]] = {}
        for holds, needing, needed in pairs:
            known = holds & (needing != NOWHERE) & (needed != NOWHERE)
            for one, other in zip(needing[known].tolist(), needed[known].tolist(), strict=True):
                needs.setdefault(one, []).append(other)
        return needs

    @cached_property
    def closer(self) -> Closer:
        return Closer(self.form.clauses)

    def closing(self, unit: int) -> Closing | None:
        """How a sentence that ends on this unit is closed, and at what cost."""
        if unit not in self.closings:
            phrase, closer = int(self.phrase[unit]), self.closer
            closing = closer.name(phrase) if isinstance(self.form, NounPhrase) else closer.close(phrase)
            if closing:
                replaced = range(closing.token, self.form.bunsetsu.parts.offsets[phrase + 1])
                saved = sum([int(self.widths[token]) for token in replaced if self.of_token[token] == unit])
                closing = closing._replace(cost=len(closing.text) + len(closing.stop) - saved)
            self.closings[unit] = closing
        return self.closings[unit]
