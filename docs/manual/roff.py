"""The little Markdown that the manual uses, as man(7) source."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

# Left alone, these are set as typographer's marks, and a command copied from the page would not run.
ESCAPES = str.maketrans(
    {"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq", "`": r"\(ga", "^": r"\(ha", "~": r"\(ti"},
)


def escaped(text: str) -> str:
    return re.sub(r"(?m)^\.", r"\\&.", text.translate(ESCAPES))


def bold(text: str) -> str:
    return rf"\fB{escaped(text)}\fR"


def italic(text: str) -> str:
    return rf"\fI{escaped(text)}\fR"


def item(term: str, description: str) -> str:
    return f".TP\n{term}\n{description}"


def sections(markdown: str) -> dict[str, list[str]]:
    """The blocks under each heading."""
    found: dict[str, list[str]] = {}
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if node.type == "heading":
            blocks = found.setdefault(node.children[0].content.upper(), [])
        else:
            blocks.extend(block(node, opening=not blocks))
    return found


def block(node: SyntaxTreeNode, opening: bool) -> Iterator[str]:
    match node.type:
        case "paragraph":
            yield ".PP\n" * (not opening) + inline(node)
        case "code_block" | "fence":
            yield f".IP\n.EX\n{escaped(node.content)}.EE"
        case "table":  # Of two columns, which become a list of terms.
            yield from (item(*map(inline, row.children)) for row in node.children[1].children)
        case other:
            raise ValueError(f"the manual cannot show Markdown's {other}")


def inline(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text":
            return escaped(node.content)
        case "softbreak":
            return "\n"
        case "code_inline":
            return bold(node.content)
        case "em":
            return italic(node.children[0].content)
        case "paragraph" | "td" | "inline":
            return "".join(map(inline, node.children))
        case other:
            raise ValueError(f"the manual cannot show Markdown's {other}")


def inline_markdown(text: str) -> str:
    return inline(SyntaxTreeNode(MarkdownIt().parseInline(text)).children[0])
