"""Corrections to the parser's arcs. Where an arc is doubtful, they choose the reading that is safe to cut by."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at, covered, ranges
from salsum.columns.trees import Tree, next_sibling, upcoming
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.nouns import DATES, NAME_TAGS, PEOPLE, times
from salsum.japanese.particles import adnominals
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import OCCURRING, PARTICLE_VERBS, STATES
from salsum.japanese.subjects import subjects
from salsum.japanese.tense import ACTIVE, past, voice

# The nouns B of AをBに, as in 駅を中心に, where を depends on the noun and not on a verb.
BASES = """
    中心 対象 基 もと 元 ベース 理由 きっかけ 機 契機 前提 目標 目的 めど 目処 基準 皮切り 背景 舞台 参考 テーマ 最後
    条件
"""
# Adjectival nouns whose subject may be marked by の, as in 甘い物の好きな人.
LIKINGS = ("好き", "嫌い", "得意", "苦手", "上手", "下手", "必要", "可能", "困難", "豊富")
CHAINED_CLAUSES = 3  # The most that a subject is followed through.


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
    tokens, row = bunsetsu.tokens, np.arange(len(head))
    suspicion = tokens.among(("疑い", "容疑"))[bunsetsu.word]
    charged = at(suspicion | at(suspicion, head), head) & tokens.inflected("基本形")[bunsetsu.ending]
    charged |= tokens.among(("として",))[bunsetsu.ending] & bunsetsu.predicate
    charge = np.append(upcoming(charged & past(bunsetsu)), len(head))[row + 1]
    continuative = bunsetsu.predicate & (bunsetsu.marked("て") | tokens.inflected("連用")[bunsetsu.ending])
    return moved(head, continuative & (charge < head), charge)


def moved(head: Ints, rows: Mask, target: Ints) -> Ints:
    """The heads with these rows attached to their targets. An arc that would cross a new one ends there too."""
    head, moving = np.where(rows, target, head), np.flatnonzero(rows)
    passed = ranges(moving, target[moving] - moving)
    np.minimum.at(head, passed, target[moving].repeat(target[moving] - moving))
    return head


def next_clause(bunsetsu: Bunsetsu) -> Ints:
    """For each bunsetsu, the next one that ends its sentence, or a clause that does not modify a noun."""
    ends = (bunsetsu.predicate & ~adnominals(bunsetsu) & ~bracketed(bunsetsu)) | (bunsetsu.head == NOWHERE)
    return np.append(upcoming(ends), len(ends))[1:]


def off_dates(bunsetsu: Bunsetsu, head: Ints) -> Ints:
    """A date takes no subject or object, so the parser has mistaken it for a predicate."""
    date = times(bunsetsu) & ~bunsetsu.predicate & bunsetsu.has(bunsetsu.tokens.among((*DATES, "月", "年", "同日")))
    misattached = bunsetsu.marked("は", "が", "を") & at(date & (head != NOWHERE), head)
    return moved(head, misattached, np.where(bunsetsu.marked("は"), at(head, head), next_clause(bunsetsu)))


def causes_apart(bunsetsu: Bunsetsu, head: Ints) -> Ints:
    """In 制御が不良のため、, 制御が is the subject of 不良, and the comma sets the cause off from any modifier."""
    tokens, sentences, row = bunsetsu.tokens, bunsetsu.by_sentence, np.arange(len(head))
    cause = tokens.among(("ため", "為"))[bunsetsu.word] & bunsetsu.comma & (head != NOWHERE)
    stated = sentences.following(cause, False) & bunsetsu.marked("の")
    head = np.where(bunsetsu.marked("が") & sentences.following(stated, False), row + 1, head)
    return moved(head, cause & at(adnominals(bunsetsu), head) & (head == row + 1), next_clause(bunsetsu))


def nearer_heads(bunsetsu: Bunsetsu, tree: Tree) -> Ints:
    """A phrase that passes over a verb which could take it goes with that verb, so that it never outlives it."""
    tokens, subject, size = bunsetsu.tokens, subjects(bunsetsu), len(bunsetsu)
    verb = (
        bunsetsu.predicate
        & bunsetsu.has(tokens.tagged("動詞,自立"))
        & ~tokens.among(PARTICLE_VERBS.split())[bunsetsu.word]
    )
    verb &= ~bracketed(bunsetsu)
    acting = np.append(upcoming(verb & ~adnominals(bunsetsu)), size)[1:]
    addressee = tokens.among(("に対し", "に対して"))[bunsetsu.ending] & (acting < tree.head)
    # In 車両を一新し、描いた映画が公開された, the one who renews is not the subject that comes later.
    modifying, own_subject = np.append(upcoming(verb), size)[1:], tree.above(tree.last_dependent(subject))
    listed = (
        verb & tokens.inflected("連用")[bunsetsu.ending] & tree.governs(bunsetsu.marked("を")) & ~tree.governs(subject)
    )
    describing = listed & (modifying < own_subject) & (modifying < acting) & tree.above(voice(bunsetsu) != ACTIVE)
    # Only a topic or a setting is often said before a clause that it has no part in.
    closed = np.append(upcoming(verb & bunsetsu.comma & ~adnominals(bunsetsu) & ~bunsetsu.marked("と")), size)[1:]
    argument = bunsetsu.marked("を", "に", "へ") & ~times(bunsetsu) & ~bunsetsu.predicate & ~bunsetsu.comma
    passing = argument & (closed < tree.head) & ~bracketed(bunsetsu)
    return moved(
        tree.head, addressee | describing | passing, np.select([addressee, passing], [acting, closed], modifying)
    )


def shared_heads(bunsetsu: Bunsetsu) -> Ints:
    """The safe heads, with each subject on the last clause that it serves, so that a clause can go without it.

    In 兄が駅に着き、切符を買った, 兄が moves up to 買った. In 試合が行われ、兄が勝った, 試合が stays on 行われ.
    """
    tokens, subject, clause = bunsetsu.tokens, subjects(bunsetsu), next_clause(bunsetsu)
    tree = Tree(nearer_heads(bunsetsu, Tree(causes_apart(bunsetsu, safe_heads(bunsetsu)))))
    listed = bunsetsu.predicate & (bunsetsu.marked("て") | tokens.inflected("連用")[bunsetsu.ending])
    occurring = tokens.among(OCCURRING.split())[bunsetsu.word]
    nominative = subject & bunsetsu.marked("が") & ~bunsetsu.predicate
    early = (
        nominative
        & ~tree.nearest(subject)
        & at(listed & (bunsetsu.comma | occurring) & ~tree.governs(subject), np.where(tree.root, NOWHERE, clause))
    )
    tree = Tree(moved(tree.head, early & (clause < tree.above(tree.last_dependent(subject))), clause))
    # In 会社が、不正があったと発表した, the first subject is the announcer's.
    outer = nominative & bunsetsu.comma & ~tree.nearest(subject) & tree.above(bunsetsu.marked("と"))
    tree = Tree(
        np.where(outer & tree.above(~tree.root & ~tree.above(tree.governs(subject))), tree.above(tree.head), tree.head)
    )
    last = tokens.vocabulary.last_characters[tokens.lemma[bunsetsu.word]]
    person = np.isin(last, list(map(ord, PEOPLE))) | tokens.tagged(*NAME_TAGS)[bunsetsu.word]
    person &= ~tokens.tagged("名詞,固有名詞,地域")[bunsetsu.word]
    active = bunsetsu.has(tokens.tagged("動詞")) & (voice(bunsetsu) == ACTIVE) & ~denied(bunsetsu)
    active &= ~tokens.among(f"{STATES} {OCCURRING} なる".split())[bunsetsu.word] | tree.governs(bunsetsu.marked("を"))
    for _ in range(CHAINED_CLAUSES):
        serving = listed & active & tree.above(active & ~tree.governs(subject)) & ~bracketed(bunsetsu)
        rising = subject & person & tree.above(serving) & tree.nearest(subject)
        # What comes before the subject in its clause would have to rise too, which only a time may.
        before = tree.row < tree.above(tree.last_dependent(rising))
        rising &= ~tree.above(tree.governs(before & ~times(bunsetsu)))
        tree = Tree(np.where(rising | (before & tree.above(tree.governs(rising))), tree.above(tree.head), tree.head))
    return tree.head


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
