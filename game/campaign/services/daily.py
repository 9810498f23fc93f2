"""The daily challenge: one start for everybody, of which the first attempt counts."""

import secrets
from uuid import UUID

import msgspec

from game.accounts.models import User
from game.campaign.models import DAILY, Challenge, today
from game.campaign.services import missions
from game.engine.missions.format import Mission
from game.games.missions import daily_draw
from game.matches import selectors as matches
from game.matches.models import Attempt, Match


def start(user: User, challenge: Challenge, give_up: UUID | None = None) -> Match:
    """The day's first attempt draws its seed. Raises ConflictError."""
    mission = challenge.mission | daily_draw(challenge.game, secrets.randbits(63))
    drawn = {"game": challenge.game, "mission": mission}
    challenge, _ = Challenge.objects.get_or_create(day=challenge.day, defaults=drawn)
    earlier = matches.attempts_by(user).filter(match__mission=challenge.key)
    return missions.start(
        user,
        challenge.game,
        challenge.key,
        msgspec.convert(challenge.mission, Mission),
        give_up=give_up,
        is_ranked=lambda: challenge.day == today() and not earlier.exists(),
        sealed_until=challenge.closes_at,
    )


def keep_first_attempts(guest: User, account: User, **signal: object) -> list[str]:
    """The two are one person, who has one first attempt a day."""
    counted = matches.attempts_by(account).filter(ranked=True, match__mission__startswith=DAILY)
    seen, later = set(), []
    for pk, key in counted.order_by("match__started_at").values_list("pk", "match__mission"):
        if key in seen:
            later.append(pk)
        seen.add(key)
    Attempt.objects.filter(pk__in=later).update(ranked=False)
    return []
