"""Words for what the rules' forecast finds wrong with an order. None of it blocks."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy, ngettext_lazy

from game.boards.wording import number
from game.games.kisarra.board.drafted import DraftedUnit
from game.games.kisarra.board.trips import turn_after
from game.games.kisarra.rules.following import Snag
from game.games.kisarra.rules.forecast import Forecast
from game.games.kisarra.rules.view import View


class Trouble(NamedTuple):
    outcome: str
    """Units whose troubles have one outcome share a warning."""
    headline: str
    cause: str


_ONE_UNIT = {
    "strands": gettext_lazy("%(unit)s will strand"),
    "waits": gettext_lazy("%(unit)s must wait"),
    "no_way_there": gettext_lazy("%(unit)s cannot get there"),
    "no_way_back": gettext_lazy("%(unit)s cannot get back"),
    "no_delivery": gettext_lazy("%(unit)s cannot deliver"),
}
_SEVERAL_UNITS = {
    "strands": ngettext_lazy("%(count)d unit will strand", "%(count)d units will strand", "count"),
    "waits": ngettext_lazy("%(count)d unit must wait", "%(count)d units must wait", "count"),
    "no_way_there": ngettext_lazy(
        "%(count)d unit cannot get there", "%(count)d units cannot get there", "count"
    ),
    "no_way_back": ngettext_lazy(
        "%(count)d unit cannot get back", "%(count)d units cannot get back", "count"
    ),
    "no_delivery": ngettext_lazy(
        "%(count)d unit cannot deliver", "%(count)d units cannot deliver", "count"
    ),
}
_WORDS: Mapping[Snag, tuple[str, Promise]] = {
    "strands": ("strands", gettext_lazy("Its supplies run out on the way, in turn %(turn)d.")),
    "burns_out": (
        "strands",
        gettext_lazy("It burns its last supplies this turn, unless on Station."),
    ),
    "waits_for_supplies": ("waits", gettext_lazy("Its source holds too little to fill its tank.")),
    "cut_off": ("no_way_there", gettext_lazy("No known road leads to a point of its order.")),
    "out_of_range": (
        "no_way_there",
        gettext_lazy("It turns back for supplies first, even on a full tank."),
    ),
    "no_road_from_source": (
        "no_way_there",
        gettext_lazy("No known road leads from its source to its point."),
    ),
    "round_trip_too_long": (
        "no_way_there",
        gettext_lazy("A full tank is too little for the round trip."),
    ),
    "one_way": (
        "no_way_back",
        gettext_lazy("It arrives with %(left)s supplies, and needs %(back)s to return."),
    ),
    "nothing_to_load": (
        "no_delivery",
        gettext_lazy("Neither your base nor a depot is at its loading point."),
    ),
    "nowhere_to_unload": (
        "no_delivery",
        gettext_lazy("No depot stands, or is planned, at its unloading point."),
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
    outcome, cause = _WORDS[outlook.snag]
    trip = outlook.trip
    figures = {
        "turn": turn_after(view, trip.setback.hours if trip and trip.setback else 0),
        "left": number(trip.supplies_left if trip else 0),
        "back": number(trip.supplies_to_return if trip else 0),
    }
    return Trouble(outcome, headline_of(outcome, [own]), str(cause) % figures)


def headline_of(outcome: str, units: Sequence[DraftedUnit]) -> str:
    if len(units) == 1:
        return _ONE_UNIT[outcome] % {"unit": units[0].name}
    return _SEVERAL_UNITS[outcome] % {"count": len(units)}
