"""The tokens inside a bunsetsu that can go while the rest of it stays."""

import numpy as np

from salsum.columns.groups import NOWHERE, Groups, Mask
from salsum.compression.rules.forms import Sentence
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.japanese.hedges import RESERVATIONS
from salsum.japanese.nouns import TITLES
from salsum.japanese.syntax import Syntax


def asides(syntax: Syntax) -> Mask:
    """Remarks in brackets, but not a reservation, nor one that stands for a word or keeps two numbers apart."""
    tokens, codes = syntax.tokens, syntax.batch.text.codes
    aside = tokens.aside & ~tokens.label
    runs = Groups.of_starts((aside != np.roll(aside, 1)) | (tokens.by_sentence.position == 0))
    plain = tokens.tagged("名詞,数") | ((codes[tokens.start] < 128) & ~tokens.tagged("記号"))
    sentences, remarked = tokens.by_sentence, tokens.tagged("名詞", "記号,括弧閉") & ~tokens.among("式図表例")
    parting = sentences.previous(plain, False)[runs.first] & sentences.following(plain, False)[runs.last]
    marked = sentences.following(tokens.tagged("助詞", "助動詞"), False)[runs.last]
    word = marked & ~sentences.previous(remarked, False)[runs.first]
    word |= runs.keeping(syntax.bunsetsu.word).sizes > 0
    return aside & ~runs.spread(runs.any(RESERVATIONS.cover(tokens)) | parting | word)


def stray_brackets(syntax: Syntax) -> Mask:
    """Those without a partner, apart from that of a list's 1)."""
    tokens = syntax.tokens
    numbered = tokens.among(")") & (tokens.by_sentence.position == 1)
    stray = tokens.among(OPENERS + CLOSERS) & ~numbered
    stray[np.concatenate([*tokens.pairs(), syntax.bunsetsu.word])] = False
    return stray


def titles(form: Sentence) -> Mask:
    """The 会社員・ of 会社員・山田太郎, in a headline."""
    syntax, tokens, parts = form.syntax, form.syntax.tokens, form.bunsetsu.parts
    common = tokens.tagged("名詞,一般", "名詞,接尾,一般", "名詞,サ変接続") & ~tokens.among(TITLES.split())
    common &= syntax.batch.text.codes[tokens.end - 1] >= ord("一")  # A foreign name has ・ within it.
    name = tokens.tagged("名詞,固有名詞,人名") | tokens.among("「『")
    dot = parts.first_where(tokens.among("・") & parts.previous(common, False) & parts.following(name, False))
    plain = parts.first_where(tokens.tagged("記号,括弧") | tokens.label)
    free = form.terse & (dot < form.bunsetsu.word) & ((plain == NOWHERE) | (plain > dot)) & ~syntax.bracketed
    return np.arange(len(tokens)) <= parts.spread(np.where(free, dot, NOWHERE))


def commas(form: Sentence) -> Mask:
    """Those after a noun's particle, which only help the eye."""
    syntax, parts = form.syntax, form.bunsetsu.parts
    needless = syntax.ends_tagged("助詞,格助詞", "助詞,係助詞", "助詞,連体化") & ~form.clauses.asserted
    return syntax.tokens.tagged("記号,読点") & (parts.remaining == 0) & parts.spread(needless) & ~syntax.tokens.aside
