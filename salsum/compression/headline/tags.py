"""A tag follows the line after a space, and names an affair, a topic or a country: …を逮捕　連続放火事件."""

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask, at, ranges
from salsum.compression.realize.desk import Desk
from salsum.japanese.clauses import EVENTS
from salsum.japanese.compounds import Compounds
from salsum.japanese.nouns import PERSON_TAGS
from salsum.japanese.particles import THEMES
from salsum.japanese.pointers import dependent_words
from salsum.japanese.predicates import PUBLISHING

AFFAIRS = "選挙 選 選手権 五輪 オリンピック リーグ シリーズ 杯 野球 サッカー 大相撲 地震 台風 紛争"
NAMED_AFFAIRS = f"{EVENTS} 訴訟 裁判 大会"  # These make a tag only at the end of a compound.
SHORTEST, LONGEST = 5, 14  # In characters. The least is for a compound that must name one affair.
SHORTEST_TOPIC, TOPICAL = 3, 0.7  # A topic's least length, and the least keyness of a word in it.
LEAD = 2  # The sentences that are taken to name the topic.
AFTERTHOUGHT = 0.7  # What is left of its worth, since it is better said within the line.
COST = 0.2  # In words that a person's headline would have.


class Tags:
    """Each is a run of nouns that opens a bunsetsu or fills a pair of quotation marks."""

    def __init__(self, desk: Desk, compounds: Compounds, chances: Floats, keyness: Floats) -> None:
        """`keyness` is for each word, and `chances` for each token."""
        self.syntax, self.batch, self.chances = desk.syntax, desk.syntax.batch, chances
        tokens, self.word = desk.tokens, self.batch.words.of_token
        runs = self.runs(desk)
        width = runs.running(tokens.length + desk.spaced) - desk.spaced
        possible, whole = self.nouns(desk, runs), self.whole()
        affair = tokens.among(AFFAIRS.split()) | (tokens.among(NAMED_AFFAIRS.split()) & (width >= SHORTEST))
        topic = self.topics(runs, at(keyness, self.word)) & ~affair & whole & (width >= SHORTEST_TOPIC)
        plain = (self.countries() | affair) & (whole | compounds.openings) & ~tokens.quoted
        self.last = np.flatnonzero(possible & (width <= LONGEST) & (runs.running(chances > 0) > 0) & (plain | topic))
        self.first, self.width = runs.first[runs.owner[self.last]], width[self.last] + 1
        self.parts = Groups.of_sizes(self.last - self.first + 1)
        self.tokens, self.topic = ranges(self.first, self.parts.sizes), topic[self.last]
        named = runs.running(tokens.tagged(*PERSON_TAGS, "名詞,固有名詞,地域")) > 0
        self.naming = (named & ~affair)[self.last]
        self.by_document = self.batch.tokens_by_document.keeping(self.last)

    def runs(self, desk: Desk) -> Groups:
        """The tokens of each bunsetsu, but that what is in quotation marks stands apart."""
        tokens, previous = desk.tokens, desk.tokens.by_sentence.previous
        opening = (desk.bunsetsu.parts.position == 0) & ~previous(tokens.quoted & ~tokens.among("」』"), False)
        return Groups.of_starts(opening | previous(tokens.among("「『"), False))

    def nouns(self, desk: Desk, runs: Groups) -> Mask:
        """The tokens up to which a run is a compound that needs no context."""
        syntax, tokens, spread = self.syntax, desk.tokens, desk.bunsetsu.parts.spread
        breaking = ~(tokens.noun | tokens.among("・第")) | dependent_words(tokens) | tokens.aside
        breaking |= runs.opens & tokens.tagged("記号", "名詞,接尾", "名詞,非自立")
        breaking |= runs.previous(desk.spaced, False) & ~tokens.quoted
        return (runs.running(breaking) == 0) & ~spread(syntax.under(desk.clauses.source) | syntax.time)

    def whole(self) -> Mask:
        """The tokens that end a compound, or all that is quoted."""
        tokens = self.batch.tokens
        after = tokens.tagged("助詞", "助動詞", "記号,読点", "記号,句点", "記号,括弧")
        return tokens.by_sentence.following(np.where(tokens.quoted, tokens.among("」』"), after), True)

    def topics(self, runs: Groups, keyness: Floats) -> Mask:
        """The tokens up to which a run has a name that the text keeps coming back to, or that a sentence is about."""
        syntax, tokens, bunsetsu = self.syntax, self.batch.tokens, self.batch.bunsetsu
        name = tokens.tagged("名詞,固有名詞,組織", "名詞,固有名詞,一般", "名詞,固有名詞,人名") | tokens.quoted
        documents, sentences = self.batch.sentences.by_document, self.batch.sentences
        lead = tokens.by_sentence.spread(documents.running(sentences.content & ~sentences.heading) <= LEAD)
        key = lead & (runs.running(name & (keyness >= TOPICAL)) > 0)
        incidental = bunsetsu.marked("で", "の") | syntax.above(syntax.word_in(PUBLISHING))
        key &= (tokens.quoted | ~bunsetsu.parts.spread(incidental)) & ~tokens.tagged(
            "名詞,固有名詞,地域", "名詞,接尾,地域"
        )
        key &= (keyness >= TOPICAL / 2) | tokens.quoted | tokens.tagged("名詞,接尾,人名", "名詞,固有名詞")
        concerning = syntax.above(syntax.word_in("巡る めぐる")) & bunsetsu.marked("を")
        theme = syntax.has(f"{THEMES} をめぐって をめぐる") | concerning
        theme |= bunsetsu.marked("の") & syntax.adjacent & syntax.above(syntax.word_in(EVENTS))
        return key | (bunsetsu.parts.spread(theme) & (runs.running(name) > 0))

    def countries(self) -> Mask:
        """The names of those where something happened, if it was abroad."""
        syntax, tokens, bunsetsu = self.syntax, self.batch.tokens, self.batch.bunsetsu
        scene = bunsetsu.marked("で") | syntax.has("において にて")
        for _ in range(2):
            scene |= bunsetsu.marked("の") & syntax.above(scene)
        country = tokens.tagged("名詞,固有名詞,地域,国") & ~tokens.among(("日本",)) & (bunsetsu.parts.position == 0)
        return country & bunsetsu.parts.spread(scene)

    def best(self, written: Ints, sentence: Ints, room: Ints) -> tuple[Ints, Floats]:
        """Each document's best tag that repeats no `written` token, and its gain.

        Only a topic may come from outside the line's `sentence`. After a line that names anyone or anywhere, another
        person or place would puzzle.
        """
        tokens, documents = self.batch.tokens, self.by_document
        said = np.zeros(len(self.batch.words) + 1, bool)
        said[self.word[written]] = True
        said[NOWHERE] = False
        named = self.batch.tokens_by_document.keeping(written).any(tokens.tagged("名詞,固有名詞")[written])
        apt = self.topic | (tokens.by_sentence.owner[self.last] == documents.spread(sentence))
        apt &= ~(self.naming & documents.spread(named))
        fitting = apt & (self.width <= documents.spread(room)) & ~self.parts.any(said[self.word[self.tokens]])
        gain = (self.parts.sum(self.chances[self.tokens]) * np.where(self.topic, AFTERTHOUGHT, 1) - COST) * fitting
        most = np.maximum(documents.max(gain), 0)
        return np.where(most > 0, documents.best(gain), NOWHERE), most
