"""What a headline loses by leaving a bunsetsu out. It never leaves out what makes it true."""

from functools import cached_property

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Ints, Mask
from salsum.columns.keys import number_alike
from salsum.columns.trees import previous_sibling
from salsum.compression.headline.knapsack import NEVER
from salsum.compression.realize.desk import Desk
from salsum.compression.rules import Rules
from salsum.compression.rules.faithfulness import TRANSITIVE
from salsum.compression.rules.forms import understood
from salsum.japanese.clauses import EVENTS
from salsum.japanese.compounds import OFFICES
from salsum.japanese.demonstratives import POINTERS
from salsum.japanese.heads import dates, next_marked
from salsum.japanese.hedges import HEARSAY
from salsum.japanese.nouns import PERSON_TAGS
from salsum.japanese.predicates import ENFORCING
from salsum.japanese.reports import EMERGING, Reports

# In words that a person's headline would have.
SUBJECT, CASE, MODIFIER, LEANING_MODIFIER = 1.9, 0.5, 0.3, 0.4
AUTHORITY = -0.4  # The subject of an act that only the police or a court does is better left out.
IDENTITY = 1.2  # For what tells which one the event is about: 総選挙の|結果が発表された.
CAUTION = 1.8  # For what is kept only in case the parse is wrong.
OFFENCE = 1.0  # For what someone is arrested or sentenced for.
MATTER = 1.2  # For what a statement is about, or whom a measure is against.
CHARGES = "容疑 疑い 罪 違反"
PORTIONS = "全体 一部 大半 多く 半数 半分"
BEGINNING = "始める はじめる 開始"
ABSTRACT = 0.65  # A noun that has a modifier this often needs the clause that spells it out: 収録する|様子.
EMPTY = 0.75  # A noun that has a modifier this often means nothing without one.


class Needs:
    def __init__(self, reports: Reports, rules: Rules, desk: Desk) -> None:
        self.reports, self.rules, self.clauses, self.desk = reports, rules, rules.clauses, desk
        self.syntax, self.bunsetsu = rules.syntax, rules.syntax.bunsetsu

    @cached_property
    def hearsay(self) -> Mask:
        """A source that is only someone's word: 被告の話によると. Any other is no part of the news."""
        syntax, source = self.syntax, self.clauses.source
        word = syntax.has(HEARSAY) & syntax.under(source)
        return source & (word | syntax.governs(word | syntax.governs(word)))

    @cached_property
    def essential(self) -> Mask:
        syntax, grammar, faithfulness = self.syntax, self.rules.grammar, self.rules.faithfulness
        true = (faithfulness.conditions, self.hedges, self.scopes, self.records, self.partners)
        clear = (self.referents, faithfulness.verdicts, faithfulness.subjects, faithfulness.rivals, self.owners)
        whole = (faithfulness.bearers, self.last_members, grammar.claimants)
        grammatical = (grammar.questions, self.constructions, self.arguments, self.contents, *whole)
        essential = np.any([rule() for rule in (*true, *clear, *grammatical)], axis=0) | syntax.bracketed
        # The subject of …と報じ、話題になっている is not what people talk about.
        essential |= syntax.nearest(self.clauses.continuative) & syntax.above(self.reports.buzz)
        essential |= grammar.company(essential) & syntax.above(
            (syntax.adnominal & ~self.reports.stated) | (syntax.voice > 0) & self.clauses.linking
        )
        essential |= syntax.nearest(syntax.time) & syntax.above(
            syntax.adnominal & syntax.verb & ~syntax.governs(~syntax.time)
        )
        return (essential & ~self.barred) | self.desk.folding.standing_in | syntax.under(self.hearsay)

    def referents(self) -> Mask:
        """The clause or the topic that a later word points to. The その of 夫とその妻 can go by itself."""
        syntax = self.syntax
        resumed = syntax.ends_in("について") & self.bunsetsu.by_sentence.following(syntax.word_in("これ"), False)
        return (self.rules.faithfulness.referents() & self.bunsetsu.predicate) | resumed

    def hedges(self) -> Mask:
        """What happens from some day on happens, so 6月以降に can go."""
        syntax = self.syntax
        onward = syntax.has("以降") & self.bunsetsu.marked("に") & syntax.above(self.reports.planned)
        return self.rules.faithfulness.hedges() & ~onward

    def scopes(self) -> Mask:
        """The day on which something did not happen is mere detail, unless は sets it against another."""
        syntax = self.syntax
        day = dates(self.bunsetsu) & (syntax.bare | self.bunsetsu.marked("に")) & syntax.above(syntax.has("なる"))
        return self.rules.faithfulness.scopes() & ~day

    def partners(self) -> Mask:
        """The earlier members of a list that ends on ら or など can go, and so can a date with から and no まで."""
        syntax, grammar = self.syntax, self.rules.grammar
        open_ended = grammar.listed & syntax.above(syntax.has("ら など 等") & ~syntax.number)
        bounded = self.bunsetsu.by_sentence.spread(self.bunsetsu.by_sentence.any(syntax.has("まで にかけて")))
        return grammar.partners() & ~open_ended & ~(dates(self.bunsetsu) & ~bounded & self.bunsetsu.marked("から"))

    def last_members(self) -> Mask:
        """The B of AとBの2社, and of Aと、BのC, whose comma shows that A does not go with C alone."""
        syntax, grammar = self.syntax, self.rules.grammar
        count = syntax.opens_tagged("名詞,数") & ~syntax.time & ~syntax.named
        count &= grammar.possible_partners() | syntax.governs(grammar.joint)
        set_off = grammar.joint & self.bunsetsu.marked("と") & self.bunsetsu.comma
        second = syntax.nearest(syntax.adnominal) & (previous_sibling(syntax.head, set_off) != NOWHERE)
        return (grammar.completing & syntax.above(count)) | second

    @cached_property
    def objectless(self) -> Mask:
        """The verbs whose object the parse has lost, or that take it from another clause."""
        syntax = self.syntax
        said = syntax.governs((self.bunsetsu.marked("を", "は", "も") & ~syntax.subject) | self.clauses.reported)
        rows = np.flatnonzero(syntax.verb & (syntax.voice == 0) & ~said & (self.reports.stated | self.clauses.reported))
        objectless = np.zeros(len(syntax.row), bool)
        objectless[rows] = self.rules.grammar.frames.takes(rows, "を") >= TRANSITIVE
        objectless |= syntax.word_in(ENFORCING) & syntax.verb & (syntax.voice == 0) & ~said
        return objectless | (self.reports.announcing & ~said & ~syntax.governs(self.bunsetsu.marked("が")))

    def constructions(self) -> Mask:
        """Fixed phrases, but not a whole clause that says how or why: 記録を出して(優勝), 盗んだとして(逮捕)."""
        syntax = self.syntax
        manner = self.clauses.continuative & syntax.governs(self.bunsetsu.marked("を")) & ~self.clauses.particle
        grounds = syntax.ends_in("として") & syntax.past
        # In 「…」と、見解を示した, the object says what was said.
        statement = self.bunsetsu.marked("を") & syntax.adjacent & syntax.governs(~syntax.root)
        quotation = self.clauses.reported & syntax.has("」") & self.bunsetsu.comma
        quotation &= syntax.above(syntax.governs(statement))
        loose = (manner | grounds | quotation) & syntax.above(self.reports.stated)
        return self.rules.grammar.fixed_phrases() & ~loose

    def arguments(self) -> Mask:
        """Who did what to whom. Only the doer of an act that names its object can be left unsaid."""
        syntax, reports = self.syntax, self.reports
        stated = reports.stated | reports.planned
        cases = self.rules.grammar.obligatory_cases() & ~syntax.subject
        adverb = syntax.word_tagged("副詞") | (syntax.adjectival & syntax.ends_in("に"))
        close = syntax.nearest(~adverb) | syntax.adjacent | syntax.above(~stated) | self.bunsetsu.marked("を")
        events = self.desk.finals.to_come | (syntax.lasting & self.desk.finals.verbal_noun)
        unsaid = understood(self.clauses, stated, events) & ~syntax.above(syntax.governs(self.hearsay))
        return (cases & close) | (syntax.subject & ~unsaid)

    def contents(self) -> Mask:
        """The modifier of a noun that means nothing alone, or that the line may end on."""
        syntax, grammar = self.syntax, self.rules.grammar
        empty = (grammar.modified >= EMPTY) | syntax.word_in(f"{EVENTS} {PORTIONS} {CHARGES} 必要 こと 事 もの 物 ため")
        empty |= self.desk.finals.implying | (
            syntax.subject & ~syntax.named & syntax.above(syntax.word_in("いる 多い 少ない"))
        )
        # A noun that the sentence uses twice means two things: 持病のある社員, 持病のない社員.
        kind = number_alike(self.bunsetsu.by_sentence.owner << 32 | syntax.tokens.lemma[self.bunsetsu.word])
        repeated = np.bincount(kind, syntax.governs(grammar.identities()))[kind] > 1
        spelled_out = self.bunsetsu.predicate & syntax.above(grammar.modified >= ABSTRACT)
        # 新作の販売を始めた says what was sold.
        begun = (
            syntax.word_tagged("名詞,サ変接続") & self.bunsetsu.marked("を") & syntax.above(syntax.word_in(BEGINNING))
        )
        undergoing = self.bunsetsu.marked("の") & syntax.adjacent & syntax.above(begun)
        being = self.desk.finals.outcome & ~syntax.number & syntax.above(syntax.lasting)  # 軽い製品となっている
        spelled_out |= self.bunsetsu.predicate & syntax.above(being)
        # So does the noun of 軽い機種で、, which would otherwise be read as a means.
        copular = syntax.ends_in("で だ") & self.bunsetsu.comma & syntax.word_tagged("名詞,一般") & ~syntax.named
        spelled_out |= self.bunsetsu.predicate & syntax.above(copular)
        which = syntax.above(repeated) & ~syntax.word_in(POINTERS)
        return grammar.completing & (syntax.above(empty) | which | spelled_out | undergoing)

    def owners(self) -> Mask:
        """Whose 前監督 someone is, or whose 長女 in Aの長女で俳優のB. A reader would assume another's."""
        syntax = self.syntax
        office = syntax.word_in(OFFICES) & syntax.has("前 元 現 次期 副")
        role = syntax.ends_in("で だ") & syntax.above(syntax.adnominal)
        return self.rules.grammar.completing & syntax.named & syntax.above((office | role) & ~syntax.named)

    def records(self) -> Mask:
        """What a record or a figure holds among: 県内で|初めて, 男性では|六割だ."""
        syntax = self.syntax
        figure = syntax.number & ~syntax.time & ~syntax.subject
        among = (
            self.bunsetsu.marked("は") & ~syntax.time & syntax.above(figure | syntax.governs(figure & syntax.adjacent))
        )
        return (among & ~syntax.subject) | self.rules.faithfulness.fields | syntax.word_in("最も 一番")

    @cached_property
    def barred(self) -> Mask:
        syntax = self.syntax
        # 山田の|四容疑者 and 山田氏の|二人 end a list, whose other names the parser may have put anywhere.
        alone = syntax.named & ~syntax.governs(self.rules.grammar.listed)
        counted = syntax.above(syntax.has("容疑 被告 氏")) | (alone & syntax.above(syntax.word_in("人 名")))
        last_name = self.people & self.bunsetsu.marked("の") & ~syntax.has("ら など 等") & syntax.adjacent
        last_name &= counted & syntax.above(syntax.opens_tagged("名詞,数"))
        return last_name | (self.clauses.source & ~self.hearsay) | self.clauses.link | self.desk.folding.barred

    @cached_property
    def loss(self) -> Floats:
        """For each bunsetsu whose head is kept."""
        syntax, grammar = self.syntax, self.rules.grammar
        modifier = grammar.completing * syntax.above(grammar.modified) * MODIFIER
        owner = syntax.adnominal & (syntax.named | syntax.has("」 』")) & syntax.above(~syntax.named)
        leaning = grammar.adjacent_cases() | grammar.noun_endings() | grammar.identities() | grammar.possible_partners()
        leaning = (leaning | owner) & ~syntax.has(POINTERS)
        cases = grammar.obligatory_cases()
        main = syntax.subject | self.bunsetsu.marked("を") | syntax.ends_in("について")
        main &= syntax.above(self.reports.stated | self.reports.planned)
        matter = syntax.ends_in("について に対し に対して") | (syntax.word_in("向ける") & self.clauses.continuative)
        matter &= syntax.above(self.reports.stated | self.reports.planned)
        choices = (
            (self.essential, NEVER),
            (self.barred, 0),
            (self.rules.despite_doubt(self.essential & self.bunsetsu.marked("を", "が")), CAUTION),
            (syntax.subject, syntax.above(self.subject_loss)),
            (self.offences, OFFENCE),
            (matter, MATTER),
            (cases | grammar.company(cases), CASE),
            (grammar.possible_partners() & ~self.bunsetsu.predicate, IDENTITY),
            (leaning & syntax.above(main & ~self.people), IDENTITY),
            (leaning, LEANING_MODIFIER),
        )
        return np.select([marked for marked, _ in choices], [loss for _, loss in choices], modifier)

    @cached_property
    def offences(self) -> Mask:
        """The charge under a verb of arrest or sentence, the deed or the affair: 詐欺容疑で, 盗んだとして."""
        syntax = self.syntax
        enforcing = syntax.word_in(ENFORCING) | syntax.governs(syntax.word_in("判決 処分") & syntax.adjacent)
        charge = syntax.word_in(CHARGES) & self.bunsetsu.marked("で")
        deed = (syntax.ends_in("として") & syntax.past) | self.clauses.setting
        return (charge | deed) & syntax.above(enforcing)

    @cached_property
    def people(self) -> Mask:
        """Nouns that a headline may leave as they are: 男を逮捕."""
        named = self.bunsetsu.has(self.syntax.tokens.tagged(*PERSON_TAGS))
        return named | self.syntax.word_in("男 女 男性 女性 少年 少女")

    @cached_property
    def subject_loss(self) -> Floats:
        """For each predicate that goes without its subject."""
        return np.where(self.syntax.word_in(ENFORCING) & (self.syntax.voice == 0), AUTHORITY, SUBJECT)

    def outside(self, phrase: Ints, top: Ints) -> tuple[Mask, Floats]:
        """For phrases whose head comes after the predicate `top`: whether each may join it, and the loss if not."""
        syntax, clauses, bunsetsu = self.syntax, self.clauses, self.bunsetsu
        named = syntax.governs(syntax.subject & ~self.desk.folding.standing_in)
        holding = named | syntax.governs(clauses.linking & (named | syntax.governs(clauses.linking & named)))
        beside = (clauses.asserted & ~self.reports.told & ~clauses.presupposed)[top]
        doer = syntax.subject & ~bunsetsu.predicate & ~syntax.word_in("こと 事")
        # Of two subjects, the nearer one is taken for that of the predicate.
        nearest = next_marked(doer & ~syntax.under(syntax.adnominal & ~self.reports.stated))[phrase] >= top
        active = (syntax.governs(bunsetsu.marked("を")) & (syntax.voice == 0))[top]
        # An announcer is taken for the doer only where the parse can have hidden no other.
        announcer = syntax.verb[top] & (next_marked(doer)[phrase] >= top) | active
        lacking = ~holding[top] & nearest & (beside | announcer)
        topic = doer & bunsetsu.marked("は")
        subject = doer[phrase] & (lacking | (beside & topic[phrase] & ~syntax.governs(topic)[top]))
        sibling = beside & (syntax.head[phrase] == syntax.head[top])
        clause = sibling & clauses.coordinate[phrase]
        limiting = (clauses.conditional | self.hearsay | self.rules.faithfulness.hedges())[phrase]
        place = beside & (bunsetsu.marked("で") & bunsetsu.nominal & ~syntax.time)[phrase]
        # An object that the parser has given to a later verb may be this one's.
        stranded = bunsetsu.marked("を")[phrase] & ~syntax.governs(bunsetsu.marked("を"))[top]
        gives_subject = (clauses.linking & holding)[phrase] & ~holding[top]
        needed = limiting | stranded | (gives_subject & clause) | (subject & ~holding[top] & ~active)
        loss = np.select([needed, subject | gives_subject], [NEVER, self.subject_loss[top]], 0)
        # ことがわかった takes no case, so one that the parser has given it is the event's.
        framed = (self.reports.told[top] & bunsetsu.marked("に", "から", "へ", "と")[phrase]) & ~syntax.time[phrase]
        framed &= syntax.above(syntax.word_in(EMERGING))[phrase] & nearest
        framed |= stranded & (self.reports.told | self.reports.planned)[top]
        return subject | clause | gives_subject | limiting | place | framed, loss
