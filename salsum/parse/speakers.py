"""Who speaks, by the labels that open turns in minutes, interviews and chats: ○委員長, 【司会】, 田中：."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from salsum.document.document import Span

# Few lines have a mark where a label would end. The other patterns are strings, which `re` compiles on first use.
MAY_BE_LABEL = re.compile(r"[○◯〇◎◆●◇【〔［\[＜<〈（(]|[^。、：:　\t.．）＞「（(]{1,30}+[：:　\t.．）＞「（(]")
TITLE = (
    "(?:[長員君氏官客番様]|さん|大臣|参考人|公述人|証人|事務局|知事|司会|担当者?|幹事|理事|参事|主[幹査事任]|補佐|代理|兼務"
    "|[技総]監|総[理裁]|管理者|先生|教授|記者|監督|選手)"
)
LETTER, BRACKET = r"[^\s、。（(「：:]", "[（(][^）)。]{1,30}[）)]"
# A name with spaces in it counts only where it ends as a name does, or the first word of the speech could join it.
SPACED_NAME = (
    rf"(?:{LETTER}{{1,4}}(?<![長員君氏官局事])[ 　]{{1,2}}){{1,2}}{LETTER}{{0,8}}{TITLE}(?:{BRACKET})?"
    rf"|{LETTER}{{0,11}}{TITLE}[ 　](?:{LETTER}{{1,4}}[ 　])?{LETTER}{{1,8}}君"
)
LABEL = (
    rf"[○◯〇◎◆●◇](?![○◯〇◎◆●◇])(?P<marked>(?:{SPACED_NAME})(?!\S)"
    rf"|{LETTER}{{0,60}} ?{BRACKET}(?:{LETTER}{{0,20}}{TITLE}(?:{BRACKET})?(?![^\s：:]))?|{LETTER}{{1,60}}(?![^\s：:]))"
    r"[\s：:]*"
    r"|[【〔［\[＜<〈](?P<boxed>[^】〕］\]＞>〉。]{1,24})[】〕］\]＞>〉][\s：:]*"
    r"|[（(](?!\d+[）)])(?P<bracketed>(?:[^（()）。]|[（(].[）)]){1,24})[）)]\s*"
    rf"|(?![・>]|\d+(?!\d|番|年生))(?P<named>{LETTER}{{1,16}}(?:[ 　]{LETTER}{{1,12}})?(?: ?{BRACKET}{LETTER}{{0,6}})?)"
    r"\s?[：:](?!//|(?<=\d.)\d)\s*"
    r"|(?!\d+(?!\d|番)|[一二三四五六七八九十]+\W|第|[ぁ-ヶ]\W)"
    rf"(?P<bare>[QAＱＡ](?=[.．])|{LETTER}{{1,12}}(?:{BRACKET}{LETTER}{{0,6}})?)"
    r"(?:[　\t]\s*|[.．）＞]\s*|(?=「.*」$))(?=\S)"
)
TITLED = f"{TITLE}(?: ?[（(].*|[）)])?$"
OFFICIAL = (
    r"(?:議長|委員長?|議員|座長|[市区町村部課局]長|大臣|知事|参考人|事務局|司会|[\d一二三四五六七八九十]番|君)"
    r"(?:[（(].*|[）)])?$"
)
FIELD = (
    r"(?:日[時付程]|時間|[場住]所|会場|議題|件名|[出欠]席者?|参加者|内容|備考|理由|目的|概要|対象|期[間限日]|注意?|例|方法"
    r"|結[果論]|原因|対[応策]|状況|事項|定員|人員|[全身特成延]長|課題|背景|経緯|補足|参考|[決予]定|宿題|資料"
    r"|メリット|ポイント|特徴|価格|料金|[長短]所)$"
)
STOP = r"[。｡．！？!?…]|」$"
SPOKEN = r"(?:です|でした|ます|ました|ません|ましょう|ください)[かねよ]?(?:[。｡．！？!?」]|$)"
# Any line that may be speech, which is to say one with a stop or one that does not end on a noun.
UTTERANCE = f"{STOP}|{SPOKEN}|(?<!につい)[ぁ-ゖー〜ｗw笑]$|了解"
INTERVIEWER = r"[—―─━－‐]|--|ーー?(?!\W)|[QＱ]\d*[.．：:\s]"
SURNAME = r"[^\W\dぁ-ゖ]{1,6}"
UNKNOWN_LABEL = INTERVIEWER + r"|[○◯〇◎◆●◇]|[^。、「：:]{1,30}+(?:：|:(?![/\d]))"
ENDS_TURN = r"(?:[閉散延]会(?:と|を)?(?:いた)?します。|(?:登壇|[朗代]読|[閉散延]会|休憩)[〕）)]?)$"
QUESTION = r"(?:[？?]|か。?)$"
LONGEST_TURNS = 200  # Lines, on average. Labels rarer than that are chance, and the text is no transcript.


class Label(NamedTuple):
    name: str
    form: str  # A group of LABEL, or "declared".
    body: int  # Where the speech starts.
    alone: bool  # It has the line to itself, and the speech is on the next.
    speech: str = ""  # The first line of it.


def declared_labels(text: str, names: Sequence[Span]) -> dict[int, Label]:
    """By offset, the labels that a transcript's reader has written."""
    colon, labels = re.compile(r"[：:]?[ \t　]*"), {}
    for start, end in names:
        if name := text[start:end].strip():
            body = end + len(next(colon.finditer(text, end))[0])
            labels[start] = Label(name, "declared", body, not text[body : body + 1].strip())
    return labels


def speaker_labels(text: str, lines: list[Span]) -> dict[int, Label]:
    """By offset. A glossary has such labels too, so each form counts only where it is used as for speech."""
    forms: dict[str, dict[int, Label]] = {}
    for number, (start, end) in enumerate(lines):
        if match := label_in(text, start, end):
            alone = match.end() == end
            speech = text[slice(*lines[number + 1])] if alone and number + 1 < len(lines) else text[match.end() : end]
            label = Label(short_name(match[match.lastindex or 0]), match.lastgroup or "", match.end(), alone, speech)
            forms.setdefault(label.form, {})[start] = label
    found: dict[int, Label] = {}
    for labels in forms.values():
        likely = likely_labels(labels)
        if likely and not are_headings(likely, labels) and is_dialogue(list(likely.values()), text, lines):
            found |= likely
    return found if len(found) * LONGEST_TURNS >= len(lines) else {}


def label_in(text: str, start: int, end: int) -> re.Match[str] | None:
    return MAY_BE_LABEL.match(text, start, end) and re.compile(LABEL).match(text, start, end)


def short_name(name: str) -> str:
    """An interview gives a name in full once, with the short form that its later labels use."""
    alias = re.search(r"[（(]以[下降][、，：:\s]?([^、，]+)[）)]$", name)
    return alias[1] if alias else name.strip()


def likely_labels(labels: dict[int, Label]) -> dict[int, Label]:
    """Those that may name someone. Where a heading or a list item has the same form, it takes a title or a return."""
    uses = Counter(label.name for label in labels.values())

    def is_likely(label: Label) -> bool:
        titled, polite = re.search(TITLED, label.name), re.search(SPOKEN, label.speech)
        known = titled or uses[label.name] > 1
        if re.search(FIELD, label.name):
            return False
        if label.form == "marked":
            stopped = titled and re.search(STOP, label.speech) and (uses[label.name] > 1 or not label.alone)
            return bool(stopped or (polite and (known or not label.alone)))
        if label.form == "named" or (label.form == "boxed" and not label.alone):
            return bool(known or polite or not label.alone)
        surname = label.form == "bare" and re.fullmatch(SURNAME, label.name)
        return bool((known or surname) and re.search(UTTERANCE, label.speech))

    return {start: label for start, label in labels.items() if is_likely(label)}


def are_headings(likely: dict[int, Label], alike: dict[int, Label]) -> bool:
    """Whether they are only those of a text's headings that happen to name a person, such as ◆担当者."""
    names = [label.name for label in likely.values()]
    several = len(set(names)) < len(names) or sum(bool(re.search(OFFICIAL, name)) for name in names) > 1
    return all(label.alone for label in likely.values()) and len(likely) < len(alike) and not several


def is_dialogue(labels: list[Label], text: str, lines: list[Span]) -> bool:
    """Whether officials speak, or several people talk, or the same few take most lines by turns."""
    form, interviewer = labels[0].form, re.compile(INTERVIEWER)
    talk = [label.name for label in labels if re.search(SPOKEN, label.speech)]
    turns = Counter(label.name for label in labels if re.search(UTTERANCE, label.speech))
    if form in ("marked", "bracketed") and any(re.search(OFFICIAL, name) for name in turns):
        return True
    titled_turns = sum(count for name, count in turns.items() if re.search(TITLED, name))
    returning, polite = sum(count for count in turns.values() if count > 1), len(talk) * 2 >= len(labels)
    if titled_turns > 1 and titled_turns * 2 >= len(labels) and (polite or form != "bare"):
        return True
    if not returning and (form == "bare" or len(talk) < 2):
        return False
    questions = sum(bool(interviewer.match(text, *line)) for line in lines)
    own_lines = sum(1 + label.alone for label in labels) + questions
    if len(set(talk)) > 1 and polite:
        return own_lines * 5 >= len(lines)
    by_turns = (len(turns) > 1 or questions > 1) and returning * 2 >= len(labels)
    return by_turns and own_lines * 2 >= len(lines)


def opens_turn(text: str, line: Span) -> bool:
    """Whether a line with no known label may yet be someone else's: an interviewer's, or under an odd label."""
    if re.compile(UNKNOWN_LABEL).match(text, *line):
        return True
    match = label_in(text, *line)
    return bool(match and (match["boxed"] or re.search(TITLED, match[match.lastindex or 0])))


def speakers_of(
    text: str, paragraphs: list[Span], labels: dict[int, Label], headings: list[bool]
) -> Iterator[str | None]:
    """For each paragraph. A turn goes on only while it plainly does, since a wrong name is worse than none."""
    turn: Label | None = None
    for number, (start, end) in enumerate(paragraphs):
        if start in labels:
            turn = labels[start]
        elif turn:
            previous, following = paragraphs[number - 1], paragraphs[min(number + 1, len(paragraphs) - 1)]
            over = re.search(ENDS_TURN, text[max(previous[0], previous[1] - 12) : previous[1]])
            # Minutes print the papers that were handed out, and the title of one may be too long for a heading.
            title = headings[number] or (turn.form == "marked" and "㐀" <= text[end - 1] <= "鿿")
            if over or title or turn.form == "declared" or opens_turn(text, (start, end)):
                turn = None
            elif is_informal(turn):
                # An article goes back to its narrator, or to an interviewer with no label, without any sign.
                answer, apart = labels.get(following[0]), text.count("\n", previous[1], start) > 1
                if apart or (answer and (answer.name == turn.name or re.search(QUESTION, text[end - 2 : end]))):
                    turn = None
        yield turn.name if turn else None


def is_informal(label: Label) -> bool:
    """Whether it is a label of an interview or a chat, whose turns are seldom longer than a line."""
    return not (label.form == "marked" or label.alone or re.search(OFFICIAL, label.name))
