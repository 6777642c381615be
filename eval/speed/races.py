"""salsum against its rivals, on the same input in the same run."""

import json
import shlex
from math import nan
from pathlib import Path

import numpy as np

from . import inputs
from .inputs import MILLION
from .measure import HERE, new_file, program, python, run, step
from .report import Rows, at_least, at_most, code

ENTRANTS = {
    "salsum": "salsum --rate 0.1",
    "the pipe": "sal-parse | sal-rank --dynamic | sal-extract --rate 0.1",
    "LexRank": f"{program('rival_sumy', 'rivals')} lex_rank",
    "Luhn": f"{program('rival_sumy', 'rivals')} luhn",
    "MeCab": program("rival_mecab", "rivals"),
    "sumy's command": f"{python('rivals')} -m sumy lex-rank --language=japanese --length=10%",
}
# Input, clock, rounds, and for each pair the most that ours may cost, as a share of the rival.
RACES = (
    ("news", "cpu", 3, {("salsum", "LexRank"): 0.4, ("salsum", "MeCab"): 3.3, ("the pipe", "LexRank"): 0.66}),
    ("papers", "cpu", 3, {("salsum", "Luhn"): 0.66}),
    ("papers", "cpu", 1, {("the pipe", "LexRank"): 0.07}),
    ("one article", "wall", 5, {("salsum", "sumy's command"): 0.42, ("the pipe", "sumy's command"): 0.6}),
)
ROUGES = ("rouge1,rouge2", "rouge1,rouge2,rougeL,rougeLsum")


def seconds(command: str, source: Path, clock: str) -> float:
    """Only a run that answers for every document counts."""
    done = run(command, source)
    answers, documents = (len(file.read_bytes().splitlines()) for file in (done.output, source))
    return getattr(done, clock) if answers >= documents else nan


def races() -> Rows:
    sources = {
        "news": inputs.corpus("news/train", "news/dev"),
        "papers": inputs.corpus("papers/dev"),
        "one article": new_file(inputs.article().encode()),
    }
    yield "Input", "Clock", "Ours", "Seconds", "Rival", "Seconds", "Ratio", "At most"
    for source, clock, rounds, limits in RACES:
        names = list(dict.fromkeys(name for pair in limits for name in pair))
        # They take turns, so that a slow spell falls on all of them.
        times = [[seconds(ENTRANTS[name], sources[source], clock) for name in names] for _ in range(rounds)]
        cost = dict(zip(names, np.median(times, axis=0), strict=True))
        for (ours, rival), limit in limits.items():
            yield source, clock, ours, cost[ours], rival, cost[rival], at_most(limit, cost[ours] / cost[rival]), limit


def ginza() -> Rows:
    sample, news = 10_000, ("news/train",)
    ours = MILLION / (step("sal-parse", inputs.stream(MILLION, news)).cpu - step("sal-parse", inputs.tiny()).cpu)
    yield "GiNZA's pipeline", "GiNZA", "`sal-parse`", "Times as fast (at least 200)"
    for name, left_out in {"as installed": "", "without named entities": "ner"}.items():
        [cpu] = run(f"{program('rival_ginza', 'ginza')} {left_out}", inputs.stream(sample, news)).figures()
        yield name, sample / cpu, ours, at_least(200, ours * cpu / sample)


def rouge() -> Rows:
    records = inputs.records("papers/dev", "intros/dev", "wiki/dev", "news/dev")
    summaries = step("salsum", inputs.documents(record["text"] for record in records)).output.read_bytes().splitlines()
    pairs = inputs.jsonl(
        {"summary": json.loads(line)["summary"], "reference": record["reference"]}
        for line, record in zip(summaries, records, strict=True)
    )
    peer = f"{python('rivals')} {shlex.quote(str(HERE.parent / 'rouge_peer.py'))}"
    # There is no limit: for ROUGE-N, both spend much of their time in the same calls to MeCab.
    yield "Metrics", "`sal-eval`", "rouge-score", "Times as fast"
    for metrics in ROUGES:
        ours, theirs = (run(f"{command} {metrics}", pairs).cpu for command in ("sal-eval --metric", peer))
        yield code(metrics), ours, theirs, theirs / ours
