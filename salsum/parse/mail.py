"""The lines of a mail that are not its message: headers, the mail that it quotes, and signatures."""

import re
from collections.abc import Iterator
from itertools import takewhile

SENDERS = ("From", "FROM", "差出人", "送信者")
SIGNS = (">", "＞", "@", "--", "TEL", "Tel", "電話", "〒", *SENDERS)  # A text with none of these is not looked into.
QUOTED = r"(?!>>> [a-z]|[>＞]_?[<＜])"  # Neither a prompt nor a face.
ATTRIBUTION = (
    r"On .{6,120}wrote:|.{0,120}(?:は|が)(?:次のように)?書きました[：:]?|.{0,80} wrote:"
    r"|\d{2,4}[年/-]\d.{0,100}(?:@\S+>|のメール)\s?[：:]"
)
FIELD = r"(?i:from|to|cc|bcc|sent|date|reply-to|subject)\s?:|(?:差出人|送信者|宛先|送信日時|件名|日付|日時)\s?[：:]"
SUBJECT = r"(?i:subject)|件名"
ORIGINAL = r"[-_ ]{3,}(?:(?i:original message)|元のメッセージ|オリジナル ?メッセージ)[-_ ]{3,}"
FORWARDED = r"(?i:forwarded)|転送"
RULE = r"--|[-=_*~+─━―＝＊☆★◇◆□■・]{8,}"
CONTACT = r"(?:(?i:tel|fax|phone)|電話(?:番号)?)\W{0,3}\d|〒\s?\d|\w@\w+\."
PROSE = r"。|(?:ます|です|ました|ません|ください)$|^[・●○■]\w|^(?:日時|場所|会場|期間|期限|料金|内容|対象)"
LONGEST_SIGNATURE, WIDEST_SIGNATURE = 10, 80  # In lines, and in characters.


def mail_roles(text: str, lines: list[str], gaps: list[bool]) -> dict[int, str]:
    """By the number of the line. `gaps` tells which lines follow a blank one."""
    if not any(sign in text for sign in SIGNS):
        return {}
    roles = {number: "quote" for number, line in enumerate(lines) if line[0] in ">＞" and re.match(QUOTED, line)}
    for number, line in enumerate(lines):
        if number not in roles and line[-1] in ":：た" and is_attribution(line):
            roles[number] = "header"
    for header in headers(lines) if any(sign in text for sign in SENDERS) else ():
        roles |= {number: "header" for number in header if header.start or not re.match(SUBJECT, lines[number])}
        if is_reply(lines, header):
            roles |= dict.fromkeys(range(header.stop, len(lines)), "quote")
            break
    ends = [len(lines), *(number for number in roles if number - 1 not in roles)]
    return {number: "signature" for end in ends for number in signature(lines, gaps, end)} | roles


def is_attribution(line: str) -> bool:
    return bool(re.fullmatch(ATTRIBUTION, line) and re.search(r"[\d@]|[:：]$", line))


def headers(lines: list[str]) -> Iterator[range]:
    """Each run of header fields that names a sender, with the rule above it."""
    start = 0
    for number, line in enumerate([*lines, ""]):
        if not re.match(FIELD, line):
            if number - start > 1 and any(field.startswith(SENDERS) for field in lines[start:number]):
                ruled = start > 0 and lines[start - 1].startswith(("--", "__"))
                yield range(start - ruled, number)
            start = number + 1


def is_reply(lines: list[str], header: range) -> bool:
    """Whether the mail under this header is one that is answered above. A forwarded one is the content."""
    opening = lines[header.start]
    if re.fullmatch(ORIGINAL, opening):
        return not any(re.search(r"(?i:fwd?):", lines[number]) for number in header)
    passed_on = any(re.search(FORWARDED, line) for line in lines[max(header.start - 5, 0) : header.start + 1])
    answered = any("。" in line for line in lines[max(header.start - LONGEST_SIGNATURE * 2, 0) : header.start])
    # A file that opens with a header may be a box of several mails, each of which is content.
    return answered and not passed_on and not re.match(FIELD, lines[0])


def signature(lines: list[str], gaps: list[bool], end: int) -> range:
    """The short lines before `end` that give an address, from the rule or else the blank line that sets them off."""
    above = range(end - 1, max(end - LONGEST_SIGNATURE - 2, 0), -1)
    short = list(takewhile(lambda n: len(lines[n]) <= WIDEST_SIGNATURE and not re.search(PROSE, lines[n]), above))
    contacts = [number for number in short if lines[number] == "--" or re.search(CONTACT, lines[number])]
    openings = [number for number in short if contacts and number <= contacts[-1]]
    ruled, spaced = [n for n in openings if re.fullmatch(RULE, lines[n])], [n for n in openings if gaps[n]]
    return range((ruled or spaced or [end])[0], end)
