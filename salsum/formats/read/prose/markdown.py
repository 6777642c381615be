"""The prose of a Markdown file, by way of its HTML."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from salsum.document.document import MAX_CHARACTERS, TOO_LONG
from salsum.errors import BadData
from salsum.formats.read.options import Reading
from salsum.formats.read.prose.blocks import blocks_entry
from salsum.formats.read.prose.html import blocks_of, parsed, remove_markup
from salsum.formats.read.source import MAX_TEXT_BYTES, Source
from salsum.record.entry import Entry

MAX_NESTING = 100
FRONT_MATTER = r"(?s)(---|\+\+\+) *\r?\n([\w-]+ *[:=].*?\n)\1 *(\r?\n|\Z)"
# What blog platforms add to CommonMark: containers, display math, footnotes, alerts and check boxes.
DIALECT = r"(?m)^:::.*|^\$\$[^$]++\$\$|\[\^[\w-]++\]:?|(?<=> )\[![A-Z]++\]|(?<=[-*] )\[[ xX]\] "


def read_markdown(source: Source, reading: Reading) -> Iterator[Entry]:
    text, title = source.text(reading.encoding, MAX_TEXT_BYTES), ""
    if len(text) > MAX_CHARACTERS:
        raise BadData(TOO_LONG)
    if not text.strip():
        return
    if front := re.match(FRONT_MATTER, text):
        text = text[front.end() :]
        title = "".join(re.findall(r"(?m)^title *[:=](.*)", front[2])[:1]).strip(" \r\"'")
    page = parsed(rendered(re.sub(DIALECT, "", text)))
    remove_markup(page)
    yield blocks_entry(source.name, blocks_of(page, menus=True), title)


def rendered(text: str) -> str:
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": MAX_NESTING})
    tokens = parser.enable(["table", "strikethrough"]).parse(text)
    for token in tokens:
        if token.level >= MAX_NESTING - 1:  # The parser has dropped whatever lay deeper.
            raise BadData(f"quotations or lists are nested too deeply; keep them within {MAX_NESTING // 3}")
        remove_emphasis([child for child in token.children or [] if child.type == "text"])
    return parser.renderer.render(tokens, parser.options, {})


def remove_emphasis(texts: list[Token]) -> None:
    """CommonMark takes the asterisks of これは**「重要」**です for text, as no space is beside them."""
    joined = "\0".join(token.content for token in texts)
    joined = re.sub(r"(\*{1,3}+)(?=\S)([^*]++)(?<=\S)\1", unmarked, joined)
    for token, content in zip(texts, joined.split("\0"), strict=False):
        token.content = content


def unmarked(emphasis: re.Match[str]) -> str:
    inside = emphasis[2]
    return emphasis[0] if inside[0].isalnum() and inside[-1].isalnum() else inside
