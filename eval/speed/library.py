"""What no command shows alone: the readers, and the Python API."""

from . import inputs
from .formats import WRITERS
from .inputs import RAW
from .measure import new_file, program, run
from .report import Rows, at_most, code

SIZES = (1000, 30_000, 300_000)


def readers() -> Rows:
    yield "Format", *(f"{size:,} characters" for size in SIZES)
    paragraphs = [line.strip() for text in inputs.texts(*RAW) for line in text.splitlines() if line.strip()]
    for name, writer in WRITERS.items():
        reader = f"{program('read')} {name.split(',')[0]}"
        files = {size: new_file(writer(list(inputs.up_to(size, paragraphs)))) for size in SIZES}
        yield name, *(run(f"{reader} {size}", file).cpu for size, file in files.items())


def api() -> Rows:
    corpora = {
        "100 sentences": inputs.corpus("headlines/dev", first=100),
        "100 articles": inputs.corpus("news/dev", first=100),
        "100 raw texts": inputs.corpus(*RAW, first=100),
        "one of 100,000 characters": inputs.book(100_000),
    }
    yield "Function", "Texts", "First call", "One call each", "One iterable"
    for function in ("summarize", "compress", "keywords"):
        for name, corpus in corpora.items():
            first, each, together = run(f"{program('call')} {function}", corpus).figures(3)
            limited = (function, name) == ("summarize", "100 articles")
            yield code(function), name, first, at_most(3, each) if limited else each, together
