"""Dependencies, chosen from right to left.

Heads lie to the right and arcs do not cross, so a bunsetsu can only depend on its neighbour, that one's head,
and so on up to the root. A ranker picks among these. Unlike a yes-or-no parser it compares the rivals, and it
sees the dependents that each already has. Where rivals are close, a network takes a second look at them.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Groups, Ints, ints
from salsum.columns.keys import with_flags
from salsum.columns.lockstep import Lockstep
from salsum.document.bunsetsu import MARKERS, Bunsetsu, RunnersUp
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.models.files import Model
from salsum.models.linear import Linear, Matrix, as_rows
from salsum.models.network import Network
from salsum.parse.chunker import script

MOST_CANDIDATES = 10  # The root and the nearest others. The limit keeps time linear.
CLOSE = 0.6  # A runner-up that lost by more than this is the right head about one time in ten.
REVIEWED = 0.5  # The network reviews the rivals that are within this margin of the best.
DISTANCES = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6])  # The class of each distance. Longer ones are alike.
RELATIONS = ("same", "between", "next", "passed", "above")
PROPERTIES = ("distance", "nth", "nth_of_class", "brackets", "taken", "cases")
CORE_MARKERS = sum(1 << MARKERS.index(marker) for marker in ("は", "が", "を", "に"))


def describe(bunsetsu: Bunsetsu) -> dict[str, Column]:
    """What the ranker knows about each bunsetsu on its own."""
    tokens, word, ending = bunsetsu.tokens, bunsetsu.word, bunsetsu.ending
    parts, sentences = bunsetsu.parts, bunsetsu.by_sentence
    tag, written = tokens.tag_and_form, tokens.key + tokens.form
    functional = tokens.tagged("助詞", "助動詞", "名詞,非自立", "接続詞", "副詞", "連体詞")
    comma, last = bunsetsu.comma, sentences.closes
    role = written[ending] * functional[ending] + tag[ending]
    bracket = tokens.look_up(dict.fromkeys(OPENERS, 1) | dict.fromkeys(CLOSERS, -1))
    opened = parts.total(bracket, (bracket != 0) & ~tokens.aside)
    after_word = (np.arange(len(tokens)) > parts.spread(word)) & ~tokens.aside & ~tokens.tagged("記号")
    first = parts.first_where(~tokens.aside)
    character = tokens.vocabulary.last_characters[tokens.lemma[word]]
    columns = {
        "word": tokens.key[word],
        "tag": tokens.tag[word],
        "character": character,
        "script": script(character),
        "first": tokens.key[first],
        "first_tag": tokens.tag[first],
        "role": role,
        "kind": with_flags(role, comma, last),
        "ending": written[ending],
        "tail": with_flags(parts.total(written, after_word), comma),
        "class": with_flags(last, comma, bunsetsu.predicate, bunsetsu.nominal),
        "bracket": np.where(bunsetsu.has(bracket < 0), 3, 0) + np.sign(opened),
        "opens": sentences.opens,
        "predicate": bunsetsu.predicate,
        "marker": bunsetsu.marker,
        "markers": np.zeros(len(bunsetsu), np.int32),  # A bit for the particle of each dependent that it has so far.
        "level": opened.cumsum(),
        "outer_level": count_before(opened),
        "commas": count_before(comma),
        "topics": count_before(bunsetsu.marked("は")),
        "predicates": count_before(bunsetsu.predicate),
    }
    columns["before"] = sentences.previous(columns["kind"])
    columns["next_word"] = sentences.following(columns["word"])
    return columns


def count_before(marked: Column) -> Ints:
    """The difference of two rows' counts is the number of marked rows between them."""
    return marked.cumsum() - marked


class Arcs(NamedTuple):
    """The candidate arcs of one step: for each dependent, its possible heads, nearest first."""

    dependent: Ints
    head: Ints
    rivals: Groups
    columns: Matrix


class Features:
    """Gives arcs their columns.

    A column is "d.x" for the dependent's x, "h.x" for the head's, "same.x" for their agreement, "between.x"
    for a count, "next.x" for the x of the dependent's neighbour, "passed.x" for that of the nearer rival,
    "above.x" for that of the farther one, or one of PROPERTIES.
    """

    def __init__(self, bunsetsu: Bunsetsu, wanted: Iterable[str]) -> None:
        known = describe(bunsetsu)
        # With a row for each bunsetsu, all that is known of one is fetched from memory at once.
        self.known = as_rows(list(known.values()))
        self.place = {name: place for place, name in enumerate(known)}
        self.markers, self.marker_bit = self.known[:, self.place["markers"]], 1 << bunsetsu.marker
        asked = set(wanted)
        related = {how: [what for what in known if f"{how}.{what}" in asked] for how in RELATIONS}
        self.related = [ints(map(self.place.__getitem__, related[how])) for how in RELATIONS]
        names = {"d": list(known), "h": list(known)} | related
        self.names = (*(f"{whose}.{what}" for whose in names for what in names[whose]), *PROPERTIES)
        self.parts = list(starmap(slice, pairwise([0, *accumulate(map(len, names.values())), None])))

    def arcs(self, dependents: Ints, head: Ints, rivals: Groups) -> Arcs:
        dependent, nearest = rivals.spread(dependents), rivals.spread(rivals.first)
        values = np.empty((len(self.names), len(head)), np.int32)
        d, h, same, between, neighbour, passed, above, properties = map(values.__getitem__, self.parts)
        d[:], h[:] = self.known.take(dependent, 0).T, self.known.take(head, 0).T
        compared, counts, of_neighbour, of_passed, of_above = (h.take(rows, 0) for rows in self.related)
        same[:] = compared == d.take(self.related[0], 0)
        np.minimum(counts - counts.take(nearest, 1), 2, out=between)
        neighbour[:] = of_neighbour.take(nearest, 1)
        passed[:, 1:], above[:, :-1] = of_passed[:, :-1], of_above[:, 1:]
        passed[:, rivals.first] = above[:, rivals.last] = 0
        properties[:] = self.properties(d, h, head - dependent, rivals.position, nearest)
        return Arcs(dependent, head, rivals, Matrix(self.names, values))

    def properties(self, d: Ints, h: Ints, distance: Ints, nth: Ints, nearest: Ints) -> list[Column]:
        """`nearest` is, for each arc, the one to the dependent's neighbour."""
        predicate, markers = h[self.place["predicate"]], h[self.place["markers"]]
        predicates = count_before(predicate)
        predicates -= predicates.take(nearest)
        alike = np.where(predicate, predicates, nth - predicates)  # The nearer rivals that are predicates, or are not.
        return [
            DISTANCES.take(distance, mode="clip"),
            np.minimum(nth, 4),
            with_flags(np.minimum(alike, 2), predicate),
            np.sign(h[self.place["outer_level"]] - d[self.place["level"]]),  # Whether it enters or leaves brackets.
            markers >> d[self.place["marker"]] & 1,  # Whether the head already has a dependent with this particle.
            markers & CORE_MARKERS,
        ]

    def note(self, dependents: Ints, heads: Ints) -> None:
        self.markers[heads] |= self.marker_bit.take(dependents)


def attach(bunsetsu: Bunsetsu, columns: Iterable[str], score: Callable[[Arcs], Column]) -> Ints:
    """Each bunsetsu's head. All sentences advance in step; training runs this loop with the treebank scoring."""
    sentences, features = bunsetsu.by_sentence, Features(bunsetsu, columns)
    head = np.full(len(bunsetsu), NOWHERE)
    steps = Lockstep(sentences)
    bottom, root = steps.first, sentences.last.take(steps.order)
    # Each sentence stacks its candidates in its own rows, with the root at the bottom.
    stack, top = np.zeros(len(bunsetsu), np.int64), bottom
    stack[bottom] = root
    for step, active in enumerate(steps.by_step.sizes[1:].tolist(), 1):
        dependents, top, bottom = root[:active] - step, top[:active], bottom[:active]
        rivals = Groups.of_sizes(np.minimum(top - bottom + 1, MOST_CANDIDATES))
        slots = top.take(rivals.owner) - rivals.position
        slots[rivals.last] = bottom
        chosen = slots.take(rivals.best(score(features.arcs(dependents, stack.take(slots), rivals))))
        head[dependents] = heads = stack.take(chosen)
        features.note(dependents, heads)
        # The candidates nearer than the chosen head are now out of reach, and the dependent is the nearest.
        top = chosen + 1
        stack[top] = dependents
    return head


def reviewed(arcs: Arcs, attacher: Linear, review: Network | None) -> Floats:
    """The arcs' scores. The network shifts those of close rivals against each other, and leaves their mean."""
    scores, rivals = attacher.predict(arcs.columns), arcs.rivals
    (near,) = (rivals.spread(rivals.max(scores)) - scores < REVIEWED).nonzero()
    if review and len(near) > len(rivals):
        owner = rivals.owner.take(near)
        count = np.bincount(owner).take(owner)
        close, owner, count = (column.compress(count > 1) for column in (near, owner, count))
        opinions = review.predict(arcs.columns.of_rows(close))
        scores[close] += opinions - np.bincount(owner, opinions).take(owner) / count
    return scores


def with_dependencies(bunsetsu: Bunsetsu, attacher: Linear, review: Network | None = None) -> Bunsetsu:
    """The bunsetsu under their best heads, with the close runners-up."""
    steps: list[tuple[Column, ...]] = [(np.empty(0, np.int64),) * 3]

    def score(arcs: Arcs) -> Floats:
        steps.append((arcs.dependent, arcs.head, scores := reviewed(arcs, attacher, review)))
        return scores

    heads = attach(bunsetsu, attacher.hasher.names + (review.hasher.names if review else ()), score)
    return bunsetsu.with_heads(heads, runners_up(heads, *map(np.concatenate, zip(*steps, strict=True))))


def runners_up(heads: Ints, dependent: Ints, head: Ints, scores: Floats) -> RunnersUp:
    """From the chosen heads, and every arc that was scored."""
    won, best = head == heads.take(dependent), np.empty(len(heads))
    best[dependent.compress(won)] = scores.compress(won)
    margin = best.take(dependent) - scores
    (close,) = (~won & (margin < CLOSE)).nonzero()
    second = close[Groups.of_runs(dependent[close]).best(-margin[close])]
    return RunnersUp(dependent[second], head[second], margin[second].round(2))


def review_of(model: Model) -> Network | None:
    return model.part("review", Network) if "review" in model.parts else None
