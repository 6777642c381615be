"""The tree that the default compression cuts by. No phrase in it outlives the clause that it may belong to."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import Tree, next_sibling
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.cues import Cues
from salsum.japanese.heads import bracketed, dates, moved, next_clause, next_marked, safe_heads
from salsum.japanese.links import CONCESSIONS
from salsum.japanese.nouns import NAME_TAGS, PEOPLE, PERSON_TAGS, times
from salsum.japanese.particles import adnominals
from salsum.japanese.polarity import denied
from salsum.japanese.predicates import ENFORCING, OCCURRING, PARTICLE_VERBS, PUBLISHING, SAYING, STAGING, STATES
from salsum.japanese.subjects import subjects
from salsum.japanese.tense import ACTIVE, voice

CHAINED_CLAUSES = 3  # The most that a subject is followed through.
ADDITIONS = Cues({"adding": "に 加える, のみ なる ぬ, だけ だ ない, は もとより, は もちろん"})
CIRCUMSTANCES = "もと 下 上 中 他 ほか 結果 一方 反面 同様"  # With no particle, these are adverbs: 協力のもと、.
ANNOUNCING = f"{SAYING} 明らか する"
FRAMES = "こと 事 の もの ため 為 ところ 疑い 容疑 事件 事故 問題"  # The clause before these keeps its subject.
FAVOURS = "くれる くださる 下さる もらう いただく 頂く"  # After 説明してくれて, the subject changes to the writer.


def cutting_heads(bunsetsu: Bunsetsu) -> Ints:
    moves, head = Moves(bunsetsu), safe_heads(bunsetsu)
    for move in (
        moves.hosts,
        moves.residents,
        moves.causes,
        moves.instances,
        moves.members,
        moves.additions,
        moves.roles,
        moves.stray_objects,
        moves.passers,
        moves.openers,
        moves.reported_clauses,
        moves.early_subjects,
        moves.announcers,
        moves.topics,
        moves.second_subjects,
        moves.enclosed_subjects,
        moves.participants,
        moves.first_objects,
        moves.suspects,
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

    def hosts(self, tree: Tree) -> Ints:
        """A phrase that opens on こと or a particle goes on from the one before it, whatever the parse says."""
        bunsetsu, tokens, following = self.bunsetsu, self.tokens, self.bunsetsu.by_sentence.following
        formal, enclitic = (
            following(tokens.tagged(*tags)[bunsetsu.parts.first], False)
            for tags in (["名詞,非自立"], ["助詞", "助動詞", "動詞,非自立", "名詞,接尾"])
        )
        return np.where(((formal & adnominals(bunsetsu)) | enclitic) & ~bunsetsu.comma, tree.row + 1, tree.head)

    def residents(self, tree: Tree) -> Ints:
        """In 東京に在住の女性, the noun before の takes a case as its verb would."""
        bunsetsu = self.bunsetsu
        staying = self.word_in("在住 所属 勤務 在籍 滞在") & bunsetsu.marked("の")
        return np.where(bunsetsu.marked("に") & bunsetsu.by_sentence.following(staying, False), tree.row + 1, tree.head)

    def stray_objects(self, tree: Tree) -> Ints:
        """In 賞を山田氏、田中氏に贈る, no noun can take the object, so it is the next verb's."""
        bunsetsu = self.bunsetsu
        name = bunsetsu.has(self.tokens.tagged(*NAME_TAGS)) & ~bunsetsu.predicate & ~bunsetsu.marked("に") & ~tree.root
        verb = next_marked(bunsetsu.predicate | tree.root)
        free = at(~tree.governs(bunsetsu.marked("を")), np.where(tree.root, NOWHERE, verb))
        return self.lifted(tree, bunsetsu.marked("を") & tree.above(name) & free & (verb > tree.head), verb)

    def causes(self, tree: Tree) -> Ints:
        """In 制御が不良のため、, 制御が is the subject of 不良, and the comma sets the cause off from any modifier."""
        bunsetsu, sentences = self.bunsetsu, self.bunsetsu.by_sentence
        cause = self.word_in("ため 為") & bunsetsu.comma & ~tree.root
        stated = sentences.following(self.word_in("ため 為"), False) & bunsetsu.marked("の")
        head = np.where(self.nominative & sentences.following(stated, False), tree.row + 1, tree.head)
        return moved(head, cause & tree.adjacent & tree.above(adnominals(bunsetsu)), self.clause)

    def instances(self, tree: Tree) -> Ints:
        """In 要請するなど、街づくりに取り組む, the act is an instance of the next clause and not of its noun."""
        bunsetsu = self.bunsetsu
        act = bunsetsu.predicate & bunsetsu.comma & self.tokens.among(("など",))[bunsetsu.ending] & ~self.inside
        return moved(tree.head, act & tree.above(~bunsetsu.predicate) & (tree.head < self.clause), self.clause)

    def members(self, tree: Tree) -> Ints:
        """In 住宅20棟、店舗1棟で見つかった, a noun with no particle is listed with the next."""
        bunsetsu, tokens = self.bunsetsu, self.tokens
        noun = bunsetsu.nominal & ~bunsetsu.predicate & ~times(bunsetsu) & ~dates(bunsetsu)
        bare = (
            tokens.tagged("名詞", "記号")[bunsetsu.ending]
            & ~tokens.tagged("名詞,サ変接続", "名詞,非自立")[bunsetsu.word]
        )
        bare &= ~self.word_in(CIRCUMSTANCES)
        bare &= bunsetsu.comma | tokens.among("・")[bunsetsu.parts.last]
        listed = noun & (bare | tokens.tagged("接続詞")[bunsetsu.ending]) & tree.above(bunsetsu.predicate)
        return np.where(listed & bunsetsu.by_sentence.following(noun, False) & ~self.inside, tree.row + 1, tree.head)

    def additions(self, tree: Tree) -> Ints:
        """In 水だけでなく、米も配る, the first half says nothing without the second."""
        adding = self.bunsetsu.has(ADDITIONS.find(self.tokens) > 0) & ~self.inside
        partner = next_sibling(tree.head, ~self.bunsetsu.has(self.tokens.tagged("接続詞", "副詞")))
        return moved(tree.head, adding & (partner != NOWHERE), partner)

    def roles(self, tree: Tree) -> Ints:
        """In 元選手で、監督も務めた山田氏が死去した, the first phrase describes the person and not the event."""
        bunsetsu = self.bunsetsu
        name = next_marked(bunsetsu.has(self.tokens.tagged(*PERSON_TAGS)) & ~adnominals(bunsetsu))
        role = self.person & ~self.tokens.tagged(*NAME_TAGS)[bunsetsu.word]
        role &= bunsetsu.comma | ((name == tree.row + 2) & bunsetsu.by_sentence.following(bunsetsu.marked("の"), False))
        role &= self.tokens.among(("で", "だ"))[bunsetsu.ending]
        role &= (name < tree.head) & (name <= next_marked(self.subject & ~bunsetsu.marked("も"))) & ~self.inside
        described = np.append(adnominals(bunsetsu) & tree.adjacent, False)[name - 1] & (name > tree.row + 1)
        return moved(tree.head, role & described, name - 1)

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
        # In 試合を東京で行うことを発表した, the first of two objects is an earlier verb's.
        doubled = bunsetsu.marked("を") & ~tree.nearest(bunsetsu.marked("を")) & ~bunsetsu.comma
        doubled &= at(~tree.governs(bunsetsu.marked("を")), np.where(any_verb < tree.head, any_verb, NOWHERE))
        target = np.select(
            [addressee, doubled, argument, describing | dating], [clause, any_verb, closed, any_verb], len(bunsetsu)
        )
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

    def reported_clauses(self, tree: Tree) -> Ints:
        """In 男が傷を負い、死亡したと警察が発表した, all that comes before the announcer is what is announced."""
        bunsetsu = self.bunsetsu
        quoted = bunsetsu.predicate & bunsetsu.marked("と") & tree.above(self.word_in(ANNOUNCING)) & ~self.inside
        # The press only tells, so any deed before its report is someone else's.
        press = tree.above(self.word_in(PUBLISHING))
        quoted &= press | (tree.above(tree.last_dependent(self.nominative)) > tree.row)
        quote = next_marked(quoted)
        return moved(tree.head, self.continuative & (at(tree.head, quote, NOWHERE) == tree.head) & ~tree.root, quote)

    def participants(self, tree: Tree) -> Ints:
        """In 選手が昨日行われた試合で勝った or 兄が歩いていたところ、転んだ, the subject is the last verb's."""
        bunsetsu = self.bunsetsu
        held = adnominals(bunsetsu) & self.word_in(STAGING) & (voice(bunsetsu) != ACTIVE)
        busy = bunsetsu.has(self.tokens.among(("いる",))) & tree.above(self.word_in("ところ") & bunsetsu.comma)
        event = at(next_marked(self.continuative | tree.root), tree.head, NOWHERE)
        rising = self.nominative & self.person & ~self.inside & tree.above(held | busy)
        return self.lifted(tree, rising & at(~tree.governs(self.subject), event), event)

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

    def topics(self, tree: Tree) -> Ints:
        """In 警察は、金を盗んだとして男を逮捕した, the topic is the doer of the main predicate, which has no other."""
        bunsetsu, sentences = self.bunsetsu, self.bunsetsu.by_sentence
        topic = self.subject & bunsetsu.marked("は") & ~self.inside
        root, dated = sentences.spread(sentences.last), sentences.following(dates(bunsetsu), False)
        rival = tree.governs(self.continuative & tree.governs(self.subject & ~topic))
        rising = topic & (dated | ((self.person | self.named) & bunsetsu.comma)) & (self.deeds(tree) & ~rival)[root]
        rising &= sentences.spread(sentences.count(topic) == 1)
        return self.lifted(tree, rising, root)

    def second_subjects(self, tree: Tree) -> Ints:
        """In 球団は、監督が手術を受け、退院したと発表した, 監督が belongs to a verb before the last."""
        bunsetsu = self.bunsetsu
        topical = tree.governs(self.subject & bunsetsu.marked("は")) & self.word_in(ANNOUNCING)
        topical &= tree.governs(bunsetsu.marked("を", "と"))
        verb = next_marked(bunsetsu.predicate & ~tree.governs(self.subject) & ~self.word_in(PARTICLE_VERBS))
        return moved(tree.head, self.nominative & tree.above(topical) & (verb < tree.head) & ~self.inside, verb)

    def enclosed_subjects(self, tree: Tree) -> Ints:
        """In 団体が、妻が営む店の家賃を払った, the first subject is outside the clause that modifies a noun."""
        bunsetsu = self.bunsetsu
        clause = at(self.clause, tree.head, NOWHERE)
        enclosed = self.nominative & tree.above(adnominals(bunsetsu)) & bunsetsu.comma
        enclosed &= ~tree.nearest(self.subject) | (self.person & tree.above(tree.above(~self.word_in(FRAMES))))
        clipped = tree.root & tree.governs(bunsetsu.marked("を")) & ~tree.governs(self.subject)  # …を寄付。
        event = at(next_marked((self.deeds(tree) | clipped) & ~self.inside), tree.head, NOWHERE)
        return self.lifted(tree, enclosed & ~self.inside & (event <= clause), event)

    def first_objects(self, tree: Tree) -> Ints:
        """In 男を、現金を盗んだとして逮捕した, the first of two objects is that of the main verb."""
        bunsetsu = self.bunsetsu
        objects = bunsetsu.marked("を")
        grounds = self.tokens.among(("として",))[bunsetsu.ending] & tree.above(self.active & ~tree.governs(objects))
        first = objects & bunsetsu.comma & ~tree.nearest(objects) & tree.above(grounds) & ~self.inside
        return self.lifted(tree, first, tree.above(tree.head))

    def suspects(self, tree: Tree) -> Ints:
        """In 男を、物を盗むなどしたとして、窃盗容疑で逮捕した, the person set off by a comma is the one arrested."""
        bunsetsu, sentences = self.bunsetsu, self.bunsetsu.by_sentence
        objects = bunsetsu.marked("を")
        verb = next_marked(self.word_in(ENFORCING) & self.active & ~tree.governs(objects) & ~self.inside)
        held = objects & self.person & bunsetsu.comma & ~self.inside
        return self.lifted(tree, held & (tree.head < verb) & (verb <= sentences.spread(sentences.last)), verb)

    def lifted(self, tree: Tree, rising: Mask, target: Ints) -> Ints:
        """A sentence's first such phrase moves to a farther head. What passes over it must too, which no case may."""
        sentences = self.bunsetsu.by_sentence
        place = sentences.spread(sentences.first_where(rising))
        target = at(target, place, NOWHERE)
        passing = (tree.row < place) & (tree.head > place) & (tree.head < target)
        held = sentences.spread(sentences.any(passing & self.bunsetsu.marked("を", "が")))
        return np.where(((tree.row == place) | passing) & ~held, target, tree.head)

    def deeds(self, tree: Tree) -> Mask:
        """The verbs that tell what someone does, and lack a subject."""
        has_object = tree.governs(self.bunsetsu.marked("を"))
        return (
            self.acts(tree)
            & (has_object | self.tokens.tagged("名詞")[self.bunsetsu.word])
            & ~tree.governs(self.subject)
        )

    def acts(self, tree: Tree) -> Mask:
        return self.active & (tree.governs(self.bunsetsu.marked("を")) | ~self.word_in(f"{STATES} {OCCURRING} なる"))

    def doers(self, tree: Tree) -> Ints:
        """In 母が駅に着き、切符を買った, 母が moves up to 買った, so that either clause can go."""
        serving = self.continuative & self.acts(tree) & tree.above(self.deeds(tree)) & ~self.inside
        return self.raised(tree, self.subject & self.person & tree.above(serving) & tree.nearest(self.subject))

    def raised(self, tree: Tree, rising: Mask) -> Ints:
        """These subjects move to their head's head. What stands before one must move too, which only a time may."""
        before = tree.row < tree.above(tree.last_dependent(rising))
        rising = rising & ~tree.above(tree.governs(before & ~times(self.bunsetsu)))
        return np.where(rising | (before & tree.above(tree.governs(rising))), tree.above(tree.head), tree.head)

    @cached_property
    def person(self) -> Mask:
        tokens, word = self.tokens, self.bunsetsu.word
        called = tokens.ending_in(PEOPLE)[word] | self.word_in("男性 女性 少年")
        return (called | tokens.tagged(*NAME_TAGS)[word]) & ~tokens.tagged("名詞,固有名詞,地域")[word]

    @cached_property
    def named(self) -> Mask:
        return (
            self.bunsetsu.has(self.tokens.tagged("名詞,固有名詞"))
            & ~self.tokens.tagged("名詞,固有名詞,地域", "名詞,接尾,地域")[self.bunsetsu.word]
        )

    @cached_property
    def active(self) -> Mask:
        bunsetsu, tokens = self.bunsetsu, self.tokens
        verb = bunsetsu.has(tokens.tagged("動詞")) & ~bunsetsu.has(tokens.among(FAVOURS.split()))
        return verb & (voice(bunsetsu) == ACTIVE) & ~denied(bunsetsu)
