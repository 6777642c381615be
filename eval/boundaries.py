"""How well sentences are found in held-out text whose stops were taken out. Prints the table of docs/parsing.md."""

import gzip
import json
import sys
from random import Random

from salsum import steps
from salsum.train.boundaries import run_together, stopped_runs

# Each set's file, and how many of its documents there are to one that is measured.
SETS = {
    "Minutes": ("raw/minutes", 10),
    "Speeches": ("raw/speeches", 10),
    "Survey answers": ("raw/survey", 10),
    "Reviews": ("raw/reviews", 10),
    "News": ("news/dev", 2),
    "Web articles": ("blogs/dev", 2),
}


def measured(runs: list[list[str]], style: str) -> str:
    """Precision, recall and F of the boundaries within each run of sentences."""
    stretches = [run_together(run, style, Random(0)) for run in runs]
    batch = steps.parse([steps.Document(stretch.text) for stretch in stretches])
    sentences = batch.sentences.by_document
    starts = sentences.split(batch.sentences.start - sentences.spread(batch.text.by_document.first))
    right = sum(len(set(found) & set(stretch.ends)) for found, stretch in zip(starts, stretches, strict=True))
    precision, recall = right / sum(len(found) - 1 for found in starts), right / sum(len(s.ends) for s in stretches)
    return f"{precision:.3f} / {recall:.3f} / **{2 * precision * recall / (precision + recall):.3f}**".replace(
        "0.", "."
    )


print("| Text | Boundaries | No punctuation | Commas kept |\n|---|---|---|---|")
for title, (name, step) in SETS.items():
    with gzip.open(f"{sys.argv[1]}/{name}.jsonl.gz") as lines:
        documents = [steps.Document(json.loads(line)["text"]) for line in list(lines)[step - 1 :: step]]
    runs = list(stopped_runs(documents))
    count = sum(len(run) - 1 for run in runs)
    print(f"| {title} | {count:,} | {measured(runs, 'bare')} | {measured(runs, 'commas')} |")
