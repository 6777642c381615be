"""The parse as compression reads it. Where an arc is doubtful, the reading that is safe to cut by is taken."""

import numpy as np

from salsum.document.bunsetsu import Bunsetsu
from salsum.document.groups import NOWHERE, Ints, Mask, at

BASES = """
    中心 対象 基 もと 元 ベース 理由 きっかけ 機 契機 前提 目標 目的 めど 目処 基準 皮切り 背景 舞台 参考 テーマ 最後
    条件
"""
LIKINGS = ("好き", "嫌い", "得意", "苦手", "上手", "下手", "必要", "可能", "困難", "豊富")


def bracketed(bunsetsu: Bunsetsu) -> Mask:
    """Those after which a bracket is still open."""
    opener, closer = (bunsetsu.parts.owner[token] for token in bunsetsu.tokens.pairs())
    return (np.bincount(opener, minlength=len(bunsetsu)) - np.bincount(closer, minlength=len(bunsetsu))).cumsum() > 0


def upcoming(marked: Mask) -> Ints:
    """For each row, the first marked row from itself on, or the number of rows."""
    return np.minimum.accumulate(np.where(marked, np.arange(len(marked)), len(marked))[::-1])[::-1]


def topmost(up: Ints) -> Ints:
    """Where each row arrives by following `up`, in which the last of a chain points to itself."""
    while (up != (higher := up[up])).any():
        up = higher
    return up


def sibling(head: Ints, marked: Mask, step: int) -> Ints:
    """Each one's nearest marked sibling to the right (1) or left (-1), or NOWHERE."""
    order = head.argsort(kind="stable")[::step]
    found = np.empty(len(head), np.int64)
    found[order] = np.append(order, NOWHERE)[np.append(upcoming(marked[order]), len(head))[1:]]
    return np.where((at(head, found, NOWHERE) == head) & (head != NOWHERE), found, NOWHERE)


def safe_heads(bunsetsu: Bunsetsu) -> Ints:
    tokens, row = bunsetsu.tokens, np.arange(len(bunsetsu))
    head = np.where(runs_into_next(bunsetsu), row + 1, bunsetsu.head)
    # In 議員で、秘書だったA氏, the first leans on what follows it, and cannot stand before the noun alone.
    continuing = bunsetsu.marked("で", "て") | tokens.inflected("連用")[bunsetsu.ending]
    neighbour, noun = sibling(head, np.ones(len(head), bool), 1), bunsetsu.nominal & ~bunsetsu.predicate
    # So does a modifying clause that a comma sets off.
    continuing |= bunsetsu.predicate & bunsetsu.comma & tokens.inflected("基本形")[bunsetsu.ending]
    leans = continuing & (at(noun, head) | tokens.inflected("基本形")[bunsetsu.ending])
    head = np.where(leans & (neighbour != NOWHERE), neighbour, head)
    # A date takes no subject or object: the parser has mistaken it for a predicate.
    date = tokens.tagged("名詞,接尾,助数詞")[bunsetsu.ending] & tokens.among(("日", "月", "年"))[bunsetsu.word]
    date &= bunsetsu.comma & (head != NOWHERE)
    head = np.where(bunsetsu.marked("は", "が", "を") & at(date, head), at(head, head), head)
    # In 差の大きい時期, の marks the subject of what follows. In AをBに作る, を goes with B.
    clause = bunsetsu.predicate & (tokens.inflected("基本形")[bunsetsu.ending] | tokens.among(LIKINGS)[bunsetsu.word])
    basis = bunsetsu.marked("に") & tokens.among(BASES.split())[bunsetsu.word]
    leans = (bunsetsu.marked("の") & at(clause, neighbour)) | (bunsetsu.marked("を") & at(basis, neighbour))
    head = np.where(leans & (neighbour == row + 1), neighbour, head)
    # No arc leaves a pair of brackets but from its end, so what was quoted stays quoted.
    inside = bracketed(bunsetsu)
    return np.where(inside, np.minimum(head, upcoming(~inside)), head)


def runs_into_next(bunsetsu: Bunsetsu) -> Mask:
    """Ends in a noun that may be one word with the next: 業務上|過失, 前後|5日, or きょう|だい, wrongly split."""
    tokens, following = bunsetsu.tokens, bunsetsu.tokens.by_sentence.following
    noun, character = tokens.tagged("名詞", "接頭詞"), tokens.vocabulary.last_characters[tokens.lemma]
    adverbial = tokens.tagged("名詞,副詞可能", "名詞,非自立", "名詞,数", "名詞,接尾,助数詞", "名詞,代名詞", "名詞,特殊")
    kana = (character >= ord("ぁ")) & (character < ord("ァ"))
    joined = (following(noun, False) & ~adverbial) | (following(noun & kana, False) & kana)
    return (noun & (joined | following(tokens.tagged("名詞,数"), False)))[bunsetsu.parts.last]
