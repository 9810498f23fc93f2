"""What players and admins do with messages."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.chat import alerts, push, selectors
from game.chat.models import TEAM, BaseReport, Message, Mute, ReadMark, Report
from game.chat.rooms import Room
from game.matches.errors import ConflictError
from game.matches.models import Match
from game.matches.push import announce, seat_group


@transaction.atomic
def post(
    user: User,
    room: Room,
    *,
    text: str,
    to: int | str | None,
    ticket: UUID,
    point: tuple[float, float] | None = None,
) -> None:
    # Read marks rely on a room's messages being committed in the order of their ids.
    room.kind._base_manager.select_for_update(no_key=True).only("pk").filter(pk=room.id).first()
    if not room.people.filter(pk=user.pk).exists():
        raise ConflictError(gettext("You are no longer in this chat."))
    others = room.people.exclude(pk=user.pk)
    to_team, recipient = to == TEAM, to if isinstance(to, int) else None
    if recipient is not None and not (room.is_match and others.filter(pk=recipient).exists()):
        raise ConflictError(gettext("That player is not at this table. Choose whom to write to."))
    if Message.objects.filter(room=room.id, sender=user, ticket=ticket).exists():
        return
    held = user.seats.filter(match=room.id).values_list("number", "team").first()
    seat, team = held or (None, None)
    if to_team and team is None:
        raise ConflictError(gettext("You are in no team here."))
    message = Message.objects.create(
        room=room.id,
        sender=user,
        seat=seat,
        recipient_id=recipient,
        to_team=to_team,
        text=text,
        point=point,
        ticket=ticket,
    )
    if to_team:
        message.readers.add(*room.people.filter(seats__match=room.id, seats__team=team))
    _announce(message)
    alerts.whisper(message)


@transaction.atomic
def mark_read(user: User, room: Room, message_id: int) -> None:
    newest = _find(user, room, message_id)
    mark, _ = ReadMark.objects.get_or_create(user=user, room=room.id)
    if ReadMark.objects.filter(pk=mark.pk, up_to__lt=newest.pk).update(up_to=newest.pk):
        push.announce(room.id, only_to=[user.pk])


def mute_sender(user: User, room: Room, message_id: int) -> None:
    Mute.objects.get_or_create(user=user, muted=_from_another(user, room, message_id).sender)
    _announce_to(user)


def block(user: User, other: User) -> None:
    if other != user:
        Mute.objects.update_or_create(user=user, muted=other, defaults={"blocks": True})
        _announce_to(user)


def unmute(user: User, muted_id: int) -> None:
    """Also lifts a block."""
    Mute.objects.filter(user=user, muted__pk=muted_id).delete()
    _announce_to(user)


def report(user: User, room: Room, message_id: int, reason: str) -> None:
    message = _from_another(user, room, message_id)
    Report.objects.get_or_create(message=message, reporter=user, defaults={"reason": reason})


def resolve(report: BaseReport) -> None:
    type(report)._default_manager.filter(pk=report.pk).update(resolved=True)


def set_hidden(message: Message, hidden: bool) -> None:
    Message.objects.filter(pk=message.pk).update(hidden=hidden)
    _announce(message)


def _find(user: User, room: Room, message_id: int) -> Message:
    """Somebody else's private message gets the same answer as one that never was."""
    message = selectors.addressed_to(user, room.id).filter(pk=message_id).first()
    if message is None:
        raise ConflictError(gettext("That message is not here."))
    return message


def _from_another(user: User, room: Room, message_id: int) -> Message:
    message = _find(user, room, message_id)
    if message.sender_id == user.pk:
        raise ConflictError(gettext("That message is your own."))
    return message


def _announce(message: Message) -> None:
    parties = [message.sender_id, message.recipient_id] if message.recipient_id else []
    if message.to_team:
        parties = list({message.sender_id, *message.readers.values_list("pk", flat=True)})
    push.announce(message.room, only_to=parties)


def _announce_to(user: User) -> None:
    seats = user.seats.exclude(match__status=Match.Status.FINISHED)
    announce(*(seat_group(seat.pk) for seat in seats), topic=push.TOPIC)
