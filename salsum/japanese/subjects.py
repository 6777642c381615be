"""Subjects and topics, and whether a sentence names its own."""

import numpy as np

from salsum.columns.groups import Ints, Mask, at
from salsum.columns.memory import narrow
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.document.tokens import Tokens
from salsum.japanese.nouns import times
from salsum.japanese.particles import THEMES, adnominals

# The words after a predicate that hint at whose act it is.
STANCES = {
    "polite": "です ます ござる",
    "past": "た",
    "passive": "れる られる",
    "causative": "せる させる",
    "lasting": "いる てる",
    "humble": "おる まいる 参る いたす 致す いただく 頂く",
    "asking": "くださる 下さる ほしい 欲しい",
    "wishing": "たい みる しまう もらう",
    "proposing": "う",
    "able": "できる 出来る いただける 頂ける",
    "denying": "ない ぬ",
    "chatting": "か ね よ",
    "honorific": "お ご 御",
}
STANCE_BITS = {lemma: 1 << i for i, lemmas in enumerate(STANCES.values()) for lemma in lemmas.split()}
# The writer and the reader.
PARTICIPANTS = "私 わたし わたくし 僕 ぼく 俺 我 我々 われわれ 筆者 当社 弊社 当店 あなた 皆様 皆さん みなさん 皆さま"


def stances(bunsetsu: Bunsetsu) -> Ints:
    """Each bunsetsu's voice, mood and politeness, with a bit for each of STANCES."""
    tokens = bunsetsu.tokens
    own = tokens.vocabulary.table(STANCE_BITS).astype(np.int16).take(tokens.lemma) * ~(tokens.content | tokens.aside)
    return narrow(bunsetsu.parts.union(own).astype(np.int64))


def in_stance(stances: Ints, *names: str) -> Mask:
    return stances & sum(1 << list(STANCES).index(name) for name in names) > 0


def participants(tokens: Tokens) -> Mask:
    return tokens.among(PARTICIPANTS.split())


@once_a_parse
def subjects(bunsetsu: Bunsetsu) -> Mask:
    """Marked by が, or by は or も with no case particle before it.

    A time such as 昨年は is a setting, unless the sentence tells what time it is: 雨季は六月からの三か月である.
    """
    tokens, sentences = bunsetsu.tokens, bunsetsu.by_sentence
    setting = times(bunsetsu) & ~sentences.spread(times(bunsetsu)[sentences.last])
    after_noun = at(tokens.tagged("名詞", "記号", "助詞,副助詞") | tokens.among(("と",)), bunsetsu.ending - 1)
    unmarked = bunsetsu.marked("は", "も") & after_noun & (bunsetsu.ending > bunsetsu.parts.first) & ~setting
    nominative = bunsetsu.marked("が") & tokens.tagged("助詞,格助詞")[bunsetsu.ending]
    return (unmarked | nominative) & ~sentences.closes


@once_a_parse
def topics(bunsetsu: Bunsetsu) -> Mask:
    """The noun phrases that は marks as what the sentence is about: a subject, or Xについては."""
    thematic = subjects(bunsetsu) | bunsetsu.has(bunsetsu.tokens.among(THEMES.split()))
    return thematic & bunsetsu.marked("は") & bunsetsu.nominal & ~bunsetsu.predicate


def main_subjects(bunsetsu: Bunsetsu) -> Mask:
    """The topics, and the subjects of the main clause or of one that leads up to it."""
    linked_clause = (bunsetsu.depth == 1) & ~adnominals(bunsetsu)
    in_main_clause = at((bunsetsu.depth == 0) | linked_clause, bunsetsu.head)
    return topics(bunsetsu) | (subjects(bunsetsu) & in_main_clause)


def subjectless(bunsetsu: Bunsetsu) -> Mask:
    """The sentences that leave their subject unsaid, as 昨年は大会で優勝した does."""
    return ~bunsetsu.by_sentence.any(main_subjects(bunsetsu))
