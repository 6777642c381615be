"""Mail: a message is a document, and its subject is the title."""

import re
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from itertools import groupby

from salsum.errors import BadData
from salsum.formats.read.decoding import decode, decode_labelled, refuse_packed
from salsum.formats.read.options import Reading
from salsum.formats.read.records import prose_entry
from salsum.formats.read.source import Source
from salsum.record.entry import Entry

ENVELOPE = re.compile(rb"(?m)^From \S+ +\w{3} \w{3} .*\n")  # It opens each message of an mbox.


def read_mail(source: Source, reading: Reading) -> Iterator[Entry]:
    refuse_packed(data := source.whole().removeprefix(b"\xef\xbb\xbf").lstrip())
    messages = ENVELOPE.split(data)[1:] if ENVELOPE.match(data) else [data] if data else []
    for number, message in enumerate(messages, 1):
        name = f"{source.name}:{number}" if len(messages) > 1 else source.name
        try:
            yield mail_entry(name, message_from_bytes(message), reading.encoding)
        except BadData as error:
            yield Entry(name, {}, str(error), prose=True)
        except (MessageError, RecursionError, UnicodeError):
            yield Entry(name, {}, "the mail is damaged; save it again", prose=True)


def mail_entry(name: str, message: Message, encoding: str | None) -> Entry:
    if not message.keys():
        raise BadData("not a mail, as it has no headers; for plain text, use --from text")
    texts = [text for text in texts_of(message, encoding) if text.strip()]
    if not texts:
        raise BadData("the mail has no text; attachments are not read, so save them and name those files")
    return prose_entry(name, "\n\n".join(texts), title=subject_of(message, encoding))


def subject_of(message: Message, encoding: str | None) -> str:
    chunks = decode_header(message.get("Subject", ""))
    spelled = [(label, chunk.encode() if isinstance(chunk, str) else chunk) for chunk, label in chunks]
    runs = groupby(spelled, lambda pair: pair[0])
    subject = "".join(decoded(b"".join(chunk for _, chunk in run), label, encoding) for label, run in runs)
    return " ".join(re.split(r"\s*[\r\n]\s*", subject)).strip()


def decoded(data: bytes, label: str | None, encoding: str | None) -> str:
    return decode(data, encoding) if encoding else decode_labelled(data, None if label == "us-ascii" else label)


def texts_of(part: Message, encoding: str | None) -> list[str]:
    """What a mail reader shows: of alternatives the first that has text, and no attachment."""
    payload = part.get_payload()
    if part.get_content_disposition() == "attachment":
        return []
    if isinstance(payload, list):
        parts = (texts_of(child, encoding) for child in payload if isinstance(child, Message))
        if part.get_content_subtype() in ("alternative", "related"):
            return next((texts for texts in parts if "".join(texts).strip()), [])
        return [text for texts in parts for text in texts]
    if transfer := part["Content-Transfer-Encoding"]:  # The library does not know it with a space after it.
        part.replace_header("Content-Transfer-Encoding", str(transfer).strip())
    data = part.get_payload(decode=True)
    if part.get_content_type() not in ("text/plain", "text/html") or not isinstance(data, bytes):
        return []
    text = decoded(data, part.get_content_charset(), encoding).replace("\r\n", "\n")
    if part.get_content_subtype() == "html":
        return [page_text(text)]
    if str(part.get_param("format")).lower() == "flowed":  # A space at the end of a line marks a wrap.
        text = re.sub(r"(?<!\n--) \n(?!>|\n)", "" if str(part.get_param("delsp")).lower() == "yes" else " ", text)
    return [text]


def page_text(markup: str) -> str:
    """Quoted mail is marked with >, as it would be in plain text."""
    from salsum.formats.read.prose.furniture import main_text
    from salsum.formats.read.prose.html import blocks_of, parsed, without_markup

    body = main_text(without_markup(parsed(markup)))
    for quotation in reversed(body.css("blockquote[type=cite], blockquote.gmail_quote")):
        lines = [line for block in blocks_of(quotation, menus=True) for line in block.text.split("\n") if line.strip()]
        quotation.inner_html = "<br>".join(f"&gt; {line.replace('&', '&amp;').replace('<', '&lt;')}" for line in lines)
    return "\n\n".join(text for block in blocks_of(body, menus=False) if (text := block.text.strip()))
