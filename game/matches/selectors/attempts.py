"""The mission that a match is played as, and how far its player has come."""

from functools import lru_cache
from uuid import UUID

import msgspec
from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.utils import timezone

from game.accounts.models import User
from game.engine.missions.format import Mission
from game.engine.missions.judging import Progress
from game.matches.models import Attempt, Match


@lru_cache(maxsize=256)
def mission_of(match_id: UUID) -> Mission:
    """Every panel asks, and a match's mission never changes."""
    stored = Attempt.objects.values_list("mission", flat=True).get(pk=match_id)
    return msgspec.convert(stored, Mission)


def progress_of(match_id: UUID) -> Progress | None:
    """None until a step has been judged."""
    stored = Attempt.objects.values_list("progress", flat=True).get(pk=match_id)
    return None if stored is None else msgspec.convert(stored, Progress)


def attempts_by(user: User) -> QuerySet[Attempt]:
    return Attempt.objects.filter(match__seats__user=user).defer("mission", "progress")


def is_sealed(match: Match, user: User | AnonymousUser) -> bool:
    """Whether its replay would show this visitor a start that they can still play for a place."""
    if match.sealed_until is None or match.sealed_until <= timezone.now():
        return False
    if not user.is_authenticated:
        return True
    own = attempts_by(user).filter(match__mission=match.mission)
    return not own.filter(match__status=Match.Status.FINISHED).exists()
