"""A seat's orders as its partners' maps draw them."""

from collections.abc import Sequence

from msgspec import Struct


class Stroke(Struct, frozen=True):
    """A route, an area or a single place, in the coordinates of the board's camera."""

    points: Sequence[tuple[float, float]]
    drafted: bool
    """False for an order that stands from an earlier turn."""
    label: str = ""
    """Written at the last point."""
    closed: bool = False
