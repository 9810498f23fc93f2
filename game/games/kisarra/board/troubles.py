"""Words for what the rules' forecast finds wrong with an order. None of it blocks."""

from collections.abc import Mapping
from typing import NamedTuple

from game.games.kisarra.board.drafted import DraftedUnit
from game.games.kisarra.board.trips import turn_after
from game.games.kisarra.rules.following import Snag
from game.games.kisarra.rules.forecast import Forecast
from game.games.kisarra.rules.view import View


class Trouble(NamedTuple):
    headline: str
    """It follows a unit's name, or a count of units."""
    cause: str


_WORDS: Mapping[Snag, tuple[str, str]] = {
    "strands": ("will strand", "Its supplies run out on the way, in turn {turn}."),
    "burns_out": ("will strand", "It burns its last supplies this turn, unless on Station."),
    "waits_for_supplies": ("must wait", "Its source holds too little to fill its tank."),
    "cut_off": ("cannot get there", "No known road leads to a point of its order."),
    "out_of_range": ("cannot get there", "It turns back for supplies first, even on a full tank."),
    "no_road_from_source": (
        "cannot get there",
        "No known road leads from its source to its point.",
    ),
    "round_trip_too_long": ("cannot get there", "A full tank is too little for the round trip."),
    "one_way": (
        "cannot get back",
        "It arrives with {left:.0f} supplies, and needs {back:.0f} to return.",
    ),
    "nothing_to_load": ("cannot deliver", "Neither your base nor a depot is at its loading point."),
    "nowhere_to_unload": (
        "cannot deliver",
        "No depot stands, or is planned, at its unloading point.",
    ),
}
_TOLD_ONCE = ("cut_off", "one_way")
"""Of a standing order, these are no news worth repeating each turn."""


def trouble_of(view: View, forecast: Forecast, own: DraftedUnit) -> Trouble | None:
    outlook = forecast.outlooks.get(own.id)
    if outlook is None or outlook.snag is None or own.stranded:
        return None
    if outlook.snag in _TOLD_ONCE and not own.order_is_new:
        return None
    headline, cause = _WORDS[outlook.snag]
    trip = outlook.trip
    figures = {
        "turn": turn_after(view, trip.setback.hours if trip and trip.setback else 0),
        "left": trip.supplies_left if trip else 0,
        "back": trip.supplies_to_return if trip else 0,
    }
    return Trouble(headline, cause.format(**figures))
