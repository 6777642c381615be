"""Learn the chunker and the attacher from treebanks."""

from collections.abc import Sequence

import numpy as np

from salsum.columns.groups import Groups, Ints
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.document import Document
from salsum.errors import BadData
from salsum.models.files import Model
from salsum.models.linear import Linear, Templates
from salsum.models.network import Network
from salsum.parse.arcs import Arcs
from salsum.parse.chunker import Windows
from salsum.parse.dependencies import attach
from salsum.parse.gold import parse_as_annotated
from salsum.train.learners import TOO_LITTLE, one_hot, preferences, ranking_svm, stored, svm
from salsum.train.networks import train_network

# The linear templates were chosen on held-out training text, dropping those that cost time and gained nothing.
CHUNKER = """
    word-2, word-1, word+0, word+1, word+2, tag-1, tag+0, last-1 tag+0, last+0 tag-1, word-1 word+0, word+0 word+1,
    word-2 word-1, word-1 tag+0, tag-1 word+0, word+0 tag+1, tag+0 word+1, tag-1 tag+0, tag-2 tag-1 tag+0,
    tag-1 tag+0 tag+1, tag+0 tag+1 tag+2, tag-2 word-1 tag+0, word-2 tag-1 tag+0, word-2 word-1 word+0,
    shape-1 shape+0, shape-1 shape+0 tag-1 tag+0, shape-2 shape-1 shape+0 shape+1, shape-1 word+0,
    word+0 word+1 word+2, last+0 tag+1
"""
ATTACHER = """
    d.kind h.tail, d.kind h.tag h.class, d.role h.word nth, d.word d.role h.class, d.tag d.kind h.tag,
    d.kind h.first_tag h.class, d.kind h.character, d.kind distance h.class, d.kind nth h.class,
    d.tail nth_of_class h.class, d.tag d.kind nth_of_class, h.word nth_of_class, h.kind distance d.class,
    d.class h.class nth distance, d.kind h.class between.commas, d.kind h.class between.topics,
    d.kind h.class between.predicates, brackets d.bracket h.bracket, brackets d.class h.class,
    d.kind d.bracket h.bracket h.class, d.kind taken h.class, d.kind cases h.class, d.kind d.opens h.kind,
    d.kind passed.kind h.class, passed.kind h.kind d.class, d.kind h.next_word, d.before d.kind h.class,
    d.kind same.word same.character, d.class same.kind same.first h.class, d.kind h.first_tag distance,
    d.kind h.before, d.tag h.tag d.marker, d.class same.character same.word distance, d.bracket h.bracket distance,
    d.before d.marker nth_of_class, d.marker h.word
"""
# The network gets single columns, and combines them by itself.
REVIEW = """
    d.kind, d.class, d.tail, d.tag, d.word, d.before, d.first_tag, d.bracket d.opens, h.kind, h.class, h.tail, h.tag,
    h.word, h.first_tag, h.before, h.character, distance, nth, nth_of_class, between.commas, between.topics, brackets,
    taken, cases, passed.kind, above.kind, next.kind, same.character, same.kind, same.tag, same.first
"""
SAY = 0.25  # How much the network's log odds count beside the SVM's margin.


def train_parser(documents: Sequence[Document]) -> Model:
    gold = parse_as_annotated(documents).bunsetsu
    chunker, (attacher, review) = train_chunker(gold), train_attacher(gold)
    return Model.of("parser", {"chunker": chunker, "attacher": attacher, "review": review})


def train_chunker(gold: Bunsetsu, cost: float = 0.15) -> Linear:
    windows, hasher = Windows(gold.tokens), Templates.of(CHUNKER, 20)
    decided = windows.by_sentence.position > 0
    opens = np.diff(gold.parts.owner[windows.rows], prepend=0) > 0
    examples = one_hot(hasher.features(windows.column)[windows.slots[decided]], hasher)
    return stored(hasher, svm(examples, opens[decided], cost), np.int8)


def train_attacher(gold: Bunsetsu, cost: float = 0.015) -> tuple[Linear, Network]:
    hasher, reviewer, steps = Templates.of(ATTACHER, 20), Templates.of(REVIEW, 15), []

    def treebank(arcs: Arcs) -> Ints:
        error = arcs.head - gold.head[arcs.dependent]
        steps.append((hasher.features(arcs.columns), reviewer.features(arcs.columns), error == 0, arcs.rivals.sizes))
        return -np.abs(error)  # Where gold arcs cross, the nearest miss lets the sentence go on.

    attach(gold, hasher.names + reviewer.names, treebank)
    if not steps:
        raise BadData(TOO_LITTLE)
    features, singles, right, sizes = map(np.concatenate, zip(*steps, strict=True))
    rivals = Groups.of_sizes(sizes)
    linear = stored(hasher, ranking_svm(one_hot(features, hasher), *preferences(rivals, right), cost), np.int8)
    contested = rivals.any(right) & (sizes > 1)
    rows, rivals = rivals.spread(contested), Groups.of_sizes(sizes[contested])
    return linear, train_network(reviewer, singles[rows], rivals, right[rows], SAY)
