"""Refresh the tables in pages: between <!-- table: NAME --> and <!-- end --> goes FOLDER/NAME.md.

usage: paste.py FOLDER PAGE...
"""

import re
import sys
from pathlib import Path

SLOT = re.compile(r"^(<!-- table: ([\w-]+) -->\n).*?^(<!-- end -->)$", re.MULTILINE | re.DOTALL)


def main(folder: Path, *pages: Path) -> None:
    def filled(slot: re.Match[str]) -> str:
        return f"{slot[1]}\n{(folder / f'{slot[2]}.md').read_text('utf-8')}\n{slot[3]}"

    for page in pages:
        text = page.read_text("utf-8")
        if (fresh := SLOT.sub(filled, text)) != text:
            page.write_text(fresh, "utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
