"""Runs the installed commands, as a user's shell would."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
ENVIRONMENT = {
    name: value for name, value in os.environ.items() if name not in ("PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE")
}
ENVIRONMENT["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def lines(records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def run(command, stdin="", cwd=ROOT):
    """A shell command's result, with text for its output. `stdin` is bytes, text, or a list of records."""
    stdin = lines(stdin) if isinstance(stdin, list) else stdin
    feed = stdin.encode() if isinstance(stdin, str) else stdin
    shell = ["bash", "-o", "pipefail", "-c", command]
    done = subprocess.run(shell, input=feed, capture_output=True, cwd=cwd, env=ENVIRONMENT, timeout=200)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def output(command, stdin="", cwd=ROOT):
    """The output of a command that must succeed in silence."""
    done = run(command, stdin, cwd)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def records(command, stdin="", cwd=ROOT):
    return [json.loads(line) for line in output(command, stdin, cwd).split("\n")[:-1]]


def documents(*texts):
    return [{"id": number, "text": text} for number, text in enumerate(texts)]


def sentences(record):
    return [record["text"][sentence["start"] : sentence["end"]] for sentence in record["sentences"]]


def bunsetsu(record):
    layer = record["bunsetsu"]
    return [record["text"][start:end] for start, end in zip(layer["start"], layer["end"], strict=True)]
