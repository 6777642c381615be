"""A tag follows the line after a space, and says where it happened, who did it or what it is about: …を逮捕　青葉市."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask, at, ranges
from salsum.compression.realize.desk import Desk
from salsum.japanese.clauses import EVENTS
from salsum.japanese.compounds import Compounds
from salsum.japanese.nouns import PERSON_TAGS, TITLES
from salsum.japanese.pointers import dependent_words

AFFAIRS = "選挙 選 選手権 五輪 オリンピック リーグ シリーズ 杯 野球 サッカー 大相撲 地震 台風 紛争"
NAMED_AFFAIRS = f"{EVENTS} 訴訟 裁判 大会"  # These make a tag only at the end of a compound.
SHORTEST, LONGEST = 3, 14  # In characters. A place may be shorter.
RECURRING = 3  # A name is what a text is about if each of its words comes this often.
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
        possible = (
            (parts.running(breaking) == 0) & (width <= LONGEST) & parts.spread(own) & ~tokens.quoted & (chances > 0)
        )
        affair = tokens.among(AFFAIRS.split()) | (tokens.among(NAMED_AFFAIRS.split()) & (parts.position > 0))
        subject = self.subjects() & whole & (width >= SHORTEST)
        local = ((self.places() | affair) & (whole | compounds.openings)) | (
            self.parties() & whole & (width >= SHORTEST)
        )
        self.last = np.flatnonzero(possible & (local | subject))
        self.first, self.width = parts.first[parts.owner[self.last]], width[self.last] + 1
        self.parts = Groups.of_sizes(self.last - self.first + 1)
        self.tokens, self.general = ranges(self.first, self.parts.sizes), subject[self.last]
        self.by_document = self.batch.tokens_by_document.keeping(self.last)

    def places(self) -> Mask:
        """The last tokens of the names of where something happened."""
        syntax, tokens, bunsetsu = self.syntax, self.batch.tokens, self.batch.bunsetsu
        scene = bunsetsu.marked("で") | syntax.has("において にて")
        for _ in range(2):
            scene |= bunsetsu.marked("の") & syntax.above(scene)
        place = tokens.tagged("名詞,固有名詞,地域", "名詞,接尾,地域") & ~tokens.among(("日本",))
        return place & bunsetsu.parts.spread(scene & syntax.opens_tagged("名詞,固有名詞,地域"))

    def parties(self) -> Mask:
        """The tokens of the sentence's topic, and those that end the name of a body or a product."""
        tokens, bunsetsu = self.batch.tokens, self.batch.bunsetsu
        topic = self.syntax.subject & bunsetsu.marked("は") & self.syntax.named & (bunsetsu.depth <= 1)
        named = bunsetsu.parts.running(tokens.tagged("名詞,固有名詞,組織", "名詞,固有名詞,一般")) > 0
        return (bunsetsu.parts.spread(topic) | named) & ~self.personal & ~tokens.tagged("名詞,サ変接続")

    @cached_property
    def personal(self) -> Mask:
        """A person's name after a line would be read as its speaker."""
        tokens, parts = self.batch.tokens, self.batch.bunsetsu.parts
        return parts.spread(parts.any(tokens.tagged(*PERSON_TAGS) | tokens.among(TITLES.split())))

    def subjects(self) -> Mask:
        """The last tokens of the names that the text keeps coming back to."""
        tokens, parts = self.batch.tokens, self.batch.bunsetsu.parts
        rare = at(self.batch.words.count, self.word, RECURRING) < RECURRING
        # A common noun would be taken for a claim or a stray word: 連覇, ドラマ.
        specific = parts.running(tokens.tagged("名詞,固有名詞")) > 0
        specific &= ~tokens.tagged("名詞,サ変接続")
        return specific & (parts.running(rare | tokens.tagged("名詞,数")) == 0) & ~self.personal

    def best(self, written: Ints, sentence: Ints, room: Ints) -> tuple[Ints, Floats]:
        """Each document's best tag that repeats none of the `written` tokens, and its gain.

        A place, an affair or a party must be from the line's own `sentence`.
        """
        said, documents = np.zeros(len(self.batch.words) + 1, bool), self.by_document
        said[self.word[written]] = True
        said[NOWHERE] = False
        near = self.general | (self.batch.tokens.by_sentence.owner[self.last] == documents.spread(sentence))
        fitting = near & (self.width <= documents.spread(room)) & ~self.parts.any(said[self.word[self.tokens]])
        gain = (self.parts.sum(self.chances[self.tokens]) - COST) * fitting
        most = np.maximum(documents.max(gain), 0)
        return np.where(most > 0, documents.best(gain), NOWHERE), most
