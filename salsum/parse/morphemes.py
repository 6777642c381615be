"""Morphemes, by MeCab with ipadic."""

import re
import shlex
import threading
from functools import lru_cache
from itertools import chain
from operator import itemgetter
from unicodedata import normalize

import fugashi
import ipadic
import numpy as np

from salsum.columns.groups import Groups, Ints, ints
from salsum.columns.keys import numbering
from salsum.document.batch import Sentences, Text
from salsum.document.tags import FORMS, TAGS
from salsum.document.tokens import CLOSERS, OPENERS, Tokens, Vocabulary, labelled
from salsum.parse.spelling import WIDE, analysis_copy

TAG_NUMBERS = {tuple([*tag.split(","), "*", "*", "*"][:4]): number for number, tag in enumerate(TAGS)}
FORM_NUMBERS = {form: number for number, form in enumerate(FORMS)}
NARROW = {code + WIDE: code for code in range(0x21, 0x7F)}
LATIN = re.compile("[Ａ-Ｚａ-ｚ]")
SYMBOL_TAGS = {
    **dict.fromkeys(OPENERS, "記号,括弧開"),
    **dict.fromkeys(CLOSERS, "記号,括弧閉"),
    **dict.fromkeys("、,", "記号,読点"),
    **dict.fromkeys("。.!?", "記号,句点"),
}
PLAIN_NOUN, SYMBOL, LETTER = map(TAGS.index, ("名詞,一般", "記号,一般", "記号,アルファベット"))

# A tagger shared between threads gives wrong results.
this_thread = threading.local()


def tagger() -> fugashi.GenericTagger:
    if not hasattr(this_thread, "tagger"):
        # ipadic.MECAB_ARGS breaks when the install path has a quote or a backslash.
        arguments = ["-r", f"{ipadic.DICDIR}/mecabrc", "-d", ipadic.DICDIR]
        this_thread.tagger = fugashi.GenericTagger(shlex.join(arguments))
    return this_thread.tagger


def tokenize(text: Text, sentences: Sentences) -> Tokens:
    copy = analysis_copy(text, sentences)
    # Each distinct line of MeCab's output is read once.
    lines = numbering()
    ends_sentence = lines["EOS"]
    output = chain.from_iterable(parsed.split("\n") for parsed in map(tagger().parse, copy.sentences))
    line = ints(map(lines.__getitem__, output))
    line = line[line != ends_sentence] - 1
    morphemes = list(map(read_morpheme, list(lines)[1:]))
    lemmas = numbering()
    length, tag, form = (ints(map(itemgetter(field), morphemes)).take(line) for field in range(3))
    lemma = ints(map(lemmas.__getitem__, map(itemgetter(3), morphemes))).take(line)
    characters = Groups.of_sizes(length)
    start, end = copy.start[characters.first], copy.end[characters.last]
    for token in (start.searchsorted(copy.stand_ins, "right") - 1).tolist():
        lemma[token] = lemmas[normalize("NFKC", text.line(start[token], end[token]))]
    by_sentence = Groups(np.append(start.searchsorted(sentences.start), len(start)))
    if text.clean:
        start[by_sentence.first] = sentences.start
        end = over_clutter(text, start, end, by_sentence.spread(sentences.end))
    label = labelled(start, by_sentence, sentences.body)
    return Tokens(start, end, tag, form, lemma, Vocabulary(dict(lemmas)), by_sentence, label, text.hidden(start, end))


def over_clutter(text: Text, start: Ints, end: Ints, limit: Ints) -> Ints:
    """Each token's end, moved past the clutter that follows it, so that the tokens still spell the text."""
    following = np.minimum(np.append(start[1:], len(text.whole)), limit)
    for token in np.flatnonzero(following > end).tolist():
        end[token] += len(text.whole[end[token] : following[token]].rstrip())
    return end


@lru_cache(maxsize=1 << 16)
def read_morpheme(line: str) -> tuple[int, int, int, str]:
    """The length, tag, form and lemma in a line of MeCab's output."""
    surface, _, features = line.partition("\t")
    fields = features.split(",")
    known = fields[6] != "*"
    tag, lemma = TAG_NUMBERS[tuple(fields[:4])], (fields[6] if known else surface).translate(NARROW).lower()
    # MeCab guesses that an unknown symbol is a noun, and an unknown Latin word an organization.
    if lemma in SYMBOL_TAGS:
        tag = TAGS.index(SYMBOL_TAGS[lemma])
    elif not known and not surface[0].isalnum():
        tag = SYMBOL
    elif tag == LETTER or (not known and (LATIN.match(surface) or (tag == SYMBOL and surface.isalpha()))):
        tag = PLAIN_NOUN
    return len(surface), tag, FORM_NUMBERS[fields[5]], lemma
