"""A claim in a few of its writer's words, in plain form: 駐車場が狭くて困りました gives 駐車場が狭い."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.japanese.claims import Claims
from salsum.japanese.inflection import negative_of

LONGEST_SUBJECT = 14  # Characters. Past this, a thing is named without its modifier.
LIGHT = "推移 なる する"  # These say nothing without the phrase before them.
# The last word of a label is in its dictionary form, but for these.
FINAL_FORMS = {"ぬ": "ない", "くださる": "ください", "下さる": "下さい", "べし": "べき", "おる": "いる"}


class Labels:
    """The arguments of the methods are bunsetsu."""

    def __init__(self, claims: Claims) -> None:
        syntax, bunsetsu, tokens = claims.syntax, claims.bunsetsu, claims.tokens
        self.line, self.endings = syntax.batch.text.line, Endings(claims)
        start = tokens.start[first_tokens(claims)]
        noun_end = tokens.end[np.maximum(bunsetsu.word, bunsetsu.last_of(tokens.tagged("名詞")))]
        named_from = thing_starts(claims, start, noun_end)
        self.thing_start, self.noun_end = named_from.tolist(), noun_end.tolist()
        self.end, self.last_of_list = tokens.end[bunsetsu.ending].tolist(), claims.last_of_list.tolist()
        opening = np.minimum(syntax.row, bunsetsu.parts.owner[claims.word])
        self.start, argument = start[opening].tolist(), arguments(claims, opening)
        # Where the words about a thing start if they take in what they need, and where if they take in any argument.
        own_start = np.where(bunsetsu.nominal[opening] & (opening < syntax.row), named_from[opening], start[opening])
        with_argument = np.where(argument == NOWHERE, own_start, named_from[argument])
        needed = at(bunsetsu.marked("を"), argument) | syntax.word_in(LIGHT)
        self.full_start, self.widest_start = np.where(needed, with_argument, own_start).tolist(), with_argument.tolist()
        # は and も may stand for any case, and only before a quality is that surely が: 飲食はしない.
        self.is_topic = (syntax.ends_tagged("助詞,係助詞") | syntax.bare).tolist()
        self.acts = (syntax.verb & (~claims.qualifying | claims.says("する")) & ~claims.describing).tolist()
        self.keeps_particle = with_own_particle(claims).tolist()
        # A second が would be clumsy: 売上は減少が続く.
        self.particle = np.where(syntax.governs(claims.complement & syntax.subject), "は", "が").tolist()

    def name(self, thing: int) -> str:
        return "" if thing == NOWHERE else self.line(self.thing_start[thing], self.noun_end[thing])

    def label(self, thing: int, predicate: int) -> str:
        if thing == predicate:
            return self.endings.plain(self.thing_start[thing], predicate)
        if thing == NOWHERE:
            return self.endings.plain(self.widest_start[predicate], predicate)
        overlaps = self.full_start[predicate] < self.end[self.last_of_list[thing]]
        start = (self.start if overlaps else self.full_start)[predicate]
        return self.name(thing) + self.marker(thing, predicate) + self.endings.plain(start, predicate)

    def marker(self, thing: int, predicate: int) -> str:
        last = self.last_of_list[thing]
        if self.keeps_particle[last] or (self.is_topic[last] and self.acts[predicate]):
            return self.line(self.noun_end[last], self.end[last])
        return self.particle[predicate]


def first_tokens(claims: Claims) -> Ints:
    parts, tokens = claims.bunsetsu.parts, claims.tokens
    first = parts.first_where(~tokens.tagged("記号") & ~tokens.aside)
    return np.where(first == NOWHERE, parts.first, first)


def thing_starts(claims: Claims, start: Ints, noun_end: Ints) -> Ints:
    """A thing is named with the phrase just before it, if that modifies it: バスの本数, 足の悪い人."""
    syntax, bunsetsu = claims.syntax, claims.bunsetsu
    beside = syntax.adjacent & bunsetsu.has(claims.tokens.content) & ~bunsetsu.comma & ~claims.stating
    before = syntax.last_dependent(beside & syntax.adnominal)
    # Without its own subject, a modifier would say something else: 悪い人.
    subject = syntax.last_dependent(beside & bunsetsu.marked("が", "の") & syntax.above(claims.clausal))
    before = np.where(at(subject, before, NOWHERE) == NOWHERE, before, subject[before])
    brief = (before != NOWHERE) & (noun_end - start[before] <= LONGEST_SUBJECT)
    return np.where(brief, start[before], start)


def arguments(claims: Claims, opening: Ints) -> Ints:
    """The noun with a particle that stands right before each predicate's `opening` bunsetsu, or NOWHERE."""
    syntax, bunsetsu = claims.syntax, claims.bunsetsu
    before = bunsetsu.by_sentence.previous(syntax.row, NOWHERE)[opening]
    noun = bunsetsu.nominal & bunsetsu.has(claims.tokens.content) & ~claims.stating & ~bunsetsu.comma
    marked = (
        noun & syntax.ends_tagged("助詞,格助詞", "助詞,係助詞") & (bunsetsu.end - bunsetsu.start <= LONGEST_SUBJECT)
    )
    return np.where(at(marked, before) & (at(syntax.head, before) == syntax.row), before, NOWHERE)


def with_own_particle(claims: Claims) -> Mask:
    """The nouns whose particles が cannot stand for: 駅から, 駅には, 一部屋しか, 景気の(変化はみられない)."""
    syntax, tokens = claims.syntax, claims.tokens
    oblique = at(tokens.tagged("助詞,格助詞"), claims.bunsetsu.ending - 1) & syntax.ends_tagged("助詞,係助詞")
    oblique |= syntax.ends_tagged("助詞,格助詞") & ~syntax.subject & ~syntax.adnominal
    before_topic = syntax.adnominal & syntax.above(claims.complement & syntax.ends_tagged("助詞,係助詞"))
    return oblique | before_topic | syntax.ends_in("しか")


class Endings:
    def __init__(self, claims: Claims) -> None:
        self.line, self.tokens = claims.syntax.batch.text.line, claims.tokens
        tokens, last = claims.tokens, last_tokens(claims)
        inflects = tokens.tagged("動詞", "形容詞", "助動詞") & ~tokens.inflected("仮定")
        inflects &= ~(claims.hoping & tokens.among(("いう",)))
        self.last_start, self.last_end = tokens.start[last].tolist(), tokens.end[last].tolist()
        self.last_lemma = np.where(inflects[last], tokens.lemma[last], NOWHERE).tolist()
        # This is the verb of a label that would end in ません.
        polite = tokens.among(("ん",))[last] & at(tokens.among(("ます",)), last - 1)
        polite &= last - 2 >= first_tokens(claims)
        self.politely_denied = np.where(polite, last - 2, NOWHERE).tolist()

    def plain(self, start: int, predicate: int) -> str:
        """The text from `start` through the predicate, without its tense, politeness or link."""
        if self.last_lemma[predicate] == NOWHERE:
            return self.line(start, self.last_end[predicate])
        lemmas = self.tokens.vocabulary.lemmas
        stem, lemma = self.line(start, self.last_start[predicate]), lemmas[self.last_lemma[predicate]]
        if (verb := self.politely_denied[predicate]) != NOWHERE:
            verb_start, verb_end = self.tokens.start[verb], self.tokens.end[verb]
            written = self.line(verb_start, verb_end)
            return self.line(start, verb_start) + negative_of(lemmas[self.tokens.lemma[verb]], written)
        if lemma == "ぬ" and stem.endswith("せ"):
            return stem.removesuffix("せ") + "しない"
        return stem + FINAL_FORMS.get(lemma, lemma)


def last_tokens(claims: Claims) -> Ints:
    """The token that each claim's label ends on. It takes in whatever denies the claim or makes it a wish."""
    syntax, bunsetsu, tokens = claims.syntax, claims.bunsetsu, claims.tokens
    telling = tokens.tagged("動詞", "形容詞") | tokens.noun | tokens.among(("ない", "ぬ", "たい", "べし", "ば"))
    telling |= tokens.among(("ん",)) & tokens.tagged("助動詞")
    telling &= ~tokens.among(("しまう", "ちゃう", "ござる", "思う")) & ~claims.trailing_verdict
    # ことがある only says that it happens.
    occurs = tokens.among(("ある",)) & (bunsetsu.parts.running(tokens.among(("こと", "事"))) > 0)
    telling &= ~occurs
    hoped = np.where(claims.hope != NOWHERE, claims.hope, syntax.row)
    closing = np.where(claims.denying_frame != NOWHERE, claims.denying_frame, hoped)
    return np.maximum(bunsetsu.last_of(telling)[closing], claims.own_word)
