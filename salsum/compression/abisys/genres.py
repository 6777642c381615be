"""The models of §7.1, by genre and rate. A part is named GENRE/default, or GENRE/METHOD/PERCENTAGE for an SVM."""

from collections.abc import Sequence

import numpy as np

from salsum.columns.groups import Floats, Ints
from salsum.document.document import Document
from salsum.errors import BadUsage
from salsum.models.files import BadModel, Model, Models, shipped

KIND, GENERAL = "phrases", "general"
PERCENTAGES = (10, 20, 30, 90)


def suited_method(genre: str) -> str:
    """§8: an editorial is summarized by its topics, and news and complaints by the writer's attitude too."""
    return "abisys2005" if genre == "editorial" else "abisys2007"


def nearest_percentage(rate: Floats) -> Ints:
    return np.array(PERCENTAGES)[np.abs(np.subtract.outer(rate * 100, PERCENTAGES)).argmin(axis=1)]


def declared(model: Model) -> list[str]:
    return list(dict.fromkeys(part.partition("/")[0] for part in model.parts if "/" in part))


class Genres:
    """A user's models add to the shipped one, and the last that has a genre serves for it."""

    def __init__(self, models: Models) -> None:
        own = [model for model in models.chosen if model.kind == KIND]
        available = [shipped(KIND), *own]
        self.models = {genre: model for model in available for genre in declared(model)}
        self.frames = next(model for model in reversed(available) if "cases" in model.parts)
        self.headlines = next(model for model in reversed(available) if "headline" in model.parts)
        if own and not own[-1].parts:
            raise BadModel(f"{own[-1].name}: the model is empty; train it again")
        # To name a model of one genre is to ask for that genre.
        named = declared(own[-1]) if own else []
        self.usual = named[0] if len(named) == 1 else GENERAL

    def check(self, genre: str | None) -> None:
        if genre is not None and genre not in self.models:
            raise BadUsage(f"unknown genre {genre!r}; use one of {', '.join(self.models)}, or train it with sal-train")

    def of(self, documents: Sequence[Document], genre: str | None) -> list[str]:
        """A record's own genre is only a label, so one that no model declares is no error."""
        self.check(genre)
        return [genre or (own.genre if own.genre in self.models else None) or self.usual for own in documents]
