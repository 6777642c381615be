"""The labels that open speakers' turns in minutes and logs: ○委員長, 【司会】, 田中：."""

import re
from collections import Counter

from salsum.document.document import Span

LABEL = re.compile(
    r"[○◯〇◎◆](?![○◯〇])(?P<marked>[^\s、。（(]{1,24}(?:[（(][^）)]{1,20}[）)])?)(?:\s+|$)"
    r"|【(?P<boxed>[^】。]{1,16})】\s*(?=\S)"
    r"|[（(](?P<bracketed>[^）)。]{1,16})[）)]$"
    r"|(?P<named>[^\s、。：:「・>0-9０-９][^\s、。：:「]{0,15})\s?[：:](?![/0-9０-９])\s*(?=\S)"
)
ROLE = re.compile(r"(?:[長員君氏官客]|\d番|さん|様|大臣|参考人|事務局|知事|司会|担当者?|幹事|理事)(?:[（(].*|[）)])?$")
FIELD = re.compile(
    r"(?:日時|[場住]所|議題|件名|[出欠]席者?|内容|備考|理由|目的|概要|対象|期[間限日]|注意?|例|方法|結[果論]|原因"
    r"|対[応策]|状況|事項|定員|全長)$"
)
STOP = re.compile(r"[。｡．！？!?]")
SPOKEN = re.compile(r"(?:です|でした|ます|ました|ません|ましょう|ください)[かねよ]?(?:[。｡．！？!?]|$)")
LONGEST_TURNS = 200  # Lines, on average. Labels rarer than that are chance, and the text is no transcript.


def name_of(label: re.Match[str]) -> str:
    return label[label.lastindex or 0]


def speaker_labels(text: str, lines: list[Span]) -> dict[int, re.Match[str]]:
    """By offset. A glossary has such labels too, so each form counts only where it is used as for speech."""
    labels = [label for start, end in lines if (label := LABEL.match(text, start, end))]
    found: dict[int, re.Match[str]] = {}
    for form in {label.lastgroup for label in labels}:
        alike = [label for label in labels if label.lastgroup == form and not FIELD.search(name_of(label))]
        if is_dialogue(text, alike, len(lines)):
            # Every label of the form then opens a turn, or its words would go to the speaker before.
            found |= {label.start(): label for label in alike if has_speech(label) or ROLE.search(name_of(label))}
    return found if len(found) * LONGEST_TURNS >= len(lines) else {}


def has_speech(label: re.Match[str]) -> bool:
    return label.end() < label.endpos


def is_dialogue(text: str, labels: list[re.Match[str]], lines: int) -> bool:
    """Whether people with roles speak, or several talk politely, or the same few take most lines by turns."""
    officials = [label for label in labels if ROLE.search(name_of(label))]
    if any(label["marked"] or label["bracketed"] for label in officials):
        return True
    talk = [name_of(label) for label in labels if SPOKEN.search(text, label.end(), label.endpos)]
    turns = Counter(name_of(label) for label in labels if STOP.search(text, label.end(), label.endpos))
    official_turns = sum(count for name, count in turns.items() if ROLE.search(name))
    returning = sum(count for count in turns.values() if count > 1)
    return (
        (official_turns > 1 and official_turns * 2 >= len(labels))
        or (len(set(talk)) > 1 and len(talk) * 2 >= len(labels) and len(labels) * 5 >= lines)
        or (len(turns) > 1 and returning * 2 >= turns.total() and turns.total() * 2 >= lines)
    )
