"""What the user may say about the input."""

from collections.abc import Sequence

from msgspec import Struct


class Reading(Struct, frozen=True):
    """How to read the input. What is left as None is told from the input itself."""

    format: str | None = None
    encoding: str | None = None
    text_field: str | Sequence[str] | None = None
    id_field: str | None = None
    title_field: str | None = None
    reference_field: str | None = None
    genre_field: str | None = None
    speaker_field: str | None = None

    @property
    def text_fields(self) -> list[str]:
        return [self.text_field] if isinstance(self.text_field, str) else list(dict.fromkeys(self.text_field or ()))

    @property
    def named(self) -> dict[str, str]:
        """The input's name for each field of the record that an option names. For the text, it is the first."""
        names = {
            "text": next(iter(self.text_fields), None),
            "id": self.id_field,
            "title": self.title_field,
            "reference": self.reference_field,
            "genre": self.genre_field,
            "speaker": self.speaker_field,
        }
        return {field: name for field, name in names.items() if name is not None}
