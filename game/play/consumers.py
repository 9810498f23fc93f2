from typing import Any

from game.matches import push, selectors
from game.realtime.consumers import ChangesConsumer


class MatchConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        visit = selectors.visit_of(user, route["match_id"]) if user.is_authenticated else None
        if visit is None:
            return []
        own = [push.seat_group(visit.seat.pk)] if visit.seat else []
        return [push.match_group(visit.match.pk), *own]
