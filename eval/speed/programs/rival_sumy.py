"""A sumy summarizer over fugashi's content words, keeping a tenth of each document's sentences, or filling a cap.

usage: rival_sumy.py lex_rank|luhn [CHARS] < documents.jsonl
"""

import json
import re
import sys
from collections.abc import Callable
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


def filling(cap: int) -> Callable[[list], list]:
    """sumy has no budget in characters, but takes a function that chooses among its ranked sentences."""

    def choose(ranked: list) -> list:
        picked, room = [], cap
        for info in ranked:
            if len(str(info.sentence)) <= room:
                picked.append(info)
                room -= len(str(info.sentence))
        return picked or ranked[:1]

    return choose


def main(method: str, cap: int | None = None) -> None:
    summarize, tokenizer = getattr(import_module(f"sumy.summarizers.{method}"), CLASSES[method])(), Tokenizer()
    for record in map(json.loads, sys.stdin.buffer):
        sentences = [Sentence(text, tokenizer) for text in SENTENCE.findall(record["text"])]
        picked = summarize(
            ObjectDocumentModel([Paragraph(sentences)]), filling(cap) if cap else max(1, len(sentences) // 10)
        )
        summary = "\n".join(str(sentence)[:cap] for sentence in picked)
        print(json.dumps((record if cap else {"id": record["id"]}) | {"summary": summary}, ensure_ascii=False))


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
