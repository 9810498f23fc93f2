"""What rules say in place of a sentence. Boards put it into words, in the reader's language."""

from msgspec import Struct


class Fact(Struct, frozen=True, omit_defaults=True):
    kind: str
    arguments: dict[str, int | float | str] = {}
    """Numbers and ids, never words for a reader."""
