"""An account's own part in its matches, as JSON data."""

from typing import Any

import msgspec
from django.db.models import F

from game.accounts.models import User
from game.engine import codec
from game.games.boards import board_for
from game.matches import clocks, selectors
from game.matches.models import Match, Seat

ORDERS_AT_A_TIME = 8


def export_of(user: User) -> dict[str, Any]:
    """Holds nothing that the match's pages hide from this account."""
    held = [
        _seat(seat, seat.since_step, seat.match.step + 1, now=True)
        for seat in user.seats.select_related("match").order_by("match__started_at")
    ]
    lost = [
        _seat(tenure.seat, tenure.first_step, tenure.end_step, now=False)
        for tenure in user.tenures.select_related("seat__match").order_by("pk")
    ]
    organized = [_match(match) for match in user.organized.order_by("started_at")]
    asked = [
        {"match": str(match), "number": number, "until": until.isoformat()}
        for match, number, until in user.candidacies.values_list(
            "seat__match", "seat__number", "until"
        )
    ]
    attempts = selectors.attempts_by(user).order_by("match__started_at")
    return {
        "seats": held,
        "former_seats": lost,
        "organized": organized,
        "seats_asked_for": asked,
        "missions": list(
            attempts.values("match", "medal", "score", "turns", "ranked", key=F("match__mission"))
        ),
    }


def _seat(seat: Seat, first_step: int, end_step: int, *, now: bool) -> dict[str, Any]:
    rows = seat.orders.filter(step__gte=first_step, step__lt=end_step, by_bot=False)
    result = {"resigned": seat.resigned, "rank": seat.rank, "score": seat.score} if now else {}
    return {
        "match": _match(seat.match),
        "number": seat.number,
        **({} if seat.team is None else {"team": seat.team}),
        **result,
        # A long match's orders are large, so they are read as they are written.
        "orders": (
            {
                "step": row.step,
                "sent_at": row.sent_at and row.sent_at.isoformat(),
                "orders": codec.unpack(row.data, msgspec.Raw),
            }
            for row in rows.order_by("step").iterator(ORDERS_AT_A_TIME)
            if row.data is not None
        ),
    }


def _match(match: Match) -> dict[str, Any]:
    return {
        "id": str(match.pk),
        "name": match.name,
        "game": match.game,
        "status": match.status,
        "rated": match.rated,
        "practice": match.practice,
        "spectator_delay": match.spectator_delay,
        "clock": clocks.describe(match.clock),
        "settings": dict(board_for(match.game).describe_settings(match.settings)),
        "players": selectors.player_names(selectors.seats_of(match)),
        "started_at": match.started_at.isoformat(),
        "finished_at": match.finished_at and match.finished_at.isoformat(),
    }
