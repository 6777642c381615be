"""The oracle as a system: the extract that one would pick with the reference in hand."""

from collections.abc import Iterator

from salsum.columns.groups import ints
from salsum.document.batch import Batch
from salsum.document.budget import Budget
from salsum.evaluate.answers import NO_REFERENCE, Answers
from salsum.evaluate.oracle import Overlap
from salsum.evaluate.units import BREAKS
from salsum.parse import parse
from salsum.record.from_json import decode_documents, require, same


def oracle_summaries(answers: Answers, budget: Budget) -> Iterator[str]:
    """With no limit in the budget, each may be as long as the system's own summary."""
    require(all(answers.references), NO_REFERENCE)
    batch = parsed(answers)
    overlap, room = Overlap(batch), budget.room(batch)
    if budget == Budget():
        room = ints(len(BREAKS.sub("", summary)) for summary in answers.summaries)
    rows = batch.sentences.by_document.split(list(range(len(batch.sentences))))
    for document, picks in enumerate(overlap.picks(room, budget.count(batch))):
        if picks or not rows[document] or not room[document]:
            yield "\n".join(batch.lines[sentence] for sentence in sorted(picks))
        else:  # As in any extract, the best sentence is kept though it does not fit.
            best = max(rows[document], key=lambda sentence: overlap.recall(sentence, document))
            cap = int(room[document]) if budget == Budget() else budget.cap
            yield batch.lines[best][:cap]


def parsed(answers: Answers) -> Batch:
    if same("tokens" in record for record in answers.records):
        return answers.batch
    answers.field("text", str, "--oracle needs it; add the field, or give a file of texts with --references")
    return parse(decode_documents(answers.records))
