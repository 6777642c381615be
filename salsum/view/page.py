"""The view as one HTML page that needs nothing else."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib.resources import files
from itertools import chain, islice

from jinja2 import Environment, PackageLoader, StrictUndefined

from salsum.formats.write.terminal import printable
from salsum.record.layers import Digest
from salsum.view.digest import Chart
from salsum.view.shapes import Lane, View

# In a drawing, a sentence is one unit wide and a row is ROW units high.
ROW = 24


def page(documents: Iterable[tuple[str, View]]) -> Iterator[str]:
    """The page bit by bit, from each document's name and view."""
    documents = iter(documents)
    if first := list(islice(documents, 2)):
        alone = first[0] if len(first) == 1 else None
        yield from rendered("page", documents=chain(first, documents), alone=alone, row=ROW)


def digest_page(digests: Iterable[Digest]) -> Iterator[str]:
    return rendered("digest", chart=Chart(digests))


def rendered(name: str, **values: object) -> Iterator[str]:
    """The template of that name, with its style and script inside it."""
    environment = Environment(
        loader=PackageLoader("salsum.view"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(ribbon=ribbon, dots=dots, bands=bands, blocks=blocks, bars=bars)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    base, style, script = (
        files("salsum.view").joinpath("templates", file).read_text("utf-8")
        for file in ("base.css", f"{name}.css", f"{name}.js")
    )
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    template = environment.get_template(f"{name}.html")
    return template.generate(style=base + style, script=script, script_hash=script_hash, **values)


def ribbon(lane: Lane) -> str:
    """A path that is as thick at each sentence as the entity is salient: 1 / rank, as in equation 2."""
    halves = ((sentence, round(ROW * 0.4 / rank, 1)) for sentence, rank in lane.ranks.items())
    return "".join(f"M{sentence} {ROW / 2 - half:g}h1v{2 * half:g}h-1z" for sentence, half in halves)


def dots(sentences: list[int]) -> str:
    """Lines of no length, whose round caps stay round however the drawing is stretched."""
    return "".join(f"M{sentence}.5 {ROW // 2}h0" for sentence in sentences)


def bands(view: View) -> str:
    return blocks([number for number, sentence in enumerate(view.sentences) if sentence.picked])


def blocks(sentences: list[int]) -> str:
    """A path that fills these sentences' columns of a drawing one unit high."""
    return "".join(f"M{sentence} 0h1v1h-1z" for sentence in sentences)


def bars(view: View, picked: bool) -> str:
    """The scores of the picks or of the other sentences, rising from zero or from the lowest."""
    scores = [sentence.score or 0 for sentence in view.sentences]
    floor = min(0, *scores)
    scale = (ROW - 2) / (max(scores) - floor or 1)
    shown = (number for number, sentence in enumerate(view.sentences) if sentence.picked == picked)
    return "".join(f"M{number}.15 {ROW}v-{1 + (scores[number] - floor) * scale:.1f}h.7V{ROW}z" for number in shown)
