"""§6.2: the dependents without which a phrase is not Japanese. Each rule marks those that stay with their head."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask, at
from salsum.columns.trees import previous_sibling, topmost
from salsum.compression.rules.frames import Frames
from salsum.document.bunsetsu import MARKERS
from salsum.japanese.clauses import Clauses
from salsum.japanese.demonstratives import POINTERS, QUESTION_WORDS
from salsum.japanese.heads import next_marked, runs_into_next
from salsum.japanese.nouns import TITLES
from salsum.japanese.particles import CASES, THEMES
from salsum.japanese.predicates import LIGHT_PREDICATES, PARTICLE_VERBS

OBLIGATORY = 0.35  # A case is obligatory for a predicate that has it this often.
LEANING = 0.45  # A noun needs its modifier if it has one this often.
# A noun is clearer with its modifier if it has one this often. Speech, being looser, needs it sooner.
VAGUE, VAGUE_IN_SPEECH = 0.35, 0.25


class Grammar:
    def __init__(self, clauses: Clauses, frames: Frames) -> None:
        self.clauses, self.frames, self.syntax, self.bunsetsu = clauses, frames, clauses.syntax, clauses.bunsetsu

    @cached_property
    def required(self) -> Mask:
        rules = (
            self.obligatory_cases,
            self.adjacent_cases,
            self.identities,
            self.noun_endings,
            self.fixed_phrases,
            self.partners,
            self.possible_partners,
            self.claimants,
        )
        required = np.any([rule() for rule in rules], axis=0)
        return required | self.company(required) | self.questions()

    @cached_property
    def case(self) -> Ints:
        """The case particle, also under は or も, as an index into MARKERS."""
        tokens = self.syntax.tokens
        cases = tokens.look_up({particle: MARKERS.index(particle) for particle in CASES.values()})
        return at(cases, self.bunsetsu.last_of((cases > 0) & tokens.tagged("助詞,格助詞", "助詞,副助詞")))

    @cached_property
    def themes(self) -> Mask:
        """Xについて, also where MeCab has it as に and a verb."""
        syntax = self.syntax
        split = (
            syntax.word_in("つく")
            & self.clauses.continuative
            & syntax.governs(self.bunsetsu.marked("に") & syntax.adjacent)
        )
        return syntax.has(THEMES) | split

    def obligatory_cases(self) -> Mask:
        """R1: the subject, the object, and any case that this predicate usually has."""
        syntax, has_object = self.syntax, self.syntax.governs(self.bunsetsu.marked("を"))
        rows = np.flatnonzero((self.case > 0) & ~syntax.root & ~syntax.adnominal & ~(syntax.time & syntax.number))
        usual = np.zeros(len(syntax.row), bool)
        usual[rows] = self.frames.takes(syntax.head[rows], self.case[rows]) >= OBLIGATORY
        theme = (
            (self.themes | (syntax.word_in("向ける") & self.clauses.continuative))
            & ~syntax.adnominal
            & ~syntax.above(has_object)
        )
        complement = self.bunsetsu.marked("と", "に") & syntax.adjacent & ~syntax.time & syntax.above(syntax.verb)
        basis = self.bunsetsu.marked("に") & ~self.bunsetsu.predicate & has_object  # 駅前を会場に
        # In 相談を受けることの多い人, の marks the subject.
        genitive = self.bunsetsu.marked("の") & syntax.adjacent
        genitive &= syntax.above(syntax.adnominal & self.bunsetsu.predicate & ~self.bunsetsu.nominal)
        return (
            syntax.subject
            | genitive
            | self.bunsetsu.marked("を")
            | (usual & ~basis)
            | theme
            | (syntax.word_in("ところ 点") & self.bunsetsu.marked("は", "も") & syntax.governs(self.bunsetsu.predicate))
            | (self.bunsetsu.marked("に") & syntax.word_tagged("名詞,サ変接続") & syntax.above(syntax.verb))
            | (complement & syntax.ends_tagged("助詞,格助詞") & ~basis)
        )

    def adjacent_cases(self) -> Mask:
        """R2: the modifier of a noun that says little alone, such as 理由 or 2人, and whatever points at a noun."""
        syntax, clauses = self.syntax, self.clauses
        leaning = (
            clauses.setting
            | syntax.ends_tagged("接続詞")
            | (syntax.opens_tagged("名詞,数", "接頭詞,数") & ~syntax.named)
        )
        leaning |= (self.modified >= LEANING) | (syntax.time & ~syntax.number)
        return (self.completing & syntax.above(leaning)) | (syntax.adnominal & syntax.word_in(POINTERS))

    @cached_property
    def modified(self) -> Floats:
        """For each noun that has a modifier, how often it does."""
        nouns, often = np.flatnonzero(self.syntax.governs(self.syntax.adnominal)), np.zeros(len(self.bunsetsu))
        often[nouns] = self.frames.modified(nouns)
        return often

    def identities(self) -> Mask:
        """A single common noun is known by its modifier: 持病のある|社員, 制御装置の|不具合. A name needs none."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        single = (bunsetsu.parts.count(syntax.tokens.noun & ~syntax.tokens.tagged("名詞,接尾")) <= 1) & bunsetsu.nominal
        return self.completing & ~self.lone & syntax.above(single & ~syntax.named & ~syntax.number)

    @cached_property
    def lone(self) -> Mask:
        """An adjective with nothing under it."""
        syntax = self.syntax
        return (syntax.adjectival | syntax.word_tagged("形容詞")) & ~syntax.governs(~syntax.root)

    def noun_endings(self) -> Mask:
        """R2': a noun that is the main predicate keeps its modifier, as a verb would its case."""
        return self.completing & self.syntax.above(self.bunsetsu.nominal & self.clauses.asserted)

    @cached_property
    def completing(self) -> Mask:
        """The modifier that says which or whose. It is the nearest one. A lone adjective is the last resort."""
        syntax = self.syntax
        telling = syntax.adnominal & ~self.lone
        return syntax.nearest(telling) | (syntax.nearest(syntax.adnominal) & ~syntax.above(syntax.governs(telling)))

    def fixed_phrases(self) -> Mask:
        """What is one word or one construction, though the parse has it in two."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        formal = syntax.opens_tagged("助詞", "助動詞", "名詞,接尾", "名詞,非自立", "動詞,非自立")
        light = syntax.word_in(f"{LIGHT_PREDICATES} {PARTICLE_VERBS}") | ~(bunsetsu.predicate | syntax.root)
        close = syntax.adjacent & ~bunsetsu.comma & ~(syntax.adnominal | syntax.bare | clauses.detachable | self.listed)
        serial = (syntax.verb & clauses.continuative) | syntax.ends_in("として")
        content = syntax.ends_in("という っていう") | (syntax.has("と") & bunsetsu.marked("の")) | syntax.has("か")
        # In 三月をめどに撤退する, the を would otherwise be taken for the verb's.
        basis = (
            bunsetsu.marked("に")
            & bunsetsu.nominal
            & bunsetsu.by_sentence.previous(bunsetsu.marked("を") & syntax.time, False)
        )
        reason = syntax.ends_in("として") & bunsetsu.comma
        return (
            self.compound
            | basis
            | (syntax.above(formal) & (syntax.adjacent | syntax.adnominal))
            | (syntax.nearest(bunsetsu.marked("と", "に") | syntax.has("よう")) & syntax.above(syntax.word_in("なる")))
            | (close & (syntax.above(light) | serial))
            | (content & (bunsetsu.predicate | bunsetsu.marked("の")))
            | clauses.resumed
            | bunsetsu.by_sentence.previous(clauses.resumed, False)
            | (clauses.reported & ~reason)
        )

    @cached_property
    def compound(self) -> Mask:
        """The first half of a word that the parse has in two."""
        joined = self.syntax.bare | runs_into_next(self.bunsetsu)
        return joined & self.syntax.adjacent & ~self.bunsetsu.comma & ~self.appositive

    @cached_property
    def appositive(self) -> Mask:
        """A common noun that says what the name after it is: 歌手|山田花子, 政党|「みらい」."""
        syntax = self.syntax
        title = syntax.tokens.among("「『")[self.bunsetsu.parts.first]
        common = syntax.word_tagged("名詞,一般", "名詞,接尾,一般", "名詞,サ変接続") & ~syntax.named
        named = syntax.above(title | syntax.opens_tagged("名詞,固有名詞,人名") | syntax.word_tagged("名詞,接尾,人名"))
        return syntax.bare & syntax.adjacent & common & named & ~syntax.has(f"」 』 {TITLES}")

    @cached_property
    def listed(self) -> Mask:
        """A noun in a list, before its last."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        joined = syntax.ends_tagged("助詞,並立助詞", "接続詞") | (syntax.bare & bunsetsu.comma & ~syntax.time)
        return (
            joined
            & syntax.opens_tagged("名詞", "接頭詞", "記号")
            & syntax.above(~bunsetsu.predicate | bunsetsu.nominal)
        )

    @cached_property
    def joint(self) -> Mask:
        """The members of a list that cannot go. AやB only gives examples, so A may, unless they are counted."""
        syntax = self.syntax
        referred = syntax.number | syntax.above(syntax.number) | syntax.governs(syntax.word_in(POINTERS))
        counted = syntax.under(self.listed & syntax.above(referred))
        return self.listed & ~self.appositive & (~self.bunsetsu.marked("や") | counted)

    def partners(self) -> Mask:
        """Both halves of AとB, AからBまで and AたりBたり stay."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        ranged = bunsetsu.marked("から") & (syntax.number | syntax.above(syntax.has("まで") | syntax.number))
        ranged |= bunsetsu.marked("から") & syntax.above(syntax.word_in("近い 遠い"))
        ranged |= bunsetsu.has(bunsetsu.parts.closes & syntax.tokens.among("-~〜"))
        partner = (
            bunsetsu.marked("と") | syntax.ends_in("とともに と共に") | (syntax.has("と") & bunsetsu.marked("も"))
        ) & ~bunsetsu.predicate
        return self.joint | ranged | partner | syntax.has("たり だり か または あるいは もしくは")

    def possible_partners(self) -> Mask:
        """In AとBのC, a parser cannot be sure whether A goes with B or with C, so Bの and its chain stay."""
        syntax, bunsetsu, rows = self.syntax, self.bunsetsu, np.flatnonzero(self.joint)
        chain = topmost(np.where(bunsetsu.marked("の") & ~syntax.root, syntax.head, syntax.row))
        between = (previous_sibling(syntax.head, self.joint) != NOWHERE) | syntax.between(
            rows, chain[syntax.head[rows]]
        )
        # 歌手で俳優の山田 is such a pair too, though the parse often takes its で for a case of the verb.
        after_de = bunsetsu.by_sentence.previous(bunsetsu.nominal & syntax.ends_in("で だ"), False)
        return between | (
            after_de & bunsetsu.marked("の") & syntax.adjacent & syntax.above(syntax.named) & ~syntax.named
        )

    def claimants(self) -> Mask:
        """No verb has two subjects or objects, so what follows the first stays: 料金が(千円の)プランを発表."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        objects, nominative = bunsetsu.marked("を"), syntax.subject & bunsetsu.marked("が")
        twice = nominative & ~syntax.nearest(nominative)
        complete = syntax.governs(objects) & syntax.governs(syntax.subject & bunsetsu.marked("は"))
        rows = np.flatnonzero(twice | (objects & ~syntax.nearest(objects)) | (nominative & syntax.above(complete)))
        manner = syntax.word_tagged("形容詞") & self.clauses.continuative & ~bunsetsu.comma
        stating = (bunsetsu.predicate & ~manner) | bunsetsu.has(syntax.tokens.tagged("動詞"))
        predicate, head = next_marked(stating)[rows], syntax.head[rows]
        later = (previous_sibling(syntax.head, twice) != NOWHERE) & syntax.above(syntax.verb) & bunsetsu.marked("で")
        return syntax.between(np.where(predicate < head, predicate, rows + 1), head) | later

    def company(self, required: Mask) -> Mask:
        """A verb that would be left with no dependent at all keeps its nearest."""
        syntax = self.syntax
        alone = syntax.verb & ~syntax.governs(required)
        return syntax.nearest(~self.clauses.detachable & ~syntax.time) & syntax.above(alone)

    def questions(self) -> Mask:
        """なぜ and どの stay with the clause that they ask about."""
        rows = np.flatnonzero(self.syntax.has(QUESTION_WORDS) & ~self.syntax.root)
        return self.syntax.between(rows, self.syntax.clause[self.syntax.head[rows]])
