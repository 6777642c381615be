"""What stands in a line without being part of its wording: ruby, timestamps, applause and the spaces of OCR.

It stays in `text`, where offsets point. Every step reads and prints the clean copy, which also has each voicing mark
composed with its letter, so that decomposed text is read like any other.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from unicodedata import is_normalized, normalize

import numpy as np

from salsum.columns.groups import Groups, Ints, Mask, covered, ints
from salsum.columns.memory import cached, cheap, columnar

# The patterns are strings, which `re` compiles on first use, since few texts need any of them.
JAPANESE = "[、-〿ぁ-ヿ㐀-鿿！-～⺀-⿕]"
DECOMPOSED = "\\S[\u0300-\u036f\u3099\u309a]+|[\u1100-\u1112][\u1161-\u1175][\u11a8-\u11c2]?"
RUBY = "(?<=[々〆ヶ㐀-鿿豈-\ufaffA-Za-zＡ-ｚ］])《[ぁ-ヿ／″＼ ]{1,40}》"
BARRED_RUBY = "(｜)[^｜《》\\s][^｜《》\n]{0,40}(《[^《》\n]{1,40}》)"
NOTE = "［＃[^［］\n]{1,200}］"
REACTION = (
    r"[（(〔［](?:(?:[^（(〔［）)〕］\n]{0,40}(?:者あり|者多し|[、，]拍手)|(?:会場|一同|満場)?拍手(?:大?喝采|起こる)?)"
    r"(?:、笑声)?|笑声)[）)〕］]"
)
TIME = (
    r"(?:(?:\d{4}[/.-])?\d\d?[/.-]\d\d?(?:\(.\))?[ ,T]{1,2})?(?:午[前後] ?)?"
    r"(?:\d\d?:\d\d(?::\d\d)?(?:[.,]\d{1,3})?(?: ?[AP]M)?|\d{1,5}\.\d\d?s)"
)
PERIOD = f"{TIME}(?: ?(?:--?>|[-〜～]) ?{TIME})?"
LEADING_TIME = (
    rf"(?m)^[ \t]?((?:\d{{1,5}}\r?\n(?=.{{5,12}} -->))?(?:[\[(（【]{PERIOD}[\])）】]|{PERIOD}(?!\S)))[ \t　]*"
)
NAME_AFTER_TIME = r"<([^<>\n]{1,20})> |([^\s、。：:][^\t\n、。：:]{0,19})[：:\t]"
TIME_AFTER_NAME = (
    rf"(?m)^([^\s\d、。：:][^\t\n、。：:]{{0,19}}?)(?<=\S)"
    rf"([ \t　]{{0,4}}[\[(（]{TIME}[\])）][：:]?|[ \t　]{{1,4}}(?:— )?(?:[今昨]日 )?{TIME}(?=[ \t]*\r?$))"
)
FEWEST_RUBIES, FEWEST_MESSAGES = 2, 3
SPACED_SHARE = 0.25  # A line is spaced by letter or by word if this share of it is spaces between Japanese letters.


def codes_of(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


class Clutter(NamedTuple):
    start: int
    end: int
    role: str | None = None  # That of the sentence it forms where it stands between two. Without one, it joins a word.
    stand_in: str = ""  # A character that is read in its place.


@columnar
class Clean:
    """Texts without their clutter."""

    whole: str
    hidden: Mask  # For each character of the original, whether it is left out.
    clutter: list[Clutter]

    @classmethod
    def of(cls, texts: Iterable[str], whole: str) -> "Clean | None":
        """`whole` is the texts end to end. Texts that are clean already give None."""
        found, origin = list[Clutter](), 0
        for text in texts:
            if own := clutter_in(text):
                found += [Clutter(start + origin, end + origin, role, read) for start, end, role, read in own]
            origin += len(text)
        if not found:
            return None
        hidden = covered(ints(c.start + len(c.stand_in) for c in found), ints(c.end for c in found), len(whole))
        letters = codes_of(whole).copy()
        letters[[c.start for c in found if c.stand_in]] = [ord(c.stand_in) for c in found if c.stand_in]
        return cls(letters[~hidden].tobytes().decode("utf-32-le", "surrogatepass"), hidden, found)

    @cheap
    def codes(self) -> Ints:
        """For each character of the original, the one that is read in its place, or else the next that is read."""
        return codes_of(self.whole).take(Groups.of_sizes(~self.hidden).first, mode="clip")

    @cached
    def left_out(self) -> Ints:
        return self.hidden.nonzero()[0]

    def places(self, offsets: Ints) -> Ints:
        """Where offsets of the original fall in the clean copy."""
        return offsets - self.left_out.searchsorted(offsets)

    def between(self, start: int, end: int) -> str:
        """What is read of a span of the original."""
        left_out = self.left_out.data
        return self.whole[start - bisect_left(left_out, start) : end - bisect_left(left_out, end)]


def clutter_in(text: str) -> list[Clutter]:
    found = list[Clutter]()
    if "《" in text:
        found += ruby(text)
    if "［＃" in text:
        found += [Clutter(*note.span(), "note") for note in re.finditer(NOTE, text)]
    if "拍手" in text or "者あり" in text or "者多し" in text or "笑声" in text:
        found += [Clutter(*reaction.span(), "direction") for reaction in re.finditer(REACTION, text)]
    if (":" in text and re.search(r":\d\d", text)) or "s -> " in text:
        found += leading_times(text) or times_after_names(text)
    if (" " in text and re.search(" [のはをに。、] ", text)) or ("　" in text and re.search("　[のはを]　", text)):
        found += spacing(text)
    if found and visible("".join([text[c.start : c.end] for c in found])) >= visible(text):
        found.clear()  # It is all that the text has to say.
    if not is_normalized("NFC", text):
        letters = ((mark.span(), normalize("NFC", mark[0])) for mark in re.finditer(DECOMPOSED, text))
        found += [Clutter(*span, stand_in=letter) for span, letter in letters if len(letter) == 1]
    return found


def visible(text: str) -> int:
    """How many of its characters are not white space."""
    return sum(map(len, text.split()))


def ruby(text: str) -> list[Clutter]:
    """Readings in Aozora's notation. A title such as 《ひまわり》 looks the same, so a lone one is left."""
    barred = [Clutter(*match.span(part)) for match in re.finditer(BARRED_RUBY, text) for part in (1, 2)]
    plain = list(re.finditer(RUBY, text))
    in_hiragana = sum(match[0][1] < "ァ" for match in plain)
    if barred or "［＃" in text or (in_hiragana >= FEWEST_RUBIES and in_hiragana * 2 > text.count("《")):
        return sorted({*barred, *(Clutter(*match.span()) for match in plain)})
    return []


def leading_times(text: str) -> list[Clutter]:
    """The times that a recognizer or a chat puts before each line. Those of a timetable are content."""
    times = list(re.finditer(LEADING_TIME, text))
    if not times:
        return []
    label, first = re.compile(NAME_AFTER_TIME), times[0][1]
    names = Counter(name[0] for time in times if (name := label.match(text, time.end())))
    chat = names.total() * 2 > len(times) and len(names) > 1 and names.total() >= FEWEST_MESSAGES
    elapsed = re.search(r"->|^\D\d+:\d\d:|^\D00?:|^00?:0", first) and (len(times) > 1 or "->" in first)
    return [Clutter(*time.span(1), "timestamp") for time in times] if chat or elapsed else []


def times_after_names(text: str) -> list[Clutter]:
    """A chat heads each message with a name and a time, which is read as the colon of a speaker's label."""
    heads = list(re.finditer(TIME_AFTER_NAME, text))
    ends = [head.start() for head in heads[1:]] + [len(text)]
    messages = [head for head, end in zip(heads, ends, strict=False) if text[head.end() : end].strip()]
    returning = len({head[1] for head in messages}) < len(messages)
    if len(messages) * 4 > len(heads) * 3 and (returning or len(messages) >= FEWEST_MESSAGES):
        return [Clutter(*head.span(2), stand_in="：") for head in heads]
    return []


def spacing(text: str) -> Iterator[Clutter]:
    """The spaces that OCR or a tokenizer puts between Japanese letters, and between those and any others."""
    gap = re.compile(f"(?<={JAPANESE})[ 　](?=\\S)|(?<=\\S)[ 　](?={JAPANESE})|(?<=\\b\\d) (?=\\d\\b)")
    for line in re.finditer(".+", text):
        if line[0].count(" ") + line[0].count("　") < 2:
            continue
        spaces = [space.span() for space in gap.finditer(text, *line.span())]
        if len(spaces) > 1 and len(spaces) >= (japanese_letters(line[0]) + len(spaces)) * SPACED_SHARE:
            yield from (Clutter(*space) for space in spaces)


def japanese_letters(line: str) -> int:
    return sum(map(len, re.findall(f"{JAPANESE}+", normalize("NFC", line))))
