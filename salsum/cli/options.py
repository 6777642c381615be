"""Options that several commands take, declared once."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

import typer

from salsum import __version__
from salsum.document.budget import PARTS
from salsum.errors import BadUsage
from salsum.formats.read import FORMATS


def choice(flag: str, names: Collection[str], purpose: str, listed: bool = True) -> Any:
    """An option whose values are the names in a table. Too many for the help are `listed` only in the manual."""

    def check(value: str | None) -> str | None:
        if value is not None and value.lower() not in names:
            raise BadUsage(f"{flag} takes {', '.join(names)}; not {value!r}")
        return value and value.lower()

    help = f"{purpose}: {', '.join(names)}." if listed else f"{purpose}."
    return typer.Option(flag, metavar="NAME", help=help, callback=check, autocompletion=lambda: list(names))


def cache_size(given: str) -> int | None:
    if given != "all" and not (given.isdecimal() and 0 < int(given[:10]) < 10**9):
        raise BadUsage(f"--cache takes a number from 1, or all; not {given!r}")
    return None if given == "all" else int(given)


def show_version(asked: bool) -> None:
    if asked:
        print(f"salsum {__version__}")
        raise typer.Exit


def column(purpose: str) -> Any:
    return typer.Option(metavar="NAME", help=f"The column or field with {purpose}.")


Files = Annotated[list[Path] | None, typer.Argument(help="Without any, standard input.", readable=False)]
Version = Annotated[bool, typer.Option("--version", help="Show the version.", callback=show_version, is_eager=True)]
Jobs = Annotated[int, typer.Option(metavar="N", min=1, max=256, help="Processes to work in.")]
ModelNames = Annotated[
    list[str] | None,
    typer.Option("--model", metavar="FILE", help="A file from sal-train, or 'paper'. Repeatable."),
]

Cache = Annotated[str, typer.Option(metavar="N|all", help="Phrases kept after a sentence.")]

From = Annotated[str | None, choice("--from", FORMATS, "The input's format, such as csv, html or vtt", listed=False)]
Encoding = Annotated[str | None, typer.Option(metavar="NAME", help="The input's encoding, if it is misjudged.")]
SplitBy = Annotated[str, choice("--split", ("auto", "lines"), "How to find sentences")]
TextField = Annotated[list[str] | None, typer.Option(metavar="NAME", help="A column or field with text. Repeatable.")]
IdField = Annotated[str | None, column("the id")]
TitleField = Annotated[str | None, column("the title")]
ReferenceField = Annotated[str | None, column("a reference summary")]
GenreField = Annotated[str | None, column("the genre")]
SpeakerField = Annotated[str | None, column("each row's speaker")]
GroupBy = Annotated[list[str] | None, typer.Option(metavar="NAME", help="One digest for each value. Repeatable.")]
Together = Annotated[bool, typer.Option("--together", help="Make one digest of all the input.")]

Rate = Annotated[float | None, typer.Option(metavar="R", help="Keep this share of the characters, such as 0.1.")]
Chars = Annotated[int | None, typer.Option(metavar="N", help="Never exceed N characters.")]
SentenceCount = Annotated[str | None, typer.Option(metavar="N[%]", help="Keep N sentences, or N% of them.")]
Query = Annotated[str | None, typer.Option(metavar="WORDS", help="Prefer what is about these words.")]
Per = Annotated[str | None, choice("--per", PARTS, "Part by part")]
Restore = Annotated[bool, typer.Option("--restore", help="Put omitted subjects back, in brackets.")]
Headline = Annotated[bool, typer.Option("--headline", help="Write a headline, of 35 characters or --chars.")]
Genre = Annotated[str | None, typer.Option(metavar="NAME", help="news, editorial, complaint, or your model's own.")]
To = Annotated[str | None, choice("--to", ("jsonl", "text", "csv"), "The output's format")]
