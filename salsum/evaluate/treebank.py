"""The parser, the dynamic model and the omitted subjects against a treebank's annotation."""

from bisect import bisect
from collections.abc import Iterator

import numpy as np

from salsum.columns.groups import NOWHERE, at
from salsum.document.batch import Batch
from salsum.evaluate.answers import Answers
from salsum.evaluate.counts import Counts
from salsum.extract.context import antecedents
from salsum.parse.gold import annotation, parse_as_annotated, zero_pronouns
from salsum.record.from_json import require


def bunsetsu_found(answers: Answers) -> Counts:
    return Counts.of_sets(spans(answers.batch), spans(parse_as_annotated(answers.batch.documents)))


def arcs_found(answers: Answers) -> Counts:
    """An arc is right when the spans at both its ends are."""
    return Counts.of_sets(arcs(answers.batch), arcs(parse_as_annotated(answers.batch.documents)))


def spans(batch: Batch) -> Iterator[set[tuple[int, ...]]]:
    rows = zip(batch.bunsetsu.start.tolist(), batch.bunsetsu.end.tolist(), strict=True)
    return map(set, batch.bunsetsu_by_document.split(list(rows)))


def arcs(batch: Batch) -> Iterator[set[tuple[int, ...]]]:
    bunsetsu = batch.bunsetsu
    child = np.flatnonzero(bunsetsu.head != NOWHERE)
    ends = (edge[end].tolist() for end in (child, bunsetsu.head[child]) for edge in (bunsetsu.start, bunsetsu.end))
    return map(set, batch.bunsetsu_by_document.keeping(child).split(list(zip(*ends, strict=True))))


def antecedent_coverage(answers: Answers, top: int) -> Counts:
    """The zero pronouns whose antecedent's word is in one of the top phrases as their sentence begins."""
    batch = answers.ranked
    caches = batch.caches.by_sentence.split(batch.caches.cache)
    text, zeros = batch.text.whole, zero_pronouns(batch)
    phrases = list(map(text.__getitem__, map(slice, batch.bunsetsu.start.tolist(), batch.bunsetsu.end.tolist())))
    covered = [
        any(text[start:end] in phrases[phrase] for phrase in caches[sentence - 1][:top])
        for sentence, start, end in zip(*zeros, strict=True)
    ]
    document = batch.sentences.by_document.owner[zeros.sentence]
    wanted = np.bincount(document, minlength=len(batch))
    return Counts(np.bincount(document[np.array(covered, bool)], minlength=len(batch)), wanted, wanted)


def omitted_found(answers: Answers) -> Counts:
    """The subjects that a sentence's last bunsetsu takes from an earlier sentence. The phrase must have the word."""
    batch = answers.batch
    require(batch.omitted is not None, "no omitted; run sal-rank first")
    bunsetsu, antecedent, wanted = batch.bunsetsu, antecedents(batch), earlier_subjects(batch)
    start, end = at(bunsetsu.start, antecedent), at(bunsetsu.end, antecedent)
    found = (antecedent != NOWHERE) & (start < batch.sentences.start)
    phrases = map(batch.text.line, start.tolist(), end.tolist())
    right = [any(word in phrase for word in words) for phrase, words in zip(phrases, wanted, strict=True)]
    marks = found & np.array(right, bool), found, np.array(list(map(bool, wanted)), bool)
    return Counts(*map(batch.sentences.by_document.count, marks))


def earlier_subjects(batch: Batch) -> list[list[str]]:
    """For each sentence, the words of earlier ones that the treebank gives as its last bunsetsu's subject."""
    words: list[list[str]] = [[] for _ in batch.lines]
    starts = batch.sentences.start.tolist()
    for document, origin in zip(batch.documents, batch.text.by_document.first.tolist(), strict=True):
        gold = annotation(document)
        for argument in gold.arguments:
            sentence = bisect(starts, origin + argument.predicate) - 1
            last_character = batch.sentences.end[sentence] - origin - 1
            is_last = bisect(gold.start, argument.predicate) == bisect(gold.start, last_character)
            if argument.case == "ガ" and is_last and argument.word and origin + argument.word[0] < starts[sentence]:
                words[sentence].append(document.text[slice(*argument.word)])
    return words
