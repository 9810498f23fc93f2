"""What players and admins do with messages."""

from uuid import UUID

from django.db import transaction
from django.db.models import Q

from game.accounts.models import User
from game.chat import selectors
from game.chat.models import Message, Mute, ReadMark, Report
from game.matches import push
from game.matches.errors import ConflictError
from game.matches.models import Match, Seat

TOPIC = "chat"


@transaction.atomic
def post(user: User, seat: Seat, *, text: str, to: int | None, ticket: UUID) -> None:
    # Read marks rely on a match's messages being committed in the order of their ids.
    Match.objects.select_for_update().only("pk").get(pk=seat.match_id)
    people = selectors.people_at(seat.match_id)
    if not people.filter(user=user).exists():
        raise ConflictError("You no longer have a seat in this match.")
    if to is not None and not people.exclude(user=user).filter(user=to).exists():
        raise ConflictError("That player is not at this table. Choose whom to write to.")
    message, created = Message.objects.get_or_create(
        match_id=seat.match_id,
        seat=seat.number,
        ticket=ticket,
        defaults={"sender": user, "recipient_id": to, "text": text},
    )
    if created:
        _announce(message)


@transaction.atomic
def mark_read(user: User, seat: Seat, message_id: int) -> None:
    newest = _find(user, seat, message_id)
    mark, _ = ReadMark.objects.get_or_create(user=user, match_id=seat.match_id)
    if ReadMark.objects.filter(pk=mark.pk, up_to__lt=newest.pk).update(up_to=newest.pk):
        push.announce(push.seat_group(seat.pk), topic=TOPIC)


def mute_sender(user: User, seat: Seat, message_id: int) -> None:
    Mute.objects.get_or_create(user=user, muted=_from_another(user, seat, message_id).sender)
    _announce_to(user)


def unmute(user: User, muted_id: int) -> None:
    Mute.objects.filter(user=user, muted__pk=muted_id).delete()
    _announce_to(user)


def report(user: User, seat: Seat, message_id: int, reason: str) -> None:
    message = _from_another(user, seat, message_id)
    Report.objects.get_or_create(message=message, reporter=user, defaults={"reason": reason})


def resolve(report: Report) -> None:
    Report.objects.filter(pk=report.pk).update(resolved=True)


def set_hidden(message: Message, hidden: bool) -> None:
    Message.objects.filter(pk=message.pk).update(hidden=hidden)
    _announce(message)


def _find(user: User, seat: Seat, message_id: int) -> Message:
    """Somebody else's private message gets the same answer as one that never was."""
    message = selectors.addressed_to(user, seat.match_id).filter(pk=message_id).first()
    if message is None:
        raise ConflictError("That message is not here.")
    return message


def _from_another(user: User, seat: Seat, message_id: int) -> Message:
    message = _find(user, seat, message_id)
    if message.sender_id == user.pk:
        raise ConflictError("That message is your own.")
    return message


def _announce(message: Message) -> None:
    """Seat by seat, since the mere timing of a push would tell others that two players talk."""
    seats = selectors.people_at(message.match_id)
    if message.recipient_id:
        seats = seats.filter(Q(user=message.sender_id) | Q(user=message.recipient_id))
    push.announce(*(push.seat_group(seat.pk) for seat in seats), topic=TOPIC)


def _announce_to(user: User) -> None:
    seats = user.seats.exclude(match__status=Match.Status.FINISHED)
    push.announce(*(push.seat_group(seat.pk) for seat in seats), topic=TOPIC)
