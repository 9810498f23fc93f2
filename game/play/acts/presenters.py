"""Plain values for the Table section. They are the same whatever the fog hides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext, pgettext

from game.accounts.models import User
from game.games import ruleset_for
from game.games.boards import board_for
from game.matches import clocks, delays, selectors
from game.matches.clocks.clock import spell
from game.matches.models import Match, Seat
from game.matches.selectors import Visit
from game.matches.services import vacations
from game.organizing import pace, role, substitutes, unrating
from game.play.acts.log_lines import line_of

ENTRIES_SHOWN = 200


@dataclass(frozen=True)
class Place:
    number: int
    name: str
    user_id: int | None
    is_me: bool
    organizes: bool
    playing: bool
    present: bool
    note: str
    offered: bool


@dataclass(frozen=True)
class Handle:
    """What the organizer can do about one seat."""

    place: Place
    invite: bool
    link: str
    reinstate: bool


def table_of(visit: Visit, user: User) -> dict[str, Any]:
    match, seats = visit.match, visit.seats
    places = [
        _place(match, seat, name, user)
        for seat, name in zip(seats, selectors.player_names(seats), strict=True)
    ]
    clock = clocks.clock_of(match.clock)
    entries = match.log.select_related("actor", "subject").order_by("-pk")[:ENTRIES_SHOWN]
    organizes = match.organizer_id == user.pk and not match.is_over
    return {
        "match_id": match.pk,
        "name": match.name,
        "game": ruleset_for(match.game).title,
        "turn": match.turn_step,
        "rated": match.rated,
        "bonuses": match.bonuses,
        "spectators": match.spectators,
        "spectators_see": delays.describe(match.spectator_delay),
        "by_invitation": match.by_invitation,
        "organizer": match.organizer and match.organizer.username,
        "clock": clock,
        "pace": clocks.describe(match.clock),
        "deadline": match.deadline,
        "settings": board_for(match.game).describe_settings(match.settings),
        "places": places,
        "log": [(entry.at, line_of(entry)) for entry in entries],
        "mine": _own_choices(match, visit.seat) if visit.seat and not match.is_over else None,
        "may_withdraw_link": visit.seat is not None and match.is_over and not match.listed,
        "controls": _controls(match, seats, places) if organizes else None,
    }


def _place(match: Match, seat: Seat, name: str, user: User) -> Place:
    notes = {
        gettext("resigned"): seat.resigned,
        pgettext("of the game", "out"): seat.out,
        gettext("away: a bot keeps the seat"): seat.is_kept and not match.is_over,
        gettext("on vacation"): seat.vacation_until and not match.is_over,
        gettext("missed %(turns)d in a row") % {"turns": seat.missed_turns}: seat.is_present
        and seat.missed_turns,
    }
    return Place(
        number=seat.number,
        name=name,
        user_id=seat.user_id,
        is_me=seat.user_id == user.pk,
        organizes=seat.user_id is not None and seat.user_id == match.organizer_id,
        playing=seat.is_playing,
        present=seat.is_present,
        note=next((note for note, applies in notes.items() if applies), ""),
        offered=seat.invitation is not None and not match.is_over,
    )


def _own_choices(match: Match, seat: Seat) -> dict[str, object]:
    return {
        "playing": seat.is_playing,
        "endless": selectors.terms_of(match).endless,
        "present": seat.is_present,
        "vacation_until": seat.vacation_until,
        "vacation_days": vacations.days_left(match, seat),
        "claim": role.may_claim(match, seat),
    }


def _controls(match: Match, seats: Sequence[Seat], places: Sequence[Place]) -> dict[str, object]:
    surrendered = selectors.reinstatable(match) if not match.has_failed else []
    handles = [
        Handle(
            place=place,
            invite=substitutes.can_be_offered(seat),
            link=reverse("play:substitute", args=[seat.invitation]) if seat.invitation else "",
            reinstate=seat.number in surrendered,
        )
        for seat, place in zip(seats, places, strict=True)
    ]
    extensions = pace.EXTENSION_MINUTES[clocks.kind_of(match.clock)] if match.deadline else ()
    return {
        "paused": match.paused_at is not None,
        "closable": not (match.is_paused or match.closed),
        "extensions": [(minutes, spell(minutes * 60)) for minutes in extensions],
        "concedes": unrating.would_concede(match),
        "rated_delay": spell(pace.LONGEST_RATED_DELAY.seconds),
        "handles": [handle for handle in handles if handle.invite or handle.reinstate],
    }
