"""Morphemes, by MeCab with ipadic."""

import re
import shlex
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from operator import itemgetter

import fugashi
import ipadic
import numpy as np

from salsum.columns.groups import Groups, Ints, ints
from salsum.columns.keys import numbering
from salsum.document.batch import Sentences, Text, tokens_of
from salsum.document.document import Document, Span
from salsum.document.tags import FORMS, TAGS
from salsum.document.tokens import CLOSERS, OPENERS, Tokens
from salsum.parse.dictionary import WordList, folded, whole_words
from salsum.parse.spelling import WIDE, Copy, analysis_copy

TAG_NUMBERS = {tuple([*tag.split(","), "*", "*", "*"][:4]): number for number, tag in enumerate(TAGS)}
FORM_NUMBERS = {form: number for number, form in enumerate(FORMS)}
NARROW = {code + WIDE: code for code in range(0x21, 0x7F)}
WIDENED, LATIN = re.compile("[！-～]"), re.compile("[Ａ-Ｚａ-ｚ]")
SYMBOL_TAGS = {
    **dict.fromkeys(OPENERS, "記号,括弧開"),
    **dict.fromkeys(CLOSERS, "記号,括弧閉"),
    **dict.fromkeys("、,", "記号,読点"),
    **dict.fromkeys("。.!?", "記号,句点"),
}
PLAIN_NOUN, SYMBOL, LETTER = map(TAGS.index, ("名詞,一般", "記号,一般", "記号,アルファベット"))
RUN = 4096  # MeCab reads this many sentences on end, so that its tables stay in the processor's cache.

Morpheme = tuple[int, int, int, str, bool]  # Its length, tag, form and lemma, and whether ipadic has it.

# A tagger shared between threads gives wrong results.
this_thread = threading.local()


def tagger() -> fugashi.GenericTagger:
    if not hasattr(this_thread, "tagger"):
        # ipadic.MECAB_ARGS breaks when the install path has a quote or a backslash.
        arguments = ["-r", f"{ipadic.DICDIR}/mecabrc", "-d", ipadic.DICDIR]
        this_thread.tagger = fugashi.GenericTagger(shlex.join(arguments))
    return this_thread.tagger


def tokenize(text: Text, sentences: Sentences, documents: Sequence[Document] = ()) -> Tokens:
    """The `listed_words` of the documents, if those are given, are one token each."""
    listed = list(listed_spans(text, sentences, documents)) if any(d.listed_words for d in documents) else []
    copy = analysis_copy(text, sentences, listed)
    line, morphemes = analysed(copy)
    lemmas = numbering()
    *numbers, spellings, _ = zip(*morphemes, strict=True) if morphemes else [()] * 5
    length, tag, form = np.array(numbers, np.int16).take(line, 1)
    lemma = ints(map(lemmas.__getitem__, spellings)).take(line)
    characters = Groups.of_sizes(length)
    start, end = copy.start[characters.first], copy.end[characters.last]
    for token in (start.searchsorted(copy.stand_ins, "right") - 1).tolist():
        lemma[token] = lemmas[folded(text.line(start[token], end[token]))]
    if text.clean:
        by_sentence = Groups.of_spans(start, sentences.start)
        start[by_sentence.first] = sentences.start
        end = over_clutter(text, start, end, by_sentence.spread(sentences.end))
    return tokens_of(text, sentences, (start, end, tag, form, lemma), lemmas)


def analysed(copy: Copy) -> tuple[Ints, list[Morpheme]]:
    """Each token's number among the distinct lines of MeCab's output, and those lines, each read once."""
    lines = numbering()
    ends_sentence = lines["EOS"]
    runs = (list(map(tagger().parse, copy.sentences[i : i + RUN])) for i in range(0, len(copy.sentences), RUN))
    output = chain.from_iterable(parsed.split("\n") for run in runs for parsed in run)
    line = ints(map(lines.__getitem__, output))
    return line.compress(line != ends_sentence) - 1, list(map(read_morpheme, list(lines)[1:]))


def listed_spans(text: Text, sentences: Sentences, documents: Sequence[Document]) -> Iterator[Span]:
    """A first reading without the listed words tells them from parts of other words."""
    copy = analysis_copy(text, sentences)
    line, morphemes = analysed(copy)
    token = Groups.of_sizes(ints(map(itemgetter(0), morphemes)).take(line)).owner
    known, letters = ints(map(itemgetter(4), morphemes)).take(line) > 0, copy.letters.tobytes().decode("utf-32-le")
    spans = np.column_stack([copy.start.searchsorted(sentences.body), copy.start.searchsorted(sentences.end)])
    for document, own in zip(documents, sentences.by_document.split(spans), strict=True):
        words = WordList(document.listed_words)
        for start, end in own if words.terms else ():
            for first, after in whole_words(letters[start:end], words, token[start:end], known):
                yield copy.start[start + first], copy.end[start + after - 1]


def over_clutter(text: Text, start: Ints, end: Ints, limit: Ints) -> Ints:
    """Each token's end, moved past the clutter that follows it, so that the tokens still spell the text."""
    following = np.minimum(np.append(start[1:], len(text.whole)), limit)
    for token in np.flatnonzero(following > end).tolist():
        end[token] += len(text.whole[end[token] : following[token]].rstrip())
    return end


@lru_cache(maxsize=1 << 16)
def read_morpheme(line: str) -> Morpheme:
    surface, _, features = line.partition("\t")
    fields = features.split(",", 7)
    known = fields[6] != "*"
    tag, lemma = TAG_NUMBERS[tuple(fields[:4])], fields[6] if known else surface
    lemma = (lemma.translate(NARROW) if WIDENED.search(lemma) else lemma).lower()
    # MeCab guesses that an unknown symbol is a noun, and an unknown Latin word an organization.
    if lemma in SYMBOL_TAGS:
        tag = TAGS.index(SYMBOL_TAGS[lemma])
    elif not known and not surface[0].isalnum():
        tag = SYMBOL
    elif tag == LETTER or (not known and (LATIN.match(surface) or (tag == SYMBOL and surface.isalpha()))):
        tag = PLAIN_NOUN
    return len(surface), tag, FORM_NUMBERS[fields[5]], lemma, known
