"""A tag follows the line after a space, and names an affair or a country that did not fit: …を逮捕　連続放火事件."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask, ranges
from salsum.compression.realize.desk import Desk
from salsum.japanese.clauses import EVENTS
from salsum.japanese.compounds import Compounds
from salsum.japanese.pointers import dependent_words

AFFAIRS = "選挙 選 選手権 五輪 オリンピック リーグ シリーズ 杯 野球 サッカー 大相撲 地震 台風 紛争"
NAMED_AFFAIRS = f"{EVENTS} 訴訟 裁判 大会"  # These make a tag only at the end of a compound.
SHORTEST, LONGEST = 5, 14  # In characters. The least is for a compound that must name one affair.
COST = 0.2  # In words that a person's headline would have.


class Tags:
    """Each is a run of nouns that opens a bunsetsu."""

    def __init__(self, desk: Desk, compounds: Compounds, chances: Floats) -> None:
        self.syntax, self.batch, self.chances = desk.syntax, desk.syntax.batch, chances
        tokens, parts, words = desk.tokens, desk.bunsetsu.parts, self.batch.words
        self.word = np.full(len(tokens), NOWHERE)
        self.word[words.mentions] = words.of_mention
        breaking = ~(tokens.noun | tokens.among("・第")) | dependent_words(tokens) | parts.previous(desk.spaced, False)
        whole = tokens.by_sentence.following(
            tokens.tagged("助詞", "助動詞", "記号,読点", "記号,句点", "記号,括弧"), True
        )
        width, own = parts.running(tokens.length), ~self.syntax.under(desk.clauses.source) & ~self.syntax.time
        own &= self.syntax.opens_tagged("名詞", "接頭詞")
        possible = (parts.running(breaking) == 0) & (width <= LONGEST) & parts.spread(own) & ~tokens.quoted
        affair = tokens.among(AFFAIRS.split()) | (tokens.among(NAMED_AFFAIRS.split()) & (width >= SHORTEST))
        self.last = np.flatnonzero(
            possible & (chances > 0) & (self.countries() | affair) & (whole | compounds.openings)
        )
        self.first, self.width = parts.first[parts.owner[self.last]], width[self.last] + 1
        self.parts = Groups.of_sizes(self.last - self.first + 1)
        self.tokens, self.affair = ranges(self.first, self.parts.sizes), affair[self.last]
        self.by_document = self.batch.tokens_by_document.keeping(self.last)

    def countries(self) -> Mask:
        """The names of those where something happened, if it was abroad."""
        syntax, tokens, bunsetsu = self.syntax, self.batch.tokens, self.batch.bunsetsu
        scene = bunsetsu.marked("で") | syntax.has("において にて")
        for _ in range(2):
            scene |= bunsetsu.marked("の") & syntax.above(scene)
        country = tokens.tagged("名詞,固有名詞,地域,国") & ~tokens.among(("日本",)) & (bunsetsu.parts.position == 0)
        return country & bunsetsu.parts.spread(scene)

    def best(self, written: Ints, sentence: Ints, room: Ints) -> tuple[Ints, Floats]:
        """Each document's best tag from the line's `sentence` that repeats no `written` token, and its gain.

        After a line that names anyone or anywhere, a country would puzzle.
        """
        tokens, documents = self.batch.tokens, self.by_document
        said = np.zeros(len(self.batch.words) + 1, bool)
        said[self.word[written]] = True
        said[NOWHERE] = False
        named = self.batch.tokens_by_document.keeping(written).any(tokens.tagged("名詞,固有名詞")[written])
        apt = (tokens.by_sentence.owner[self.last] == documents.spread(sentence)) & (
            self.affair | ~documents.spread(named)
        )
        fitting = apt & (self.width <= documents.spread(room)) & ~self.parts.any(said[self.word[self.tokens]])
        gain = (self.parts.sum(self.chances[self.tokens]) - COST) * fitting
        most = np.maximum(documents.max(gain), 0)
        return np.where(most > 0, documents.best(gain), NOWHERE), most
