"""A trip as the map draws it, for a drafted order or for one that is still being pointed out."""

from django.utils.translation import gettext
from msgspec import Struct

from game.boards.wording import number
from game.games.kisarra.board.trips import turn_after
from game.games.kisarra.rules.following import Outlook, Snag, Trip
from game.games.kisarra.rules.measures import Point
from game.games.kisarra.rules.view import View


class DrawnTrip(Struct, kw_only=True, rename="camel"):
    legs: list[list[Point]]
    hour_marks: list[Point]
    arrival: str
    """Empty if the supplies give out first."""
    dry_at: Point | None
    dry_hours: float | None
    dry_km: float | None
    dry_label: str


def drawn(view: View, outlook: Outlook | None) -> DrawnTrip | None:
    if outlook is None or (trip := outlook.trip) is None:
        return None
    setback, dry_label = trip.setback, ""
    if setback:
        words = (
            gettext("Turns back to refill · turn %(turn)d")
            if setback.turns_back
            else gettext("Supplies run out · turn %(turn)d")
        )
        dry_label = words % {"turn": turn_after(view, setback.hours)}
    return DrawnTrip(
        legs=[[_rounded(bend) for bend in leg] for leg in trip.legs],
        hour_marks=[_rounded(mark) for mark in _marks(trip)],
        arrival="" if setback else _arrival(view, trip, outlook.snag),
        dry_at=_rounded(setback.at) if setback else None,
        dry_hours=setback.hours if setback else None,
        dry_km=setback.km if setback else None,
        dry_label=dry_label,
    )


def _marks(trip: Trip) -> list[Point]:
    """None for the hours after it has stopped for good, or left its way."""
    marks = trip.hour_marks[: int(trip.setback.hours)] if trip.setback else list(trip.hour_marks)
    while trip.stalls and marks and marks[-1] == trip.hour_marks[-1]:
        marks.pop()
    return marks


def _arrival(view: View, trip: Trip, snag: Snag | None) -> str:
    if trip.stalls:
        return (
            gettext("Waits for supplies")
            if snag == "waits_for_supplies"
            else gettext("It will not go")
        )
    words = (
        gettext("Turn %(turn)d · %(hours)s h") if trip.arrives else gettext("After turn %(turn)d")
    )
    when = words % {"turn": turn_after(view, trip.hours), "hours": in_tenths(trip.hours)}
    return " · ".join((gettext("No road to a point"), when)) if trip.cut_off else when


def in_tenths(hours: float) -> str:
    return number(round(hours, 1), None)


def _rounded(point: Point) -> Point:
    return round(point[0], 1), round(point[1], 1)
