"""A sumy summarizer over fugashi's content words, keeping a tenth of each document's sentences.

usage: rival_sumy.py lex_rank|luhn < documents.jsonl
"""

import json
import re
import sys
from importlib import import_module

import fugashi
import ipadic
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence

CLASSES = {"lex_rank": "LexRankSummarizer", "luhn": "LuhnSummarizer"}
CONTENT = ("名詞", "形容詞", "動詞,自立")
SENTENCE = re.compile(r"(?=\S)(?:「[^「」\n]*」|[^。\n])+。?")  # A quotation stays whole.


class Tokenizer:
    tagger = fugashi.GenericTagger(ipadic.MECAB_ARGS)

    def to_words(self, sentence: str) -> list[str]:
        return [word.surface for word in self.tagger(sentence) if word.feature_raw.startswith(CONTENT)]


def main(method: str) -> None:
    summarize, tokenizer = getattr(import_module(f"sumy.summarizers.{method}"), CLASSES[method])(), Tokenizer()
    for record in map(json.loads, sys.stdin.buffer):
        sentences = [Sentence(text, tokenizer) for text in SENTENCE.findall(record["text"])]
        picked = summarize(ObjectDocumentModel([Paragraph(sentences)]), max(1, len(sentences) // 10))
        print(json.dumps({"id": record["id"], "summary": "\n".join(map(str, picked))}, ensure_ascii=False))


if __name__ == "__main__":
    main(sys.argv[1])
