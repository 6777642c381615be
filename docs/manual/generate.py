"""Write man/ from the commands' own options and the Markdown in this folder: python docs/manual/generate.py [FOLDER]

A command's page has the sections of NAME.md, and those of common.md that it lacks.
"""

import re
import sys
import tomllib
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import typer
from roff import bold, escaped, inline_markdown, italic, item, sections

from salsum import __version__
from salsum.cli import launch
from salsum.record import layers

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# Typer words these itself, differently from release to release, so common.md describes them.
TYPER_OPTIONS = ("install_completion", "show_completion")
LAYERS = {
    "sentences[]": layers.SentenceLayer,
    "tokens": layers.TokenLayer,
    "bunsetsu": layers.BunsetsuLayer,
    "salience.static": layers.StaticLayer,
    "salience.dynamic": layers.DynamicLayer,
    "omitted[]": layers.Omission,
    "scoring": layers.ScoringLayer,
    "phrases": layers.PhraseLayer,
}

Command = Any  # Typer keeps its classes of commands and options private.
Sections = dict[str, list[str]]


def commands() -> dict[str, Command]:
    """Each installed command, by its name."""
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    modules = {name: getattr(launch, entry.partition(":")[2]).args[0] for name, entry in scripts.items()}
    return {name: typer.main.get_command(import_module(f"salsum.cli.{own}").app) for name, own in modules.items()}


def written(name: str) -> Sections:
    return sections((HERE / f"{name}.md").read_text("utf-8"))


def one_line(text: str) -> str:
    """Python 3.13 and later take the indentation out of a docstring; earlier ones do not."""
    return " ".join(text.split())


def options(command: Command) -> list[Any]:
    return [p for p in command.params if p.param_type_name == "option" and p.name not in TYPER_OPTIONS and not p.hidden]


def spelling(option: Any, flags: list[str]) -> str:
    return ", ".join(map(bold, flags)) + ("" if option.is_flag else f" {italic(option.metavar or 'VALUE')}")


def described(command: Command) -> Iterator[str]:
    for option in options(command):
        default = "" if option.is_flag or option.default is None else f" The default is {option.default}."
        text = one_line(option.help) + (" Required." if option.required else default)
        yield item(spelling(option, sorted(option.opts + option.secondary_opts, key=len)), escaped(text))


def usage(name: str, command: Command) -> str:
    required = (spelling(option, [min(option.opts, key=len)]) for option in options(command) if option.required)
    return " ".join([bold(name), *required, f"[{italic('OPTION')}]... [{italic('FILE')}]..."])


def command_page(name: str, command: Command) -> Sections:
    own, common, parts = written(name), written("common"), getattr(command, "commands", {})
    purpose = re.split(r"[.:](?: |$)", one_line(command.help or command.callback.__doc__))[0]
    usages = [usage(f"{name} {part}", parts[part]) for part in parts] or [usage(name, command)]
    listed = [*described(command), *common.pop("OPTIONS")]
    for part in parts:
        listed += [f".SS {escaped(name)} {part}", escaped(one_line(parts[part].help)), *described(parts[part])]
    return {
        "NAME": [rf"{escaped(name)} \- {escaped(purpose[0].lower() + purpose[1:])}"],
        "SYNOPSIS": ["\n.br\n".join(usages)],
        "DESCRIPTION": own.pop("DESCRIPTION"),
        "OPTIONS": listed,
        **{title: blocks for title, blocks in (own | common | own).items() if title != "EXAMPLES"},
        "EXAMPLES": own["EXAMPLES"],
    }


def record_page() -> Sections:
    page = written("record")
    for path, layer in LAYERS.items():
        fields = ", ".join(map(bold, layer.__struct_fields__))
        page["LAYERS"].append(item(f"{bold(path)}: {fields}", inline_markdown(one_line(layer.__doc__ or ""))))
    return page


def pages() -> Iterator[tuple[str, str]]:
    """Each page's path under man/, and its source."""
    bodies = {(name, 1): command_page(name, command) for name, command in commands().items()}
    bodies["salsum", 5] = record_page()
    for (name, number), body in bodies.items():
        body["SEE ALSO"] = [",\n".join(f"{bold(other)}({n})" for other, n in bodies if (other, n) != (name, number))]
        lines = [
            r".\" -*- coding: UTF-8 -*-",
            r".\" Written by docs/manual/generate.py. Edit the Markdown there, or the options.",
            f'.TH {name.upper()} {number} "" "salsum {__version__}" "salsum manual"',
            ".nh\n.ad l",
            *(line for title, blocks in body.items() for line in (f".SH {title}", *blocks)),
        ]
        yield f"man{number}/{name}.{number}", "\n".join(lines) + "\n"


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "man"
    for path, source in pages():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(source, "utf-8", newline="\n")
