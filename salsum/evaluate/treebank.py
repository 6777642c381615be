"""The parser and the dynamic model against a treebank's annotation."""

from collections.abc import Iterator

import numpy as np

from salsum.columns.groups import NOWHERE
from salsum.document.batch import Batch
from salsum.evaluate.answers import Answers
from salsum.evaluate.counts import Counts
from salsum.parse.gold import parse_as_annotated, zero_pronouns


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
