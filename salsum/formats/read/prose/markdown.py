"""The prose of a Markdown file, by way of its HTML."""

import re
from collections import defaultdict
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from salsum.document.document import MAX_CHARACTERS, TOO_LONG
from salsum.errors import BadData
from salsum.formats.read.decoding import with_line_feeds
from salsum.formats.read.options import Reading
from salsum.formats.read.prose.blocks import JAPANESE, blocks_entry
from salsum.formats.read.prose.html import NOT_PROSE, blocks_of, parsed, without_markup
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry

MAX_NESTING = 100
FRONT_MATTER = r"(?s)(---|\+\+\+) *\n([\w-]+ *[:=].*?\n)\1 *(\n|\Z)"
# What blog platforms add to CommonMark: containers, display math, footnotes, alerts and check boxes.
DIALECT = r"(?m)^:::.*|^\$\$[^$]++\$\$|\[\^[\w-]++\]:?|(?<=> )\[![A-Z]++\]|(?<=[-*] )\[[ xX]\] "
# A line that opens with a tag is HTML to CommonMark, even if it is a sentence about the tag.
HIDING = "|".join(sorted({*NOT_PROSE, "pre", "plaintext", "xmp", "!--"}))
NAMED_AT_START = re.compile(
    rf"(?im)^([ >*+\d.-]*+)<(?=({HIDING})>? ?[{JAPANESE}]|/?(\w++)> ?(?:タグ|要素|[はをがでとのにもや]))"
    r"(?!.{0,500}</(?:\2|\3)|(?s:!--.{0,5000}?-->))"
)
TAG = re.compile(r"<(/?)([A-Za-z][\w-]*+)")
NEVER_CLOSED = ("br", "img", "wbr", "hr", "rt", "rp", "rb", "input", "source", "li", "p")


def read_markdown(source: Source, reading: Reading) -> Iterator[Entry]:
    text, title = with_line_feeds(source.text(reading.encoding, MAX_TEXT_BYTES)), ""
    if len(text) > MAX_CHARACTERS:
        raise BadData(TOO_LONG)
    if not text.strip():
        return
    if front := re.match(FRONT_MATTER, text):
        text = text[front.end() :]
        title = "".join(re.findall(r"(?m)^title *[:=](.*)", front[2])[:1]).strip(" \"'")
    page = parsed(rendered(NAMED_AT_START.sub(r"\1&lt;", re.sub(DIALECT, "", text))))
    yield blocks_entry(source.name, blocks_of(without_markup(page), menus=True), title)


def rendered(text: str) -> str:
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": MAX_NESTING})
    tokens = parser.enable(["table", "strikethrough"]).parse(text)
    for token in tokens:
        if token.level >= MAX_NESTING - 1:  # The parser has dropped whatever lay deeper.
            raise BadData(f"quotations or lists are nested too deeply; keep them within {MAX_NESTING // 3}")
        if token.type == "html_block" and NOT_PROSE & set(unpaired(re.split("(?=<)", token.content)).values()):
            token.content = parsed(token.content).html or ""  # Which closes what would hide the rest.
        spell_named_tags([child for child in token.children or [] if child.type == "html_inline"])
        remove_emphasis([child for child in token.children or [] if child.type == "text"])
    return parser.renderer.render(tokens, parser.options, {})


def unpaired(pieces: list[str]) -> dict[int, str]:
    """The names of the tags that lack their partner, by the index of their piece."""
    opened: defaultdict[str, list[int]] = defaultdict(list)
    strays = {}
    for index, piece in enumerate(pieces):
        for closing, name in TAG.findall(piece.lower()):
            if not closing:
                opened[name].append(index)
            elif opened[name]:
                opened[name].pop()
            else:
                strays[index] = name
    strays |= {index: name for name, indices in opened.items() for index in indices}
    return {index: name for index, name in strays.items() if name not in NEVER_CLOSED}


def spell_named_tags(tags: list[Token]) -> None:
    """A tag with no partner in its paragraph is being talked about, as in <title>タグ or List<String>."""
    for index in unpaired([tag.content for tag in tags]):
        if not tags[index].content.endswith(("/>", "-->")):
            tags[index].type = "text"


def remove_emphasis(texts: list[Token]) -> None:
    """CommonMark takes the asterisks of これは**「重要」**です for text, as no space is beside them."""
    joined = "\0".join(token.content for token in texts)
    joined = re.sub(r"(\*{1,3}+)(?=\S)([^*]++)(?<=\S)\1", unmarked, joined)
    for token, content in zip(texts, joined.split("\0"), strict=False):
        token.content = content


def unmarked(emphasis: re.Match[str]) -> str:
    inside = emphasis[2]
    return emphasis[0] if inside[0].isalnum() and inside[-1].isalnum() else inside
