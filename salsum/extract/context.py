"""What a sentence needs from those before it: its subject."""

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, at
from salsum.columns.trees import Tree
from salsum.document.batch import Batch
from salsum.japanese.demonstratives import pointing_back
from salsum.japanese.entities import entity_names, name_spans, name_starts, proper
from salsum.japanese.subjects import subjectless, subjects

SURE = 0.75  # A subject is put back only with this chance or more.
LONGEST_SUBJECT = 25  # In characters.


def antecedents(batch: Batch, least: float = 0.0) -> Ints:
    """For each sentence, the bunsetsu that its main predicate omits as its subject, or NOWHERE."""
    sentences, found = batch.bunsetsu.by_sentence, np.full(len(batch.bunsetsu), NOWHERE)
    if omitted := batch.omitted:
        found[omitted.predicate] = np.where(omitted.chance >= least, omitted.antecedent, NOWHERE)
    return found[sentences.last]


def omitted_subject(batch: Batch) -> Ints:
    """The word that each sentence leaves unsaid as its subject, or NOWHERE."""
    words = batch.words
    word_of_token = np.full(len(batch.tokens), NOWHERE)
    word_of_token[words.mentions] = words.of_mention
    return at(word_of_token[batch.bunsetsu.word], antecedents(batch), NOWHERE)


def restorations(batch: Batch) -> list[str]:
    """What gives each sentence its subject back, such as （乗り合いバスは）. It is empty where that is in doubt."""
    antecedent = antecedents(batch, SURE)
    fit = subjectless(batch.bunsetsu) & at(subjects(batch.bunsetsu), antecedent)
    if not fit.any():
        return [""] * len(fit)
    names = at(np.array(subject_names(batch), object), np.where(fit, antecedent, NOWHERE), None).tolist()
    return [f"（{name}は）" if name and name not in line else "" for name, line in zip(names, batch.lines, strict=True)]


def subject_names(batch: Batch) -> list[str | None]:
    """Each thing's name, with the nouns that it needs to be told from others: 駅前の図書館, 田中と佐藤."""
    bunsetsu, tree = batch.bunsetsu, Tree(batch.bunsetsu.head)
    sentences, (start, end) = bunsetsu.by_sentence, name_spans(bunsetsu)
    noun = bunsetsu.nominal & ~bunsetsu.predicate & tree.above(bunsetsu.nominal)
    needed = noun & (~bunsetsu.marked("の") | ~tree.above(proper(bunsetsu)))
    first = name_starts(bunsetsu)[sentences.latest(~sentences.previous(needed & tree.adjacent, False))]
    # A name is not whole if a part of it stands apart, or if it leans on an earlier one, as この制度 does.
    lacking = (needed & ~tree.adjacent) | bunsetsu.has(pointing_back(batch.tokens))
    flawed = tree.governs(lacking).cumsum()
    whole = (flawed == at(flawed, first - 1)) & (end - start[first] <= LONGEST_SUBJECT)
    spans = zip(start[first].tolist(), start.tolist(), entity_names(batch), whole.tolist(), strict=True)
    return [batch.text.line(first, own) + name if name and fit else None for first, own, name, fit in spans]
