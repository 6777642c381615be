"""The tree that the default compression cuts by. No phrase in it outlives the clause that it may belong to."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import Tree
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.heads import bracketed, moved, next_clause, next_marked, safe_heads
from salsum.japanese.links import CONCESSIONS
from salsum.japanese.nouns import NAME_TAGS, PEOPLE, times
from salsum.japanese.particles import adnominals
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import OCCURRING, PARTICLE_VERBS, STATES
from salsum.japanese.subjects import subjects
from salsum.japanese.tense import ACTIVE, voice

CHAINED_CLAUSES = 3  # The most that a subject is followed through.
FAVOURS = "くれる くださる 下さる もらう いただく 頂く"  # After 説明してくれて, the subject changes to the writer.


def cutting_heads(bunsetsu: Bunsetsu) -> Ints:
    moves, head = Moves(bunsetsu), safe_heads(bunsetsu)
    for move in (
        moves.causes,
        moves.instances,
        moves.passers,
        moves.openers,
        moves.early_subjects,
        moves.announcers,
        *[moves.doers] * CHAINED_CLAUSES,
    ):
        head = move(Tree(head))
    return head


class Moves:
    """Each method gives the heads with one kind of phrase moved."""

    def __init__(self, bunsetsu: Bunsetsu) -> None:
        self.bunsetsu, self.tokens, self.subject = bunsetsu, bunsetsu.tokens, subjects(bunsetsu)
        self.clause, self.inside = next_clause(bunsetsu), bracketed(bunsetsu)
        self.nominative = self.subject & bunsetsu.marked("が") & ~bunsetsu.predicate
        self.continuative = bunsetsu.predicate & (
            bunsetsu.marked("て") | self.tokens.inflected("連用")[bunsetsu.ending]
        )

    def word_in(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.bunsetsu.word]

    def causes(self, tree: Tree) -> Ints:
        """In 制御が不良のため、, 制御が is the subject of 不良, and the comma sets the cause off from any modifier."""
        bunsetsu, sentences = self.bunsetsu, self.bunsetsu.by_sentence
        cause = self.word_in("ため 為") & bunsetsu.comma & ~tree.root
        stated = sentences.following(cause, False) & bunsetsu.marked("の")
        head = np.where(self.nominative & sentences.following(stated, False), tree.row + 1, tree.head)
        return moved(head, cause & tree.adjacent & tree.above(adnominals(bunsetsu)), self.clause)

    def instances(self, tree: Tree) -> Ints:
        """In 要請するなど、街づくりに取り組む, the act is an instance of the next clause and not of its noun."""
        bunsetsu = self.bunsetsu
        act = bunsetsu.predicate & bunsetsu.comma & self.tokens.among(("など",))[bunsetsu.ending] & ~self.inside
        return moved(tree.head, act & tree.above(~bunsetsu.predicate) & (tree.head < self.clause), self.clause)

    def passers(self, tree: Tree) -> Ints:
        """A phrase that passes over a verb which could take it goes with that verb."""
        bunsetsu, tokens = self.bunsetsu, self.tokens
        verb = (
            bunsetsu.predicate & bunsetsu.has(tokens.tagged("動詞,自立")) & ~self.word_in(PARTICLE_VERBS) & ~self.inside
        )
        acting = verb & ~adnominals(bunsetsu)
        any_verb, clause = next_marked(verb), next_marked(acting)
        closed = next_marked(acting & bunsetsu.comma & ~bunsetsu.marked("と"))
        addressee = tokens.among(("に対し", "に対して"))[bunsetsu.ending]
        # Only a topic or a setting is often said before a clause that it has no part in.
        argument = bunsetsu.marked("を", "に", "へ", "から") & ~times(bunsetsu) & ~bunsetsu.predicate & ~bunsetsu.comma
        argument |= bunsetsu.marked("と") & tokens.tagged("助詞,接続助詞")[bunsetsu.ending]
        # In 車両を一新し、描いた映画が公開された, the one who renews is not the subject that comes later.
        describing = verb & self.continuative & tree.governs(bunsetsu.marked("を")) & ~tree.governs(self.subject)
        describing &= tree.above(voice(bunsetsu) != ACTIVE) & (any_verb < clause)
        describing &= any_verb < tree.above(tree.last_dependent(self.subject))
        dating = times(bunsetsu) & ~bunsetsu.comma & ~bunsetsu.marked("は", "の") & ~bunsetsu.predicate
        target = np.select([addressee, argument, describing | dating], [clause, closed, any_verb], len(bunsetsu))
        return moved(tree.head, (target < tree.head) & ~self.inside, target)

    def openers(self, tree: Tree) -> Ints:
        """What opens a list or a concession goes with it: 桜の(時期や)秋に, 穴があって、(心配したが)無事だった."""
        bunsetsu, tokens = self.bunsetsu, self.tokens
        listed = tokens.tagged("助詞,並立助詞")[bunsetsu.ending] & bunsetsu.nominal
        modifying = adnominals(bunsetsu) & bunsetsu.by_sentence.following(listed, False)
        concessive = (
            tokens.among(CONCESSIONS.split())[bunsetsu.ending] & tokens.tagged("助詞,接続助詞")[bunsetsu.ending]
        )
        target = np.select(
            [modifying, self.continuative], [tree.row + 1, next_marked(concessive & ~self.inside)], len(bunsetsu)
        )
        return moved(tree.head, (target < tree.head) & ~self.inside, target)

    def early_subjects(self, tree: Tree) -> Ints:
        """In 試合が行われ、兄が勝った, the first of the two subjects belongs to the first clause."""
        lacking = self.continuative & (self.bunsetsu.comma | self.word_in(OCCURRING)) & ~tree.governs(self.subject)
        early = self.nominative & at(lacking, np.where(tree.root, NOWHERE, self.clause))
        return moved(tree.head, early & (self.clause < tree.above(tree.last_dependent(self.subject))), self.clause)

    def announcers(self, tree: Tree) -> Ints:
        """In 会社が、不正があったと発表した, the first of the two subjects is the announcer."""
        quoted = self.bunsetsu.marked("と") & ~tree.root & ~tree.above(tree.governs(self.subject))
        outer = self.nominative & self.bunsetsu.comma & ~tree.nearest(self.subject) & tree.above(quoted)
        return self.raised(tree, outer)

    def doers(self, tree: Tree) -> Ints:
        """In 母が駅に着き、切符を買った, 母が moves up to 買った, so that either clause can go."""
        bunsetsu, has_object = self.bunsetsu, tree.governs(self.bunsetsu.marked("を"))
        active = self.active & (has_object | ~self.word_in(f"{STATES} {OCCURRING} なる"))
        deed = active & (has_object | self.tokens.tagged("名詞")[bunsetsu.word]) & ~tree.governs(self.subject)
        serving = self.continuative & active & tree.above(deed) & ~self.inside
        return self.raised(tree, self.subject & self.person & tree.above(serving) & tree.nearest(self.subject))

    def raised(self, tree: Tree, rising: Mask) -> Ints:
        """These subjects move to their head's head. What stands before one must move too, which only a time may."""
        before = tree.row < tree.above(tree.last_dependent(rising))
        rising = rising & ~tree.above(tree.governs(before & ~times(self.bunsetsu)))
        return np.where(rising | (before & tree.above(tree.governs(rising))), tree.above(tree.head), tree.head)

    @cached_property
    def person(self) -> Mask:
        tokens, word = self.tokens, self.bunsetsu.word
        called = np.isin(tokens.vocabulary.last_characters[tokens.lemma[word]], list(map(ord, PEOPLE)))
        return (called | tokens.tagged(*NAME_TAGS)[word]) & ~tokens.tagged("名詞,固有名詞,地域")[word]

    @cached_property
    def active(self) -> Mask:
        bunsetsu, tokens = self.bunsetsu, self.tokens
        verb = bunsetsu.has(tokens.tagged("動詞")) & ~bunsetsu.has(tokens.among(FAVOURS.split()))
        return verb & (voice(bunsetsu) == ACTIVE) & ~denied(bunsetsu)
