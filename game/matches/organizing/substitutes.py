"""Giving a seat to another person, by a link that works once."""

from uuid import UUID, uuid4

from game.accounts.models import User
from game.accounts.push import close_sockets
from game.matches import log, selectors
from game.matches.errors import ConflictError
from game.matches.models import Match, Seat
from game.matches.organizing.role import as_organizer, seat_numbered
from game.matches.organizing.unrating import unrate
from game.matches.services import flow, seats

SPENT = "This invitation has been used or cancelled, or its match is over."


def can_be_offered(seat: Seat) -> bool:
    """A seat that was always a bot's is not for a person to step into once it is winning."""
    return not seat.out and (seat.user_id is not None or seat.resigned or seat.tenures.exists())


def invite(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        offered = seat_numbered(match, seat)
        if not can_be_offered(offered):
            raise ConflictError("A substitute can take only a person's seat that is still in play.")
        if offered.invitation:
            raise ConflictError("That seat has an invitation already.")
        offered.invitation = uuid4()
        offered.save(update_fields=["invitation"])
        log.record(match, log.Event.INVITED, user, offered)


def revoke(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        _withdraw(match, seat_numbered(match, seat), user)


def keep_own_seat(seat: Seat) -> None:
    with seats.as_holder(seat) as (match, seat):
        _withdraw(match, seat, seat.user)


def obstacle(seat: Seat, user: User | None) -> str:
    """Why this account, or a new guest, cannot take the seat now."""
    match = seat.match
    if user and match.seats.filter(user=user).exists():
        return "You already have a seat in this match. Send the link to your substitute."
    if user and match.organizer_id == user.pk:
        return "An organizer cannot take a player's seat. Send the link to your substitute."
    if user and selectors.held_another_seat(user, seat):
        return "You have held another seat in this match, and know what it knows."
    by_a_person = selectors.open_orders(match).filter(seat=seat, by_bot=False).exclude(sent_at=None)
    if match.closed or by_a_person.exists():
        return "This seat's orders for the turn are in. Come back once the turn is played."
    return ""


def accept(invitation: UUID, user: User) -> None:
    offered = selectors.offered_seat(invitation)
    if offered is None:
        raise ConflictError(SPENT)
    with flow.changing(offered.match_id) as match:
        seat = selectors.offered_seat(invitation)
        if seat is None:
            raise ConflictError(SPENT)
        if reason := obstacle(seat, user):
            raise ConflictError(reason)
        log.record(match, log.Event.SUBSTITUTED, user, seat)
        unrate(match)
        seats.vacate(match, seat)
        seat.user, seat.since_step, seat.invitation = user, match.step, None
        seat.save(update_fields=["user", "since_step", "invitation"])
        seats.let_person_play(match, seat)
        close_sockets(user.pk)


def _withdraw(match: Match, seat: Seat, actor: User | None) -> None:
    if seat.invitation is None:
        raise ConflictError("That seat has no open invitation.")
    seat.invitation = None
    seat.save(update_fields=["invitation"])
    log.record(match, log.Event.REVOKED, actor, seat)
