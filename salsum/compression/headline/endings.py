"""The points that a headline could make, each known by the bunsetsu that it ends on."""

from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Floats, Ints, Mask
from salsum.compression.realize.closing import Closing
from salsum.compression.realize.desk import Desk
from salsum.compression.rules import Rules
from salsum.compression.rules.forms import NounPhrase
from salsum.japanese.clauses import EVENTS
from salsum.japanese.predicates import PUBLISHING
from salsum.japanese.reports import Reports

# What an ending loses, in words that a person's headline would have.
SIDE_CLAUSE = 0.6  # It is not the sentence's main clause, nor what that reports.
PRELUDE = 1.0  # It only sets the scene for the event: 乗っていた(ところ、転覆した).
FRAME = 0.7  # It only makes the event known.
CAPTION = 0.4  # The sentence itself only names a thing.
NO_NEWS = 1.2  # It only says that people talk about the event, or that a meeting was held on the way to it.
REFERRAL = 2.4  # It only sends the reader elsewhere: 参照してください.
NO_CLAIM = 4.0  # It is a noun phrase that is cut out of its sentence.
NO_EVENT = 2.5  # That phrase has no clause either, so it only names someone.
RETELLING = 1.5  # More for a frame that only says who published it.
LONGEST = 60  # The bunsetsu that may come before an ending. The limit keeps time linear.


class Endings(NamedTuple):
    last: Ints
    top: Ints  # The predicate. It comes after `last` where it is left unsaid, as in 火災(が起きた).
    loss: Floats
    claim: Mask
    closings: list[Closing]


def endings(reports: Reports, rules: Rules, desk: Desk, sentences: Mask) -> Endings:
    syntax, sentence, finals = reports.syntax, reports.bunsetsu.by_sentence, desk.finals
    considered = sentence.spread(sentences & ~syntax.opens_tagged("助詞")[sentence.first]) & (
        sentence.position < LONGEST
    )
    stated = reports.stated & rules.sure & ~(syntax.root & finals.broken_off)
    said = (stated & ~desk.folding.verbs) | (reports.planned & finals.verbal_noun) | reports.decided | reports.suspected
    unsaid = finals.implying & syntax.above(stated)
    named = (
        NounPhrase(rules, np.zeros(len(sentence), bool)).closable
        & syntax.governs(syntax.adnominal)
        & ~syntax.under(reports.clauses.source)
        & ~syntax.adjectival
    )
    kinds = (
        (said, 0, True, finals.close),
        (unsaid, 1, True, finals.imply),
        (named & ~syntax.root, 0, False, finals.name),
    )
    found = sorted(
        (phrase, phrase + step, claim, closing)
        for marked, step, claim, close in kinds
        for phrase in np.flatnonzero(marked & considered).tolist()
        if (closing := close(phrase))
    )
    last, top, claims = np.array([row[:3] for row in found], np.int64).reshape(-1, 3).T
    event = (
        syntax.word_tagged("名詞,サ変接続") | syntax.word_in(EVENTS) | syntax.governs(syntax.adnominal & syntax.verb)
    )
    loss = losses(reports, desk)[top] + (NO_CLAIM + NO_EVENT * ~event[last]) * (claims == 0)
    return Endings(last, top, loss, claims > 0, [ending[-1] for ending in found])


def losses(reports: Reports, desk: Desk) -> Floats:
    """For each predicate."""
    syntax, bunsetsu = reports.syntax, reports.bunsetsu
    side = syntax.under(reports.stated & ~syntax.root & ~reports.told & ~syntax.governs(reports.told)) & ~syntax.above(
        reports.buzz
    )
    framing = reports.announcing & syntax.governs(reports.told | syntax.governs(reports.told))
    # Where へ or か can say it, a line should not end on 方針を固めた or 可能性がある.
    marked = (reports.planned & desk.finals.verbal_noun) | reports.suspected
    framing |= syntax.governs(marked | syntax.governs(marked))
    caption = bunsetsu.nominal & ~syntax.governs(syntax.subject | bunsetsu.marked("を", "に"))
    prelude = syntax.under(reports.clauses.grounded | reports.clauses.setting)
    no_news = reports.buzz | desk.folding.verbs
    referral = syntax.has("参照 覧 ご覧 確認 チェック") & syntax.has("くださる 下さる")
    loss = SIDE_CLAUSE * side + PRELUDE * prelude + FRAME * framing + CAPTION * caption
    loss += RETELLING * (framing & syntax.word_in(f"{PUBLISHING} 伝える"))
    return loss + NO_NEWS * no_news + REFERRAL * referral
