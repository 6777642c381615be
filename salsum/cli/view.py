"""sal-view"""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Annotated

from salsum import steps
from salsum.cli import options as opt
from salsum.cli.app import application, complain, example
from salsum.cli.stream import inputs, through
from salsum.formats.write import label, write
from salsum.gathering import only
from salsum.models.files import Models
from salsum.record.entry import Entry, Record
from salsum.record.from_json import decode_digest, decoder, is_digest, same
from salsum.record.to_json import with_layers
from salsum.view import View
from salsum.view.terminal import Screen

app = application("sal-view")


@app.command(epilog=example("sal-parse article.txt | sal-rank | sal-extract | sal-view --to html > article.html"))
def main(
    files: opt.Files = None,
    to: Annotated[str, opt.choice("--to", ("text", "html"), "The output's format")] = "text",
    color: Annotated[str, opt.choice("--color", ("auto", "always", "never"), "When to color text")] = "auto",
    model: opt.ModelNames = None,
    jobs: opt.Jobs = 1,
    version: opt.Version = False,
) -> None:
    """Show why a summary is what it is: the picks and their reasons, deletions, key terms and salience."""
    batches = through(partial(add_views, models=Models(model or ())), inputs(files), jobs)
    entries = (entry for batch in batches for entry in batch if not entry.fault)
    if (first := next(entries, None)) is None:
        return
    alike = of_one_kind(first, entries)
    if not is_digest(first.record):
        documents = ((label(entry), decoder(View).decode(entry.record["view"])) for entry in alike)
        chunks = as_page(documents) if to == "html" else as_text(documents, color)
    elif to == "html":
        chunks = as_chart(alike)
    else:
        return write(([entry] for entry in alike), "text", "summary", sys.stdout.buffer)
    for chunk in chunks:
        sys.stdout.buffer.write(chunk.encode())
        if to == "text":  # A page comes in thousands of small pieces, and is read only when it is whole.
            sys.stdout.flush()


def add_views(records: list[Record], models: Models) -> list[Record]:
    """A digest is its own view, and is only checked."""
    if same(map(is_digest, records)):
        list(map(decode_digest, records))
        return records
    return with_layers(only(records, ["id"]), {"view": steps.view(records, models)})


def of_one_kind(first: Entry, others: Iterable[Entry]) -> Iterator[Entry]:
    yield first
    for entry in others:
        if is_digest(entry.record) == is_digest(first.record):
            yield entry
        else:
            complain(f"{entry.place}: digests and documents cannot share a view; give them one kind at a time")


def as_chart(entries: Iterable[Entry]) -> Iterator[str]:
    from salsum.view.page import digest_page

    return digest_page(decode_digest(entry.record) for entry in entries)


def as_page(documents: Iterable[tuple[str, View]]) -> Iterator[str]:
    from salsum.view.page import page

    return page(documents)


def as_text(documents: Iterable[tuple[str, View]], color: str) -> Iterator[str]:
    terminal = sys.stdout.isatty()
    welcome = terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    colored = welcome if color == "auto" else color == "always"
    screen = Screen(colored, shutil.get_terminal_size().columns if terminal else None)
    for name, view in documents:
        yield screen.document(name, view) + "\n"
    yield screen.key()
