"""One line as a news desk writes it. Each point that the best sentences make is cut to fit, and the best is taken."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Floats, Groups, Ints, Mask, at, ints, ranges
from salsum.compression.headline.endings import Endings, endings
from salsum.compression.headline.features import keyness, token_chances
from salsum.compression.headline.knapsack import NEVER, Prunings, Trees
from salsum.compression.headline.needs import Needs
from salsum.compression.headline.pieces import CORE, FILLER, OPENING, PARTICLE, Pieces
from salsum.compression.headline.tags import Tags
from salsum.compression.realize.desk import Desk
from salsum.compression.realize.writing import Written
from salsum.compression.rules import Rules
from salsum.compression.search.points import Emphasis
from salsum.japanese.heads import dates
from salsum.japanese.particles import doubled_particles
from salsum.japanese.pointers import dependent_words
from salsum.japanese.reports import Reports
from salsum.japanese.utterances import fragments
from salsum.models.files import Models
from salsum.models.linear import Linear

SENTENCES = 6  # The best of a document, which are tried along with its first.
WIDEST = 120  # No headline is longer, whatever the cap.
TAG_ROOMS = (0, 4, 8, 12)  # The characters that are set aside for a tag, each in one trial.
# Worth is counted in words that a person's headline would have.
CHARACTER = 0.004  # What each costs, so that spare room is not filled with a date.
PARTICLE_WORTH = 0.09  # That of a particle which could go.
FILLER_WORTH = 0.05  # That of a の or 第 which could go.
OBJECTLESS = 0.9  # What a verb costs that lacks its object.
OPENING_WORTH = 0.06  # That of a title or a region before a name, apart from its words.
QUALIFIER_WORTH = 0.2  # More for a noun that narrows the next: 電気|料金.
TERM_WORTH = 1.0  # Or this much more, if the text repeats the pair.
DATE = 0.4  # What is left of the worth of the day or the hour of something that is over.
POINTER = 1.2  # What この or 同社 costs, since there is nothing for it to point to. So does a slip such as をが.
STANDING = 1.5  # What a sentence loses for each factor of e by which its standing is under the best.
LEAST_STANDING = 0.02
POINT = 2.0  # What the point of a text that addresses someone has over a clause of no weight.
SHORTEST, TOO_SHORT = 12, 2.0  # A line of fewer characters says too little, and loses this much.


class Draft(NamedTuple):
    """A line for each document."""

    total: Floats
    ending: Ints
    tag: Ints
    tokens: Ints
    by_document: Groups  # Of the tokens.


class Headlines:
    """Of the `documents` that are marked."""

    def __init__(self, rules: Rules, model: Linear, models: Models, emphasis: Emphasis, documents: Mask) -> None:
        self.rules, self.syntax, self.batch = rules, rules.syntax, rules.syntax.batch
        self.reports, by_document = Reports(rules.clauses), self.batch.sentences.by_document
        standing, addressed = emphasis.standing, self.syntax.addressed
        content = self.batch.sentences.content & by_document.spread(documents)
        body = content & ~fragments(self.batch)
        body |= content & ~by_document.spread(by_document.any(body))
        first = body & (by_document.running(body) == 1)
        self.sentences = first | (body & (by_document.rank(np.where(body, standing, -1)) < SENTENCES))
        self.chances = token_chances(self.reports, model, models, self.sentences)
        self.chances *= np.where(self.batch.bunsetsu.parts.spread(self.bygone_dates()), DATE, 1)
        self.desk = Desk(self.reports)
        self.pieces = Pieces(self.desk, self.sentences)
        self.endings = endings(self.reports, rules, self.desk, self.sentences)
        self.sentence = self.batch.bunsetsu.by_sentence.owner[self.endings.last]
        self.merit = STANDING * np.log(standing + LEAST_STANDING)[self.sentence] - self.endings.loss
        if addressed[self.sentence].any():
            self.merit += POINT * emphasis.weight[emphasis.clause[self.endings.top]] * addressed[self.sentence]
        self.by_document = Groups.of_owners(by_document.owner[self.sentence], len(self.batch))
        self.tags = Tags(self.desk, self.pieces.compounds, self.chances, keyness(self.batch, models))

    def bygone_dates(self) -> Mask:
        syntax = self.syntax
        over = syntax.past[self.rules.clauses.governor[syntax.clause]] & ~syntax.under(self.reports.planned)
        return dates(syntax.bunsetsu) & over

    def written(self, cap: int, reordering: bool) -> Iterator[tuple[int, Written]]:
        """Each document that has a headline within the cap, with it. Without `reordering`, it is a plain deletion."""
        cap, first = min(cap, WIDEST), self.batch.bunsetsu.by_sentence.first[self.sentence]
        piece, trees = self.trees(self.endings, self.pieces.by_phrase.first[first])
        prunings = Prunings(trees, cap)
        spares = TAG_ROOMS if reordering else (0,)
        drafts = [self.draft(piece, prunings, cap - spare, cap * reordering) for spare in spares if spare < cap]
        totals = np.array([draft.total for draft in drafts])
        for document in np.flatnonzero(totals.max(axis=0) > -NEVER / 2).tolist():
            draft, found = drafts[totals[:, document].argmax()], self.endings
            tokens = draft.tokens[slice(*draft.by_document.offsets[document : document + 2])]
            ending, tag = int(draft.ending[document]), int(draft.tag[document])
            tagged = np.arange(self.tags.first[tag], self.tags.last[tag] + 1) if tag != NOWHERE else tokens[:0]
            yield document, self.desk.write(tokens, int(found.top[ending]), found.closings[ending], tagged, reordering)

    def draft(self, piece: Ints, prunings: Prunings, room: int, cap: int) -> Draft:
        """Each document's best line within the room, with the best tag that the cap then allows."""
        rows, kept = prunings.trees.rows, prunings.kept(room)
        width = rows.sum(prunings.trees.width * kept).astype(np.int64)
        total = prunings.totals[:, room] + self.merit
        total -= NEVER * (~self.endings.claim & (width < SHORTEST))
        ending = self.by_document.best(total - TOO_SHORT * (width < SHORTEST))
        chosen, taken = np.zeros(len(total) + 1, bool), np.zeros(len(self.pieces.phrase), bool)
        chosen[ending] = True
        taken[piece[kept & chosen[rows.owner]]] = True
        tokens, width = self.pieces.tokens[taken[self.pieces.of_token]], at(width, ending)
        tag, gain = self.tags.best(tokens, at(self.sentence, ending, NOWHERE), cap - width)
        total = at(total, ending, -NEVER) + gain - TOO_SHORT * (width + at(self.tags.width, tag) < SHORTEST)
        return Draft(total, ending, tag, tokens, self.batch.tokens_by_document.keeping(tokens))

    def trees(self, found: Endings, first: Ints) -> tuple[Ints, Trees]:
        """For each ending, a tree of the pieces from the `first` of its sentence up to it."""
        pieces, syntax, needs = self.pieces, self.syntax, Needs(self.reports, self.rules, self.desk)
        rows = Groups.of_sizes(pieces.by_phrase.offsets[found.last + 1] - first)
        piece, last, top = ranges(first, rows.sizes), rows.spread(found.last), rows.spread(found.top)
        phrase, kind = pieces.phrase[piece], pieces.kind[piece]
        outside = (kind == CORE) & (syntax.head[phrase] > top) & (phrase != last)
        may_join, loss_outside = needs.outside(phrase, top)
        claim = rows.spread(found.claim)
        barred = (outside & ~(may_join & claim)) | needs.barred[phrase]
        loss = np.where(outside, loss_outside * claim, needs.loss[phrase] * (kind == CORE))
        # A particle can go only where it stands right before the noun that ends the line.
        bare = rows.spread(self.desk.finals.verbal_noun[found.last])
        loss[kind == PARTICLE] = np.where(bare & (phrase + 1 == last), PARTICLE_WORTH, NEVER)[kind == PARTICLE]
        loss[kind == FILLER], loss[kind == OPENING] = FILLER_WORTH, OPENING_WORTH
        qualifying = pieces.sum(
            pieces.compounds.qualifiers * np.where(pieces.compounds.terms, TERM_WORTH, QUALIFIER_WORTH)
        )
        loss += qualifying[piece] * (kind == OPENING)
        loss[rows.last] = NEVER
        width = pieces.width[piece]
        width[(kind == PARTICLE) & (phrase == last)] = 0
        width[rows.last] += self.closing_widths(found)
        puzzling = dependent_words(syntax.tokens) | doubled_particles(syntax.tokens)
        worth = pieces.sum(self.chances - POINTER * puzzling)[piece] - CHARACTER * width
        worth -= OBJECTLESS * (needs.objectless[phrase] & (kind == CORE))
        return piece, Trees(rows, pieces.size[piece], width, np.where(barred, -NEVER, worth), loss)

    def closing_widths(self, found: Endings) -> Ints:
        """By how much each closing changes the width of its bunsetsu's core."""
        totals = Groups.of_sizes(self.desk.widths * ~(self.desk.optional_particles | self.desk.fillers)).offsets
        start, end = (
            ints(closing.token for closing in found.closings),
            self.batch.bunsetsu.parts.offsets[found.last + 1],
        )
        return ints(len(closing.text) for closing in found.closings) - (totals[end] - totals[start])
