"""The rouge-score package over fugashi's words: the peer that sal-eval is timed against.

usage: rouge_peer.py rouge1,rouge2,… < summaries.jsonl
"""

import json
import sys
from statistics import fmean
from types import SimpleNamespace

import fugashi
import ipadic
from rouge_score.rouge_scorer import RougeScorer


def main(metrics: list[str]) -> None:
    tagger = fugashi.GenericTagger(f"{ipadic.MECAB_ARGS} -Owakati")  # Its fastest form: surfaces only.
    scorer = RougeScorer(metrics, tokenizer=SimpleNamespace(tokenize=lambda text: tagger.parse(text).split()))
    scores = [scorer.score(record["reference"], record["summary"]) for record in map(json.loads, sys.stdin.buffer)]
    print(json.dumps({metric: fmean(score[metric].fmeasure for score in scores) for metric in metrics}))


if __name__ == "__main__":
    main(sys.argv[1].split(","))
