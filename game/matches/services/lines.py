"""Each player's due jobs stand in lines, by kind and weight, and only the first of a line may run.

So however many matches an account has, it keeps one worker of a queue busy, and the other is free.
"""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Case, Exists, IntegerField, OuterRef, Q, QuerySet, Value, When
from django.db.models.functions import Length

from game.accounts.written_queries import WrittenQuery
from game.matches import queueing
from game.matches.models import Match, Seat, Step
from game.matches.selectors.orders import due_bot_orders, skipped_orders
from game.matches.selectors.seats import running

HEAVY_CPU_SECONDS = 1.0
# For a match that starts big, and has no played step to go by.
HEAVY_STATE_BYTES = 64 * 2**10
CAN_WAIT = Case(When(clock__kind="correspondence", then=True), default=False)
"""Of a match: its turns go after those that players sit waiting for."""
_IN_A_CLOSED_MATCH = WrittenQuery(
    Seat,
    """JOIN matches_seat here ON here.user_id = own.user_id
    JOIN matches_match m ON m.id = own.match_id WHERE here.match_id = %s AND m.closed LIMIT 1""",
)


class Job(NamedTuple):
    task: str
    match_id: UUID
    step: int
    seat: int | None = None


def is_heavy(match: Match) -> bool:
    return _heavy_steps().filter(match=match, number=match.step - 1).exists()


def may_hold_up_others(job: Job) -> bool:
    """A quick first look. Usually a played step's players have no other that waits to be played."""
    if job.task != queueing.RESOLVE_STEP:
        return True
    return _IN_A_CLOSED_MATCH.first(job.match_id.hex) is not None


def firsts(task: str, match_id: UUID) -> dict[Job, bool]:
    """The jobs that head the lines of this match's players, and whether each is heavy."""
    due, match, seat = _due(task)
    person = f"{match}__seats__user".removeprefix("pk__")
    seats = Seat.objects.filter(match=match_id, user__isnull=False)
    people = list(seats.values_list("user", flat=True))
    theirs = due.filter(**{f"{person}__in": people} if people else {match: match_id})
    heavy = Exists(_heavy_steps().filter(match=OuterRef(match), number=OuterRef("step") - 1))
    heads: dict[tuple[int | None, bool], Job] = {}
    for owner, weight, *job in theirs.values_list(person, heavy, match, "step", seat):
        heads.setdefault((owner, weight), Job(task, *job))
    return {job: weight for (_, weight), job in heads.items()}


def _due(task: str) -> tuple[QuerySet[Any], str, Any]:
    """Oldest first, with the paths from a row to its match and to a bot's seat."""
    no_seat = Value(None, IntegerField())
    if task == queueing.MOVE_BOT:
        return due_bot_orders().order_by("pk"), "seat__match", "seat__number"
    if task == queueing.SKIP_TURN:
        return skipped_orders().order_by("pk"), "seat__match", no_seat
    return running().filter(closed=True).order_by(CAN_WAIT, "last_active_at", "pk"), "pk", no_seat


def _heavy_steps() -> QuerySet[Step]:
    return Step.objects.alias(size=Length("state")).filter(
        Q(computed_seconds__gte=HEAVY_CPU_SECONDS)
        | Q(computed_seconds=None, size__gte=HEAVY_STATE_BYTES)
    )
