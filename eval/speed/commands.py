"""The CPU seconds of each command, method and trainer, and what a cached parse saves."""

import gzip
import json
from itertools import chain

from salsum import compression, score, terms

from . import inputs
from .inputs import DATA, MILLION
from .measure import new_file, run, step
from .report import Rows, at_least, at_most, code

COMMANDS = ("salsum", "sal-parse", "sal-rank", "sal-score", "sal-extract", "sal-compress", "sal-keywords", "sal-view")
# It has no references to read, so sal-eval is timed by its one metric that needs none, and again in the races.
OTHERS = ("sal-eval --metric standalone", "sal-train idf -o idf.npz")
METHODS = {"sal-score": score.METHODS, "sal-compress": compression.METHODS, "sal-keywords": terms.METHODS}
VARIANTS = (
    "sal-rank --static",
    "sal-rank --model paper",
    "sal-extract --select top",
    "sal-extract --query 政府",
    "sal-extract --restore",
    "sal-compress --headline",
)
# Each trainer, and the set that it learns from.
TRAINERS = {
    "parser --from knp": "wac/test.knp",
    "salience --from knp": "wac/test.knp",
    "sentences": "intros/dev.jsonl",
    "sentences --method default": "intros/dev.jsonl",
    "phrases --folds 0": "headlines/dev.jsonl",
    "keywords": "intros/dev.jsonl",
}


def commands() -> Rows:
    corpora = (inputs.tiny(), inputs.usual(), inputs.raw(), inputs.stream(10 * MILLION))
    yield "Command", "Tiny", "Usual", "Raw", "Huge"
    for command in COMMANDS + OTHERS:
        yield code(command), *(step(command, corpus).cpu for corpus in corpora)


def methods() -> Rows:
    named = (f"{command} --method {name}" for command, names in METHODS.items() for name in names if name != "default")
    corpora = (inputs.tiny(), inputs.usual(), inputs.book(MILLION))
    yield "Command", "Tiny", "Usual", "One document of 1 million characters"
    for command in sorted(chain(METHODS, VARIANTS, named)):
        yield code(command), *(step(command, corpus).cpu for corpus in corpora)


def training() -> Rows:
    yield "Command", "Set", "Seconds", "MB"
    for trainer, name in TRAINERS.items():
        done = run(f"sal-train {trainer} -o model.npz", new_file(gzip.decompress((DATA / f"{name}.gz").read_bytes())))
        yield code(f"sal-train {trainer}"), name, done.cpu, done.megabytes


def cache() -> Rows:
    corpora = {"usual": inputs.usual(), "raw": inputs.raw(), "huge": inputs.stream(10 * MILLION)}
    yield "Input", "Size over the text's (at most 10)", "Ranking", "Parsing too", "Times as fast (at least 1.5)"
    for name, corpus in corpora.items():
        parse, rank = step("sal-parse", corpus), step("sal-rank", corpus)
        text = sum(len(json.loads(line)["text"].encode()) for line in corpus.read_bytes().splitlines())
        size, both = parse.output.stat().st_size / text, parse.cpu + rank.cpu
        yield name, at_most(10, size), rank.cpu, both, at_least(1.5, both / rank.cpu)
