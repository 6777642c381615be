"""The model files that sal-train writes and merges."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from salsum.cli.app import GIVEN
from salsum.errors import BadData, BadUsage
from salsum.models.files import Model


def check_output(ctx: typer.Context, output: Path) -> Path:
    """Refuse, before any training, a place that cannot take a model or that holds one of the inputs."""
    if ctx.resilient_parsing:
        return output
    if output.is_dir():
        raise BadUsage(f"{output}: is a folder; give -o a file's name, such as {output / 'model.npz'}")
    for source in inputs_of(ctx.meta[GIVEN]):
        with suppress(OSError):
            if output.is_file() and os.path.samestat(output.stat(), os.stat(source)):  # noqa: PTH116
                raise BadUsage(f"{output}: is also an input, which the model would replace; give -o another name")
    return output


def inputs_of(given: dict[str, Any]) -> list[str | int]:
    """The files that are read, of which stdin is given by its descriptor."""
    lists = [given.get(name) for name in ("files", "treebank", "model")]
    return [0, *(file for files in lists if isinstance(files, list | tuple) for file in files)]


Output = Annotated[
    Path,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Where to write the model.", callback=check_output, readable=False
    ),
]


def models_and_texts(files: list[Path] | None) -> tuple[list[Path], list[Path]]:
    saved = [file for file in files or () if file.suffix.lower() == ".npz"]
    return saved, [file for file in files or () if file not in saved]


def saved_model(file: Path, kind: str) -> Model:
    if (model := Model.load(file)).kind != kind:
        raise BadData(f"{file}: a {model.kind} model, not {'an idf table' if kind == 'idf' else 'a model of ' + kind}")
    return model
