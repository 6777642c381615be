"""The model files that sal-train writes and merges."""

from pathlib import Path
from typing import Annotated

import typer

from salsum.errors import BadData
from salsum.models.files import Model

Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to write the model.")]


def models_and_texts(files: list[Path] | None) -> tuple[list[Path], list[Path]]:
    saved = [file for file in files or () if file.suffix.lower() == ".npz"]
    return saved, [file for file in files or () if file not in saved]


def saved_model(file: Path, kind: str) -> Model:
    if (model := Model.load(file)).kind != kind:
        raise BadData(f"{file}: a {model.kind} model, not {'an idf table' if kind == 'idf' else 'a model of ' + kind}")
    return model
