"""The copy of the text that MeCab reads, spelled as ipadic expects, and the way back to the original.

Plain NFKC would not do: ipadic's entries are full-width, and ①② must not become 12.
"""

import re
from collections.abc import Sequence
from functools import cache
from unicodedata import normalize

import numpy as np

from salsum.columns.groups import Groups, Ints, Mask, ranges, shifted
from salsum.columns.memory import columnar
from salsum.document.batch import LINE_BREAKS, Sentences, Text
from salsum.document.clutter import codes_of
from salsum.document.document import Span

SPACE, SILENT, BLANK, WIDE = ord(" "), 0, ord("〓"), 0xFEE0
SPACES = "\t \x1f\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f"
# Half-width kana, Kangxi radicals, compatibility ideographs and the punctuation of vertical text.
COMPATIBLE = ((0xFF61, 0xFF9F), (0x2F00, 0x2FD5), (0xF900, 0xFA6D), (0xFE10, 0xFE18), (0xFE35, 0xFE44))
# A PDF's font may give these radicals for the kanji that look the same, and NFKC does not know them.
RADICALS = """
    ⺁厂 ⺃乚 ⺅亻 ⺇几 ⺉刂 ⺊卜 ⺋㔾 ⺌小 ⺍小 ⺎兀 ⺏尣 ⺐尢 ⺒巳 ⺓幺 ⺔彑 ⺕彐 ⺖忄 ⺘扌 ⺙攵 ⺛旡
    ⺜日 ⺝月 ⺞歹 ⺟母 ⺠民 ⺡氵 ⺢氺 ⺣灬 ⺤爫 ⺦丬 ⺧牛 ⺨犭 ⺩王 ⺪疋 ⺫罒 ⺬示 ⺭礻 ⺮竹 ⺯糹 ⺲罒
    ⺶羊 ⺹耂 ⺻聿 ⺼肉 ⺽臼 ⺾艹 ⻁虎 ⻂衤 ⻃覀 ⻄西 ⻆角 ⻊足 ⻌辶 ⻍辶 ⻏阝 ⻑長 ⻒镸 ⻖阝 ⻗雨 ⻘青
    ⻝食 ⻞食 ⻟飠 ⻡首 ⻣骨 ⻤鬼 ⻨麦 ⻩黄 ⻫斉 ⻭歯 ⻯竜 ⻱龜 ⻲亀
""".split()
UNREADABLE = ((0, 0x1F), (0x7F, 0x9F), (0xD800, 0xDFFF), (0xFFFE, 0xFFFF))
# Soft hyphen, zero-width and direction marks, variation selectors, byte order mark.
INVISIBLE = ((0xAD, 0xAD), (0x200B, 0x200F), (0x2060, 0x2060), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF))
LETTERS = (
    *((0x30, 0x39), (0xC0, 0x1FFF), (0x3005, 0x3007), (0x3041, 0x3096), (0x309D, 0x30FA), (0x30FC, 0x30FE)),
    *((0x3400, 0x9FFF), (0xAC00, 0xD7A3), (0xFF10, 0xFF19), (0xFF21, 0xFF3A), (0xFF41, 0xFF5A)),
)
RESPELLED = {"～": "〜", "~": "〜", "゛": "\u3099", "゜": "\u309a", "‐": "－", "︙": "…"} | {
    pair[0]: pair[1] for pair in RADICALS
}
# Words that ipadic splits, each with one of the same length and kind that it knows. 令和 is newer than ipadic.
STAND_INS = {"令和": "平成", "おそれ": "見込み"}
# A listed word is marked by a code that no text keeps. MeCab gets a plain noun for it, or one that takes する.
LISTED, ANY_NOUN, ACTION_NOUN = 0xFFFF, "机", "旅"
SPLIT_WORD = re.compile("令和(?<![法命司指政省号]令和)|おそれ(?![るずてなた多おい入ま])")


@columnar
class Copy:
    sentences: list[str]
    start: Ints  # Where each of its characters, spaces apart, starts and ends in the original.
    end: Ints
    stand_ins: Ints  # Offsets at which it says something else, to make MeCab keep a word whole.
    letters: Ints  # What each of those characters would be without any stand-in.


def analysis_copy(text: Text, sentences: Sentences, listed: Sequence[Span] = ()) -> Copy:
    """Each of the `listed` spans is written as one noun."""
    codes, origin, rows = characters(text, sentences)
    codes = respell(codes)
    compose(codes, rows)
    for first, after in origin.searchsorted(listed).tolist():
        codes[first], codes[first + 1 : after] = LISTED, SILENT
    start, end = origin, origin + 1
    if not codes.all():  # A silent character counts as part of the one before it.
        (sounding,) = codes.nonzero()
        end = end[np.append(sounding[1:], len(codes))[: len(sounding)] - 1]
        start, codes, rows = origin[sounding], codes[sounding], rows.keeping(sounding)
    letters, visible = codes.copy(), codes > SPACE
    stand_ins = join_numbers(codes, rows) | join_words(codes, rows) | (codes == LISTED)
    return Copy(spaced(codes, rows), start[visible], end[visible], start[stand_ins], letters[visible])


def characters(text: Text, sentences: Sentences) -> tuple[Ints, Ints, Groups]:
    """The characters to read, their offsets, and their sentences. One that is all clutter becomes a symbol."""
    rows = Groups.of_sizes(sentences.end - sentences.start)
    origin = ranges(sentences.start, rows.sizes)
    if not (clean := text.clean):
        return codes_at(text.whole, origin), origin, rows
    read, codes = ~clean.hidden.take(origin), np.zeros(len(origin), np.uint32)
    codes[read] = codes_at(clean.whole, clean.places(origin[read]))
    empty = rows.first[~rows.any(read)]
    codes[empty], read[empty] = BLANK, True
    return codes[read], origin[read], rows.keeping(np.flatnonzero(read))


def codes_at(text: str, offsets: Ints) -> Ints:
    """The offsets ascend, and may be those of one slice of a long text."""
    first, after = (offsets[0], offsets[-1] + 1) if len(offsets) else (0, 0)
    return codes_of(text[first:after]).take(offsets - first)


def join_words(codes: Ints, sentences: Groups) -> Mask:
    """Write the stand-ins of the words that ipadic splits. Returns where they start."""
    starts = np.zeros(len(codes), bool)
    for word in SPLIT_WORD.finditer(codes.tobytes().decode("utf-32-le")):
        first, last = word.start(), word.end() - 1
        if sentences.offsets.searchsorted(first, "right") == sentences.offsets.searchsorted(last, "right"):
            codes[first : last + 1], starts[first] = list(map(ord, STAND_INS[word[0]])), True
    return starts


@cache
def spellings() -> Ints:
    table = np.arange(0x10000, dtype=np.uint32)
    table[0x21:0x7F] += WIDE
    for first, last in COMPATIBLE:
        table[first : last + 1] = [ord(normalize("NFKC", chr(code))[0]) for code in range(first, last + 1)]
    table[0xFE10:0xFE45] += (table[0xFE10:0xFE45] < 0x7F) * np.uint32(WIDE)
    for spans, code in ((UNREADABLE, BLANK), (INVISIBLE, SILENT)):
        for first, last in spans:
            table[first : last + 1] = code
    respelled = RESPELLED | dict.fromkeys(SPACES, " ") | dict.fromkeys(LINE_BREAKS, "\n")
    table[list(map(ord, respelled))] = list(map(ord, respelled.values()))
    return table


@cache
def symbols() -> Mask:
    table = np.arange(0x10000) > SPACE
    for first, last in LETTERS:
        table[first : last + 1] = False
    return table


def respell(original: Ints) -> Ints:
    codes = spellings().take(original, mode="clip")
    astral = (original > 0xFFFF).nonzero()[0]
    codes[astral] = np.where(original[astral] >> 12 == 0xE0, SILENT, original[astral])
    # A hard wrap may fall inside a word, so it is dropped, unless it parts Latin words.
    wraps = (codes == ord("\n")).nonzero()[0]
    codes[wraps[(original[wraps - 1] > SPACE) & (original[wraps - 1] < 0x7F)]] = SPACE
    return codes


def compose(codes: Ints, sentences: Groups) -> None:
    """Fold each voicing mark and accent into its letter. A silent mark with no letter becomes a symbol."""
    marks = np.flatnonzero((codes == SILENT) | (codes - 0x3099 < 2) | (codes - 0x300 < 0x70))
    opening = sentences.offsets[sentences.offsets.searchsorted(marks)] == marks
    for row, opens in zip(marks.tolist(), opening.tolist(), strict=True):
        if opens or SILENT < codes[row - 1] <= SPACE:
            codes[row] = BLANK
        elif len(letter := normalize("NFC", chr(codes[row - 1]) + chr(codes[row]))) == 1:
            codes[row - 1 : row + 1] = ord(letter), SILENT


def join_numbers(codes: Ints, sentences: Groups) -> Mask:
    """MeCab keeps half-width digits together, so 3.5 and 1,000 are written so, with 0 for the mark.

    A lone digit stays wide, as in ipadic's ２つ and ４月. Returns where the marks were.
    """
    digit = codes - ord("０") < 10
    after, before = shifted(digit, 1), shifted(digit, -1)
    after[sentences.first] = before[sentences.last] = False
    marks = after & before & ((codes == ord("．")) | (codes == ord("，")))
    codes[digit & (after | before | shifted(marks, 1) | shifted(marks, -1))] -= WIDE
    codes[marks] = ord("0")
    return marks


def spaced(codes: Ints, sentences: Groups) -> list[str]:
    """A string for each sentence. Spaces set off listed words, and symbols that MeCab would lump together: ♪。."""
    symbol, listed = symbols().take(codes, mode="clip"), codes == LISTED
    crowded = symbol & shifted(symbol, -1) | listed | shifted(listed, -1)
    crowded[sentences.last] = False
    after = np.concatenate([np.flatnonzero(crowded), sentences.last]) + 1
    fill = np.repeat([SPACE, 1], [int(crowded.sum()), len(sentences)])
    written = np.insert(codes, after, fill).tobytes().decode("utf-32-le")
    if chr(LISTED) in written:
        written = re.sub(f"{chr(LISTED)}(?= (?:す[るれ]|し[たてなま]|さ[れせ]|でき))", ACTION_NOUN, written)
    return written.replace("\n", "").replace(chr(LISTED), ANY_NOUN).split("\x01")[:-1]
