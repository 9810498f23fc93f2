from typing import Any

from game.chat.push import room_group, seatless_group
from game.matches import push, selectors
from game.realtime.consumers import ChangesConsumer


class MatchConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        visit = selectors.visit_of(user, route["match_id"]) if user.is_authenticated else None
        if visit is None:
            return []
        match = visit.match
        own = [push.seat_group(visit.seat.pk)] if visit.seat else []
        if not own and match.organizer_id == user.pk:
            own = [room_group(match.pk), seatless_group(user.pk, match.pk)]
        return [push.match_group(match.pk), *own]
