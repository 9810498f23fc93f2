"""Giving a seat to another person, by a link that works once, if no player objects."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.accounts.following import tell_pages
from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.matches import log, selectors
from game.matches.clocks import kind_of
from game.matches.errors import ConflictError
from game.matches.models import Candidacy, Match, Seat
from game.matches.services import capacity, flow, seats
from game.organizing.role import as_organizer, seat_numbered
from game.organizing.unrating import unrate
from game.realtime.push import close_sockets

LIVE_WAIT = timedelta(minutes=2)
SLOW_WAIT = timedelta(hours=24)

ORDERS_ARE_IN = _("This seat's orders for the turn are in. Come back once the turn is played.")
SPENT = _(
    "This invitation has been used or cancelled, a player has objected, or its match is over."
)


def can_be_offered(seat: Seat) -> bool:
    """A seat that was always a bot's is not for a person to step into once it is winning."""
    return not seat.out and (seat.user_id is not None or seat.resigned or seat.tenures.exists())


def invite(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        offered = seat_numbered(match, seat)
        if not can_be_offered(offered):
            raise ConflictError(
                gettext("A substitute can take only a person's seat that is still in play.")
            )
        if offered.invitation:
            raise ConflictError(gettext("That seat has an invitation already."))
        offered.invitation = uuid4()
        offered.save(update_fields=["invitation"])
        log.record(match, log.Event.INVITED, user, offered)


def revoke(match_id: UUID, user: User, seat: int) -> None:
    with as_organizer(match_id, user) as match:
        _withdraw(match, seat_numbered(match, seat), user)


def keep_own_seat(seat: Seat) -> None:
    with seats.as_holder(seat) as (match, seat):
        _withdraw(match, seat, seat.user)


def obstacle(seat: Seat, user: User | None, known: Collection[int] = ()) -> str:
    """Why this account, or a new guest, cannot have the seat. Its browser has held `known`."""
    match = seat.match
    if user and (conflict := _conflict(seat, user)):
        return conflict
    if any(_conflict(seat, earlier) for earlier in _others(seat, user, known)):
        return gettext(
            "This browser has been used by this match's organizer or by one of its players. "
            "The substitute must open the link in a browser of their own."
        )
    if Candidacy.objects.filter(seat=seat).exclude(user=user).exists():
        return gettext("Somebody else has already asked for this seat.")
    if user and user.candidacies.filter(seat__match=match).exclude(seat=seat).exists():
        return gettext("You have already asked for another seat in this match.")
    if user and capacity.is_full(user):
        return capacity.refusal()
    return ""


def _others(seat: Seat, user: User | None, known: Collection[int]) -> QuerySet[User]:
    """A seat's holder may pass it on in their own browser: they know no other side."""
    others = User.objects.filter(pk__in=set(known) - {user and user.pk})
    if seat.user_id is None or seat.user_id == seat.match.organizer_id:
        return others
    return others.exclude(pk=seat.user_id)


def _conflict(seat: Seat, user: User) -> str:
    if seat.match.seats.filter(user=user).exists():
        return gettext("You already have a seat in this match. Send the link to your substitute.")
    if seat.match.organizer_id == user.pk:
        return gettext(
            "An organizer cannot take a player's seat. Send the link to your substitute."
        )
    if selectors.held_another_seat(user, seat):
        return gettext("You have held another seat in this match, and know what it knows.")
    return ""


def has_orders_in(seat: Seat) -> bool:
    own = selectors.open_orders(seat.match).filter(seat=seat, by_bot=False)
    return seat.match.closed or own.exclude(sent_at=None).exists()


def is_cleared(candidacy: Candidacy) -> bool:
    """The time to object has passed, or the players have agreed.

    The organizer can make a player absent, so only an absence that the clock found excuses one."""
    if candidacy.until <= timezone.now():
        return True
    asked = _asked(candidacy.seat.match)
    if not asked:
        return _only_the_organizer_has_held(candidacy.seat)
    needed = [seat for seat in asked if not _was_timed_out(seat)] or asked
    return all(seat.number in candidacy.agreed for seat in needed)


def _was_timed_out(seat: Seat) -> bool:
    causes = (log.Event.BOT_STEPPED_IN.name, log.Event.BOT_ASKED.name)
    entries = seat.match.log.filter(seat=seat.number, event__in=causes).order_by("pk")
    last = entries.last() if seat.is_kept else None
    return last is not None and last.event == log.Event.BOT_STEPPED_IN.name


def _only_the_organizer_has_held(seat: Seat) -> bool:
    holders = {seat.user_id, *seat.tenures.values_list("user", flat=True)}
    return holders <= {seat.match.organizer_id, None}


def _asked(match: Match) -> list[Seat]:
    return [
        seat for seat in match.seats.all() if seat.is_playing and seat.user_id != match.organizer_id
    ]


def accept(invitation: UUID, user: User, known: Collection[int] = ()) -> bool:
    """Asks for the seat, and takes it once the players have had their say. True if it is taken."""
    offered = selectors.offered_seat(invitation)
    if offered is None:
        raise ConflictError(SPENT)
    with flow.changing(offered.match_id) as match:
        seat = selectors.offered_seat(invitation)
        if seat is None:
            raise ConflictError(SPENT)
        if reason := obstacle(seat, user, known):
            raise ConflictError(reason)
        wait = LIVE_WAIT if kind_of(match.clock) == "live" else SLOW_WAIT
        candidacy, is_new = Candidacy.objects.get_or_create(
            seat=seat, defaults={"user": user, "until": timezone.now() + wait}
        )
        if not is_cleared(candidacy):
            if is_new:
                log.record(match, log.Event.APPLIED, user, seat, candidacy.until)
            return False
        if has_orders_in(seat):
            raise ConflictError(ORDERS_ARE_IN)
        seats.end_invitation(match, seat, log.Event.SUBSTITUTED, user)
        # Conceding locks the organizer's account, and accounts are locked in order.
        lock_accounts({user.pk, match.organizer_id or user.pk})
        capacity.reserve([user])
        unrate(match)
        seats.vacate(match, seat)
        seat.user, seat.since_step = user, match.step
        seat.save(update_fields=["user", "since_step"])
        seats.let_person_play(match, seat)
        close_sockets(user.pk)
    return True


def agree(seat: Seat, candidacy: int) -> None:
    with seats.as_holder(seat) as (match, seat):
        asking = _put_to(match, seat, candidacy)
        if seat.number not in asking.agreed:
            asking.agreed.append(seat.number)
            asking.save(update_fields=["agreed"])
            log.record(match, log.Event.AGREED, seat.user, asking.seat)
            tell_pages(asking.user_id)


def object_to(seat: Seat, candidacy: int) -> None:
    with seats.as_holder(seat) as (match, seat):
        asking = _put_to(match, seat, candidacy)
        seats.end_invitation(match, asking.seat, log.Event.OBJECTED, seat.user)


def _put_to(match: Match, seat: Seat, candidacy_id: int) -> Candidacy:
    candidacy = Candidacy.objects.filter(pk=candidacy_id, seat__match=match).first()
    if candidacy is None:
        raise ConflictError(gettext("That substitute is no longer waiting."))
    if seat not in _asked(match):
        raise ConflictError(
            gettext("Only the other players who are still in the game have a say in that.")
        )
    return candidacy


def _withdraw(match: Match, seat: Seat, actor: User | None) -> None:
    if seat.invitation is None:
        raise ConflictError(gettext("That seat has no open invitation."))
    seats.end_invitation(match, seat, log.Event.REVOKED, actor)
