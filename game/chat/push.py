"""Tells those who can read a message that there is one."""

from collections.abc import Collection
from uuid import UUID

from game.matches import push
from game.matches.models import Seat

TOPIC = "chat"


def room_group(room_id: object) -> str:
    """Hears of what is said to everybody. A match's seats have groups of their own."""
    return f"room.{room_id}"


def seatless_group(user_id: int, room_id: object) -> str:
    """Hears of the private messages of a match's organizer who does not play."""
    return f"room.{room_id}.{user_id}"


def announce(room_id: UUID, only_to: Collection[int] = ()) -> None:
    """Person by person, since the mere timing of a push would tell others that two are talking."""
    seats = Seat.objects.filter(match=room_id, user__isnull=False)
    seats = seats.filter(user__in=only_to) if only_to else seats
    others = [seatless_group(each, room_id) for each in only_to] or [room_group(room_id)]
    push.announce(*(push.seat_group(seat.pk) for seat in seats), *others, topic=TOPIC)
