"""What becomes of an account's chat when a guest signs up, or an account is deleted."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from game.accounts.mentions import remove_name
from game.accounts.models import User
from game.chat.models import Message, Mute, ReadMark, Report
from game.matches.selectors import involving


def move_guest_chat(guest: User, account: User, **signal: object) -> None:
    """Mutes of the guest move too, or signing up would be a way round them."""
    Message.objects.filter(sender=guest).update(sender=account)
    Message.objects.filter(recipient=guest).update(recipient=account)
    _move(Message.readers.through.objects.all(), "user", "message", guest, account)
    _move(ReadMark.objects.all(), "user", "room", guest, account)
    _move(Report.objects.all(), "reporter", "message", guest, account)
    for own, other in (("user", "muted"), ("muted", "user")):
        blocks = Mute.objects.filter(blocks=True, **{own: guest}).values(other)
        Mute.objects.filter(**{own: account, f"{other}__in": blocks}).update(blocks=True)
    _move(Mute.objects.exclude(muted=account), "user", "muted", guest, account)
    _move(Mute.objects.exclude(user=account), "muted", "user", guest, account)


def _move(rows: QuerySet[Any], owner: str, subject: str, guest: User, account: User) -> None:
    """Where the account has such a row already, the guest's is left to be deleted with it."""
    taken = rows.filter(**{owner: account}).values(subject)
    rows.filter(**{owner: guest}).exclude(**{f"{subject}__in": taken}).update(**{owner: account})


def erase_chat(user: User, former_name: str, rooms: Collection[UUID]) -> None:
    """What others wrote stays, but for the user's name in their matches and `rooms`."""
    wrote_in = list(Message.objects.filter(sender=user).values_list("room", flat=True).distinct())
    Message.objects.filter(sender=user).delete()
    Message.readers.through.objects.filter(user=user).delete()
    ReadMark.objects.filter(user=user).delete()
    Report.objects.filter(reporter=user).delete()
    Mute.objects.filter(Q(user=user) | Q(muted=user)).delete()
    shared = Message.objects.filter(Q(room__in=involving(user)) | Q(room__in=[*rooms, *wrote_in]))
    remove_name(shared, "text", former_name)
    remove_name(Report.objects.filter(message__in=shared), "reason", former_name)
