"""What a text claims, clause by clause: a thing, and what is said of it (駐車場 + 狭い)."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, Mask, at
from salsum.columns.trees import topmost
from salsum.japanese.scales import VERDICTS, words_of
from salsum.japanese.stances import FRAMING_VERBS, Stances

# With these, a clause is only framed: 抜ける感じがする, 止まることがある.
FRAMING_NOUNS = "こと 事 気 感じ 印象 点 ため 為 よう せい おかげ 方 ほう 状態 状況 現象 症状 傾向 とき 時"
HAPPENING = "ある ない する なる 多い 発生 起きる 続く"
# After a clause, these make it the circumstance of the next: 走っていたところ.
CIRCUMSTANCES = "ところ 際 とき 時 後 あと 前 場合 直後 たび 度 最中 途中 中"
# They name nothing that an answer could be about.
VAGUE_NOUNS = "場所 所 ところ とこ 箇所 面 点 関係 等 類 系 的 さ さん 一 少し 多少 今回 今 全体 場合"
POLITE_PREFIXES = ("お", "ご")  # They are part of some words, such as お手洗い and ご飯.


class Claims(Stances):
    """Columns over a batch's bunsetsu. A claim is known by the bunsetsu of its predicate."""

    @cached_property
    def verdict(self) -> Mask:
        return self.says(words_of(VERDICTS))

    @cached_property
    def hoped_for(self) -> Mask:
        """The ある of あると親切."""
        return (self.hope != NOWHERE) & (self.hope == self.syntax.head)

    @cached_property
    def hollow(self) -> Mask:
        """A noun such as こと, which stands for the clause before it."""
        syntax = self.syntax
        after_clause = syntax.governs(self.clausal & syntax.adjacent)
        last = syntax.root | syntax.above(self.verdict)
        return after_clause & (syntax.word_in(FRAMING_NOUNS) | (syntax.word_in("ところ") & last))

    @cached_property
    def frame(self) -> Mask:
        """A predicate that adds nothing to the clause before it."""
        syntax = self.syntax
        of_clause = syntax.governs(self.clausal | self.clauses.reported | self.hollow)
        happens = self.says(HAPPENING) & syntax.governs(self.hollow)
        return self.hollow | (self.says(FRAMING_VERBS) & of_clause) | happens

    @cached_property
    def denying_frame(self) -> Ints:
        """The frame that denies each clause, or NOWHERE: 良いとは(いえない), 止まることは(ない)."""
        syntax = self.syntax
        frame = np.where(syntax.above(self.hollow & ~self.denying), syntax.above(syntax.head), syntax.head)
        return np.where(at(self.frame & self.denying, frame), frame, NOWHERE)

    @cached_property
    def negated(self) -> Mask:
        return self.denying ^ (self.denying_frame != NOWHERE)

    @cached_property
    def describing(self) -> Mask:
        """In 閉まっている店が多い and 狭い道がある, the modifier says what the matter is."""
        syntax = self.syntax
        common = self.says("多い ある") & ~self.negated & ~self.wished
        return (
            self.qualifying
            & self.clausal
            & syntax.adnominal
            & syntax.adjacent
            & syntax.above(self.subject & syntax.above(common))
        )

    @cached_property
    def nouned(self) -> Mask:
        """The tokenizer takes the 効き of 効きが悪い for a verb, and its が for a conjunction."""
        continuative = self.tokens.tagged("動詞,自立") & self.tokens.inflected("連用形")
        return at(continuative, self.bunsetsu.ending - 1) & self.bunsetsu.marked("が") & ~self.syntax.root

    @cached_property
    def subject(self) -> Mask:
        return self.syntax.subject | self.nouned

    @cached_property
    def clausal(self) -> Mask:
        return self.bunsetsu.predicate & ~self.nouned

    @cached_property
    def neighbour(self) -> Ints:
        """The subject just before an adjective is its own, wherever the parser put it: 駐車場が少なく狭い."""
        syntax, sentences = self.syntax, self.bunsetsu.by_sentence
        before = sentences.previous(sentences.latest(~syntax.word_tagged("副詞")), NOWHERE)
        runs_on = (self.clauses.continuative | self.bunsetsu.marked("で")) & self.qualifying & ~self.complement
        # In 売上が大きく落ちた it is only an adverb.
        adverb = self.tokens.inflected("連用テ")[self.bunsetsu.ending] & ~self.bunsetsu.comma
        runs_on &= ~(adverb & sentences.following(syntax.verb, False) & ~self.verdict & ~syntax.above(self.verdict))
        return np.where(runs_on & at(self.subject & ~self.complement, before), before, NOWHERE)

    @cached_property
    def stating(self) -> Mask:
        """The predicates that make a claim: not a circumstance, a modifier, or part of a subject."""
        syntax, bunsetsu, clauses = self.syntax, self.bunsetsu, self.clauses
        circumstance = clauses.conditional | syntax.has("ながら つつ") | syntax.above(syntax.word_in(CIRCUMSTANCES))
        adverb = clauses.continuative & syntax.adjacent & ~bunsetsu.comma & ~syntax.governs(self.subject)
        linked = clauses.linking & ~clauses.particle & ~adverb & ~circumstance
        # In 駅から遠いのが残念 and 車がないと不便, the clause says what the verdict is about.
        bare_verdict = self.verdict & ~syntax.governs(self.subject & ~self.clausal & ~self.hollow)
        judged = (syntax.above(bare_verdict) & ~syntax.adnominal) | self.hoped_for
        # A list of short sentences often has no full stops: 本数が少ない、駅が遠い.
        spaced = (bunsetsu.by_sentence.following(bunsetsu.start) > bunsetsu.end) | syntax.has("　")
        listed = (syntax.adnominal | syntax.bare) & syntax.governs(self.subject) & (bunsetsu.comma | spaced)
        clause = (self.clausal | clauses.reported) & (linked | judged | syntax.above(self.frame))
        found = syntax.root | clause | (listed & (self.clausal | self.qualifying)) | (self.neighbour != NOWHERE)
        described = syntax.governs(syntax.governs(self.describing))
        return (found & ~self.frame & ~self.complement & ~described) | self.describing

    @cached_property
    def predicating(self) -> Mask:
        """Whether each says something, and does not only name a thing."""
        syntax = self.syntax
        return self.qualifying | syntax.verb | syntax.governs(self.subject) | self.negated

    @cached_property
    def clause(self) -> Ints:
        """For each bunsetsu, the nearest claim or frame from itself up."""
        return topmost(np.where(self.stating | self.frame | self.syntax.root, self.syntax.row, self.syntax.head))

    @cached_property
    def benchmark(self) -> Mask:
        """A time that something is measured against. 売上は前年を下回る is about 売上."""
        return self.syntax.time & self.syntax.above(self.says(words_of(["level"])))

    @cached_property
    def thing(self) -> Ints:
        """The bunsetsu that each predicate is said of, or NOWHERE: its subject, or else its object or partner."""
        syntax, bunsetsu = self.syntax, self.bunsetsu
        phrase = ~self.stating & ~self.frame & ~self.complement & ~self.clauses.conditional
        phrase &= bunsetsu.has(self.tokens.content) | syntax.governs(syntax.adnominal)
        noun = phrase & bunsetsu.nominal & ~syntax.time
        thing = np.where(self.describing, syntax.head, self.neighbour)
        for dependents in (
            phrase & self.subject & bunsetsu.marked("が"),
            phrase & bunsetsu.marked("を") & ~self.benchmark,
            phrase & self.subject,
            noun & syntax.bare,
            noun & syntax.above(self.qualifying | self.negated | self.wished),
        ):
            thing = np.where(thing == NOWHERE, syntax.last_dependent(dependents), thing)
        # In 売上の減少が続く, the thing modifies the complement.
        modifier = at(syntax.last_dependent(noun & syntax.adnominal), syntax.last_dependent(self.complement), NOWHERE)
        thing = np.where(thing == NOWHERE, modifier, thing)
        # In 駐車場が狭いと思う, the parser may have given the subject to 思う.
        lent = at(np.where(self.frame, thing, NOWHERE), syntax.head, NOWHERE)
        thing = np.where((thing == NOWHERE) & (lent < syntax.row), lent, thing)
        # An answer may be a bare noun phrase, or have both parts in one compound: 交通手段, 駐車場不足.
        compound = at(self.tokens.noun, self.word - 1) & (self.word > bunsetsu.parts.first) & (thing == NOWHERE)
        return np.where(~self.predicating | (compound & self.qualifying), syntax.row, thing)

    @cached_property
    def last_of_list(self) -> Ints:
        """The noun that carries the particle for each: 宿 for the 店 of 店や宿が. Outside a list, it is itself."""
        syntax, nominal = self.syntax, self.bunsetsu.nominal
        joined = syntax.ends_tagged("助詞,並立助詞") | (syntax.bare & self.bunsetsu.comma & ~syntax.time)
        conjunct = joined & nominal & ~self.stating & syntax.above(nominal)
        return topmost(np.where(conjunct, syntax.head, syntax.row))

    @cached_property
    def pairs(self) -> tuple[Ints, Ints]:
        """The predicate and the thing of every claim, in reading order. 店や宿が少ない makes two claims."""
        syntax, sentences, rows = self.syntax, self.bunsetsu.by_sentence, np.flatnonzero(self.stating)
        # A predicate with no thing of its own is said of the subject before it: 駐車場が遠く、狭い.
        earlier = at(self.thing, sentences.latest(self.stating & at(self.subject, self.thing)), NOWHERE)
        thing = np.where(self.thing == NOWHERE, earlier, self.thing)[rows]
        claimant = np.full(len(syntax.row) + 1, NOWHERE)
        claimant[thing[::-1]] = rows[::-1]
        of_list = claimant[self.last_of_list]
        others = np.flatnonzero((self.last_of_list != syntax.row) & (of_list != NOWHERE))
        predicate, thing = np.append(rows, of_list[others]), np.append(thing, others)
        order = np.lexsort((thing, predicate))
        return predicate[order], thing[order]

    @cached_property
    def aside(self) -> Mask:
        """What is seldom an answer's point: a concession, a setting (年末なので), or a verdict on another clause."""
        taken = np.isin(self.thing, self.neighbour) & (self.neighbour == NOWHERE)
        # 特にないが、… only says that there is little to say.
        empty = (self.verdict | self.says("ない 無い ある")) & (self.thing == NOWHERE)
        named = ~self.predicating & ~self.syntax.root
        return self.clauses.concessive | empty | named | (self.verdict & taken) | self.syntax.governs(self.hoped_for)

    @cached_property
    def narrating(self) -> Mask:
        """What the writer did: 車を借りた."""
        syntax = self.syntax
        return syntax.verb & ~at(self.subject, self.thing) & ~self.negated & ~self.wished & ~self.qualifying
