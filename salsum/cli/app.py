"""What all commands share: how one is declared, how it speaks, and how it ends."""

import os
import sys
import warnings
from collections import Counter
from contextlib import suppress
from typing import Any, NoReturn

import typer
from typer.core import TyperCommand, TyperOption

from salsum.errors import BadData, BadUsage
from salsum.formats.write.terminal import printable

GIVEN = "salsum.given"  # The key in a context's `meta` of every option's value, as it was typed.


class Run:
    """This process's command."""

    name = "salsum"
    failed = False


class Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Of an option given twice, only the last would count, and nobody would know."""
        ctx.meta[GIVEN], _, order = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(order).items():
            if times > 1 and not (option.multiple or getattr(option, "is_flag", False) or ctx.resilient_parsing):
                raise BadUsage(f"{option.opts[0]} was given {times} times, and takes one value")
        return super().parse_args(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        """Completion is set up once, so it is left to the manual, and the help fits a screen."""
        for option in self.params:
            if isinstance(option, TyperOption) and (option.name or "").endswith("_completion"):
                option.hidden = True
        super().format_help(ctx, formatter)


class Application(typer.Typer):
    def command(self, *arguments: Any, **settings: Any) -> Any:
        settings.setdefault("cls", Command)
        return super().command(*arguments, **settings)


def application(name: str) -> typer.Typer:
    return Application(
        name=name,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    )


def example(command: str) -> str:
    """The end of a command's help."""
    return f"\b\nExample:\n  {command}"


def say(message: str) -> None:
    with suppress(OSError):  # With nowhere to say it, the exit status must do.
        print(f"{Run.name}: {' '.join(printable(message).splitlines())}", file=sys.stderr)


def complain(message: str) -> None:
    """Report bad data and go on. The command will end with status 1."""
    say(message)
    Run.failed = True


def run(app: typer.Typer) -> NoReturn:
    Run.name, status = app.info.name or Run.name, 0
    warnings.showwarning = lambda message, *_, **__: say(str(message))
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
