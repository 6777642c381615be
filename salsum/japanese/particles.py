"""Particles, and what they make of a bunsetsu."""

from salsum.columns.groups import Mask
from salsum.document.bunsetsu import Bunsetsu
from salsum.document.memo import once_a_parse
from salsum.document.tokens import Tokens

# The treebanks' name for each case, with its particle.
CASES = {
    "ガ": "が",
    "ヲ": "を",
    "ニ": "に",
    "ト": "と",
    "デ": "で",
    "カラ": "から",
    "ヘ": "へ",
    "ヨリ": "より",
    "マデ": "まで",
}
# These mark what a sentence is about.
THEMES = "について に関して につきまして"
ADNOMINAL_PARTICLES = """
    という っていう といった とかいう に関する における による に対する にわたる に当たる にあたる にまつわる
    に従う
"""


@once_a_parse
def adnominals(bunsetsu: Bunsetsu) -> Mask:
    """The bunsetsu that modify a noun: Xの, この, or a clause."""
    tokens = bunsetsu.tokens
    ending = (
        tokens.inflected("基本形", "体言接続") | tokens.among(ADNOMINAL_PARTICLES.split()) | tokens.tagged("連体詞")
    )
    return (ending[bunsetsu.ending] | bunsetsu.marked("の")) & (bunsetsu.by_sentence.remaining > 0)


def doubled_particles(tokens: Tokens) -> Mask:
    """The particles that a slip of the pen has put after を or が: 時間を|が."""
    case = tokens.tagged("助詞,格助詞")
    return case & tokens.by_sentence.previous(case & tokens.among("をが"), False)
