"""What becomes of an account's matches when it takes over a guest's, or changes its name."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext

from game.accounts.models import User
from game.matches import log, push, selectors
from game.matches.models import LogEntry, Match, Seat
from game.matches.services import flow, orders, seats


@transaction.atomic
def move_guest_seats(guest: User, account: User, **signal: object) -> list[str]:
    """The two are one person, so a bot takes any seat that one person could not have got."""
    notices = []
    for match_id in selectors.involving(guest).order_by("pk").values_list("pk", flat=True):
        match = orders.lock(match_id)
        if not match.is_over:
            _review_candidacies(match, guest, account)
            _tell_of_earlier_part(match, guest, account)
        if lost := _seat_to_give_up(match, guest, account):
            notices.append(_unseat(match, lost, guest, account))
        match.seats.filter(user=guest).update(user=account)
        if match.organizer_id in (guest.pk, account.pk) and match.settings.get("map"):
            _note_seen_map(match, account)
        flow.carry_on(match)
    guest.organized.update(organizer=account)
    guest.tenures.update(user=account)
    guest.candidacies.update(user=account)
    Match.objects.filter(named_by=guest).update(named_by=account)
    Seat.objects.filter(fallen=guest).update(fallen=account)
    for watched in Match.objects.filter(audience=guest):
        watched.audience.add(account)
    LogEntry.objects.filter(actor=guest).update(actor=account)
    LogEntry.objects.filter(subject=guest).update(subject=account)
    return notices


def _seat_to_give_up(match: Match, guest: User, account: User) -> Seat | None:
    for holder, other in ((guest, account), (account, guest)):
        seat = match.seats.filter(user=holder).first()
        if seat is None:
            continue
        knows_more = selectors.held_another_seat(other, seat)
        if holder == guest and knows_more:
            return seat
        is_substitute = not match.is_over and seat.tenures.exists()
        if is_substitute and (knows_more or _invited_substitutes(match, other)):
            return seat
    return None


def _invited_substitutes(match: Match, user: User) -> bool:
    """Handing the role on after the seat is taken makes no difference."""
    invited = match.log.filter(event=log.Event.INVITED.name, actor=user)
    return match.organizer_id == user.pk or invited.exists()


def _unseat(match: Match, seat: Seat, guest: User, account: User) -> str:
    other = account if seat.user_id == guest.pk else guest
    if not selectors.held_another_seat(other, seat):
        notice = gettext(
            "An organizer cannot be a substitute, so a bot has that seat in “%(match)s”."
        )
    elif other == account:
        notice = gettext("You already have a seat in “%(match)s”, so a bot has the guest's seat.")
    else:
        notice = gettext(
            "You already have a seat in “%(match)s”, so a bot has the substitute's seat."
        )
    if not match.is_over:
        log.record(match, log.Event.GUEST_UNSEATED, account, seat)
    seats.vacate(match, seat)
    return notice % {"match": match}


def _review_candidacies(match: Match, guest: User, account: User) -> None:
    """The players were asked about somebody else, so they must be asked again."""
    both = Q(candidacy__user=guest) | Q(candidacy__user=account)
    takes_part = selectors.involving(account).filter(pk=match.pk).exists()
    for offered in match.seats.filter(both) if takes_part else ():
        seats.end_invitation(match, offered, log.Event.INVITATION_LAPSED)


def _tell_of_earlier_part(match: Match, guest: User, account: User) -> None:
    own = match.seats.filter(user=account).first()
    if own and guest.tenures.filter(seat__match=match).exclude(seat=own).exists():
        log.record(match, log.Event.GUEST_KNEW_MORE, account)


def _note_seen_map(match: Match, account: User) -> None:
    """The host who chose the map was the first organizer."""
    passed_on = (log.Event.HANDED_OVER.name, log.Event.CLAIMED.name)
    if not match.log.filter(event__in=passed_on).exists():
        match.seats.filter(user=account).update(saw_map=True)


def announce_name(user: User, **signal: object) -> None:
    groups = [push.match_group(pk) for pk in selectors.involving(user).values_list("pk", flat=True)]
    for topic in ("changed", "chat", "news"):
        push.announce(*groups, topic=topic)
