"""Imports point one way, as docs/architecture.md describes."""

import ast
import re

from support import ROOT

# A package may import those before it.
ORDER = """
    errors columns document record japanese models parse structure salience score extract terms digests compression
    formats view steps tasks gathering evaluate train api cli
""".split()
STEPS = {"parse", "structure", "salience", "score", "extract", "terms", "digests", "compression"}


def imports():
    for path in (ROOT / "salsum").rglob("*.py"):
        package = path.relative_to(ROOT / "salsum").with_suffix("").parts[0]
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("salsum.") and package != "__init__":
                yield package, node.module.split(".")[1:]


def test_no_package_imports_a_later_one():
    assert {(own, other) for own, (other, *_) in imports() if ORDER.index(other) > ORDER.index(own)} == set()


def test_the_commands_and_the_api_reach_a_step_only_through_steps():
    assert {(own, other) for own, (other, *_) in imports() if own in ("api", "cli") and other in STEPS} == set()


def test_a_step_uses_only_the_entry_point_of_an_earlier_one():
    inner = {(own, ".".join(other)) for own, other in imports() if {own, other[0]} <= STEPS and other[1:]}
    assert {(own, module) for own, module in inner if not module.startswith(own)} == set()


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, which Debian 12 has, matches such a pattern wrongly. An atomic group does the same job."""
    possessive = re.compile(r"(?<!\\)\)(?:[*+?]|\{[\d,]+\})\+")
    assert not [file.name for file in (ROOT / "salsum").rglob("*.py") if possessive.search(file.read_text("utf-8"))]
