"""What a sentence needs from those before it: its subject."""

import re

import numpy as np

from salsum.columns.groups import NOWHERE, Ints, at
from salsum.columns.trees import Tree
from salsum.document.batch import Batch
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.japanese.demonstratives import pointing_back
from salsum.japanese.entities import entity_names, name_spans, proper
from salsum.japanese.nouns import PERSON_TAGS, POINTING_PREFIXES, times
from salsum.japanese.subjects import in_stance, stances, subjectless, subjects, topics

SURE_OF_PERSON, SURE_OF_THING = 0.8, 0.87  # A subject is put back only with this chance or more.
FARTHEST_THING = 2  # In sentences. A name lasts longer than a common noun does.
LONGEST_SUBJECT, LONGEST_POINTER = 25, 5  # In characters.
ASIDE = re.compile(r"[(（][^()（）]*[)）]")


def antecedents(batch: Batch, least: float = 0.0) -> Ints:
    """For each sentence, the bunsetsu that its main predicate omits as its subject, or NOWHERE."""
    sentences, found = batch.bunsetsu.by_sentence, np.full(len(batch.bunsetsu), NOWHERE)
    if omitted := batch.omitted:
        found[omitted.predicate] = np.where(omitted.chance >= least, omitted.antecedent, NOWHERE)
    return found[sentences.last]


def omitted_subject(batch: Batch) -> Ints:
    """The word that each sentence leaves unsaid as its subject, or NOWHERE."""
    return at(batch.words.of_token[batch.bunsetsu.word], antecedents(batch), NOWHERE)


def restorations(batch: Batch) -> list[str]:
    """What gives each sentence its subject back, such as （乗り合いバスは）. It is empty where that is in doubt."""
    bunsetsu, tokens, antecedent = batch.bunsetsu, batch.tokens, antecedents(batch, SURE_OF_PERSON)
    sentences, person = bunsetsu.by_sentence, bunsetsu.has(tokens.tagged(*PERSON_TAGS))
    companion = person & bunsetsu.has(tokens.among(("と",)))  # After a person, とは means "with": 田中とは別れた.
    near = np.arange(len(antecedent)) - at(sentences.owner, antecedent) <= FARTHEST_THING
    of_thing = at(topics(bunsetsu), antecedents(batch, SURE_OF_THING)) & (near | at(proper(bunsetsu), antecedent))
    of_person = at(person & subjects(bunsetsu), antecedent)
    personal = in_stance(stances(bunsetsu)[sentences.last], "asking", "proposing", "wishing", "honorific")
    fit = subjectless(bunsetsu) & (of_person | of_thing) & ~at(companion, antecedent) & ~personal
    if not fit.any():
        return [""] * len(fit)
    names = at(np.array(subject_names(batch), object), np.where(fit, antecedent, NOWHERE), None).tolist()
    return [f"（{name}は）" if name and name not in line else "" for name, line in zip(names, batch.lines, strict=True)]


def subject_names(batch: Batch) -> list[str | None]:
    """Each thing's name, with the nouns that it needs to be told from others: 駅前の図書館, 田中と佐藤."""
    bunsetsu, tree = batch.bunsetsu, Tree(batch.bunsetsu.head)
    sentences, (start, _) = bunsetsu.by_sentence, name_spans(bunsetsu)
    noun = bunsetsu.nominal & ~bunsetsu.predicate & tree.above(bunsetsu.nominal & ~bunsetsu.predicate)
    joining = bunsetsu.marked("", "と", "や") | (bunsetsu.marked("の") & ~tree.above(proper(bunsetsu)))
    needed = noun & joining & ~times(bunsetsu)
    first = sentences.latest(~sentences.previous(needed & tree.adjacent, False))
    # A name is not whole if a part of it stands apart, or if it leans on an earlier one, as この制度 does.
    flawed = tree.governs((needed & ~tree.adjacent) | bunsetsu.has(pointing_back(batch.tokens))).cumsum()
    whole = (flawed == at(flawed, first - 1)) & (start - start[first] < LONGEST_SUBJECT)
    spans = zip(start[first].tolist(), start.tolist(), entity_names(batch), whole.tolist(), strict=True)
    names = (batch.text.line(first, own) + name if name and fit else "" for first, own, name, fit in spans)
    return [name if name and stands_alone(name) else None for name in (ASIDE.sub("", name) for name in names)]


def stands_alone(name: str) -> bool:
    """Short, with its brackets paired, and not a mere pointer such as 同署."""
    paired = sum(map(name.count, OPENERS + "（［")) == sum(map(name.count, CLOSERS + "）］"))
    return (
        paired and len(name) <= LONGEST_SUBJECT and not (name[0] in POINTING_PREFIXES and len(name) <= LONGEST_POINTER)
    )
