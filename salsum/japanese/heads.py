"""Corrections to the parser's arcs. Where an arc is doubtful, they choose the reading that is safe to cut by."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at, covered
from salsum.columns.trees import next_sibling, upcoming
from salsum.document.bunsetsu import Bunsetsu

# The nouns B of AをBに, as in 駅を中心に, where を depends on the noun and not on a verb.
BASES = """
    中心 対象 基 もと 元 ベース 理由 きっかけ 機 契機 前提 目標 目的 めど 目処 基準 皮切り 背景 舞台 参考 テーマ 最後
    条件
"""
# Adjectival nouns whose subject may be marked by の, as in 甘い物の好きな人.
LIKINGS = ("好き", "嫌い", "得意", "苦手", "上手", "下手", "必要", "可能", "困難", "豊富")


def runs_into_next(bunsetsu: Bunsetsu) -> Mask:
    """Whether each ends in a noun that may be one word with the next, as in 業務上|過失, 前後|5日 or きょう|だい."""
    tokens, following = bunsetsu.tokens, bunsetsu.tokens.by_sentence.following
    noun, character = tokens.tagged("名詞", "接頭詞"), tokens.vocabulary.last_characters[tokens.lemma]
    adverbial = tokens.tagged("名詞,副詞可能", "名詞,非自立", "名詞,数", "名詞,接尾,助数詞", "名詞,代名詞", "名詞,特殊")
    kana = (character >= ord("ぁ")) & (character < ord("ァ"))
    joined = (following(noun, False) & ~adverbial) | (following(noun & kana, False) & kana)
    return (noun & (joined | following(tokens.tagged("名詞,数"), False)))[bunsetsu.parts.last]


def bracketed(bunsetsu: Bunsetsu) -> Mask:
    """The bunsetsu after which a bracket is still open."""
    opener, closer = (bunsetsu.parts.owner[token] for token in bunsetsu.tokens.pairs())
    return covered(opener, closer, len(bunsetsu))


def safe_heads(bunsetsu: Bunsetsu) -> Ints:
    head = np.where(runs_into_next(bunsetsu), np.arange(len(bunsetsu)) + 1, bunsetsu.head)
    sibling = next_sibling(head, np.ones(len(head), bool))
    head = np.where(continues_in_sibling(bunsetsu, head) & (sibling != NOWHERE), sibling, head)
    # A date takes no subject or object, so the parser has mistaken it for a predicate.
    misattached = bunsetsu.marked("は", "が", "を") & at(dates(bunsetsu) & (head != NOWHERE), head)
    head = np.where(misattached, at(head, head), head)
    head = np.where(belongs_to_neighbour(bunsetsu, sibling), sibling, head)
    # Only the last bunsetsu in a pair of brackets may depend on one outside, so that a quotation stays whole.
    inside = bracketed(bunsetsu)
    return np.where(inside, np.minimum(head, upcoming(~inside)), head)


def continues_in_sibling(bunsetsu: Bunsetsu, head: Ints) -> Mask:
    """Modifiers that cannot stand alone before their noun, such as 議員で in 議員で、秘書だったA氏.

    A modifying clause that a comma sets off is one too.
    """
    tokens = bunsetsu.tokens
    continuative = bunsetsu.marked("で", "て") | tokens.inflected("連用")[bunsetsu.ending]
    modifies_noun = at(bunsetsu.nominal & ~bunsetsu.predicate, head)
    plain_form = tokens.inflected("基本形")[bunsetsu.ending]
    return (continuative & (modifies_noun | plain_form)) | (bunsetsu.predicate & bunsetsu.comma & plain_form)


def dates(bunsetsu: Bunsetsu) -> Mask:
    """A date with no particle and a comma: 十二日、"""
    tokens = bunsetsu.tokens
    counted = tokens.tagged("名詞,接尾,助数詞")[bunsetsu.ending]
    return counted & tokens.among(("日", "月", "年"))[bunsetsu.word] & bunsetsu.comma


def belongs_to_neighbour(bunsetsu: Bunsetsu, sibling: Ints) -> Mask:
    """In 差の大きい時期, 差の is the subject of 大きい. In 駅を中心に作る, 駅を depends on 中心に."""
    tokens = bunsetsu.tokens
    clause = bunsetsu.predicate & (tokens.inflected("基本形")[bunsetsu.ending] | tokens.among(LIKINGS)[bunsetsu.word])
    basis = bunsetsu.marked("に") & tokens.among(BASES.split())[bunsetsu.word]
    belongs = (bunsetsu.marked("の") & at(clause, sibling)) | (bunsetsu.marked("を") & at(basis, sibling))
    return belongs & (sibling == np.arange(len(bunsetsu)) + 1)
