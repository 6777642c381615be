"""What each bunsetsu is and does in its sentence: all that ABISYS takes from SAGE's case frames."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from salsum.columns.groups import Ints, Mask
from salsum.columns.trees import Tree, topmost
from salsum.document.batch import Batch
from salsum.document.bunsetsu import Bunsetsu
from salsum.japanese.acts import addressed, speech_acts
from salsum.japanese.cues import Cues
from salsum.japanese.heads import bracketed, safe_heads
from salsum.japanese.moods import moods_of
from salsum.japanese.nouns import PEOPLE, PLACES, times
from salsum.japanese.particles import adnominals
from salsum.japanese.predicates import STATES
from salsum.japanese.subjects import subjects
from salsum.japanese.tense import PASSIVE, past, progressive, voice

# §4.2.1. The first is for what is no candidate, such as an adverb.
TYPES = (
    *("", "名詞節", "動名詞節", "形容名詞節", "形容動名詞節", "断定名詞節"),
    *("動詞節", "形容詞節", "形容動詞節", "断定節"),
)
DEEP_CASES = ("", "agent", "o-agent", "object", "a-object", "goal", "time", "place")


class Syntax(Tree):
    """Columns over a batch's bunsetsu."""

    def __init__(self, batch: Batch, heads: Callable[[Bunsetsu], Ints] = safe_heads) -> None:
        super().__init__(heads(batch.bunsetsu))
        self.batch, self.tokens, self.bracketed = batch, batch.tokens, bracketed(batch.bunsetsu)
        self.bunsetsu = bunsetsu = batch.bunsetsu.with_heads(self.head)
        self.subject, self.time, self.adnominal = subjects(bunsetsu), times(bunsetsu), adnominals(bunsetsu)
        self.past, self.lasting, self.voice = past(bunsetsu), progressive(bunsetsu), voice(bunsetsu)

    def word_in(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.bunsetsu.word]

    def word_tagged(self, *tags: str) -> Mask:
        return self.tokens.tagged(*tags)[self.bunsetsu.word]

    def opens_tagged(self, *tags: str) -> Mask:
        return self.tokens.tagged(*tags)[self.bunsetsu.parts.first]

    def ends_in(self, lemmas: str) -> Mask:
        return self.tokens.among(lemmas.split())[self.bunsetsu.ending]

    def ends_tagged(self, *tags: str) -> Mask:
        return self.tokens.tagged(*tags)[self.bunsetsu.ending]

    def has(self, lemmas: str) -> Mask:
        return self.bunsetsu.has(self.tokens.among(lemmas.split()))

    def saying(self, cues: Cues) -> dict[str, Mask]:
        """For each class of expressions, the bunsetsu in which one ends."""
        found = self.bunsetsu.parts.union(cues.find(self.tokens) * ~self.tokens.aside)
        return {name: found & bit > 0 for name, bit in cues.bit.items()}

    @cached_property
    def moods(self) -> Ints:
        return moods_of(self.bunsetsu)

    @cached_property
    def acts(self) -> Ints:
        """For each sentence, what it does."""
        return speech_acts(self.batch)

    @cached_property
    def addressed(self) -> Mask:
        """For each sentence, whether its document speaks to someone."""
        return self.batch.sentences.by_document.spread(addressed(self.batch))

    @cached_property
    def verb(self) -> Mask:
        return self.bunsetsu.last_of(self.tokens.tagged("動詞")) >= self.bunsetsu.word

    @cached_property
    def adjectival(self) -> Mask:
        return self.word_tagged("名詞,形容動詞語幹", "名詞,接尾,形容動詞語幹", "名詞,ナイ形容詞語幹")

    @cached_property
    def clause(self) -> Ints:
        """The nearest predicate from each one up that does not modify a noun."""
        ends = self.root | (self.bunsetsu.predicate & ~self.adnominal)
        return topmost(np.where(ends, self.row, self.head))

    @cached_property
    def number(self) -> Mask:
        return self.bunsetsu.has(self.tokens.tagged("名詞,数"))

    @cached_property
    def named(self) -> Mask:
        return self.bunsetsu.has(self.tokens.tagged("名詞,固有名詞"))

    @cached_property
    def bare(self) -> Mask:
        """A noun with no particle."""
        return self.ends_tagged("名詞", "接頭詞", "記号") & ~self.bunsetsu.predicate

    @cached_property
    def type(self) -> Ints:
        """An index into TYPES. A predicate that の or こと makes a noun is a 動名詞節, and so on."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        copular = bunsetsu.predicate | bunsetsu.has(tokens.tagged("助詞,副詞化"))
        kinds = [
            self.verb,
            self.word_tagged("形容詞"),
            self.adjectival & copular,
            bunsetsu.nominal & bunsetsu.predicate,
        ]
        predicate = np.select(kinds, [1, 2, 3, 4])
        as_noun = (
            self.has("の ん") & bunsetsu.has(tokens.tagged("名詞,非自立")) & ~self.ends_tagged("助動詞") & ~self.root
        )
        as_noun |= self.adjacent & self.adnominal & self.above(self.word_in("こと 事"))
        return np.where(predicate > 0, predicate + np.where(as_noun, 1, 5), bunsetsu.nominal)

    @cached_property
    def deep_case(self) -> Ints:
        """An index into DEEP_CASES, from the particle, the kind of noun, and the predicate's kind and voice."""
        tokens, bunsetsu = self.tokens, self.bunsetsu
        person, place = (tokens.ending_in(characters)[bunsetsu.word] for characters in (PEOPLE, PLACES))
        person |= self.word_tagged("名詞,固有名詞,人名", "名詞,固有名詞,組織", "名詞,接尾,人名")
        passive, action = self.above(self.voice == PASSIVE), self.above(self.verb & ~self.word_in(STATES))
        acts = (self.subject & action & ~passive) | (
            passive & (self.ends_in("によって により") | (self.has("に") & person))
        )
        cases = {
            "time": self.time & ~bunsetsu.marked("が", "を", "の"),
            "agent": acts & person,
            "o-agent": acts & (passive | self.above(self.governs(bunsetsu.marked("を")))),
            "object": bunsetsu.marked("を") | (self.subject & action),
            "a-object": self.subject,
            "goal": self.has("に へ まで") & action,
            "place": self.has("で に において にて")
            & (self.word_tagged("名詞,固有名詞,地域", "名詞,接尾,地域") | place),
        }
        found = np.select(list(cases.values()), [DEEP_CASES.index(name) for name in cases])
        return found * (bunsetsu.nominal & ~self.root)
