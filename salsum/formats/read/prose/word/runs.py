"""The text of a Word paragraph, as a reader sees it."""

import re
from collections.abc import Iterator
from itertools import groupby

from salsum.formats.read.prose.blocks import fraction, grouped, lowered, raised
from salsum.formats.read.prose.word.parts import Element, Styles, value

# Ruby, deletions, the copy of anything new that is kept for old programs, and settings.
UNSEEN = {"rt", "del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr"}
UNSEEN_FORMATS = ("vanish", "strike", "dstrike")
MARKS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
SLIGHTLY_RAISED = 5
SCRIPTS = {"superscript": raised, "subscript": lowered}
# These fonts have their own characters at the codes of others.
SYMBOL_FONTS = {
    "Symbol": dict(zip(range(0x41, 0x5B), "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True))
    | dict(zip(range(0x61, 0x7B), "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True))
    | dict(zip(b"\xa3\xa5\xac\xae\xb0\xb1\xb3\xb4\xb7\xb8\xb9\xde", "≤∞←→°±≥×•÷≠⇒", strict=True))
    | {code: chr(code) for code in range(0x20, 0x40)},
    "Wingdings": dict(zip(range(0x81, 0x95), "①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾", strict=True))
    | dict(zip(b"\x6c\x6e\x6f\xa8\xdf\xe0\xe7\xe8\xf0\xfb\xfc\xfd\xfe", "●■□□←→←→⇒×✓☒☑", strict=True)),
}
# Before Word had ruby, it laid a raised reading over the word with a field. Fractions and 割注 are made so too.
FIELD_RUBY = re.compile(r"\\s\s*\\up\s*-?\d*\s*\([^()]*\)\s*[,;](.*)\)")
FIELD_ARGUMENTS = re.compile(r"\(([^()]*)\)")


def shown_children(element: Element) -> Iterator[Element]:
    """A deleted row is not shown, and the prompt of a control left unfilled is not text."""
    for child in element:
        prompt = child.tag == "sdt" and is_on(value(child.find("sdtPr/showingPlcHdr")))
        if child.tag not in UNSEEN and not prompt and not (child.tag == "tr" and child.find("trPr/del") is not None):
            yield child


def is_on(setting: str | None) -> bool:
    return setting not in (None, "0", "false", "off")


class Line:
    """The pieces of a paragraph's text, each with its script, and the text boxes that are anchored in it."""

    def __init__(self, styles: Styles, style: str | None = None) -> None:
        self.styles, self.style = styles, style
        self.pieces: list[tuple[str, str]] = []
        self.boxes: list[Element] = []
        self.fields: list[str | None] = []  # The instruction of each open field, or None once its result has begun.

    @property
    def text(self) -> str:
        runs = groupby(self.pieces, lambda piece: piece[0])
        return "".join(SCRIPTS.get(script, str)("".join(text for _, text in run)) for script, run in runs)

    def add_paragraph(self, paragraph: Element) -> None:
        self.style = value(paragraph.find("pPr/pStyle"))
        self.add_children(paragraph, "")

    def add_children(self, element: Element, script: str) -> None:
        for child in shown_children(element):
            if child.tag == "txbxContent":
                self.boxes.append(child)
            elif child.tag == "r":
                if not any(is_on(self.format_of(child, name)) for name in UNSEEN_FORMATS):
                    self.add_children(child, self.script_of(child))
            elif child.tag in ("fldChar", "instrText"):
                self.add_to_field(child)
            elif (text := self.spelled(child)) is None:
                self.add_children(child, script)
            elif not any(self.fields):
                self.pieces.append((script, text))

    def format_of(self, run: Element, name: str) -> str | None:
        own = run.find("rPr")
        given = self.styles.setting(own, None if own is None else value(own.find("rStyle")), f"rPr/{name}")
        return self.styles.setting(None, self.style, f"rPr/{name}") if given is None else given

    def script_of(self, run: Element) -> str:
        """Type may also be raised by hand, in half-points."""
        height = self.format_of(run, "position") or ""
        by_hand = height.isdecimal() and int(height) > SLIGHTLY_RAISED
        return self.format_of(run, "vertAlign") or ("superscript" if by_hand else "")

    def add_to_field(self, element: Element) -> None:
        if element.get("fldCharType") == "begin":
            self.fields.append(" ")
        elif self.fields and element.tag == "instrText":
            self.fields[-1] = self.fields[-1] and self.fields[-1] + (element.text or "")
        elif self.fields:
            self.pieces.append(("", equation_field(self.fields.pop() or "")))
            self.fields += [None] * (element.get("fldCharType") == "separate")

    def spelled(self, element: Element) -> str | None:
        """The text of an element that is not merely a wrapper."""
        match element.tag:
            case "t":
                return element.text or ""
            case "symEx":
                return chr(int(element.get("char", "20"), 16)).encode(errors="replace").decode()
            case "sym":
                code, font = int(element.get("char", "20"), 16), SYMBOL_FONTS.get(element.get("font", ""), {})
                return font.get(code & 0xFF, "〓" if font or code >= 0xD800 else chr(code))
            case "fldSimple":
                return equation_field(element.get("instr", "")) or None
        return MARKS.get(element.tag) or self.formula(element)

    def formula(self, element: Element) -> str | None:
        def terms(name: str) -> list[str]:
            lines = [(Line(self.styles, self.style), child) for child in element.iterfind(name)]
            for line, child in lines:
                line.add_children(child, "")
            return [line.text for line, _ in lines]

        def term(name: str) -> str:
            return "".join(terms(name))

        def sign(path: str, usual: str) -> str:
            return usual if (given := value(element.find(path))) is None else given

        match element.tag:
            case "f":
                return fraction(term("num"), term("den"), self.pieces[-1][1] if self.pieces else "")
            case "sSup" | "sSub" | "sSubSup":
                return term("e") + lowered(term("sub")) + raised(term("sup"))
            case "rad":
                return f"{raised(term('deg'))}√{grouped(term('e'))}"
            case "d":
                return sign("dPr/begChr", "(") + sign("dPr/sepChr", "|").join(terms("e")) + sign("dPr/endChr", ")")
            case "nary":
                return f"{sign('naryPr/chr', '∫')}[{term('sub')}…{term('sup')}]{term('e')}"
        return None


def equation_field(instruction: str) -> str:
    """What an EQ field shows. Any other field has its result as ordinary text."""
    if not instruction.lstrip().upper().startswith("EQ"):
        return ""
    instruction = re.sub(r'"[^"]*"', "", instruction[:1000])
    if (ruby := FIELD_RUBY.search(instruction)) and "\\do" not in instruction:
        return re.sub(r"\\(.)", r"\1", ruby[1])
    parts = [part.strip() for given in FIELD_ARGUMENTS.findall(instruction) for part in re.split("[,;]", given)]
    if re.search(r"(?i)\\f\s*\(", instruction) and len(parts) == 2:
        return fraction(*parts)
    if len(parts) == 2 and parts[0] in ("○", "◯", "□", "△", "◇"):  # An enclosed character.
        return f"({parts[1]})"
    return "".join(parts)
