"""GiNZA's sentences, bunsetsu and dependencies. It prints the CPU seconds that they took, loading apart.

usage: rival_ginza.py [COMPONENT TO LEAVE OUT...] < documents.jsonl
"""

import json
import sys
import time

import ginza
import spacy

texts = [json.loads(line)["text"] for line in sys.stdin.buffer]
nlp = spacy.load("ja_ginza", exclude=sys.argv[1:])
nlp("最初の呼び出しは数えない。")

started = time.process_time()
if not all(ginza.bunsetu_spans(document) for document in nlp.pipe(texts)):
    sys.exit("a document has no bunsetsu")
print(time.process_time() - started)
