"""Bytes as text. An encoding's name means what it does on the web."""

import codecs
import re

from salsum.errors import BadData

SAMPLE_BYTES = 1 << 16
JAPANESE_ENCODINGS = ("UTF-8", "Shift_JIS", "EUC-JP", "ISO-2022-JP")
# Where Python's codec of a name is narrower than the web's, or Python lacks the name.
WEB_CODECS = {
    **dict.fromkeys(("shift_jis", "x_sjis", "windows_31j"), "cp932"),
    "x_euc_jp": "euc_jp",
    "iso2022_jp": "iso2022_jp_ext",
}
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
SIGNATURES = {
    b"%PDF-": "it is a PDF; use --from pdf",
    b"\x1f\x8b": "it is gzip data; unpack it with zcat",
    OLD_OFFICE: "it is an old or encrypted Office file; save it as plain .docx or .xlsx, or as PDF",
    b"{\\rtf": "it is RTF; save it as .docx or as text",
}


def codec_of(label: str) -> str:
    """Raises LookupError or ValueError for a name that is not a text encoding's."""
    name = WEB_CODECS.get(label.lower().replace("-", "_"), label)
    "a".encode(name)
    return WEB_CODECS.get(codecs.lookup(name).name, name)


def detected(data: bytes) -> str:
    from chardetng_py import EncodingDetector

    if data.startswith((codecs.BOM_LE, codecs.BOM_BE)):
        return "UTF-16"
    ascii_end = re.match(rb"[\0-\x1a\x1c-\x7f]*+", data)
    detector = EncodingDetector()
    detector.feed(data[: (ascii_end.end() if ascii_end else 0) + SAMPLE_BYTES], last=False)
    return detector.guess(tld=b"jp", allow_utf8=True)


def decoder_of(label: str, lenient: bool = False) -> codecs.IncrementalDecoder:
    return codecs.getincrementaldecoder(codec_of(label))("salsum.replace" if lenient else "salsum.strict")


def decode(data: bytes, encoding: str | None) -> str:
    """The text, without a byte order mark. If its last character was cut in two, that becomes U+FFFD."""
    refuse_packed(data)
    label = encoding or detected(data)
    try:
        if not encoding and label not in (*JAPANESE_ENCODINGS, "UTF-16"):
            raise UnicodeError
        decoder = decoder_of(label)
        text = decoder.decode(data).removeprefix("\ufeff") + "\ufffd" * bool(decoder.getstate()[0])
    except UnicodeError as error:
        raise BadData(undecodable(data, label, error, guessed=not encoding)) from None
    if encoding:
        return without_surrogates(text)
    if is_binary(text):
        raise BadData("a binary file; if it is text, give its --encoding")
    return text


def decode_labelled(data: bytes, label: str | None) -> str:
    """A page or a mail says what it is in, and may have a stray byte. Its label may have outlived a conversion."""
    try:
        text = decoder_of(label or "", lenient=True).decode(data, final=True).removeprefix("\ufeff")
    except (LookupError, ValueError):
        return decode(data, None)
    outdated = detected(data) in ("UTF-8", "UTF-16") or text.count("\ufffd") > 2 + len(text) // 500
    return decode(data, None) if outdated else without_surrogates(text)


def without_surrogates(text: str) -> str:
    """Some codecs give half a pair, which no record could hold."""
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


def with_line_feeds(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def refuse_packed(data: bytes) -> None:
    for signature, advice in SIGNATURES.items():
        if data.startswith(signature):
            raise BadData(f"not a text file: {advice}")
    if data.startswith(b"PK\3\4"):
        from salsum.formats.read.packed import archive_kind

        raise BadData(f"not a text file: {archive_kind(data)[1]}")


def undecodable(data: bytes, label: str, error: UnicodeError, guessed: bool) -> str:
    if guessed:
        return (
            "a binary file, or text that is not wholly UTF-8, CP932, EUC-JP, ISO-2022-JP or UTF-16; "
            "give its --encoding, or drop stray bytes with iconv -c"
        )
    line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
    return f"line {line} is not {label}; give another --encoding, or drop stray bytes with iconv -c"


def is_binary(text: str) -> bool:
    """Some binary data happens to decode. A stray NUL in real text is no reason to refuse it."""
    sample = text[:8192]
    controls = len(re.findall(r"[\0-\x08\x0e-\x1a]", sample))
    return controls > max(4, len(sample) // 20) and not re.search("[ぁ-ん]", sample)


def windows_character(error: UnicodeError) -> tuple[str, int]:
    """On the web, EUC-JP and ISO-2022-JP have CP932's additions, such as ① and 髙. Python's codecs lack them."""
    if isinstance(error, UnicodeDecodeError) and error.encoding in ("euc_jp", "iso2022_jp_ext"):
        origin = 0xA1 if error.encoding == "euc_jp" else 0x21
        place = [byte - origin for byte in error.object[error.start : error.start + 2]]
        if len(place) == 2 and all(0 <= number < 94 for number in place):
            lead, trail = divmod(94 * place[0] + place[1], 188)
            shifted = bytes([lead + (0x81 if lead < 0x1F else 0xC1), trail + (0x40 if trail < 0x3F else 0x41)])
            if len(character := shifted.decode("cp932", "replace")) == 1 and character != "\ufffd":
                return character, error.start + 2
    raise error


def windows_character_or_mark(error: UnicodeError) -> tuple[str | bytes, int]:
    try:
        return windows_character(error)
    except UnicodeError:
        return codecs.replace_errors(error)


codecs.register_error("salsum.strict", windows_character)
codecs.register_error("salsum.replace", windows_character_or_mark)
