"""Dependencies, chosen from right to left.

Heads lie to the right and arcs do not cross, so a bunsetsu can only depend on its neighbour, that one's head,
and so on up to the root. A ranker picks among these. Unlike a yes-or-no parser it compares the rivals, and it
sees the dependents that each already has. Where rivals are close, a network takes a second look at them.
"""

from collections.abc import Callable

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Groups, Ints, shifted
from salsum.columns.keys import with_flags
from salsum.document.bunsetsu import MARKERS, Bunsetsu, RunnersUp
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.models.files import Model
from salsum.models.linear import Linear
from salsum.models.network import Network
from salsum.parse.chunker import script

MOST_CANDIDATES = 10  # The root and the nearest others. The limit keeps time linear.
CLOSE = 0.6  # A runner-up that lost by more than this is the right head about one time in ten.
REVIEWED = 0.5  # The network reviews the rivals that are within this margin of the best.
DISTANCES = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6])  # The class of each distance. Longer ones are alike.
PREDICATE_BIT = 1  # In the column "class".
CORE_MARKERS = sum(1 << MARKERS.index(marker) for marker in ("は", "が", "を", "に"))


def describe(bunsetsu: Bunsetsu) -> dict[str, Column]:
    """What the ranker knows about each bunsetsu on its own."""
    tokens, word, ending = bunsetsu.tokens, bunsetsu.word, bunsetsu.ending
    parts, sentences = bunsetsu.parts, bunsetsu.by_sentence
    tag, written = tokens.tag_and_form, tokens.key + tokens.form
    functional = tokens.tagged("助詞", "助動詞", "名詞,非自立", "接続詞", "副詞", "連体詞")
    comma, last = bunsetsu.comma, sentences.remaining == 0
    role = np.where(functional, written + tag, tag)[ending]
    bracket = tokens.look_up(dict.fromkeys(OPENERS, 1) | dict.fromkeys(CLOSERS, -1)) * ~tokens.aside
    opened = parts.sum(bracket).astype(np.int64)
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
        "tail": with_flags(parts.sum(written * after_word).astype(np.int64), comma),
        "class": with_flags(last, comma, bunsetsu.predicate, bunsetsu.nominal),
        "bracket": np.where(bunsetsu.has(bracket < 0), 3, 0) + np.sign(opened),
        "opens": sentences.position == 0,
        "marker": bunsetsu.marker,
        "level": opened.cumsum(),
        "outer_level": count_before(opened),
        "commas": count_before(comma),
        "topics": count_before(bunsetsu.marked("は")),
        "predicates": count_before(bunsetsu.predicate),
    }
    columns["before"] = sentences.previous(columns["kind"])
    columns["next_word"] = sentences.following(columns["word"])
    return {name: column.astype(np.int32) for name, column in columns.items()}


def count_before(marked: Column) -> Ints:
    """The difference of two rows' counts is the number of marked rows between them."""
    return marked.cumsum() - marked


class Arcs:
    """The candidate arcs of one step: for each dependent, its possible heads, nearest first.

    A column is "d.x" for the dependent's x, "h.x" for the head's, "same.x" for their agreement, "between.x"
    for a count, "passed.x" for that of the nearer rival, "above.x" for that of the farther one, "next.x" for that
    of the dependent's neighbour, or a property here.
    """

    def __init__(self, known: dict[str, Column], dependents: Ints, heads: Ints, rivals: Groups) -> None:
        self.known, self.columns = known, dict[str, Column]()
        self.dependent, self.head, self.rivals = rivals.spread(dependents), heads, rivals
        self.nearest = rivals.spread(rivals.first)  # The arc to the dependent's neighbour.

    def column(self, name: str) -> Column:
        if name not in self.columns:
            self.columns[name] = self.derive(name)
        return self.columns[name]

    def derive(self, name: str) -> Column:
        whose, _, what = name.partition(".")
        if not what:
            return getattr(self, name)
        if whose in ("d", "h"):
            return self.known[what].take(self.dependent if whose == "d" else self.head)
        of_head = self.column(f"h.{what}")
        match whose:
            case "same":
                return self.column(f"d.{what}") == of_head
            case "between":
                return np.minimum(of_head - of_head.take(self.nearest), 2)
            case "above":
                return shifted(of_head, -1) * (self.rivals.remaining > 0)
            case "next":
                return of_head.take(self.nearest)
            case "passed":
                return shifted(of_head, 1) * (self.rivals.position > 0)
        raise KeyError(name)

    @property
    def distance(self) -> Ints:
        return DISTANCES.take(self.head - self.dependent, mode="clip")

    @property
    def nth(self) -> Ints:
        return np.minimum(self.rivals.position, 4)

    @property
    def nth_of_class(self) -> Ints:
        """How many nearer rivals are, like this one, predicates or not."""
        predicate = self.column("h.class") >> PREDICATE_BIT & 1
        predicates = self.rivals.running(predicate) - predicate
        alike = np.where(predicate, predicates, self.rivals.position - predicates)
        return with_flags(np.minimum(alike, 2), predicate)

    @property
    def brackets(self) -> Ints:
        """Whether the arc enters or leaves brackets."""
        return np.sign(self.column("h.outer_level") - self.column("d.level"))

    @property
    def taken(self) -> Ints:
        """Whether the head already has a dependent with the same particle."""
        return self.column("h.markers") >> self.column("d.marker") & 1

    @property
    def cases(self) -> Ints:
        """Which of は, が, を and に the head already has."""
        return self.column("h.markers") & CORE_MARKERS


def attach(bunsetsu: Bunsetsu, score: Callable[[Arcs], Column]) -> Ints:
    """Each bunsetsu's head. All sentences advance in step; training runs this loop with the treebank scoring."""
    sentences, known = bunsetsu.by_sentence, describe(bunsetsu)
    head = np.full(len(bunsetsu), NOWHERE)
    # Each bunsetsu has a bit for the particle of each dependent that it has so far.
    markers = known["markers"] = np.zeros(len(bunsetsu), np.int32)
    marker_bit = 1 << known["marker"]
    # With the longest sentences first, those that are still being parsed are always a prefix.
    order = (-sentences.sizes).argsort(kind="stable")
    sizes, bottom, root = sentences.sizes[order], sentences.first[order], sentences.last[order]
    # Each sentence stacks its candidates in its own rows, with the root at the bottom.
    stack, top = np.zeros(len(bunsetsu), np.int64), bottom.copy()
    stack[bottom] = root
    for step in range(1, sizes.max(initial=0)):
        active = slice(np.count_nonzero(sizes > step))
        dependents = root[active] - step
        rivals = Groups.of_sizes(np.minimum(top[active] - bottom[active] + 1, MOST_CANDIDATES))
        slots = rivals.spread(top[active]) - rivals.position
        slots[rivals.last] = bottom[active]
        chosen = slots[rivals.best(score(Arcs(known, dependents, stack[slots], rivals)))]
        head[dependents] = heads = stack[chosen]
        markers[heads] |= marker_bit[dependents]
        # The candidates nearer than the chosen head are now out of reach, and the dependent is the nearest.
        top[active] = chosen + 1
        stack[top[active]] = dependents
    return head


def reviewed(arcs: Arcs, attacher: Linear, review: Network | None) -> Floats:
    """The arcs' scores. The network shifts those of close rivals against each other, and leaves their mean."""
    column, rivals = arcs.column, arcs.rivals
    scores = attacher.predict(column)
    near = rivals.spread(rivals.max(scores)) - scores < REVIEWED
    (close,) = (near & rivals.spread(rivals.count(near) > 1)).nonzero()
    if review and len(close):
        opinions, groups = review.predict(lambda name: column(name).take(close)), rivals.keeping(close)
        scores[close] += opinions - groups.spread(groups.mean(opinions))
    return scores


def with_dependencies(bunsetsu: Bunsetsu, attacher: Linear, review: Network | None = None) -> Bunsetsu:
    """The bunsetsu under their best heads, with the close runners-up."""
    steps: list[tuple[Column, ...]] = [(np.empty(0, np.int64),) * 3]

    def score(arcs: Arcs) -> Floats:
        steps.append((arcs.dependent, arcs.head, scores := reviewed(arcs, attacher, review)))
        return scores

    heads = attach(bunsetsu, score)
    dependent, head, scores = map(np.concatenate, zip(*steps, strict=True))
    rivals = Groups.of_starts(np.diff(dependent, prepend=NOWHERE) != 0)
    margin = np.where(head == heads[dependent], np.inf, rivals.spread(rivals.max(scores)) - scores)
    second = rivals.best(-margin)
    close = second[margin[second] < CLOSE]
    return bunsetsu.with_heads(heads, RunnersUp.of(len(heads), dependent[close], head[close], margin[close].round(2)))


def review_of(model: Model) -> Network | None:
    return model.part("review", Network) if "review" in model.parts else None
