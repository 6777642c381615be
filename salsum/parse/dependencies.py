"""Dependencies, chosen from right to left.

Heads lie to the right and arcs do not cross, so a bunsetsu can only depend on its neighbour, that one's head,
and so on up to the root. A ranker picks among these. Unlike a yes-or-no parser it compares the rivals, and it
sees the dependents that each already has. Where rivals are close, a network takes a second look at them.
"""

from collections.abc import Callable, Iterable

import numpy as np

from salsum.columns.groups import NOWHERE, Column, Floats, Groups, Ints
from salsum.columns.lockstep import Lockstep
from salsum.document.bunsetsu import Bunsetsu, RunnersUp
from salsum.models.files import Model
from salsum.models.linear import Linear
from salsum.models.network import Network
from salsum.parse.arcs import Arcs, Features

MOST_CANDIDATES = 10  # The root and the nearest others. The limit keeps time linear.
CLOSE = 0.6  # A runner-up that lost by more than this is the right head about one time in ten.
REVIEWED = 0.5  # The network reviews the rivals that are within this margin of the best.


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
