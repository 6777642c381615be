"""The tokens inside a bunsetsu that can go while the rest of it stays."""

import numpy as np

from salsum.columns.groups import Groups, Mask
from salsum.document.tokens import CLOSERS, OPENERS
from salsum.japanese.clauses import Clauses
from salsum.japanese.compounds import Compounds
from salsum.japanese.cues import Cues
from salsum.japanese.hedges import RESERVATIONS
from salsum.japanese.nouns import PERSON_TAGS
from salsum.japanese.syntax import Syntax

ABLE = Cues({"able": "する こと が できる"})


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
    # After a person's name, it gives a reading or an age, whatever its words.
    reserved = (
        runs.any(RESERVATIONS.cover(tokens)) & ~sentences.previous(tokens.tagged(*PERSON_TAGS), False)[runs.first]
    )
    return aside & ~runs.spread(reserved | parting | word)


def stray_brackets(syntax: Syntax) -> Mask:
    """Those without a partner, apart from that of a list's 1)."""
    tokens = syntax.tokens
    numbered = tokens.among(")") & (tokens.by_sentence.position == 1)
    stray = tokens.among(OPENERS + CLOSERS) & ~numbered
    stray[np.concatenate([*tokens.pairs(), syntax.bunsetsu.word])] = False
    return stray


def commas(clauses: Clauses) -> Mask:
    """Those after a noun's particle, which only help the eye."""
    syntax, parts = clauses.syntax, clauses.bunsetsu.parts
    needless = syntax.ends_tagged("助詞,格助詞", "助詞,係助詞", "助詞,連体化") & ~clauses.asserted
    return syntax.tokens.tagged("記号,読点") & (parts.remaining == 0) & parts.spread(needless) & ~syntax.tokens.aside


def runs_on(syntax: Syntax) -> Mask:
    """The last tokens of bare nouns, such as 21日, that get a comma if what follows them goes."""
    marked = np.zeros(len(syntax.tokens), bool)
    loose = syntax.bare & ~syntax.adjacent & ~syntax.root & ~syntax.bunsetsu.comma & ~syntax.ends_tagged("記号")
    marked[syntax.bunsetsu.ending[loose]] = True
    return marked & ~syntax.tokens.label


def padding(clauses: Clauses) -> Mask:
    """What only the default deletes: a particle's comma, the middle of 利用することができる, and a name's title."""
    syntax, tokens, parts = clauses.syntax, clauses.tokens, clauses.bunsetsu.parts
    able = (
        ABLE.cover(tokens)
        & ~tokens.among(("できる",))
        & parts.spread(syntax.word_tagged("名詞,サ変接続") & syntax.has("できる"))
    )
    compounds = Compounds(syntax)
    # A modifier before the bunsetsu may belong to its first part.
    describing = (
        (compounds.titles | compounds.regions) & compounds.openings & parts.spread(~syntax.governs(~syntax.root))
    )
    opening = np.arange(len(tokens)) <= parts.spread(parts.last_where(describing))
    return (commas(clauses) | able | (opening & ~parts.spread(parts.any(tokens.aside)))) & ~tokens.quoted
