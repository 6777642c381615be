"""The main text of a web page, told from the menus, banners and sidebars around it."""

import re
from collections.abc import Iterator

from msgspec import Struct
from selectolax.lexbor import LexborNode as Node


def names(words: str) -> frozenset[str]:
    return frozenset(words.split())


HEADINGS = names("h1 h2 h3 h4 h5 h6")
FURNITURE_ROLES = names("banner complementary contentinfo navigation search")
# Words of an id or a class. The first kind can only be furniture; the second may also be what a section is about.
FURNITURE = names(
    "ad ads adsense advertisement aside breadcrumb breadcrumbs consent copyright editsection footer gnav gnavi "
    "header nav navbar navbox navi navigation pager pagination pankuzu sidebar toc topicpath"
)
PERHAPS_FURNITURE = names("banner cookie menu ranking recommend recommended related search share side sns social")
# Words that say where or what shape a thing is. With any other word, a name is about something else.
QUALIFIERS = names(
    "area articles bar block bottom box btn button buttons c common container entries global icons inner js l left "
    "link links list local main mw news notice p pc posts right site sp sub top widget wrap wrapper"
)
LINKED_SHARE = 1 / 3  # Of the characters of something that is mostly there to lead elsewhere.
PUNCTUATED = re.compile(r"[。、．，]|[.,] ")


class Amounts(Struct):
    """The characters in an element: all of them, those in links, and those that are punctuated, as menus are not."""

    total: int = 0
    linked: int = 0
    punctuated: int = 0


def walk(root: Node) -> Iterator[tuple[Node, bool]]:
    """Each node as it opens, and each element again as it closes. It needs no recursion, however deep the tree."""
    stack = [(root, True)]
    while stack:
        node, opening = stack.pop()
        yield node, opening
        if opening and node.is_element_node:
            stack.append((node, False))
            stack += [(child, True) for child in reversed(list(node.iter(include_text=True)))]


def main_text(body: Node) -> Node:
    """The element that the page declares as its main part, or else all of it, less the furniture."""
    declared = [part for part in body.css("main, [role=main]") if PUNCTUATED.search(part.text())]
    main = declared[0] if len(declared) == 1 else body
    *measured, (_, whole, _) = amounts_in(main)
    for element, amounts, in_article in measured:
        # A wrapper such as <div class="sidebar-left"> may hold the main text too.
        minor = element.tag in ("nav", "aside", "footer") or 2 * amounts.punctuated <= whole.punctuated
        if minor and is_furniture(element, amounts, in_article):
            element.remove(recursive=False)
    return main


def amounts_in(root: Node) -> Iterator[tuple[Node, Amounts, bool]]:
    """Each element after its children, with its amounts and whether it is inside an article or a section."""
    stack, articles = [Amounts()], 0
    for node, opening in walk(root):
        if node.tag in ("article", "section", "main"):
            articles += 1 if opening else -1
        if text := (node.text_content or "").strip():
            stack[-1].total += len(text)
            stack[-1].punctuated += len(text) * bool(PUNCTUATED.search(text))
        elif opening and node.is_element_node:
            stack.append(Amounts())
        elif not opening:
            own = stack.pop()
            own.linked = own.total if node.tag in ("a", "label") else own.linked
            outer = stack[-1]
            stack[-1] = Amounts(outer.total + own.total, outer.linked + own.linked, outer.punctuated + own.punctuated)
            yield node, own, articles > 0


def is_furniture(element: Node, amounts: Amounts, in_article: bool) -> bool:
    """A name that can only mean furniture is enough. One that may mean it counts where links abound."""
    given = element.attributes
    if element.tag in ("nav", "aside", "footer") or given.get("role") in FURNITURE_ROLES:
        return True
    if element.tag in HEADINGS:
        return False
    labels = f"{element.tag} {given.get('id') or ''} {given.get('class') or ''}".split()
    for words in (set(re.findall("[a-z]+", re.sub("(?=[A-Z][a-z])", " ", label).lower())) for label in labels):
        telling = words & (FURNITURE | PERHAPS_FURNITURE)
        if not telling or (telling == {"header"} and in_article):  # That holds the headline and the lead.
            continue
        # A section's id is often made from its heading, whatever that is about.
        plain = words <= telling | QUALIFIERS and element.tag not in ("section", "article")
        if plain and (telling & FURNITURE or len(words) > 1):
            return True
        if amounts.linked > LINKED_SHARE * amounts.total and element.tag not in ("a", "span", "p"):
            return True
    return False
