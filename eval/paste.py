"""Refresh what pages show between <!-- KIND: NAME --> and <!-- end -->.

For a `table`, that is FOLDER/NAME.md. For an `output`, NAME is a command, which is run in examples/.

usage: paste.py FOLDER PAGE...
"""

import re
import subprocess
import sys
from pathlib import Path

SLOT = re.compile(r"^(<!-- (table|output): ([^\n]+) -->\n).*?^(<!-- end -->)$", re.MULTILINE | re.DOTALL)
EXAMPLES = Path(__file__).parent.parent / "examples"


def output(command: str) -> str:
    printed = subprocess.run(command, shell=True, cwd=EXAMPLES, check=True, stdout=subprocess.PIPE).stdout.decode()
    return f"```console\n$ {command}\n{printed}```\n"


def main(folder: Path, *pages: Path) -> None:
    def filled(slot: re.Match[str]) -> str:
        shown = output(slot[3]) if slot[2] == "output" else (folder / f"{slot[3]}.md").read_text("utf-8")
        return f"{slot[1]}\n{shown}\n{slot[4]}"

    for page in pages:
        text = page.read_text("utf-8")
        if (fresh := SLOT.sub(filled, text)) != text:
            page.write_text(fresh, "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
