"""Starts a mission, and pays its medals."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from django.db import transaction

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.campaign import selectors
from game.engine.facts import Fact
from game.engine.missions.format import Mission
from game.matches.errors import ConflictError
from game.matches.models import Attempt, Match
from game.matches.services import capacity, seats, starting
from game.progression import tariff
from game.progression.services import awards


def start(
    user: User,
    game: str,
    key: str,
    mission: Mission,
    *,
    give_up: UUID | None = None,
    is_ranked: Callable[[], bool] = lambda: False,
    sealed_until: datetime | None = None,
    author: User | None = None,
) -> Match:
    """Gives the user's running attempt if there is one, so a double click starts one match.

    `give_up` names an attempt to end first. A player's own mission has an `author`.
    Raises ConflictError."""
    running = selectors.running_attempts(user).filter(mission=key)
    for seat in user.seats.filter(match__in=running, match=give_up) if give_up else ():
        with suppress(ConflictError):
            seats.resign(seat)
    if match := running.first():
        return match
    capacity.check_room(user)
    opening = starting.prepare_mission(game, mission)
    with transaction.atomic():
        lock_accounts([user.pk])
        return running.first() or starting.start_mission(
            user,
            key,
            mission,
            opening,
            ranked=is_ranked(),
            sealed_until=sealed_until,
            author=author,
        )


def pay_medals(match: Match, **signal: object) -> None:
    """In the transaction that ends the match."""
    listed = selectors.listed_as(match.mission) if match.mission else None
    if listed is None or match.cut_short:
        return
    best = Attempt.objects.values_list("medal", flat=True).get(pk=match.pk)
    seat = match.seats.select_related("user").get(number=listed.mission.seat)
    for medal in range(1, best + 1):
        fact = Fact("medal", {"mission": listed.mission.title, "medal": medal})
        awards.grant(seat, f"medal/{listed.key}/{medal}", tariff.QUBITS_BY_MEDAL[medal], fact)
