"""What the user may say about the input."""

from msgspec import Struct


class Reading(Struct, frozen=True):
    """How to read the input. What is left as None is told from the input itself."""

    format: str | None = None
    encoding: str | None = None
    text_field: str | None = None
    id_field: str | None = None
    title_field: str | None = None
    reference_field: str | None = None
    genre_field: str | None = None

    @property
    def named(self) -> dict[str, str]:
        """The input's name for each field of the record that an option names."""
        names = {
            "text": self.text_field,
            "id": self.id_field,
            "title": self.title_field,
            "reference": self.reference_field,
            "genre": self.genre_field,
        }
        return {field: name for field, name in names.items() if name is not None}
