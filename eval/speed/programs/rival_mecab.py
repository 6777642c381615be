"""Bare MeCab, whose analysis is thrown away: the least that any summarizer of Japanese does.

usage: rival_mecab.py < documents.jsonl
"""

import json
import sys

import fugashi
import ipadic

analyze = fugashi.GenericTagger(ipadic.MECAB_ARGS).parse
for record in map(json.loads, sys.stdin.buffer):
    print(sum(len(analyze(sentence)) for sentence in record["text"].split("。")))
