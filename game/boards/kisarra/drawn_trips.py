"""A trip as the map draws it, for a drafted order or for one that is still being pointed out."""

from msgspec import Struct

from game.boards.kisarra.trips import Trip, turn_after
from game.rulesets.kisarra.measures import Point
from game.rulesets.kisarra.view import View


class DrawnTrip(Struct, kw_only=True, rename="camel"):
    legs: list[list[Point]]
    hour_marks: list[Point]
    arrival: str
    """Empty if the supplies give out first."""
    dry_at: Point | None
    dry_hours: float | None
    dry_km: float | None
    dry_label: str


def drawn(view: View, trip: Trip) -> DrawnTrip:
    arrival = f"Turn {turn_after(view, trip.hours)} · {hours_in_words(trip.hours)}"
    dry_label = ""
    if trip.dry_at:
        what = "Turns back to refill" if trip.turns_back else "Supplies run out"
        arrival, dry_label = "", f"{what} · turn {turn_after(view, trip.dry_hours)}"
    return DrawnTrip(
        legs=[[_rounded(bend) for bend in leg] for leg in trip.legs],
        hour_marks=[_rounded(mark) for mark in trip.hour_marks],
        arrival=f"No road to a point · {arrival}" if trip.cut_off and arrival else arrival,
        dry_at=trip.dry_at and _rounded(trip.dry_at),
        dry_hours=trip.dry_hours if trip.dry_at else None,
        dry_km=trip.dry_km if trip.dry_at else None,
        dry_label=dry_label,
    )


def hours_in_words(hours: float) -> str:
    return f"{round(hours, 1):g} h"


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)
