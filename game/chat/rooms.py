"""Where people talk: a match, or whatever a higher app registers, such as a table or a club.

A room has its row's id. A table's talk therefore goes on in its match."""

from collections.abc import Callable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from django.db.models.signals import post_delete

from game.accounts.models import User
from game.chat.models import Message, ReadMark
from game.matches.models import Match, Seat

People = Callable[[UUID], QuerySet[User]]

_KINDS: dict[type[Model], People] = {}


@dataclass(frozen=True)
class Room:
    id: UUID
    kind: type[Model]

    @property
    def people(self) -> QuerySet[User]:
        """Those who may read and write here now."""
        return _KINDS[self.kind](self.id).filter(erased_at=None)

    @property
    def is_match(self) -> bool:
        """Only a match has seats, and private messages."""
        return self.kind is Match


def register(kind: type[Model], people: People) -> None:
    _KINDS[kind] = people
    post_delete.connect(_clear, sender=kind)


def find(user: User, room_id: UUID) -> Room | None:
    rooms = (Room(room_id, kind) for kind in _KINDS)
    return next((room for room in rooms if room.people.filter(pk=user.pk).exists()), None)


def people_in_match(match_id: UUID) -> QuerySet[User]:
    seated = Seat.objects.filter(match=match_id).values("user")
    organizer = Match.objects.filter(pk=match_id).values("organizer")
    return User.objects.filter(Q(pk__in=seated) | Q(pk__in=organizer))


def _clear(instance: Model, **signal: object) -> None:
    Message.objects.filter(room=instance.pk).delete()
    ReadMark.objects.filter(room=instance.pk).delete()
