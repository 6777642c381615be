"""What all commands share: how one is declared, how it speaks, and how it ends."""

import os
import sys
from typing import NoReturn

import typer

from salsum.errors import BadData, BadUsage
from salsum.formats.write.terminal import printable


class Run:
    """This process's command."""

    name = "salsum"
    failed = False


def application(name: str) -> typer.Typer:
    return typer.Typer(
        name=name,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )


def example(command: str) -> str:
    """The end of a command's help."""
    return f"\b\nExample:\n  {command}"


def say(message: str) -> None:
    print(f"{Run.name}: {' '.join(printable(message).splitlines())}", file=sys.stderr)


def complain(message: str) -> None:
    """Report bad data and go on. The command will end with status 1."""
    say(message)
    Run.failed = True


def run(app: typer.Typer) -> NoReturn:
    Run.name, status = app.info.name or Run.name, 0
    try:
        try:
            app(prog_name=Run.name)
        except SystemExit as done:
            status = int(done.code or 0)
        sys.stdout.flush()
    except BadUsage as error:
        say(str(error))
        status = 2
    except BadData as error:
        complain(str(error))
    except OSError as error:
        complain(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
    except MemoryError:
        complain("out of memory; split the input into smaller documents")
    # All is written. Freeing it would only take time, and Python would try a failed flush again.
    os._exit(status or int(Run.failed))
