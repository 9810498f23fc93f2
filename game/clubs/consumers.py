from typing import Any

from game.clubs import push
from game.clubs.selectors import clubs, competitions
from game.realtime.consumers import ChangesConsumer


class ClubConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        found = clubs.visible_to(user if user.is_authenticated else None).filter(
            pk=route["club_id"]
        )
        return [push.club_group(route["club_id"])] if found.exists() else []


class CompetitionConsumer(ChangesConsumer):
    def groups_for(self, user: Any, **route: Any) -> list[str]:
        found = competitions.find(route["competition_id"], user if user.is_authenticated else None)
        return [push.competition_group(found.pk)] if found else []
