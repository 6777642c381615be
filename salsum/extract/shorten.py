"""Make one sentence fit a hard cap."""

from salsum.document.batch import Batch


def cut(batch: Batch, sentence: int, cap: int) -> str:
    """The sentence as far as its last bunsetsu that fits, and …."""
    sentences, start = batch.bunsetsu.by_sentence, batch.sentences.start[sentence]
    ends = batch.bunsetsu.end[sentences.first[sentence] : sentences.last[sentence] + 1]
    fitting = ends[ends - start < cap]
    if len(fitting):
        return batch.text.line(start, fitting[-1]).rstrip("、，,") + "…"
    return batch.lines[sentence][: cap - 1] + "…" if cap > 1 else batch.lines[sentence][0]
