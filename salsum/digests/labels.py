"""A claim in a few of its writer's words, in plain form: 駐車場が狭くて困りました gives 駐車場が狭い."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, at
from salsum.japanese.claims import Claims
from salsum.japanese.inflection import negative_of

LONGEST_SUBJECT = 14  # Characters. Past this, a thing is named without its modifier.
# The last word of a label is in its dictionary form, but for these.
FINAL_FORMS = {"ぬ": "ない", "くださる": "ください", "下さる": "下さい", "べし": "べき", "おる": "いる"}


class Labels:
    def __init__(self, claims: Claims) -> None:
        syntax, bunsetsu, tokens = claims.syntax, claims.bunsetsu, claims.tokens
        self.line, self.lemmas = syntax.batch.text.line, tokens.vocabulary.lemmas
        first = bunsetsu.parts.first_where(~tokens.tagged("記号") & ~tokens.aside)
        start = tokens.start[np.where(first == NOWHERE, bunsetsu.parts.first, first)]
        # A thing is named with the phrase just before it, if that modifies it: バスの本数.
        modifier = syntax.adnominal & syntax.adjacent & bunsetsu.has(tokens.content) & ~bunsetsu.comma
        before = syntax.last_dependent(modifier & ~claims.stating)
        noun_end = tokens.end[np.maximum(bunsetsu.word, bunsetsu.last_of(tokens.tagged("名詞")))]
        brief = (before != NOWHERE) & (noun_end - start[before] <= LONGEST_SUBJECT)
        self.thing_start, self.noun_end = np.where(brief, start[before], start).tolist(), noun_end.tolist()
        self.thing_end = tokens.end[bunsetsu.ending].tolist()
        self.keeps_particle = (syntax.ends_tagged("助詞,格助詞") & ~syntax.subject & ~syntax.adnominal).tolist()
        self.start = np.minimum(start, start[bunsetsu.parts.owner[claims.word]]).tolist()
        last = last_tokens(claims)
        inflects = tokens.tagged("動詞", "形容詞", "助動詞") & ~tokens.inflected("仮定")
        inflects &= ~(claims.hoping & tokens.among(("いう",)))
        # A second が would be clumsy: 売上は減少が続く.
        self.particle = np.where(syntax.governs(claims.complement & syntax.subject), "は", "が").tolist()
        self.last_start, self.last_end = tokens.start[last].tolist(), tokens.end[last].tolist()
        self.last_lemma = np.where(inflects[last], tokens.lemma[last], NOWHERE).tolist()
        # This is the verb of a label that would end in ません.
        polite = tokens.among(("ん",))[last] & at(tokens.among(("ます",)), last - 1) & (last - 2 >= first)
        self.tokens, self.politely_denied = tokens, np.where(polite, last - 2, NOWHERE).tolist()

    def label(self, thing: int, predicate: int) -> str:
        if thing in (NOWHERE, predicate):
            return self.plain((self.start if thing == NOWHERE else self.thing_start)[predicate], predicate)
        if self.keeps_particle[thing]:
            subject = self.line(self.thing_start[thing], self.thing_end[thing])
        else:
            subject = self.line(self.thing_start[thing], self.noun_end[thing]) + self.particle[predicate]
        return subject + self.plain(self.start[predicate], predicate)

    def plain(self, start: int, predicate: int) -> str:
        """The text from `start` through the predicate, without its tense, politeness or link."""
        if self.last_lemma[predicate] == NOWHERE:
            return self.line(start, self.last_end[predicate])
        stem, lemma = self.line(start, self.last_start[predicate]), self.lemmas[self.last_lemma[predicate]]
        if (verb := self.politely_denied[predicate]) != NOWHERE:
            verb_start, verb_end = self.tokens.start[verb], self.tokens.end[verb]
            written = self.line(verb_start, verb_end)
            return self.line(start, verb_start) + negative_of(self.lemmas[self.tokens.lemma[verb]], written)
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
