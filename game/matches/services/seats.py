"""Changes of who holds a seat, and of who plays it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from game.accounts.following import tell_pages
from game.accounts.models import User
from game.matches import log, push, selectors
from game.matches.errors import ConflictError
from game.matches.models import Candidacy, Match, Rehearsal, Seat
from game.matches.services import ending, flow
from game.matches.services.moments import SEAT_LOST
from game.realtime.push import close_sockets

STAND_IN_LEVEL = "normal"


@contextmanager
def as_holder(seat: Seat) -> Iterator[tuple[Match, Seat]]:
    """`flow.changing`, with the seat as it is under the lock."""
    with flow.changing(seat.match_id) as match:
        held = match.seats.filter(pk=seat.pk, user=seat.user_id).first()
        if held is None:
            raise ConflictError(SEAT_LOST)
        yield match, held


def resign(seat: Seat) -> None:
    with as_holder(seat) as (match, seat):
        if seat.resigned:
            raise ConflictError(gettext("You have resigned already."))
        seat.resigned = True
        seat.save(update_fields=["resigned"])
        let_bot_play(seat)
        log.record(match, log.Event.RESIGNED, seat=seat)
        left = [other for other in match.seats.all() if not (other.resigned or other.out)]
        # In an endless game the last player left has the waves to fight, and no rival is needed.
        one_side = all(other.is_with(left[0]) for other in left)
        unopposed = one_side and not selectors.terms_of(match).endless
        if unopposed or not any(other.is_playing for other in left):
            ending.cut_short(match, Match.Cut.RESIGNATION)


def lock_matches(matches: QuerySet[Match]) -> None:
    """Whoever locks several takes them in this one order, so that no two wait for each other."""
    rows = Match.objects.filter(pk__in=matches.values("pk")).select_for_update()
    list(rows.order_by("pk").values_list("pk"))


@transaction.atomic
def resign_everywhere(user: User) -> None:
    """Leaves every running match, as its player, its organizer or a would-be substitute."""
    lock_matches(selectors.involving(user) & selectors.unfinished())
    for match_id in user.candidacies.values_list("seat__match", flat=True):
        with suppress(ConflictError), flow.changing(match_id) as match:
            for offered in match.seats.filter(candidacy__user=user):
                end_invitation(match, offered, log.Event.INVITATION_LAPSED)
    held = user.seats.filter(resigned=False, match__in=selectors.unfinished())
    for seat in held.order_by("match_id"):
        with suppress(ConflictError):
            resign(seat)
    for match_id in selectors.unfinished().filter(organizer=user).values_list("pk", flat=True):
        with suppress(ConflictError), flow.changing(match_id) as match:
            if match.organizer_id != user.pk:
                continue
            playing = [seat for seat in match.seats.filter(user__is_active=True) if seat.is_playing]
            heir = max(playing, key=lambda seat: seat.is_present, default=None)
            if heir:
                log.record(match, log.Event.HANDED_OVER, user, heir)
            appoint(match, heir)


def come_back(seat: Seat) -> None:
    with as_holder(seat) as (match, seat):
        if seat.resigned:
            raise ConflictError(gettext("You have resigned, and that is final."))
        if not seat.bot_level:
            raise ConflictError(gettext("No bot is keeping your seat."))
        let_person_play(match, seat)
        log.record(match, log.Event.RETURNED, seat=seat)
        if seat.invitation:
            end_invitation(match, seat, log.Event.INVITATION_LAPSED)


def appoint(match: Match, heir: Seat | None) -> None:
    """The last organizer knows the open invitations, and could now use them."""
    match.organizer_id = heir.user_id if heir else None
    match.save(update_fields=["organizer"])
    for offered in match.seats.exclude(invitation=None):
        end_invitation(match, offered, log.Event.INVITATION_LAPSED)


def end_invitation(match: Match, seat: Seat, event: log.Event, actor: User | None = None) -> None:
    """The only way that a substitute's link dies, so that the log always says why."""
    log.record(match, event, actor, seat)
    seat.invitation = None
    seat.save(update_fields=["invitation"])
    waiting = Candidacy.objects.filter(seat=seat)
    tell_pages(*waiting.values_list("user", flat=True))
    waiting.delete()


def let_bot_play(seat: Seat) -> None:
    seat.bot_level, seat.vacation_until, seat.turns_to_skip = STAND_IN_LEVEL, None, 0
    seat.save(update_fields=["bot_level", "vacation_until", "turns_to_skip"])


def let_person_play(match: Match, seat: Seat) -> None:
    """While the step is open, the bot's orders go and the person's own draft is theirs again."""
    seat.bot_level, seat.resigned, seat.missed_turns = "", False, 0
    seat.save(update_fields=["bot_level", "resigned", "missed_turns"])
    row = selectors.open_orders(match).filter(seat=seat).first()
    if row and not match.closed:
        if row.by_bot:
            row.data = None
        row.sent_at, row.by_bot, row.lapsed = None, False, False
        row.revision += 1
        row.save()


def vacate(match: Match, seat: Seat) -> None:
    """Gives the seat to a bot, leaving nothing of its holder's unsent plans."""
    if seat.user_id is not None:
        seat.tenures.create(user_id=seat.user_id, first_step=seat.since_step, end_step=match.step)
        push.announce(push.seat_group(seat.pk), push.account_group(seat.user_id))
        close_sockets(seat.user_id)
    let_bot_play(seat)
    seat.user, seat.interruption, seat.saw_map = None, None, False
    seat.save(update_fields=["user", "interruption", "saw_map"])
    Rehearsal.objects.filter(seat=seat).delete()
    for row in selectors.open_orders(match).filter(seat=seat):
        row.shelved.all().delete()
        if row.sent_at is None:
            row.data = None
            row.save()
