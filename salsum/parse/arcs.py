"""What the parser's models know about an arc that it might draw."""

from collections.abc import Iterable
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

import numpy as np

from salsum.columns.groups import Column, Groups, Ints, ints
from salsum.columns.keys import with_flags
from salsum.columns.matrix import Matrix, as_rows
from salsum.document.bunsetsu import MARKERS, Bunsetsu
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.parse.chunker import script

DISTANCES = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6])  # The class of each distance. Longer ones are alike.
RELATIONS = ("same", "between", "next", "passed", "above")
PROPERTIES = ("distance", "nth", "nth_of_class", "brackets", "taken", "cases")
FOR_PROPERTIES = {"predicate", "marker", "markers", "level", "outer_level"}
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
        asked = set(wanted)
        used = {name.partition(".")[2] for name in asked} | FOR_PROPERTIES
        known = {name: column for name, column in describe(bunsetsu).items() if name in used}
        # With a row for each bunsetsu, all that is known of one is fetched from memory at once.
        self.known = as_rows(list(known.values()))
        self.place = {name: place for place, name in enumerate(known)}
        self.markers, self.marker_bit = self.known[:, self.place["markers"]], 1 << bunsetsu.marker
        related = {how: [what for what in known if f"{how}.{what}" in asked] for how in RELATIONS}
        self.related = [ints(map(self.place.__getitem__, related[how])) for how in RELATIONS]
        names = {"d": list(known), "h": list(known)} | related
        self.names = (*(f"{whose}.{what}" for whose in names for what in names[whose]), *PROPERTIES)
        self.parts = list(starmap(slice, pairwise([0, *accumulate(map(len, names.values())), None])))

    def arcs(self, dependents: Ints, head: Ints, rivals: Groups) -> Arcs:
        dependent, nearest = rivals.spread(dependents), rivals.spread(rivals.first)
        # Each kind of column is a band of rows in one matrix, and is filled at once.
        values = np.empty((len(self.names), len(head)), np.int32)
        d, h, same, between, neighbour, passed, above, properties = map(values.__getitem__, self.parts)
        self.known.take(dependents, 0).T.take(rivals.owner, 1, d, "wrap")
        h[:] = self.known.take(head, 0).T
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
        """Take in the arcs that were chosen."""
        self.markers[heads] |= self.marker_bit.take(dependents)
