"""Learn the chunker and the attacher from treebanks."""

from collections.abc import Sequence

import numpy as np

from salsum.columns.groups import Groups, Ints
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.document import Document
from salsum.models.files import Model
from salsum.models.linear import Linear, Templates
from salsum.parse.chunker import Windows
from salsum.parse.dependencies import Arcs, attach
from salsum.parse.gold import parse_as_annotated
from salsum.train.learners import one_hot, preferences, ranking_svm, stored, svm

# Both sets of templates were chosen on held-out training text, dropping those that cost time and gained nothing.
CHUNKER = """
    word-2, word-1, word+0, word+1, word+2, tag-1, tag+0, last-1 tag+0, last+0 tag-1, word-1 word+0, word+0 word+1,
    word-2 word-1, word-1 tag+0, tag-1 word+0, word+0 tag+1, tag+0 word+1, tag-1 tag+0, tag-2 tag-1 tag+0,
    tag-1 tag+0 tag+1, tag+0 tag+1 tag+2, tag-2 word-1 tag+0, word-2 tag-1 tag+0, word-2 word-1 word+0,
    shape-1 shape+0, shape-1 shape+0 tag-1 tag+0, shape-2 shape-1 shape+0 shape+1, shape-1 word+0,
    word+0 word+1 word+2, last+0 tag+1
"""
ATTACHER = """
    d.kind h.tail, d.kind h.tag h.class, d.role h.word nth, d.word d.role h.class, d.tag d.kind h.tag,
    d.kind h.first_tag h.class, d.kind h.character, d.character d.kind h.class, d.kind distance,
    d.kind distance h.class, d.kind nth h.class, d.tail nth_of_class h.class, d.tag d.kind nth_of_class,
    h.word nth_of_class, h.kind distance d.class, d.class h.class nth distance, d.kind h.class between.commas,
    d.kind h.class between.topics, d.kind h.class between.predicates, brackets d.bracket h.bracket,
    brackets d.class h.class, d.kind d.bracket h.bracket h.class, d.kind taken h.class, d.kind cases h.class,
    d.kind d.opens h.kind, d.kind passed.kind h.class, d.kind passed.class h.kind, d.kind passed.word,
    passed.kind h.kind d.class, d.kind h.next_word, d.before d.kind h.class, d.kind same.word same.character,
    d.class same.kind same.first h.class, d.kind same.first_tag same.tag, d.kind same.before h.class,
    d.marker h.markers, d.class same.script same.first_tag distance, d.kind h.first_tag distance, d.kind h.before,
    d.tag h.tag d.marker, d.class same.character same.word distance, d.ending h.ending,
    d.bracket h.bracket distance, d.kind passed.kind, d.class h.role, h.tail d.class,
    d.before d.marker nth_of_class, d.marker h.word
"""


def train_parser(documents: Sequence[Document]) -> Model:
    gold = parse_as_annotated(documents).bunsetsu
    return Model.of("parser", {"chunker": train_chunker(gold), "attacher": train_attacher(gold)})


def train_chunker(gold: Bunsetsu, cost: float = 0.15) -> Linear:
    windows, hasher = Windows(gold.tokens), Templates.of(CHUNKER, 20)
    decided = windows.by_sentence.position > 0
    opens = np.diff(gold.parts.owner[windows.rows], prepend=0) > 0
    examples = one_hot(hasher.features(windows.column)[windows.slots[decided]], hasher)
    return stored(hasher, svm(examples, opens[decided], cost), np.int8)


def train_attacher(gold: Bunsetsu, cost: float = 0.015) -> Linear:
    hasher, features, right, sizes = Templates.of(ATTACHER, 21), [], [], []

    def treebank(arcs: Arcs) -> Ints:
        error = arcs.head - gold.head[arcs.dependent]
        features.append(hasher.features(arcs.column))
        right.append(error == 0)
        sizes.append(arcs.rivals.sizes)
        return -np.abs(error)  # Where gold arcs cross, the nearest miss lets the sentence go on.

    attach(gold, treebank)
    pairs = preferences(Groups.of_sizes(np.concatenate(sizes)), np.concatenate(right))
    return stored(hasher, ranking_svm(one_hot(np.vstack(features), hasher), *pairs, cost), np.int8)
