"""The lines of a mail that are not its message: headers, the mail that it quotes, and signatures."""

import re
from collections.abc import Iterator

ATTRIBUTION = (
    r"On .{6,120}wrote:|.{0,120}(?:は|が)(?:次のように)?書きました[：:]?|.{0,80} wrote:"
    r"|\d{2,4}[年/-]\d.{0,100}(?:@\S+>|のメール)\s?[：:]"
)
FIELD = r"(?i:from|to|cc|bcc|sent|date|reply-to|subject)\s?:|(?:差出人|送信者|宛先|送信日時|件名|日付|日時)\s?[：:]"
SENDER, SUBJECT = r"(?i:from)|差出人|送信者", r"(?i:subject)|件名"
ORIGINAL = r"[-_ ]{3,}(?:(?i:original message)|元のメッセージ|オリジナル ?メッセージ)[-_ ]{3,}"
FORWARDED = r"(?i:forwarded)|転送"
RULE = r"--|[-=_*~+─━―＝＊☆★◇◆□■・]{8,}"
CONTACT = r"(?i:tel|fax|e-?mail|mail|phone)\b|電話|〒|\w@\w+\."
PROSE = r"。|(?:ます|です|ました|ません|ください)$|^[・●○■]|^(?:日時|場所|会場|期間|期限|料金|内容|対象)"
LONGEST_SIGNATURE, WIDEST_SIGNATURE = 10, 80  # In lines, and in characters.


def mail_roles(text: str, lines: list[str], gaps: list[bool]) -> dict[int, str]:
    """By the number of the line. `gaps` tells which lines follow a blank one."""
    roles = {
        number: "quote"
        for number, line in enumerate(lines)
        if line[0] in ">＞" and not re.match(">>> [a-z]|[>＞][<＜]", line)
    }
    unquoted = [number for number in range(len(lines)) if number not in roles]
    roles |= {number: "header" for number in unquoted if lines[number][-1] in ":：た" and is_attribution(lines[number])}
    for header in headers(lines):
        roles |= {number: "header" for number in header if header.start or not re.match(SUBJECT, lines[number])}
        if is_reply(lines, header):
            roles |= dict.fromkeys(range(header.stop, len(lines)), "quote")
            break
    if "@" in text or "--" in text:
        for end in {len(lines), *(number for number in roles if number - 1 not in roles)}:
            roles = dict.fromkeys(signature(lines, gaps, end), "signature") | roles
    return roles


def is_attribution(line: str) -> bool:
    return bool(re.fullmatch(ATTRIBUTION, line) and re.search(r"[\d@]|[:：]$", line))


def headers(lines: list[str]) -> Iterator[range]:
    """Each run of header fields that names a sender, with the rule above it."""
    start = 0
    for number, line in enumerate([*lines, ""]):
        if not re.match(FIELD, line):
            if number - start > 1 and any(re.match(SENDER, field) for field in lines[start:number]):
                ruled = start > 0 and lines[start - 1].startswith(("--", "__"))
                yield range(start - ruled, number)
            start = number + 1


def is_reply(lines: list[str], header: range) -> bool:
    """Whether the mail under this header is one that is answered above. A forwarded one is the content."""
    opening = lines[header.start]
    if re.fullmatch(ORIGINAL, opening):
        return not any(re.search(r"(?i:fwd?):", lines[number]) for number in header)
    one_of_many = re.match(FIELD, lines[0])
    passed_on = any(re.search(FORWARDED, line) for line in lines[max(header.start - 5, 0) : header.start + 1])
    return (
        header.start > 0
        and "。" in "".join(lines[max(header.start - 20, 0) : header.start])
        and not one_of_many
        and not passed_on
    )


def signature(lines: list[str], gaps: list[bool], end: int) -> range:
    """The short lines before `end` that give an address, from the rule or the blank line that sets them off."""
    start = end
    for number in range(end - 1, max(end - LONGEST_SIGNATURE - 2, 0), -1):
        line = lines[number]
        if ruled := re.fullmatch(RULE, line):
            start = number
        elif len(line) > WIDEST_SIGNATURE or re.search(PROSE, line):
            break
        elif gaps[number]:
            start = number
        if start == number and (line == "--" or any(re.search(CONTACT, own) for own in lines[start:end])):
            if ruled or not any(re.fullmatch(RULE, own) for own in lines[max(end - LONGEST_SIGNATURE, 0) : start]):
                break
    own = lines[start:end]
    return range(start, end) if own[:1] == ["--"] or any(re.search(CONTACT, line) for line in own) else range(0)
