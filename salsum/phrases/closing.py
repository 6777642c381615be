"""Ends a cut clause in its final form, with the tense and politeness of the predicate that it led up to."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from salsum.document.groups import Ints
from salsum.phrases.clauses import Clauses

# A godan verb's last kana, in its continuative form and before た.
GODAN = {"う": ("い", "った"), "く": ("き", "いた"), "ぐ": ("ぎ", "いだ"), "す": ("し", "した"), "つ": ("ち", "った")}
GODAN |= {"ぬ": ("に", "んだ"), "ぶ": ("び", "んだ"), "む": ("み", "んだ"), "る": ("り", "った")}
# Non-past and past, then the same when polite.
FORMS = {
    "する": ("する", "した", "します", "しました"),
    "くる": ("くる", "きた", "きます", "きました"),
    "おる": ("いる", "いた", "おります", "おりました"),
    "いく": ("いく", "いった", "いきます", "いきました"),
    "行く": ("行く", "行った", "行きます", "行きました"),
    "問う": ("問う", "問うた", "問います", "問いました"),
    "ます": ("ます", "ました", "ます", "ました"),
    "です": ("です", "でした", "です", "でした"),
    "だ": ("だ", "だった", "です", "でした"),
    "ぬ": ("ない", "なかった", "ないです", "なかったです"),
}
PLAIN_PAST = 1
PROGRESSIVE = ("いる", "いた", "います", "いました")


class Closing(NamedTuple):
    token: int  # The first that is replaced.
    text: str
    stop: str = ""
    cost: int = 0


def final_forms(lemma: str, surface: str, adjective: bool) -> tuple[str, ...] | None:
    """From a continuative form. None if the surface is not a regular one."""
    if lemma in FORMS:
        return FORMS[lemma]
    stem, last = lemma[:-1], lemma[-1]
    if lemma.endswith("する") and surface == lemma[:-2] + "し":
        return tuple(lemma[:-2] + form for form in FORMS["する"])
    if not surface.startswith(stem):
        return None
    if adjective:
        return lemma, stem + "かった", lemma + "です", stem + "かったです"
    continuative, past = ("", "た") if surface == stem else GODAN.get(last, ("", ""))
    return (lemma, stem + past, stem + continuative + "ます", stem + continuative + "ました") if past else None


class Closer:
    def __init__(self, clauses: Clauses) -> None:
        syntax, self.tokens, self.text = clauses.syntax, clauses.tokens, clauses.syntax.batch.text.whole
        sentences, governor = clauses.bunsetsu.by_sentence, clauses.governor
        self.clauses, self.ending = clauses, clauses.bunsetsu.ending
        self.polite = sentences.spread(syntax.has("です ます")[sentences.last])
        self.past = syntax.past[governor]
        # 増加し、続いている: the first is as lasting as the second.
        lasting = syntax.lasting
        self.progressive = lasting[governor] & ~lasting & syntax.verb & ~syntax.has("ある いる できる 異なる ます")
        self.adjective = self.tokens.tagged("形容詞") | self.tokens.among(("ない", "たい", "らしい"))
        # A headline ends 逮捕した on its noun.
        word, following = syntax.bunsetsu.word, self.tokens.by_sentence.following
        done = following(self.tokens.among(("する",)), False) & self.tokens.tagged("名詞,サ変接続")
        simple = (self.ending == word + 2) & syntax.ends_in("た て") | (self.ending == word + 1)
        self.verbal_noun = done[word] & simple & self.past & ~self.tokens.quoted[word] & ~self.progressive
        self.stop = self.tokens.by_sentence.last[sentences.owner]

    def surface(self, token: int) -> str:
        return self.text[self.tokens.start[token] : self.tokens.end[token]]

    def close(self, phrase: int, terse: bool) -> Closing | None:
        """None where we know no final form."""
        stop = "．" if self.surface(self.stop[phrase]) == "．" else "。"
        if not self.clauses.asserted[phrase]:
            return Closing(int(self.noun_end[phrase]) + 1, "", stop)
        if terse and self.verbal_noun[phrase]:
            return Closing(int(self.clauses.bunsetsu.word[phrase]) + 1, "", stop)
        if self.clauses.syntax.root[phrase]:
            stopped = self.surface(self.stop[phrase]) == stop and self.ending[phrase] < self.stop[phrase]
            return Closing(int(self.stop[phrase]) + (not stopped), "", stop * bool(stopped))
        closing = self.final(phrase, int(self.ending[phrase]))
        return closing and closing._replace(stop=stop)

    def name(self, phrase: int) -> Closing:
        """A noun phrase without its particles."""
        return Closing(int(self.noun_end[phrase]) + 1, "…")

    @cached_property
    def noun_end(self) -> Ints:
        bunsetsu = self.clauses.bunsetsu
        return np.maximum(bunsetsu.word, bunsetsu.last_of(self.tokens.tagged("記号,括弧閉")))

    def final(self, phrase: int, token: int) -> Closing | None:
        if self.clauses.finite[phrase]:
            return Closing(token - 1, "だ") if self.surface(token - 1) == "な" else Closing(token, "")
        if not self.clauses.continuative[phrase]:
            return Closing(token + 1, "")
        token -= bool(self.clauses.conjunction[phrase])
        lemma, form = (
            self.tokens.vocabulary.lemmas[self.tokens.lemma[token]],
            self.past[phrase] + 2 * self.polite[phrase],
        )
        if not (forms := final_forms(lemma, self.surface(token), self.adjective[token])):
            return None
        # 遣って may be 遣う or 遣る, so only the forms that follow from the surface are sure.
        if (
            self.surface(token).endswith(("っ", "ん"))
            and form != 1
            and not self.progressive[phrase]
            and lemma not in FORMS
        ):
            return None
        if lemma == "ぬ" and self.surface(token - 1) == "せ":
            return Closing(token - 1, "し" + forms[form])
        if self.progressive[phrase] and lemma != "ぬ" and not self.adjective[token]:
            past = forms[PLAIN_PAST]
            return Closing(token, past[:-1] + ("で" if past.endswith("だ") else "て") + PROGRESSIVE[form])
        return Closing(token, forms[form])
