"""Learn the static and dynamic rankers from zero anaphora across sentences (figures 1, 3 and 4)."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, compress

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Ints, Mask, ranges
from salsum.document.batch import CACHE_SIZE, Batch
from salsum.document.document import Argument, Document, Gold
from salsum.japanese.connectives import BITS, CONNECTIVES
from salsum.models.files import DEFAULT_MODELS, Model, Models
from salsum.models.linear import Linear, Templates
from salsum.parse import parse
from salsum.parse.gold import annotation, zero_pronouns
from salsum.salience import caches
from salsum.salience.cache import Situation, fill_cache
from salsum.salience.phrases import NounPhrases
from salsum.train.learners import one_hot, preferences, ranking_svm, stored
from salsum.train.omitted import train_resolver

PAPER_STATIC = "POS, IN_QUOTE, BEGINNING, CASE_MARKER, DEP_END"
PAPER_DYNAMIC = ", ".join([PAPER_STATIC, "IN_CACHE, SENT_DIST", *(f"CONN:{word}" for word in BITS)])
EXTRAS = """
    word, character, role, role POS, role comma, role place, role from_end, role head, role ending, role head_word,
    role subjects topics_before, role proper bracketed, role modified, role depth, size POS, origin earlier,
    role earlier, CASE_MARKER comma DEP_END, role BEGINNING place, POS subjects BEGINNING, head depth subjects
"""
STATIC = f"{PAPER_STATIC}, {EXTRAS}"
DYNAMIC = f"""
    {STATIC}, IN_CACHE, SENT_DIST since.topics, {", ".join(f"CONN:{relation}" for relation in CONNECTIVES)},
    since.mentioned, role since.age, role since.topics since.subjects, role since.definitions since.topics,
    origin since.age since.topics, POS IN_CACHE, role BEGINNING since.age, since.age since.topics since.definitions,
    role since.names, since.names since.age, role BEGINNING since.names since.definitions,
    class, family role, first, CASE_MARKER BEGINNING place, topic BEGINNING topics_before since.age,
    role length, topic length BEGINNING, topic class BEGINNING, topic character BEGINNING
"""
BITS_OF_HASH = 17
TEXTS_PER_CHAIN = 12  # With more chains, any passing topic displaces the main one.


class Links:
    """Each zero pronoun's sentence, paired with each phrase that is its antecedent."""

    def __init__(self, phrases: NounPhrases, any_mention: bool) -> None:
        zeros, bunsetsu = zero_pronouns(phrases.batch), phrases.batch.bunsetsu
        start, end = bunsetsu.start[phrases.bunsetsu], bunsetsu.end[phrases.bunsetsu]
        first = phrases.by_document.first[phrases.batch.sentences.by_document.owner[zeros.sentence]]
        sizes = phrases.by_sentence.first[zeros.sentence] - first
        phrase, zero = ranges(first, sizes), Groups.of_sizes(sizes).owner
        linked = (start[phrase] < zeros.end[zero]) & (zeros.start[zero] < end[phrase])
        if any_mention:
            entity = bunsetsu.compound[phrases.bunsetsu][phrase]
            linked = entity == Groups.of_sizes(sizes).max(entity * linked)[zero]
        self.phrase, self.sentence = phrase[linked], zeros.sentence[zero[linked]]
        self.last_use = np.full(len(phrases), NOWHERE)
        np.maximum.at(self.last_use, self.phrase, self.sentence)

    def retained(self, phrase: Ints, now: Ints) -> Mask:
        """Figure 4's extractRetainedInstances: a zero pronoun in a following sentence points to the phrase."""
        return self.last_use[phrase] > now

    def next(self, phrase: Ints, now: Ints) -> Mask:
        return np.isin(phrase << 32 | now + 1, self.phrase << 32 | self.sentence)


def train_salience(
    documents: Sequence[Document],
    dialogues: Sequence[Document] = (),
    paper: bool = False,
    models: Models = DEFAULT_MODELS,
) -> Model:
    """The texts are parsed by our own parser, so that the models learn on what they will be given.

    Dialogues teach when no phrase is the subject. They are kept from the rankers, since their topics do not last.
    """
    phrases = NounPhrases(parse(documents, "lines", models))
    texts = documents if paper else [*documents, *chains(phrases)]
    rankers = {
        "static": train_static(phrases, paper),
        "dynamic": train_dynamic(NounPhrases(parse(texts, "lines", models)), paper),
    }
    if paper:
        return Model.of("salience", rankers)
    everything = NounPhrases(spoken_from(len(texts), parse([*texts, *dialogues], "lines", models)))
    dynamic = caches(everything, Model.of("salience", rankers), CACHE_SIZE)
    return Model.of("salience", rankers | train_resolver(everything, dynamic))


def spoken_from(document: int, batch: Batch) -> Batch:
    """The batch with a speaker for each sentence from this document on. A treebank of dialogues names none."""
    written = batch.sentences.speaker[: batch.sentences.by_document.offsets[document]]
    speaker = written + [""] * (len(batch.sentences) - len(written))
    return replace(batch, sentences=replace(batch.sentences, speaker=speaker))


def train_static(phrases: NounPhrases, paper: bool, cost: float = 0.003) -> Linear:
    hasher = Templates.of(PAPER_STATIC if paper else STATIC, BITS_OF_HASH)
    pairs = preferences(phrases.by_document, Links(phrases, not paper).last_use != NOWHERE)
    return stored(hasher, ranking_svm(one_hot(hasher.features(phrases.column), hasher), *pairs, cost))


def train_dynamic(phrases: NounPhrases, paper: bool) -> Linear:
    hasher, seen = Templates.of(PAPER_DYNAMIC if paper else DYNAMIC, BITS_OF_HASH), []

    def note(situation: Situation) -> Ints:
        seen.append((situation.phrase, situation.now, hasher.features(situation.columns)))
        return np.zeros(len(situation.phrase), np.int64)

    fill_cache(phrases, None, hasher.names, note)
    phrase, now, features = (np.concatenate(column) for column in zip(*seen, strict=True))
    order, links = now.argsort(kind="stable"), Links(phrases, not paper)
    phrase, now, features = phrase[order], now[order], features[order]
    retained = links.retained(phrase, now)
    if not paper:  # An entity needs one place in the cache: its latest mention stands for it.
        retained &= phrases.mentioned_again[phrase] > now
    better, worse = preferences(Groups.of_owners(now, len(phrases.by_sentence)), retained)
    weight = None if paper else np.where(links.next(phrase, now), 1.0, 0.3)[better]
    return stored(hasher, ranking_svm(one_hot(features, hasher), better, worse, 0.01 if paper else 0.0015, weight))


def chains(phrases: NounPhrases) -> list[Document]:
    """Texts joined where the later one opens with a topic. Alone, they are too short to show one giving way."""
    documents, draw = phrases.batch.sentences.by_document, random.Random(0)
    opens_with_topic = documents.any(phrases.has_topic & (documents.position == 0))
    heads, tails = (
        list(compress(phrases.batch.documents, (documents.sizes >= 3) & fit)) for fit in (True, opens_with_topic)
    )
    count = len(documents) // TEXTS_PER_CHAIN if tails else 0
    return [joined([draw.choice(heads), *draw.choices(tails, k=2)]) for _ in range(count)]


def joined(documents: Sequence[Document]) -> Document:
    origins = accumulate((len(document.text) + 1 for document in documents), initial=0)
    arguments = [
        Argument(origin + own.predicate, own.case, own.word and (origin + own.word[0], origin + own.word[1]))
        for document, origin in zip(documents, origins, strict=False)
        for own in annotation(document).arguments
    ]
    return Document("\n".join(document.text for document in documents), gold=Gold([], [], [], arguments))
