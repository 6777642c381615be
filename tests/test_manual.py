"""The man pages and each command's help."""

import re
import shlex
import sys
import tomllib
from functools import cache

import pytest
from support import ROOT, output

from salsum import __version__
from salsum.document.document import Document
from salsum.record.contracts import PARSING

COMMANDS = list(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"])
SCREEN_COLUMNS, SCREEN_ROWS = 80, 40


def pages(folder):
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in folder.glob("*/*")}


@cache
def help_of(command):
    return output(f"COLUMNS={SCREEN_COLUMNS} {command} --help")


def subcommands(command):
    return [f"{command} {name}" for name in re.findall(r"^  (\w+)  ", help_of(command).partition("Commands:")[2], re.M)]


def test_every_page_is_there_and_up_to_date(tmp_path):
    output(shlex.join([sys.executable, "docs/manual/generate.py", str(tmp_path)]))
    assert set(pages(tmp_path)) == {"man5/salsum.5", *(f"man1/{command}.1" for command in COMMANDS)}
    assert pages(ROOT / "man") == pages(tmp_path), "run python docs/manual/generate.py"


@pytest.mark.parametrize("command", COMMANDS)
def test_a_page_has_every_option_an_exit_status_and_examples(command):
    page = pages(ROOT / "man")[f"man1/{command}.1"].replace(r"\-", "-")
    helps = "".join(map(help_of, [command, *subcommands(command)]))
    listed = re.findall(r"^\.TP\n.*?\\fB(--[\w-]+)", page, re.M)
    # The help leaves completion to the manual.
    completion = {"--install-completion", "--show-completion"}
    assert set(listed) == set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", helps, re.M)) | completion
    assert ".SH EXIT STATUS" in page
    assert command in page.partition(".SH EXAMPLES")[2].partition(".SH SEE ALSO")[0]


def test_the_pages_mention_no_option_that_is_gone():
    known = "".join(help_of(name) for command in COMMANDS for name in [command, *subcommands(command)])
    prose = "".join(path.read_text("utf-8") for path in (ROOT / "docs/manual").glob("*.md"))
    assert set(re.findall(r"--\w[\w-]*", prose)) <= set(re.findall(r"--\w[\w-]*", known))


def test_the_record_page_has_every_field():
    page = pages(ROOT / "man")["man5/salsum.5"]
    assert [name for name in (*Document.__struct_fields__, *PARSING.drops) if rf"\fB{name}\fR" not in page] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_help_fits_a_screen_and_ends_with_an_example(command):
    for name in [command, *subcommands(command)]:
        rows = help_of(name).splitlines()
        assert sum(max(len(row) - 1, 0) // SCREEN_COLUMNS + 1 for row in rows) <= SCREEN_ROWS
        assert rows[-2].strip() == "Example:"
        assert name in rows[-1]


@pytest.mark.parametrize("command", COMMANDS)
def test_version_and_completion(command):
    assert output(f"{command} --version") == f"salsum {__version__}\n"
    asking = f"_{command.upper().replace('-', '_')}_COMPLETE=complete_bash COMP_WORDS='{command} --vers' COMP_CWORD=1"
    assert output(f"{asking} {command}") == "--version\n"
