"""Whether an extract reads without the sentences that it leaves out."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from salsum.evaluate.answers import Answers
from salsum.evaluate.counts import Counts
from salsum.japanese.connectives import CONNECTIVES
from salsum.japanese.demonstratives import DEMONSTRATIVES
from salsum.parse.texts import Texts
from salsum.record.from_json import sized


def standing_alone(answers: Answers) -> Counts:
    """The summary's lines, less those that open with a connective or demonstrative and lack what went before."""
    texts = answers.field("text", str, "add the field, or give a file of texts with --references")
    picks = [list(filter(str.strip, summary.splitlines())) for summary in answers.summaries]
    lines, documents = Texts(list(chain.from_iterable(picks))), sized(picks)
    pointing = lines.tokens.among(chain(DEMONSTRATIVES.split(), *CONNECTIVES.values()))
    leans = lines.tokens_by_text.any(pointing & (lines.tokens_by_text.position == 0))
    follows = np.fromiter(chain.from_iterable(map(unbroken, texts, picks)), bool)
    return Counts(documents.count(follows | ~leans), documents.sizes, documents.sizes)


def unbroken(text: str, picks: list[str]) -> Iterator[bool]:
    """Whether each pick opens the text or comes straight after the pick before it."""
    text, end = "".join(text.split()), 0
    for pick in ("".join(pick.split()) for pick in picks):
        start = text.find(pick, end)
        yield start == end
        end = end if start < 0 else start + len(pick)
