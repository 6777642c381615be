"""Regression cases. Each is a folder in cases/ with a `command`, its `input`, and its `stdout` and `stderr`.

After a change that is meant, run the tests with REGENERATE=1 and read the diff.
"""

import os
import shutil
import tomllib

import pytest
from support import ROOT, run

CASES = sorted((ROOT / "tests/cases").iterdir())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case, tmp_path):
    shutil.copytree(case, tmp_path, dirs_exist_ok=True)
    done = run((case / "command").read_text("utf-8"), (case / "input").read_bytes(), tmp_path)
    printed = {
        "stdout": done.stdout,
        "stderr": done.stderr + f"exit status {done.returncode}\n" * bool(done.returncode),
    }
    for name, text in printed.items():
        expected = case / name
        if os.environ.get("REGENERATE"):
            expected.write_bytes(text.encode()) if text else expected.unlink(missing_ok=True)
        assert text == (expected.read_bytes().decode() if expected.exists() else "")


def test_every_command_has_a_case():
    commands = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    assert [name for name in commands if not any(case.name.startswith(f"{name}-") for case in CASES)] == []
