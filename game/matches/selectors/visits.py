"""All that a match's pages read about it besides the game, in three narrow queries."""

from dataclasses import dataclass
from uuid import UUID

from game.accounts.models import User
from game.matches.models import Match, Orders, Seat

_MATCHES = Match.objects.select_related("named_by").defer("settings")
_NAMED_SEATS = Seat.objects.select_related("user").only(
    *(field.name for field in Seat._meta.fields), "user__username", "user__is_program"
)


@dataclass(frozen=True)
class Visit:
    match: Match
    seats: list[Seat]
    sent: dict[int, bool]
    """By the number of each seat that the open step waits for."""
    seat: Seat | None
    """None for a spectator, and for an organizer who does not play."""
    orders: Orders | None
    """None while a bot plays the seat, whose orders are not its holder's draft."""


def visit_of(user: User, match_id: UUID) -> Visit | None:
    match = next(iter(_MATCHES.filter(pk=match_id)), None)
    if match is None:
        return None
    visit = visit_to(match, user)
    return visit if visit.seat or match.organizer_id == user.pk or _may_watch(match, user) else None


def _may_watch(match: Match, user: User) -> bool:
    return match.spectators and (not match.by_invitation or match.audience.contains(user))


def visit_to(match: Match, user: User | None = None) -> Visit:
    # Orders come first, so that whoever loses a seat in between never gets the next holder's.
    rows = {row.seat_id: row for row in Orders.objects.filter(seat__match=match, step=match.step)}
    seats = list(_NAMED_SEATS.filter(match=match))
    for seat in seats:
        seat.match = match
    own = next((seat for seat in seats if user and seat.user_id == user.pk), None)
    return Visit(
        match=match,
        seats=seats,
        sent={seat.number: rows[seat.pk].sent_at is not None for seat in seats if seat.pk in rows},
        seat=own,
        orders=rows.get(own.pk) if own and not own.bot_level else None,
    )
