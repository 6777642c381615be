"""Words that point back to something said before, and words that ask."""

import numpy as np

from salsum.columns.groups import Ints, Mask
from salsum.document.batch import Batch
from salsum.document.tokens import Tokens
from salsum.japanese.connectives import connective_tokens, opening_token
from salsum.japanese.nouns import SELF_REFERENCES

DEMONSTRATIVES = (
    "この その これ それ これら それら ここ そこ こう そう こうした そうした こういう そういう こんな そんな"
)
# These point back too, though a reader can often do without what they point to.
ANAPHORS = "あの そのうち その後 その他 他 ほか 同 同じ 同じく 同様 同社 同氏 同市 同日 同年 前者 後者 上記"
POINTERS = f"{DEMONSTRATIVES} {ANAPHORS}"
QUESTION_WORDS = (
    "何 なに なん 誰 だれ どこ いつ どれ どちら どの どんな どういう どう どうして なぜ 何故 いくら いかに いかが"
)


def pointing_back(tokens: Tokens, words: str = POINTERS) -> Mask:
    """The tokens that point back. Those of この論文, この度, これまで, ここ数年 and 昨年と同様 do not."""
    before, after = tokens.by_sentence.previous, tokens.by_sentence.following
    about_itself = tokens.among(("この",)) & after(tokens.among(SELF_REFERENCES.split()), False)
    now = tokens.among(("これ",)) & after(tokens.among(("まで", "から")), False)
    lately = tokens.among(("ここ",)) & after(tokens.among(("数", "数年", "最近")), False)
    compared = tokens.among(("同様", "同じ")) & before(tokens.among(("と",)), False)
    return tokens.among(words.split()) & ~(about_itself | now | lately | compared)


def leans(batch: Batch, start: Ints) -> Mask:
    """Whether each sentence, read from `start`, opens by leaning on the one before: with この, 同社 or しかし."""
    tokens = batch.tokens
    leaning = pointing_back(tokens) | tokens.tagged("接続詞") | (connective_tokens(batch.bunsetsu) > 0)
    first = np.maximum(tokens.start.searchsorted(start), opening_token(batch))
    return leaning[first] & (batch.sentences.by_document.position > 0)
