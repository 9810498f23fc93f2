"""What becomes of an account's chat when a guest signs up, or an account is deleted."""

from typing import Any

from django.db.models import Q, QuerySet

from game.accounts.models import User
from game.chat.models import Message, Mute, ReadMark, Report
from game.chat.services.talking import TOPIC
from game.matches import push
from game.matches.models import Seat


def move_guest_chat(guest: User, account: User, **signal: object) -> None:
    """Mutes of the guest move too, or signing up would be a way round them."""
    Message.objects.filter(sender=guest).update(sender=account)
    Message.objects.filter(recipient=guest).update(recipient=account)
    _move(ReadMark.objects.all(), "user", "match", guest, account)
    _move(Report.objects.all(), "reporter", "message", guest, account)
    _move(Mute.objects.exclude(muted=account), "user", "muted", guest, account)
    _move(Mute.objects.exclude(user=account), "muted", "user", guest, account)


def _move(rows: QuerySet[Any], owner: str, subject: str, guest: User, account: User) -> None:
    """Where the account has such a row already, the guest's is left to be deleted with it."""
    taken = rows.filter(**{owner: account}).values(subject)
    rows.filter(**{owner: guest}).exclude(**{f"{subject}__in": taken}).update(**{owner: account})


def erase_chat(user: User, **signal: object) -> None:
    """What others wrote to the user is theirs, and stays."""
    written = Message.objects.filter(sender=user)
    readers = list(Seat.objects.filter(match__in=written.values("match")))
    written.delete()
    ReadMark.objects.filter(user=user).delete()
    Report.objects.filter(reporter=user).delete()
    Mute.objects.filter(Q(user=user) | Q(muted=user)).delete()
    push.announce(*(push.seat_group(seat.pk) for seat in readers), topic=TOPIC)
