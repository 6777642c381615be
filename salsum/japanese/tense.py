"""Tense, aspect and voice."""

from salsum.columns.groups import Ints, Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse

ACTIVE, PASSIVE, CAUSATIVE = 0, 1, 2
VOICES = {"れる": PASSIVE, "られる": PASSIVE, "せる": CAUSATIVE, "させる": CAUSATIVE}


def past_marks(bunsetsu: Bunsetsu) -> Mask:
    """The tokens た, and the だ of 読んだ."""
    tokens = bunsetsu.tokens
    voiced = tokens.among(("だ",)) & tokens.by_sentence.previous(tokens.tagged("動詞"), False)
    return (tokens.among(("た",)) | voiced) & tokens.tagged("助動詞")


@once_a_parse
def past(bunsetsu: Bunsetsu) -> Mask:
    """The た of たら only supposes."""
    return bunsetsu.has(past_marks(bunsetsu) & ~bunsetsu.tokens.inflected("仮定"))


def progressive(bunsetsu: Bunsetsu) -> Mask:
    """In the form ている."""
    tokens = bunsetsu.tokens
    return bunsetsu.has(tokens.among(("いる", "おる")) & tokens.tagged("動詞,非自立"))


def voice(bunsetsu: Bunsetsu) -> Ints:
    """ACTIVE, PASSIVE, CAUSATIVE, or the sum of the last two."""
    tokens = bunsetsu.tokens
    return bunsetsu.parts.union(tokens.look_up(VOICES) * tokens.tagged("動詞,接尾"))
