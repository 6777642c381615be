"""A tag follows the line after a space, and says where it happened or what affair it is part of: …を逮捕　青葉市."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask, ranges
from salsum.compression.realize.desk import Desk
from salsum.japanese.clauses import EVENTS
from salsum.japanese.compounds import Compounds
from salsum.japanese.pointers import dependent_words

AFFAIRS = (
    f"{EVENTS} 訴訟 裁判 選挙 選 大会 選手権 五輪 オリンピック リーグ シリーズ 杯 野球 サッカー 大相撲 地震 台風 紛争"
)
LONGEST = 14  # In characters.
COST = 0.25  # In words that a person's headline would have.


class Tags:
    """Each is a run of nouns that opens a bunsetsu."""

    def __init__(self, desk: Desk, compounds: Compounds, chances: Floats) -> None:
        clauses = desk.clauses
        syntax, tokens, parts = clauses.syntax, clauses.tokens, clauses.bunsetsu.parts
        self.batch, self.chances = syntax.batch, chances
        scene = clauses.bunsetsu.marked("で") | syntax.has("において にて")
        for _ in range(2):
            scene |= clauses.bunsetsu.marked("の") & syntax.above(scene)
        place = tokens.tagged("名詞,固有名詞,地域", "名詞,接尾,地域") & ~tokens.among(("日本",))
        place &= parts.spread(scene & syntax.opens_tagged("名詞,固有名詞,地域"))
        complete = ~parts.following(tokens.noun, False) | compounds.openings
        nouns = (
            parts.running(
                ~(tokens.noun | tokens.among("・第")) | dependent_words(tokens) | parts.previous(desk.spaced, False)
            )
            == 0
        )
        affair = tokens.among(AFFAIRS.split()) & (
            (parts.position > 0) | ~tokens.among(f"{EVENTS} 訴訟 裁判 大会".split())
        )
        own = ~parts.spread(syntax.under(clauses.source) | syntax.time) & ~tokens.quoted & (chances > 0)
        last = np.flatnonzero((place | affair) & complete & nouns & own)
        first = parts.first[parts.owner[last]]
        width = parts.running(tokens.length)[last]
        self.first, self.last, self.width = (column[width <= LONGEST] for column in (first, last, width + 1))
        self.parts = Groups.of_sizes(self.last - self.first + 1)
        self.tokens, self.sentence = ranges(self.first, self.parts.sizes), tokens.by_sentence.owner[self.last]
        self.by_document = self.batch.tokens_by_document.keeping(self.last)
        self.word = np.full(len(tokens), NOWHERE)
        self.word[self.batch.words.mentions] = self.batch.words.of_mention

    def best(self, written: Ints, sentence: Ints, room: Ints) -> tuple[Ints, Floats]:
        """Each document's best tag from its line's `sentence` that repeats none of the `written` tokens, and its gain."""
        said, documents = np.zeros(len(self.batch.words) + 1, bool), self.by_document
        said[self.word[written]] = True
        said[NOWHERE] = False
        fits: Mask = (self.sentence == documents.spread(sentence)) & (self.width <= documents.spread(room))
        gain = (self.parts.sum(self.chances[self.tokens]) - COST) * (
            fits & ~self.parts.any(said[self.word[self.tokens]])
        )
        most = np.maximum(documents.max(gain), 0)
        return np.where(most > 0, documents.best(gain), NOWHERE), most
