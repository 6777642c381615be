"""Runs one of salsum's readers and nothing else. It fails unless about as much text comes out as expected.

usage: read.py FORMAT CHARACTERS < file
"""

import sys

from msgspec.json import decode

from salsum.formats.read import read
from salsum.formats.read.options import Reading


def main(name: str, expected: int) -> None:
    texts = (entry.record["text"] for batch in read([], Reading(name)) for entry in batch if not entry.fault)
    found = sum(len(decode(text)) for text in texts)
    if found < 0.9 * expected:
        sys.exit(f"{name}: only {found:,} of {expected:,} characters were read")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
