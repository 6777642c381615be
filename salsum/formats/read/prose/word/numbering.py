"""The numbers that Word puts before paragraphs, such as 第1条, which the file does not spell out."""

import re
from collections import defaultdict

from salsum.formats.read.prose.word.parts import Element, value

KANA = "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワヲン"
IROHA = "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン"
LETTERS, KANJI_DIGITS = "abcdefghijklmnopqrstuvwxyz", "〇一二三四五六七八九"
SEQUENCES = {
    "aiueo": KANA,
    "iroha": IROHA,
    "lowerLetter": LETTERS,
    "upperLetter": LETTERS.upper(),
    "lowerRoman": "ⅰⅱⅲⅳⅴⅵⅶⅷⅸⅹⅺⅻ",
    "upperRoman": "ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩⅪⅫ",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "ideographTraditional": "甲乙丙丁戊己庚辛壬癸",
}
DIGITS = {"decimalFullWidth": "０１２３４５６７８９", "ideographDigital": KANJI_DIGITS}


class Numbering:
    def __init__(self, numbering: Element) -> None:
        self.lists = {own.get("numId"): own for own in numbering.iterfind("num")}
        self.schemes = {own.get("abstractNumId"): own for own in numbering.iterfind("abstractNum")}
        # Lists of one scheme count on from one another, unless one says where it starts.
        self.counts: defaultdict[str | None, dict[int, int]] = defaultdict(dict)
        self.begun: set[tuple[str | None, int]] = set()

    def next_label(self, list_id: str | None, depth: str | None, style: str | None) -> str:
        """Count a paragraph, and give its label with a space after it. A bullet has none."""
        if (own := self.lists.get(list_id)) is None or (scheme := value(own.find("abstractNumId"))) not in self.schemes:
            return ""
        levels = {int(level.get("ilvl", 0)): level for level in [*self.schemes[scheme].iter("lvl"), *own.iter("lvl")]}
        styled = (number for number, level in levels.items() if style and value(level.find("pStyle")) == style)
        if (number := int(depth or next(styled, 0))) not in levels:
            return ""
        starts = {number: int(value(level.find("start")) or 1) for number, level in levels.items()}
        counts = {outer: count for outer, count in self.counts[scheme].items() if outer <= number}
        counts[number] = counts.get(number, starts[number] - 1) + 1
        restart = value(own.find(f"lvlOverride[@ilvl='{number}']/startOverride"))
        if restart and (list_id, number) not in self.begun:
            counts[number] = int(restart)
        self.counts[scheme] = counts
        self.begun.add((list_id, number))
        return label_of(levels, number, starts | counts)


def label_of(levels: dict[int, Element], number: int, counts: dict[int, int]) -> str:
    def filled(place: re.Match[str]) -> str:
        level = int(place[1]) - 1
        return numeral(counts[level], value(levels[level].find(".//numFmt")) or "") if level in levels else ""

    if value(levels[number].find("numFmt")) == "bullet":
        return ""
    label = re.sub(r"%(\d)", filled, value(levels[number].find("lvlText")) or "").strip()
    return label and f"{label} "


def numeral(number: int, format: str) -> str:
    sequence = next((signs for name, signs in SEQUENCES.items() if format.startswith(name)), "")
    if 0 < number <= len(sequence):
        return sequence[number - 1]
    if format.startswith(("japaneseCounting", "japaneseLegal", "chineseCounting")) and 0 < number < 10_000:
        places = zip(map(int, f"{number:04}"), ("千", "百", "十", ""), strict=True)
        return "".join(KANJI_DIGITS[digit] * (digit > 1 or not unit) + unit for digit, unit in places if digit)
    digits = next((signs for name, signs in DIGITS.items() if format.startswith(name)), "0123456789")
    return "" if format == "none" else str(number).translate(str.maketrans("0123456789", digits))
