"""What sal-eval counts of each document."""

from collections.abc import Sequence
from zlib import crc32

import numpy as np
from msgspec import json

from salsum.document.budget import Budget
from salsum.evaluate.answers import Answers
from salsum.evaluate.ceiling import oracle_summaries
from salsum.evaluate.metrics import Metric
from salsum.evaluate.report import Tally
from salsum.record.entry import Record
from salsum.record.from_json import layer
from salsum.record.layers import Id
from salsum.record.to_json import with_layers


def tallies(records: list[Record], metrics: Sequence[Metric], oracle: Budget | None) -> list[Record]:
    if oracle:
        records = with_layers(records, {"summary": oracle_summaries(Answers(records), oracle)})
    answers = Answers(records)
    checksums = [crc32(json.encode(sorted(own))) for own in answers.references]
    counts = np.array([metric.count(answers) for metric in metrics]).transpose(2, 0, 1).tolist()
    rows = map(Tally, layer(records, "id", Id), map(len, answers.references), checksums, counts)
    return with_layers([{} for _ in records], {"tally": rows})
