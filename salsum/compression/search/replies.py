"""An official's reply sets out its background, then answers, and then adds to the answer."""

import numpy as np

from salsum.columns.groups import Floats, Mask
from salsum.japanese.acts import doing
from salsum.japanese.connectives import BITS_BY_NAME, connectives
from salsum.japanese.cues import Cues, any_of
from salsum.japanese.edges import in_closing, in_opening
from salsum.japanese.polarity import denied
from salsum.japanese.syntax import Syntax

# Rounded from a fit to the labelled replies of 150 to 800 characters.
LATENESS = 0.6  # The power of a sentence's place.
CONCLUSION, ADDITION, PREMISE, DENIAL, RECORD = 2.2, 0.3, 0.3, 2.7, 0.5
HUMBLE = 0.5  # The share of a reply's sentences that end humbly.
ADDING = sum(BITS_BY_NAME[name] for name in ("また", "さらに", "あわせて", "なお", "対比", "例示"))
CONCLUSIONS = "この ため, その ため, この 結果, その 結果, こうした こと, 以上 の, これ を, したがう ます て"
CONCLUDING = Cues({"conclusion": CONCLUSIONS})
PREMISES = Cues({"premise": any_of("重要, 必要, 不可欠, 大切, 課題", "です, だ ある, だ ござる, が ある, が ござる")})


def replies(syntax: Syntax) -> Mask:
    """The sentences of the texts that speak as an official does, and demand nothing."""
    documents, sentences = syntax.batch.sentences.by_document, syntax.bunsetsu.by_sentence
    humble = (syntax.has("まいる ござる おる いたす ある") & syntax.has("ます"))[sentences.last]
    formal = sentences.any(syntax.has("まいる ござる につきまして におきまして"))
    complaining = doing(syntax.acts, "demand") & ~humble
    mostly = documents.count(humble) >= HUMBLE * documents.count(syntax.batch.sentences.content)
    return documents.spread(mostly & documents.any(formal) & ~documents.any(complaining))


def directness(syntax: Syntax) -> Floats:
    """For each sentence of a reply, a factor for how likely it is to be the answer."""
    batch, sentences, first = syntax.batch, syntax.bunsetsu.by_sentence, syntax.tokens.by_sentence.first
    opener, last = connectives(syntax.bunsetsu)[sentences.first], sentences.last
    denial = denied(syntax.bunsetsu)
    factors = (
        (CONCLUSION, (opener & BITS_BY_NAME["順接"] > 0) | in_opening(batch, CONCLUDING)[first]),
        (ADDITION, opener & ADDING > 0),
        (PREMISE, in_closing(batch, PREMISES, 2) > 0),
        (DENIAL, (denial | syntax.governs(denial & syntax.adjacent & syntax.has("と という")))[last]),
        (RECORD, syntax.past[last] & ~doing(syntax.acts, "decision")),
    )
    place = batch.sentences.by_document.position + 1.0
    return place**LATENESS * np.prod([factor**marked for factor, marked in factors], axis=0)
