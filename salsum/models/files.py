"""A model is an uncompressed .npz of named arrays that says what kind it is. It is never a pickle."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import field
from functools import cache
from io import BytesIO
from math import prod
from mmap import ACCESS_READ, mmap
from pathlib import Path
from struct import Struct
from typing import Any, Self, TypeVar

import numpy as np

from salsum.columns.groups import Column
from salsum.columns.memory import columnar
from salsum.errors import BadData, BadUsage

MODEL_FORMAT = 1
SHIPPED = Path(__file__).parent
MEMBER = Struct("<26x2H")  # The header of a zip's member, which ends with the lengths of its name and extra field.

P = TypeVar("P")


@columnar
class Model:
    kind: str
    name: str = ""
    arrays: Mapping[str, Column] = field(default_factory=dict)
    _built: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, kind: str, parts: Mapping[str, Any]) -> Self:
        """From dataclasses whose fields are arrays."""
        arrays = {
            f"{name}.{key}": np.asarray(getattr(part, key))
            for name, part in parts.items()
            for key in part.__dataclass_fields__
        }
        return cls(kind, kind, arrays)

    @property
    def parts(self) -> list[str]:
        return list(dict.fromkeys(key.rpartition(".")[0] for key in self.arrays))

    def part(self, name: str, shape: type[P]) -> P:
        """One of the parts given to `of`. Its class raises ValueError if its arrays do not fit together."""
        if name not in self._built:
            arrays = {key.rpartition(".")[2]: a for key, a in self.arrays.items() if key.rpartition(".")[0] == name}
            try:
                self._built[name] = shape(**arrays)
            except (TypeError, ValueError) as error:
                raise BadModel(f"{self.name}: the model's {name} is damaged; train it again") from error
        return self._built[name]

    def save(self, path: Path) -> None:
        """A file is written whole or not at all. A link, a pipe or a device is written through."""
        arrays: dict[str, Any] = {"salsum": MODEL_FORMAT, "kind": self.kind, **self.arrays}
        if not is_finite(self.arrays):
            raise BadData(f"{path}: no model was written, as training gave NaN; give more varied documents")
        np.savez(packed := BytesIO(), **arrays)
        try:
            if path.exists() and not path.is_file():
                path.write_bytes(packed.getvalue())
            else:
                replace_whole(Path(os.path.realpath(path)), packed.getvalue())
        except OSError as error:
            raise BadData(f"{path}: cannot write the model: {error.strerror}") from error

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            arrays = mapped(path) if path.parent == SHIPPED else read_checked(path)
            version, kind = int(arrays.pop("salsum")), str(arrays.pop("kind"))
        except Exception as error:  # numpy, zipfile and zlib each fail in several ways of their own.
            raise BadModel(f"{path}: damaged, or not a model from sal-train") from error
        if version > MODEL_FORMAT:
            raise BadModel(f"{path}: model format {version} is newer than this salsum reads; upgrade salsum")
        if path.parent != SHIPPED and not is_finite(arrays):  # Those were checked as they were saved.
            raise BadModel(f"{path}: the model holds NaN or infinity, so it is damaged; train it again")
        return cls(kind, path.name, arrays)


def read_checked(path: Path) -> dict[str, Column]:
    with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
        return dict(stored)


def mapped(path: Path) -> dict[str, Column]:
    """A shipped file's arrays, read from the disk only as they are used. A short run needs few of its weights."""
    with path.open("rb") as file:
        arrays, content = {}, mmap(file.fileno(), 0, access=ACCESS_READ)
        while (header := file.read(MEMBER.size)).startswith(b"PK\3\4"):
            name, _ = map(file.read, MEMBER.unpack(header))
            np.lib.format.read_magic(file)
            shape, fortran, dtype = np.lib.format.read_array_header_1_0(file)
            array = np.frombuffer(content, dtype, prod(shape), file.tell()).reshape(
                shape, order="F" if fortran else "C"
            )
            arrays[name.decode().removesuffix(".npy")] = array if array.flags.aligned else array.copy()
            file.seek(array.nbytes, os.SEEK_CUR)
    return arrays


def is_finite(arrays: Mapping[str, Column]) -> bool:
    return all(np.isfinite(array).all() for array in map(np.asarray, arrays.values()) if array.dtype.kind in "fc")


def replace_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            with suppress(FileNotFoundError):
                draft.chmod(path.stat().st_mode)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class BadModel(BadData):
    """No record is to blame, so the run ends."""


@cache
def shipped(stem: str) -> Model:
    return Model.load(SHIPPED / f"{stem}.npz")


class Models:
    """The models of a run: those that the user named, and the shipped default for every other kind."""

    def __init__(self, names: Iterable[str | os.PathLike[str]] = ()) -> None:
        self.chosen = [model for name in names for model in resolve(os.fspath(name))]

    def __getitem__(self, kind: str) -> Model:
        return next((model for model in reversed(self.chosen) if model.kind == kind), None) or shipped(kind)

    def names(self, kind: str) -> bool:
        return any(model.kind == kind for model in self.chosen)


def resolve(name: str) -> list[Model]:
    """A file, or the shipped models of that name: KIND.npz is a default, and KIND-NAME.npz a variant."""
    if Path(name).is_file():
        return [Model.load(Path(name))]
    variants = {path.stem: path.stem.partition("-")[2] or "default" for path in sorted(SHIPPED.glob("*.npz"))}
    if name not in variants.values():
        raise BadUsage(f"{name}: no such model; give a file or one of {', '.join(sorted(set(variants.values())))}")
    return [shipped(stem) for stem, variant in variants.items() if variant == name]


DEFAULT_MODELS = Models()
