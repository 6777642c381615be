"""Text on a terminal: its width, and keeping its control sequences from acting."""

import re
from unicodedata import combining, east_asian_width

# C0 but for tab and line feed, DEL, C1, the overrides of writing direction, and lone surrogates.
CONTROLS = r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def columns_of(character: str) -> int:
    return 0 if combining(character) else 2 if east_asian_width(character) in "WF" else 1


def printable(text: str) -> str:
    """The text with each control character replaced by one that shows it: ␛ for escape."""
    return text if text.isprintable() else re.sub(CONTROLS, picture, text.replace("\r\n", "\n"))


def picture(control: re.Match[str]) -> str:
    code = ord(control[0])
    return chr(0x2400 + code) if code < 0x20 else "\ufffd"


def printable_json(lines: bytes) -> bytes:
    """The same JSON, with the controls escaped that JSON allows raw. A raw CR can only be spacing."""
    text = lines.decode().replace("\r", " ")
    return re.sub(CONTROLS, lambda control: f"\\u{ord(control[0]):04x}", text).encode()
