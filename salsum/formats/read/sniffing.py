"""The format of input whose name does not tell it, such as stdin or a .txt file."""

import re

from salsum.formats.read.decoding import OLD_OFFICE, SAMPLE_BYTES, decode
from salsum.formats.read.options import Reading
from salsum.formats.read.source import Source

# Marks and NULs are allowed for, so that JSON Lines in UTF-16 gets its message and is not taken for prose.
BLANK = rb"[\s\0\xef\xbb\xbf\xfe\xff]*+"
JSON_START = BLANK + rb'(?:\{%b"|\[%b(?:\{%b"|"[^\n]*"\s*[,\]]|\]%b\Z))' % (BLANK, BLANK, BLANK, BLANK)
UNDECIDED = BLANK + rb"\[?" + BLANK + rb"\{?" + BLANK
TIMING = re.compile(r"[ \t]*+(?:\d++:){1,2}\d\d(?:[.,]\d++)? *+--> *+\d++:")
MAIL_HEADER = r"[\w-]++:.*+\n(?>(?:[ \t].*+\n)*)"
SEPARATED_LINES = re.compile(r"(?>(?:[^,;\t\r\n]*+[\r\n]++){0,5})(?:[^,;\t\r\n]*+[,;\t][^\r\n]*+[\r\n]++)")
OPENINGS = {
    "html": r"(?is)\s*+(?>(?:<\?xml[^>]*+>\s*+|<!--.*?-->\s*+){0,5})<(?:!doctype html|(?:html|head|body|meta)[\s>])"
    r"|\s*+<(?:p|div|h[1-6]|article|section|main|table|ul)[\s>].*</\w+>",
    "vtt": r"WEBVTT\b",
    "srt": r"\s*+\d++\s*\n" + TIMING.pattern,
    "knp": r"\s*+# S-ID:",
    "cabocha": r"\s*+(?>(?:#.*+\n)*)\* 0 -?\d++[A-Z]\b",
    "conllu": r"\s*+(?>(?:#.*+\n)*)1(?:-\d++)?(?:\t[^\t\n]++){5}\t[\d_]++(?:\t[^\t\n]++){3}\n",
    # Headers that someone pasted above a text lack those that only programs write.
    "eml": rf"(?a)(?:From .*+\n)?(?:{MAIL_HEADER})*?(?i:mime-version|content-type|message-id|received):",
}


def sniffed(source: Source, reading: Reading) -> str:
    """JSON is told by its very first bytes, so that a stream of it is not held up."""
    if re.match(JSON_START, source.peek(UNDECIDED)):
        return "jsonl"
    head = source.peek(rb"(?s).{0,%d}" % SAMPLE_BYTES)[:SAMPLE_BYTES]
    if head.startswith(b"%PDF-"):
        return "pdf"
    if head.startswith(OLD_OFFICE):
        return "xlsx"  # The workbook's reader has advice for any other old Office file.
    if head.startswith(b"PK\3\4"):
        from salsum.formats.read.packed import archive_kind

        return archive_kind(source.whole())[0] or "text"
    # A page or a mail may name its own encoding. All but UTF-16 spell their openings alike.
    return opening_of(head.decode("utf-8-sig", "replace")) or by_text(decode(head, reading.encoding), reading)


def opening_of(head: str) -> str | None:
    head = head.replace("\r\n", "\n")
    return next((name for name, opening in OPENINGS.items() if re.match(opening, head)), None)


def by_text(head: str, reading: Reading) -> str:
    if format := opening_of(head):
        return format
    if reading.named or SEPARATED_LINES.match(head):
        from salsum.formats.read.tables.delimited import table_format

        return table_format(head, reading) or "text"
    return "text"
