"""Corrections to the parser's arcs. Where an arc is doubtful, they choose the reading that is safe to cut by."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at, covered, ranges
from salsum.columns.trees import next_sibling, upcoming
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.nouns import DATES, times
from salsum.japanese.particles import adnominals
from salsum.japanese.tense import past

# The nouns B of AをBに, as in 駅を中心に, where を depends on the noun and not on a verb.
BASES = """
    中心 対象 基 もと 元 ベース 理由 きっかけ 機 契機 前提 目標 目的 めど メド 目処 基準 皮切り 背景 舞台 参考 テーマ
    最後 条件 会場 拠点
"""
# Adjectival nouns whose subject may be marked by の, as in 甘い物の好きな人.
LIKINGS = ("好き", "嫌い", "得意", "苦手", "上手", "下手", "必要", "可能", "困難", "豊富")
FARTHEST_MOVE = 40  # In bunsetsu. The limit keeps time linear.


def runs_into_next(bunsetsu: Bunsetsu) -> Mask:
    """Whether each ends in a noun that may be one word with the next, as in 業務上|過失, 前後|5日 or きょう|だい."""
    tokens, following = bunsetsu.tokens, bunsetsu.tokens.by_sentence.following
    noun, character = tokens.tagged("名詞", "接頭詞"), tokens.vocabulary.last_characters[tokens.lemma]
    adverbial = tokens.tagged("名詞,副詞可能", "名詞,非自立", "名詞,数", "名詞,接尾,助数詞", "名詞,代名詞", "名詞,特殊")
    kana = (character >= ord("ぁ")) & (character < ord("ァ"))
    joined = (following(noun, False) & ~adverbial) | (following(noun & kana, False) & kana)
    # MeCab breaks a name such as めちゃ|モテ into whatever words it knows.
    scrap = (
        tokens.tagged("助詞,終助詞", "感動詞", "フィラー", "その他")
        | tokens.among(("ちゃ", "じゃ"))
        | (noun & kana & ~adverbial)
    )
    katakana = (character >= ord("ァ")) & (character <= ord("ー"))
    unspaced = following(tokens.start) == tokens.end
    lasting = (
        tokens.among(("て", "で")) & tokens.tagged("助詞,接続助詞") & following(tokens.among(("いる", "おる")), False)
    )
    compound = noun & (joined | following(tokens.tagged("名詞,数"), False))
    return (compound | lasting | (scrap & unspaced & following(noun & katakana, False)))[bunsetsu.parts.last]


def bracketed(bunsetsu: Bunsetsu) -> Mask:
    """The bunsetsu after which a bracket is still open."""
    opener, closer = (bunsetsu.parts.owner[token] for token in bunsetsu.tokens.pairs())
    return covered(opener, closer, len(bunsetsu))


def safe_heads(bunsetsu: Bunsetsu) -> Ints:
    head = np.where(runs_into_next(bunsetsu), np.arange(len(bunsetsu)) + 1, bunsetsu.head)
    sibling = next_sibling(head, np.ones(len(head), bool))
    head = np.where(continues_in_sibling(bunsetsu, head) & (sibling != NOWHERE), sibling, head)
    head = np.where(belongs_to_neighbour(bunsetsu, sibling), sibling, head)
    head = within_suspicion(bunsetsu, off_dates(bunsetsu, head))
    # Only the last bunsetsu in a pair of brackets may depend on one outside, so that a quotation stays whole.
    inside = bracketed(bunsetsu)
    return np.where(inside, np.minimum(head, upcoming(~inside)), head)


def within_suspicion(bunsetsu: Bunsetsu, head: Ints) -> Ints:
    """In 脅し、奪った疑いで逮捕した, the first clause is as much a suspicion as the second."""
    tokens = bunsetsu.tokens
    suspicion = tokens.among(("疑い", "容疑"))[bunsetsu.word]
    charged = at(suspicion | at(suspicion, head), head) & tokens.inflected("基本形")[bunsetsu.ending]
    charged |= tokens.among(("として",))[bunsetsu.ending] & bunsetsu.predicate
    charge = next_marked(charged & past(bunsetsu))
    continuative = bunsetsu.predicate & (bunsetsu.marked("て") | tokens.inflected("連用")[bunsetsu.ending])
    return moved(head, continuative & (charge < head), charge)


def moved(head: Ints, rows: Mask, target: Ints) -> Ints:
    """The heads with these rows attached to their targets. An arc that would cross a new one ends there too."""
    rows = rows & (target - np.arange(len(head)) <= FARTHEST_MOVE)
    head, moving = np.where(rows, target, head), np.flatnonzero(rows)
    passed = ranges(moving, target[moving] - moving)
    np.minimum.at(head, passed, target[moving].repeat(target[moving] - moving))
    return head


def next_marked(marked: Mask) -> Ints:
    """For each row, the first marked row after it. Past the last of them, it is the number of rows."""
    return np.append(upcoming(marked), len(marked))[1:]


def next_clause(bunsetsu: Bunsetsu) -> Ints:
    """For each bunsetsu, the next one that ends its sentence, or a clause that does not modify a noun."""
    ends = (bunsetsu.predicate & ~adnominals(bunsetsu) & ~bracketed(bunsetsu)) | (bunsetsu.head == NOWHERE)
    return next_marked(ends)


def dates(bunsetsu: Bunsetsu) -> Mask:
    """The parts of a date or of a time of day: 4月|7日|午前|3:22."""
    tokens = bunsetsu.tokens
    dated = times(bunsetsu) & bunsetsu.has(tokens.among((*DATES, "月", "年", "同日")))
    dated |= times(bunsetsu) & bunsetsu.by_sentence.following(dated, False)
    numeric = bunsetsu.has(tokens.tagged("名詞,数") & ~tokens.aside)
    hour = numeric & bunsetsu.has(tokens.among(("時", "分", ":")) & ~tokens.aside)
    follows = bunsetsu.by_sentence.previous
    return (dated | (hour & follows(dated | (hour & follows(dated, False)), False))) & ~bunsetsu.predicate


def off_dates(bunsetsu: Bunsetsu, head: Ints) -> Ints:
    """A date takes no subject or object, so the parser has mistaken it for a predicate."""
    misattached = bunsetsu.marked("は", "が", "を") & at(dates(bunsetsu) & (head != NOWHERE), head)
    return moved(head, misattached, np.where(bunsetsu.marked("は"), at(head, head), next_clause(bunsetsu)))


def continues_in_sibling(bunsetsu: Bunsetsu, head: Ints) -> Mask:
    """Modifiers that cannot stand alone before their noun, such as 議員で in 議員で、秘書だったA氏.

    A modifying clause that a comma sets off is one too.
    """
    tokens = bunsetsu.tokens
    continuative = bunsetsu.marked("で", "て") | tokens.inflected("連用")[bunsetsu.ending]
    modifies_noun = at(bunsetsu.nominal & ~bunsetsu.predicate, head)
    plain_form = tokens.inflected("基本形")[bunsetsu.ending]
    return (continuative & (modifies_noun | plain_form)) | (bunsetsu.predicate & bunsetsu.comma & plain_form)


def belongs_to_neighbour(bunsetsu: Bunsetsu, sibling: Ints) -> Mask:
    """In 差の大きい時期, 差の is the subject of 大きい. In 駅を中心に作る, 駅を depends on 中心に."""
    tokens = bunsetsu.tokens
    clause = bunsetsu.predicate & (tokens.inflected("基本形")[bunsetsu.ending] | tokens.among(LIKINGS)[bunsetsu.word])
    basis = bunsetsu.marked("に") & tokens.among(BASES.split())[bunsetsu.word]
    belongs = (bunsetsu.marked("の") & at(clause, sibling)) | (bunsetsu.marked("を") & at(basis, sibling))
    return belongs & (sibling == np.arange(len(bunsetsu)) + 1)
