from typing import Any

from game.chat import push, rooms
from game.realtime.consumers import ChangesConsumer


class RoomConsumer(ChangesConsumer):
    """A match's chat shares the match's socket instead."""

    def groups_for(self, user: Any, **route: Any) -> list[str]:
        room = rooms.find(user, route["room_id"]) if user.is_authenticated else None
        return [push.room_group(room.id)] if room else []
